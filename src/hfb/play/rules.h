// The game contract: a game is a pure function of its content, its setup and a list of commands.
#ifndef HFB_PLAY_RULES_H
#define HFB_PLAY_RULES_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/bytes.h"
#include "hfb/base/error.h"
#include "hfb/base/pool.h"
#include "hfb/base/processor.h"
#include "hfb/formats/bundle.h"
#include "hfb/play/command.h"

enum {
    HFB_TICK_RATE = 60,
    HFB_MAX_PLAYERS = 8,
    HFB_MAX_OPTIONS = 32,
    HFB_MAX_STATS = 12,
    HFB_MAX_SCORE_PARTS = 6,
    HFB_ID_SIZE = 32,
    HFB_MAP_NAME_SIZE = 256,
};

// Everything but content and commands that decides a run.
typedef struct hfb_setup {
    char map[HFB_MAP_NAME_SIZE]; // The map file's name without its extension.
    char mode[HFB_ID_SIZE];
    uint64_t seed;
    uint32_t players;                 // The seats for people, each with a viewport.
    int32_t options[HFB_MAX_OPTIONS]; // Through the hfb_setup_ functions. All zero is the usual.
} hfb_setup;

uint32_t hfb_setup_bots(const hfb_setup *setup);
void hfb_setup_set_bots(hfb_setup *setup, uint32_t bots);
// Seats and bots together; at most HFB_MAX_PLAYERS.
uint32_t hfb_setup_everyone(const hfb_setup *setup);
// Below HFB_MAX_PLAYERS. Default: the player's number.
uint32_t hfb_setup_color(const hfb_setup *setup, uint32_t player);
void hfb_setup_set_color(hfb_setup *setup, uint32_t player, uint32_t color);

// What a game is made from. The engine has checked the mode and the number of players. All of it
// outlives the game.
typedef struct hfb_game_desc {
    const hfb_setup *setup;
    uint32_t mode; // Index of the setup's mode in the rules' list.
    hfb_bundle *content;
    const hfb_blob *map; // NULL if the rules are mapless or the mode is daily.
    hfb_pool *workers;   // May be NULL.
    hfb_vectors vectors; // The best that the rules may use.
} hfb_game_desc;

typedef enum hfb_outcome {
    HFB_RUNNING,
    HFB_WON,
    HFB_LOST,
} hfb_outcome;

typedef struct hfb_stat {
    const char *id;    // Its key in JSON.
    const char *label; // On the game-over screen; NULL keeps it off.
    int64_t value;
} hfb_stat;

// One line of the score's sum, such as "Lives kept", "18 × 500", 9000.
typedef struct hfb_score_part {
    const char *label;
    char working[48];
    uint64_t points;
} hfb_score_part;

// Its strings live as long as the game.
typedef struct hfb_result {
    uint64_t score;
    uint32_t stars; // 0 to 3.
    bool assisted;  // A command, such as a hint, keeps the run off the main board.
    hfb_stat stats[HFB_MAX_STATS];
    uint32_t stat_count;
    hfb_score_part parts[HFB_MAX_SCORE_PARTS];
    uint32_t part_count;
} hfb_result;

typedef struct hfb_mode {
    const char *id;
    const char *title;
    const char *about;
    bool unranked;  // Its scores go on no board.
    bool has_stars; // A win earns stars, which the map choice shows.
    // It has no map file: the rules make a level from the seed, which is a day as in base/date.h.
    // The setup's map is the mode's id.
    bool daily;
    bool teams;   // People choose between the first two colours, which are the sides.
    bool reloads; // A change to one of its files starts it afresh.
} hfb_mode;

// `apply` and `step` read no clock, file or global, and allocate nothing. The engine calls neither
// once the outcome is decided, and passes only players that the setup has.
typedef struct hfb_rules {
    const char *id;
    uint32_t version;
    uint32_t max_players; // Default 1.
    uint32_t max_bots;    // Further players, numbered after the seats, whom only bots play.
    uint32_t default_bots;
    bool mapless;          // It is played without a map.
    const hfb_mode *modes; // At least one. The first is the default.
    uint32_t mode_count;
    // A game that is one struct, with no pointers or padding, and that starts zeroed, may give its
    // size in place of `create`, `destroy`, `state` and `hash`.
    size_t plain_size;
    // Optional, for a game that servers cannot replay: its scores are sent signed with this.
    const char *secret;

    // Makes every allocation that the game will need. On failure returns NULL and fills `error`.
    void *(*create)(const hfb_game_desc *desc, hfb_error *error);
    void (*destroy)(void *game);
    // No time passes. A refused command changes nothing and returns through hfb_refuse.
    bool (*apply)(void *game, hfb_command command, hfb_events *events);
    // One tick.
    void (*step)(void *game, hfb_events *events);
    // All mutable state, as one block of a fixed size with no pointers. Snapshots copy it out and
    // back in, between calls, and between games made from one desc.
    hfb_span (*state)(void *game);
    // Of what the state means, not of its layout, so that stored replays outlast refactoring.
    uint64_t (*hash)(const void *game);
    hfb_outcome (*outcome)(const void *game);
    // `result` starts zeroed. Also called while the game is running.
    void (*result)(const void *game, hfb_result *result);
} hfb_rules;

// By outcome, then NULL.
extern const char *const hfb_outcome_names[];

// These call the members of the same names, or stand in for them where the game is plain.
void *hfb_rules_create(const hfb_rules *rules, const hfb_game_desc *desc, hfb_error *error);
void hfb_rules_destroy(const hfb_rules *rules, void *game);
hfb_span hfb_rules_state(const hfb_rules *rules, void *game);
uint64_t hfb_rules_hash(const hfb_rules *rules, const void *game);

// The mode with this id, or the first for "". NULL if there is none.
const hfb_mode *hfb_rules_mode(const hfb_rules *rules, const char *id);
// Checks the number of bots, filling in the default, or one more to make teams even. The next
// function does this too.
bool hfb_setup_check_bots(const hfb_rules *rules, hfb_setup *setup, hfb_error *error);
// Checks the mode and the number of players, filling in defaults, and gives the mode's index.
bool hfb_rules_check_setup(const hfb_rules *rules, hfb_setup *setup, uint32_t *mode,
                           hfb_error *error);

#endif
