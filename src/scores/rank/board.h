// One board: its names, and its visible rows in every order that a query can ask for.
#ifndef SCORES_RANK_BOARD_H
#define SCORES_RANK_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "scores/board_id.h"
#include "scores/rank/ladder.h"
#include "scores/rank/sketch.h"
#include "scores/rank/table.h"

typedef enum period {
    PERIOD_ALL,
    PERIOD_WEEK, // From Monday, UTC.
    PERIOD_DAY,
    PERIOD_COUNT,
} period;

// Rows are kept in one array for all boards, by id.
typedef struct row {
    uint64_t score;
    uint32_t time;
    uint32_t entrant;
    uint32_t previous;   // The entrant's row before this one, or 0.
    uint32_t first_rank; // What its sender was told.
    uint32_t identity;   // The half of it that is not the hash in the table of identities.
    uint32_t board : 28;
    uint32_t exists : 1; // Other kinds of record take ids too.
    uint32_t verified : 1;
    uint32_t hidden : 1; // By itself, whatever becomes of its name.
    uint32_t listed : 1; // On the ladders.
} row;

// A name's listed rows within a period.
typedef struct tally {
    uint32_t best; // A row, or 0.
    uint32_t runs;
} tally;

// A name on a board.
typedef struct entrant {
    const char *name;
    const char *folded;
    uint32_t person;
    uint32_t latest; // Its newest row, listed or not.
    tally tallies[PERIOD_COUNT];
} entrant;

// The rows of the latest day or week that has any, or of all time.
typedef struct season {
    uint32_t number;
    ladder all;
    ladder best; // One row a name.
} season;

typedef struct board {
    const char *id;
    board_parts parts;
    season seasons[PERIOD_COUNT];
    entrant *entrants;
    sketch_block *sketches; // Of their folded names, in the same order.
    uint32_t entrant_count;
    size_t entrant_capacity;
    size_t sketch_capacity;
    table entrant_of_person;
} board;

// Which day or week a time is in.
uint32_t season_of(period span, uint32_t time);

static inline rung rung_of(const row *rows, uint32_t id)
{
    return (rung){rows[id].score, id, rows[id].entrant};
}

// NULL if that person has no row here.
entrant *board_find(const board *scores, uint32_t person);
// Finds or adds the entrant, and returns its number. The strings outlive the board.
uint32_t board_enter(board *scores, uint32_t person, const char *name, const char *folded);

// Puts a row on the ladders, and returns its rank.
uint32_t board_list(board *scores, row *rows, uint32_t id);
// Takes it off again.
void board_unlist(board *scores, row *rows, uint32_t id);

void board_free(board *scores);

#endif
