// Games for the tests: tiny ones whose answers can be worked by hand, and the shipped ones.
#ifndef TESTS_TD_FIELD_H
#define TESTS_TD_FIELD_H

#include "games/td/rules/commands.h"
#include "games/td/rules/queries.h"
#include "hfb/play/catalog.h"
#include "hfb/play/run.h"
#include "support/test.h"

// The start of a 12 by 6 map with cells of 10 pixels, and a path along the middle of row 2.
#define FIELD_MAP \
    "<map orientation='orthogonal' width='12' height='6' tilewidth='10' tileheight='10'>"
#define FIELD_PATH \
    "<objectgroup><object x='0' y='25'><polyline points='0,0 120,0'/></object></objectgroup>"

#define FIELD_WAVES(waves) "<waves id='test'>" waves "</waves>"
#define FIELD_GUN(levels) "<tower id='gun' name='Gun'>" levels "</tower>"

// A game of the rules in field.c, then `mod` (the inside of a <rules>, as "mod.xml"), on `map` (as
// "maps/field.tmx"; NULL for the straight one). NULL on failure.
hfb_run *field_try(const char *mod, const char *map, hfb_error *error);
// The same, but failure fails the test.
hfb_run *field_start(const char *mod, const char *map);
hfb_run *field_start_mode(const char *mod, const char *map, const char *mode);
// Asserts that the game cannot be made, and that the error holds `place` and `cause`.
void field_assert_refused(const char *mod, const char *map, const char *place, const char *cause);

void field_step(hfb_run *run, uint32_t ticks);

// A bot's whole game of the shipped rules, on a shipped map or a file.
hfb_run *field_play(const char *map, const char *bot, uint64_t seed);
// The same in another mode. `map` is "" for a daily one.
hfb_run *field_play_mode(const char *map, const char *mode, const char *bot, uint64_t seed);
// Lets a bot play to the end. Fails the test if a wave lasts over three minutes.
void field_finish(hfb_run *run, const char *bot);

// Asserts that the command is carried out, or that it is refused for this reason.
void field_must(hfb_run *run, hfb_command command);
void field_assert_refusal(hfb_run *run, hfb_command command, const char *reason);

static inline hfb_catalog field_catalog(void)
{
    return (hfb_catalog){.shipped = hfb_path_format("%s/data/td", HFB_SOURCE_DIR)};
}

static inline const td_game *field_game(const hfb_run *run)
{
    return hfb_run_game(run);
}

#endif
