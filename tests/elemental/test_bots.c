// EleMental's bots, and the balance of its elements.
#include <stdlib.h>

#include "elemental/arena.h"
#include "games/elemental/bot/bots.h"
#include "games/elemental/rules/rules.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/play/crew.h"
#include "support/golden.h"

enum {
    MASTER,
    ADEPT,
    NOVICE
};

static const char *const maps[] = {"mesa", "lagoon", "summit", "caldera"};

typedef struct entrant {
    uint32_t skill;
    const char *element;
} entrant;

static bool is_long(void)
{
    return getenv("HFB_LONG") != NULL;
}

static void seat(hfb_crew *crew, hfb_run *run, uint8_t player, entrant who)
{
    const hfb_game_desc *source = hfb_run_source(run);
    const hfb_bot_desc desc = {hfb_run_game(run), source, player, source->setup->seed * 8,
                               who.element};
    crew->kinds[player] = elem_bots[who.skill];
    crew->bots[player] = elem_bots[who.skill]->create(&desc, &(hfb_error){0});
}

static hfb_run *start(const char *map, uint64_t seed, uint32_t bots)
{
    hfb_setup setup = {.mode = "survival", .seed = seed};
    hfb_setup_set_bots(&setup, bots);
    hfb_error error = {0};
    hfb_run *run = arena_start(map, setup, &error);
    assert_ok(run != NULL, &error);
    return run;
}

// How many of the matches `first` wins, over the maps in turn and from either seat.
static uint32_t wins_of(entrant first, entrant second, uint32_t matches)
{
    uint32_t wins = 0;
    for (uint32_t i = 0; i < matches; i++) {
        hfb_run *run = start(maps[i % HFB_COUNT(maps)], i + 1, 1);
        const uint8_t side = i / HFB_COUNT(maps) % 2;
        hfb_crew crew = {0};
        seat(&crew, run, side, first);
        seat(&crew, run, !side, second);
        while (hfb_run_outcome(run) == HFB_RUNNING) {
            hfb_crew_step(&crew, run, NULL);
        }
        wins += hfb_run_outcome(run) == (side == 0 ? HFB_WON : HFB_LOST);
        hfb_crew_free(&crew);
        hfb_run_destroy(run);
    }
    return wins;
}

static void test_the_best_bot_beats_the_weakest_nine_times_in_ten(void **state)
{
    (void)state;
    const uint32_t matches = is_long() ? 20 : 2;
    const uint32_t wins = wins_of((entrant){MASTER, ""}, (entrant){NOVICE, ""}, matches);
    print_message("master beat novice in %u of %u\n", wins, matches);
    assert_true(10 * wins >= 9 * matches);
}

static void test_no_element_wins_over_three_in_five(void **state)
{
    (void)state;
    const uint32_t matches = 32;
    if (!is_long()) {
        skip();
    }
    uint32_t wins[ELEM_ELEMENTS] = {0};
    for (uint32_t a = 0; a < ELEM_ELEMENTS; a++) {
        const uint32_t b = (a + 1) % ELEM_ELEMENTS;
        const uint32_t won = wins_of((entrant){ADEPT, elem_element_names[a]},
                                     (entrant){ADEPT, elem_element_names[b]}, matches);
        print_message("%s beat %s in %u of %u\n", elem_element_names[a], elem_element_names[b], won,
                      matches);
        wins[a] += won;
        wins[b] += matches - won;
    }
    for (uint32_t i = 0; i < ELEM_ELEMENTS; i++) {
        assert_true(5 * wins[i] <= 3 * 2 * matches);
    }
}

// Adepts play every seat, and must reach the mode's own limit, or at least score by it.
static void play_out(const char *map, elem_mode mode, uint32_t bots)
{
    hfb_setup setup = {.seed = 1};
    hfb_text_copy(setup.mode, sizeof setup.mode, elem_rules.modes[mode].id);
    hfb_setup_set_bots(&setup, bots);
    arena match = arena_enter(map, setup);
    hfb_crew crew = {0};
    hfb_error error = {0};
    assert_ok(hfb_crew_fill(&crew, match.run, elem_bots, "adept", &error), &error);
    while (hfb_run_outcome(match.run) == HFB_RUNNING) {
        hfb_crew_step(&crew, match.run, NULL);
    }
    uint32_t order[HFB_MAX_PLAYERS] = {0};
    elem_standings(match.game, order);
    const elem_player *first = &match.players[order[0]];
    const uint32_t best =
        elem_has_teams(match.game) ? match.game->state->scores[first->team] : first->kills;
    print_message("%s on %s: %u of %u in %u s\n", setup.mode, hfb_path_name(map),
                  elem_shown_score(match.game, best),
                  elem_shown_score(match.game, elem_score_limit(match.game)),
                  hfb_run_tick(match.run) / SECOND);
    assert_true(best >= (mode == ELEM_LAST_STANDING ? 1 : (elem_score_limit(match.game) + 2) / 3));
    hfb_crew_free(&crew);
    arena_close(&match);
}

static void test_bots_finish_every_mode_on_every_map_and_score_by_its_objective(void **state)
{
    (void)state;
    const hfb_path bare =
        hfb_path_format("%s/data/elemental/maps/lagoon/heights.png", HFB_SOURCE_DIR);
    for (elem_mode mode = 0; is_long() && mode <= ELEM_TRAINING; mode++) {
        for (size_t map = 0; map <= HFB_COUNT(maps); map++) {
            play_out(map < HFB_COUNT(maps) ? maps[map] : bare.text, mode, 3);
        }
    }
    const hfb_path brief = hfb_path_format("<level><terrain heights='%s' height='16'/><match "
                                           "team-kills='3' captures='1' hill-seconds='9'/></level>",
                                           bare.text);
    for (elem_mode mode = ELEM_TEAM_DEATHMATCH; mode <= ELEM_KING_OF_THE_HILL; mode++) {
        const hfb_path level = arena_write(brief.text);
        play_out(level.text, mode, 3);
    }
}

// The other player stands idle in its way. The bot takes over in mid-match, flag in hand.
static void test_a_bot_that_takes_over_a_carrier_runs_for_home(void **state)
{
    (void)state;
    arena match = arena_open("ctf", "");
    match.players[0].position = elem_ground_at(match.game, match.game->content.bases[1]);
    arena_run(&match, 1);
    hfb_crew crew = {0};
    seat(&crew, match.run, 0, (entrant){NOVICE, ""});
    while (hfb_run_tick(match.run) < 4 * SECOND) {
        hfb_crew_step(&crew, match.run, NULL);
    }
    assert_int_equal(match.game->state->scores[0], 1);
    hfb_crew_free(&crew);
    arena_close(&match);
}

// Across x = 14, from z = 0 to `end`.
static void raise_wall(arena *match, uint32_t end)
{
    for (uint32_t i = 0; i < 4 * (2 * end + 1); i++) {
        hfb_terrain_set(&match->game->terrain, 27 + i % 4, i / 4, UINT16_MAX / 2);
    }
}

static void test_a_bot_goes_round_a_new_wall_and_digs_through_a_whole_one(void **state)
{
    (void)state;
    for (uint32_t end = 26; end <= 32; end += 6) {
        arena match = arena_open("deathmatch", "");
        hfb_crew crew = {0};
        seat(&crew, match.run, 0, (entrant){MASTER, ""});
        hfb_crew_step(&crew, match.run, NULL);
        raise_wall(&match, end);
        float farthest = 0;
        while (match.players[1].deaths == 0 && hfb_run_tick(match.run) < 60 * SECOND) {
            hfb_crew_step(&crew, match.run, NULL);
            farthest = fmaxf(farthest, match.players[0].position.z);
        }
        assert_int_equal(match.players[1].deaths, 1);
        assert_true(end == 32 || farthest > 25);
        hfb_crew_free(&crew);
        arena_close(&match);
    }
}

static void test_the_best_bot_leads_a_runner(void **state)
{
    (void)state;
    arena match = arena_open("deathmatch", "");
    hfb_crew crew = {0};
    seat(&crew, match.run, 0, (entrant){MASTER, "earth"});
    match.players[0].area_wait = ELEM_AREA_WAIT;
    match.players[1].position = hfb_v3(21, FLOOR, 24);
    arena_send(&match, 1, ELEM_MOVE, 0, ELEM_FULL);
    while (hfb_run_tick(match.run) < 2 * SECOND) {
        hfb_crew_step(&crew, match.run, NULL);
    }
    assert_true(match.players[1].health < 70);
    hfb_crew_free(&crew);
    arena_close(&match);
}

static void test_bots_use_every_attack_and_shield(void **state)
{
    (void)state;
    hfb_run *run = start("mesa", 5, 7);
    const elem_state *now = ((const elem_game *)hfb_run_game(run))->state;
    hfb_crew crew = {0};
    hfb_error error = {0};
    assert_ok(hfb_crew_fill(&crew, run, elem_bots, NULL, &error), &error);
    int32_t used[ELEM_ELEMENTS] = {0};
    float absorbed = 0;
    while (hfb_run_tick(run) < 20 * SECOND) {
        hfb_crew_step(&crew, run, NULL);
        for (uint32_t i = 0; i < HFB_MAX_PLAYERS; i++) {
            const elem_player *player = &now->players[i];
            const int32_t element = player->harness.element;
            used[element] |= player->doing | (now->areas[element][i].age > 0 ? ELEM_AREA : 0) |
                             (player->heat > 0   ? ELEM_HEAT
                              : player->heat < 0 ? ELEM_COOL
                                                 : 0);
            absorbed = fmaxf(absorbed, player->absorbed);
        }
    }
    const int32_t all = ELEM_ATTACK | ELEM_AREA | ELEM_SHIELD | ELEM_HEAT | ELEM_COOL;
    assert_int_equal(used[ELEM_EARTH] & used[ELEM_WATER] & used[ELEM_AIR] & all, all);
    assert_true(absorbed > 10);
    hfb_crew_free(&crew);
    hfb_run_destroy(run);
}

static void test_a_recorded_match_plays_out_the_same(void **state)
{
    (void)state;
    hfb_run *fresh = test_recording() ? start("lagoon", 3, 2) : NULL;
    hfb_crew crew = {0};
    hfb_error error = {0};
    assert_ok(fresh == NULL || hfb_crew_fill(&crew, fresh, elem_bots, NULL, &error), &error);
    while (fresh != NULL && hfb_run_outcome(fresh) == HFB_RUNNING) {
        hfb_crew_step(&crew, fresh, NULL);
    }
    hfb_crew_free(&crew);
    assert_int_not_equal(test_golden(&elem_rules, "lagoon", "master", fresh), HFB_RUNNING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_best_bot_beats_the_weakest_nine_times_in_ten),
        cmocka_unit_test(test_no_element_wins_over_three_in_five),
        cmocka_unit_test(test_bots_finish_every_mode_on_every_map_and_score_by_its_objective),
        cmocka_unit_test(test_a_bot_that_takes_over_a_carrier_runs_for_home),
        cmocka_unit_test(test_a_bot_goes_round_a_new_wall_and_digs_through_a_whole_one),
        cmocka_unit_test(test_the_best_bot_leads_a_runner),
        cmocka_unit_test(test_bots_use_every_attack_and_shield),
        cmocka_unit_test(test_a_recorded_match_plays_out_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
