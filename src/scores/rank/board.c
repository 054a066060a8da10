#include "scores/rank/board.h"

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "scores/timestamp.h"

uint32_t season_of(period span, uint32_t time)
{
    const uint32_t monday_to_1970 = 3;
    const uint32_t day = time / SECONDS_A_DAY;
    switch (span) {
    case PERIOD_DAY:
        return day;
    case PERIOD_WEEK:
        return (day + monday_to_1970) / 7;
    default:
        return 0;
    }
}

static uint32_t hash_person(uint32_t person)
{
    return (uint32_t)hfb_hash_value(0, person);
}

entrant *board_find(const board *scores, uint32_t person)
{
    table_probe probe = {.hash = hash_person(person)};
    while (table_next(&scores->entrant_of_person, &probe)) {
        if (scores->entrants[probe.value].person == person) {
            return &scores->entrants[probe.value];
        }
    }
    return NULL;
}

static void add_sketch(board *scores, uint32_t number, const char *folded)
{
    const uint32_t block = number / SKETCH_BLOCK_NAMES;
    const uint32_t place = number % SKETCH_BLOCK_NAMES;
    if (place == 0) {
        scores->sketches =
            hfb_grow(scores->sketches, &scores->sketch_capacity, block + 1, sizeof(sketch_block));
        scores->sketches[block] = (sketch_block){0};
    }
    const sketch name = sketch_of(folded);
    sketch_block_add(&scores->sketches[block], place, &name);
}

uint32_t board_enter(board *scores, uint32_t person, const char *name, const char *folded)
{
    const entrant *known = board_find(scores, person);
    if (known != NULL) {
        return (uint32_t)(known - scores->entrants);
    }
    const uint32_t number = scores->entrant_count++;
    scores->entrants =
        hfb_grow(scores->entrants, &scores->entrant_capacity, number + 1, sizeof(entrant));
    scores->entrants[number] = (entrant){.name = name, .folded = folded, .person = person};
    add_sketch(scores, number, folded);
    table_add(&scores->entrant_of_person, hash_person(person), number);
    return number;
}

static void start_season(board *scores, period span, uint32_t number)
{
    season *current = &scores->seasons[span];
    if (current->all.count > 0) {
        for (uint32_t i = 0; i < scores->entrant_count; i++) {
            scores->entrants[i].tallies[span] = (tally){0};
        }
    }
    ladder_free(&current->all);
    ladder_free(&current->best);
    current->number = number;
}

static void replace_best(season *current, tally *own, const row *rows, uint32_t id)
{
    if (own->best != 0) {
        ladder_remove(&current->best, rung_of(rows, own->best));
    }
    if (id != 0) {
        ladder_insert(&current->best, rung_of(rows, id));
    }
    own->best = id;
}

static bool beats(const row *rows, uint32_t id, uint32_t other)
{
    return other == 0 || rung_precedes(rung_of(rows, id), rung_of(rows, other));
}

// Returns the row's position, or 0 if its season is over.
static uint32_t list_in(board *scores, period span, const row *rows, uint32_t id)
{
    season *current = &scores->seasons[span];
    const uint32_t number = season_of(span, rows[id].time);
    if (number < current->number) {
        return 0;
    }
    if (number > current->number) {
        start_season(scores, span, number);
    }
    tally *own = &scores->entrants[rows[id].entrant].tallies[span];
    own->runs++;
    if (beats(rows, id, own->best)) {
        replace_best(current, own, rows, id);
    }
    return ladder_insert(&current->all, rung_of(rows, id));
}

uint32_t board_list(board *scores, row *rows, uint32_t id)
{
    rows[id].listed = true;
    list_in(scores, PERIOD_DAY, rows, id);
    list_in(scores, PERIOD_WEEK, rows, id);
    return list_in(scores, PERIOD_ALL, rows, id) + 1;
}

static uint32_t find_best(const entrant *player, period span, uint32_t number, const row *rows)
{
    uint32_t best = 0;
    for (uint32_t id = player->latest; id != 0; id = rows[id].previous) {
        if (rows[id].listed && season_of(span, rows[id].time) == number && beats(rows, id, best)) {
            best = id;
        }
    }
    return best;
}

void board_unlist(board *scores, row *rows, uint32_t id)
{
    rows[id].listed = false;
    entrant *player = &scores->entrants[rows[id].entrant];
    for (period span = 0; span < PERIOD_COUNT; span++) {
        season *current = &scores->seasons[span];
        if (season_of(span, rows[id].time) != current->number) {
            continue;
        }
        ladder_remove(&current->all, rung_of(rows, id));
        tally *own = &player->tallies[span];
        own->runs--;
        if (own->best == id) {
            replace_best(current, own, rows, find_best(player, span, current->number, rows));
        }
    }
}

void board_free(board *scores)
{
    for (period span = 0; span < PERIOD_COUNT; span++) {
        ladder_free(&scores->seasons[span].all);
        ladder_free(&scores->seasons[span].best);
    }
    free(scores->entrants);
    free(scores->sketches);
    table_free(&scores->entrant_of_person);
}
