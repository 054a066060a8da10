// What the engine relies on from every game, in each of its modes.
#include <string.h>

#include "arcade/games.h"
#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "play/runs.h"

enum {
    BOT_TICKS = 45 * HFB_TICK_RATE + 7, // Not a whole second, so the last state has its own hash.
    RANDOM_COMMANDS = 3000,
    PARTY_TICKS = 8 * HFB_TICK_RATE + 7,
    PARTY_COMMANDS = 400,
    MAX_EVENTS = 256,
    SEEKS = 12,
};

typedef struct subject {
    const hfb_game *game;
    uint32_t mode;
    uint32_t ticks; // At most BOT_TICKS.
    uint32_t commands;
} subject;

// A bot's game, and the hash just before the commands of each tick.
typedef struct recording {
    hfb_run *run;
    uint32_t length;
    uint64_t hashes[BOT_TICKS + 1];
} recording;

static hfb_run *start(const subject *tested)
{
    return runs_start(tested->game->rules, tested->mode, 7);
}

static recording record(const subject *tested)
{
    recording made = {.run = start(tested)};
    hfb_crew crew = {0};
    hfb_error error = {0};
    assert_ok(hfb_crew_fill(&crew, made.run, tested->game->bots, NULL, &error), &error);
    made.hashes[0] = runs_hash(made.run);
    while (made.length < tested->ticks && hfb_run_outcome(made.run) == HFB_RUNNING) {
        hfb_crew_step(&crew, made.run, NULL);
        made.hashes[++made.length] = runs_hash(made.run);
    }
    hfb_crew_free(&crew);
    assert_true(hfb_run_replay(made.run)->command_count > 0);
    assert_int_not_equal(made.hashes[0], made.hashes[made.length]);
    return made;
}

// Mostly small values, which games accept, among the extremes, which they must survive.
static hfb_command random_command(hfb_random *random)
{
    static const int32_t extremes[] = {INT32_MIN, INT32_MIN + 1, -65536, -1,       255,
                                       256,       32768,         65536,  INT32_MAX};
    const bool wild = hfb_random_below(random, 3) == 0;
    hfb_command command = {
        .type = (uint8_t)hfb_random_below(random, hfb_random_below(random, 8) == 0 ? 256 : 8)};
    for (size_t i = 0; i < HFB_COMMAND_ARGS; i++) {
        const uint32_t limit = 2u << hfb_random_below(random, 4);
        command.args[i] = wild && hfb_random_below(random, 2) == 0
                              ? extremes[hfb_random_below(random, HFB_COUNT(extremes))]
                              : (int32_t)hfb_random_below(random, limit);
    }
    return command;
}

static void assert_verifies(hfb_run *run)
{
    hfb_run *copy = runs_reopen(run);
    hfb_error error = {0};
    assert_ok(hfb_run_seek(copy, hfb_run_length(copy), &error), &error);
    assert_int_equal(runs_hash(copy), runs_hash(run));
    assert_int_equal(hfb_run_result(copy).score, hfb_run_result(run).score);
    hfb_run_destroy(copy);
}

static void test_state_copied_into_a_fresh_game_plays_on_the_same(void **state)
{
    const subject *tested = *state;
    const hfb_rules *rules = tested->game->rules;
    hfb_run *run = start(tested);
    runs_play(run, tested->game->bots, tested->ticks / 2);
    hfb_error error = {0};
    void *twin = hfb_rules_create(rules, hfb_run_source(run), &error);
    assert_ok(twin != NULL, &error);
    const hfb_span block = hfb_rules_state(rules, twin);
    assert_int_equal(block.size, runs_state(run).size);
    memcpy((void *)block.data, runs_state(run).data, block.size);

    // Only the twin has anyone listening, which must make no difference.
    hfb_event heard[MAX_EVENTS];
    hfb_random random = {1};
    while (hfb_run_tick(run) < tested->ticks && hfb_run_outcome(run) == HFB_RUNNING) {
        hfb_events events = {.items = heard, .capacity = MAX_EVENTS};
        const hfb_command command = random_command(&random);
        assert_int_equal(rules->apply(twin, command, &events), hfb_run_apply(run, command, NULL));
        if (rules->outcome(twin) == HFB_RUNNING) {
            rules->step(twin, &events);
        }
        hfb_run_step(run, NULL);
        assert_int_equal(hfb_rules_hash(rules, twin), runs_hash(run));
    }
    hfb_rules_destroy(rules, twin);
    hfb_run_destroy(run);
}

static void test_refused_commands_change_no_byte_and_give_a_reason(void **state)
{
    const subject *tested = *state;
    hfb_run *run = start(tested);
    const hfb_span now = runs_state(run);
    void *before = hfb_duplicate(now.data, now.size);
    hfb_random random = {2};
    size_t accepted = 0;
    for (uint32_t i = 0; i < tested->commands; i++) {
        hfb_events events = {0};
        if (hfb_run_apply(run, random_command(&random), &events)) {
            accepted++;
            runs_play(run, NULL, hfb_run_tick(run) + hfb_random_below(&random, 20));
            memcpy(before, now.data, now.size);
        } else {
            assert_true(events.refusal != NULL && events.refusal[0] != '\0');
            assert_true(memcmp(before, now.data, now.size) == 0);
        }
    }
    assert_in_range(accepted, 1, tested->commands - 1);
    assert_int_equal(hfb_run_replay(run)->command_count, accepted);
    assert_verifies(run);
    free(before);
    hfb_run_destroy(run);
}

static void test_a_bot_plays_the_same_game_twice(void **state)
{
    const recording first = record(*state);
    const recording second = record(*state);
    assert_memory_equal(first.hashes, second.hashes, sizeof first.hashes);
    hfb_run_destroy(first.run);
    hfb_run_destroy(second.run);
}

static void test_a_file_plays_back_tick_for_tick_and_again(void **state)
{
    const recording made = record(*state);
    hfb_run *copy = runs_reopen(made.run);
    hfb_error error = {0};
    for (int pass = 0; pass < 2; pass++) {
        assert_ok(hfb_run_seek(copy, 0, &error), &error);
        for (uint32_t tick = 0; tick < made.length; tick++) {
            assert_int_equal(runs_hash(copy), made.hashes[tick]);
            assert_ok(hfb_run_advance(copy, NULL, &error), &error);
        }
        assert_true(hfb_run_at_end(copy));
    }
    hfb_run_destroy(copy);
    hfb_run_destroy(made.run);
}

static void test_seeking_anywhere_finds_the_state_that_was_played(void **state)
{
    const recording made = record(*state);
    hfb_run *copy = runs_reopen(made.run);
    hfb_random random = {3};
    hfb_error error = {0};
    for (int i = 0; i < SEEKS; i++) {
        const uint32_t tick = hfb_random_below(&random, made.length);
        assert_ok(hfb_run_seek(copy, tick, &error), &error);
        assert_int_equal(hfb_run_tick(copy), tick);
        assert_int_equal(runs_hash(copy), made.hashes[tick]);
    }
    hfb_run_destroy(copy);
    hfb_run_destroy(made.run);
}

static void test_rewinding_forgets_the_future_and_records_another(void **state)
{
    const subject *tested = *state;
    const recording made = record(tested);
    const uint32_t tick = made.length / 3;
    hfb_run_rewind(made.run, tick);
    assert_int_equal(hfb_run_length(made.run), tick);
    assert_int_equal(runs_hash(made.run), made.hashes[tick]);

    hfb_random random = {4};
    while (hfb_run_tick(made.run) < tested->ticks && hfb_run_outcome(made.run) == HFB_RUNNING) {
        hfb_run_apply(made.run, random_command(&random), NULL);
        hfb_run_step(made.run, NULL);
    }
    assert_int_not_equal(runs_hash(made.run), made.hashes[made.length]);
    assert_verifies(made.run);
    // A snapshot left from the forgotten future would derail this.
    hfb_error error = {0};
    assert_ok(hfb_run_seek(made.run, hfb_run_length(made.run) - 1, &error), &error);
    assert_ok(hfb_run_advance(made.run, NULL, &error), &error);
    hfb_run_destroy(made.run);
}

static void test_a_save_resumes_with_the_commands_after_its_last_tick(void **state)
{
    const subject *tested = *state;
    hfb_run *run = start(tested);
    runs_play(run, NULL, HFB_TICK_RATE);
    const uint64_t idle = runs_hash(run);
    hfb_random random = {5};
    for (uint32_t i = 0; i < tested->commands && runs_hash(run) == idle; i++) {
        hfb_run_apply(run, random_command(&random), NULL);
    }
    assert_int_not_equal(runs_hash(run), idle);

    hfb_run *resumed = runs_reopen(run);
    hfb_error error = {0};
    assert_ok(hfb_run_seek(resumed, hfb_run_length(resumed), &error), &error);
    assert_int_equal(runs_hash(resumed), runs_hash(run));
    runs_play(run, tested->game->bots, tested->ticks);
    runs_play(resumed, tested->game->bots, tested->ticks);
    assert_int_equal(runs_hash(resumed), runs_hash(run));
    assert_verifies(resumed);
    hfb_run_destroy(resumed);
    hfb_run_destroy(run);
}

static int test_subject(subject *tested)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(test_state_copied_into_a_fresh_game_plays_on_the_same, tested),
        cmocka_unit_test_prestate(test_refused_commands_change_no_byte_and_give_a_reason, tested),
        cmocka_unit_test_prestate(test_a_bot_plays_the_same_game_twice, tested),
        cmocka_unit_test_prestate(test_a_file_plays_back_tick_for_tick_and_again, tested),
        cmocka_unit_test_prestate(test_seeking_anywhere_finds_the_state_that_was_played, tested),
        cmocka_unit_test_prestate(test_rewinding_forgets_the_future_and_records_another, tested),
        cmocka_unit_test_prestate(test_a_save_resumes_with_the_commands_after_its_last_tick,
                                  tested),
    };
    const hfb_rules *rules = tested->game->rules;
    print_message("%s, %s\n", rules->id, rules->modes[tested->mode].id);
    return cmocka_run_group_tests_name(rules->id, tests, NULL, NULL);
}

int main(void)
{
    int failed = 0;
    for (uint32_t i = 0; i < arcade_game_count; i++) {
        // A party game has many players and particles, so its ticks cost far more.
        const bool brief = arcade_games[i]->party && getenv("HFB_LONG") == NULL;
        for (uint32_t mode = 0; mode < arcade_games[i]->rules->mode_count; mode++) {
            failed +=
                test_subject(&(subject){arcade_games[i], mode, brief ? PARTY_TICKS : BOT_TICKS,
                                        brief ? PARTY_COMMANDS : RANDOM_COMMANDS});
        }
    }
    return failed;
}
