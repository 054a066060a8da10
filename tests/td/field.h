// Games for the tests: tiny ones whose answers can be worked by hand, and the shipped ones.
#ifndef TESTS_TD_FIELD_H
#define TESTS_TD_FIELD_H

#include "games/td/rules/queries.h"
#include "hfb/play/run.h"
#include "support/test.h"

// The start of a 12 by 6 map with cells of 10 pixels, and a path along the middle of row 2.
#define FIELD_MAP \
    "<map orientation='orthogonal' width='12' height='6' tilewidth='10' tileheight='10'>"
#define FIELD_PATH \
    "<objectgroup><object x='0' y='25'><polyline points='0,0 120,0'/></object></objectgroup>"

// A game of the rules in field.c, then `mod` (the inside of a <rules>, as "mod.xml"), on `map` (as
// "maps/field.tmx"; NULL for the straight one). NULL on failure.
hfb_run *field_try(const char *mod, const char *map, hfb_error *error);
// The same, but failure fails the test.
hfb_run *field_start(const char *mod, const char *map);
// Asserts that the game cannot be made, and that the error holds `place` and `cause`.
void field_assert_refused(const char *mod, const char *map, const char *place, const char *cause);

void field_step(hfb_run *run, uint32_t ticks);

// A bot's whole game of the shipped rules, on a shipped map or a file.
hfb_run *field_play(const char *map, const char *bot, uint64_t seed);

static inline const td_game *field_game(const hfb_run *run)
{
    return hfb_run_game(run);
}

#endif
