// Replay files that are damaged, edited or from the future.
#include <stdlib.h>
#include <string.h>

#include "games/td/bot/bots.h"
#include "games/td/rules/commands.h"
#include "games/td/rules/rules.h"
#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "play/runs.h"

enum {
    WAVE_TICK = 130,
    LENGTH = 1000,
    CHECKSUM_SIZE = 8,
};

// One command, at a known tick.
static hfb_replay one_wave(void)
{
    hfb_run *run = runs_start(&td_rules, 0, 9);
    hfb_run_set_name(run, 0, &(hfb_name){"Zoë"});
    runs_play(run, NULL, WAVE_TICK);
    assert_true(hfb_run_apply(run, td_send_wave(), NULL));
    runs_play(run, NULL, LENGTH);
    const hfb_replay replay = hfb_replay_copy(hfb_run_replay(run));
    hfb_run_destroy(run);
    return replay;
}

static hfb_buffer one_wave_file(void)
{
    hfb_replay replay = one_wave();
    const hfb_buffer file = runs_encode(&replay);
    hfb_replay_free(&replay);
    return file;
}

static void assert_file_refused(hfb_span file, const char *part)
{
    hfb_error error = {0};
    assert_false(runs_verify(&td_rules, file, &error));
    assert_string_equal(error.file, "r.hfbr");
    assert_contains(error.message, part);
}

// Frees the replay.
static void assert_refused(hfb_replay *replay, const char *part)
{
    hfb_buffer file = runs_encode(replay);
    hfb_replay_free(replay);
    assert_file_refused(hfb_buffer_span(&file), part);
    hfb_buffer_free(&file);
}

static void test_the_header_has_the_documented_layout(void **state)
{
    (void)state;
    hfb_buffer file = one_wave_file();
    assert_memory_equal(file.data, "HFBR\1\0\0\0\2\0\0\0td", 14);
    hfb_replay_header header;
    hfb_error error = {0};
    assert_ok(hfb_replay_decode_header(hfb_buffer_span(&file), "r.hfbr", &header, &error), &error);
    assert_string_equal(header.setup.map, "meander");
    assert_string_equal(header.names[0].text, "Zoë");
    assert_int_equal(header.setup.seed, 9);
    assert_int_equal(header.ticks, LENGTH);
    assert_false(header.assisted);
    assert_ok(runs_verify(&td_rules, hfb_buffer_span(&file), &error), &error);
    hfb_buffer_free(&file);
}

static void test_a_file_cut_at_any_length_is_refused(void **state)
{
    (void)state;
    hfb_buffer file = one_wave_file();
    for (size_t size = 0; size < file.size; size++) {
        void *cut = hfb_duplicate(file.data, size); // So that sanitizers see a read past its end.
        assert_file_refused((hfb_span){cut, size}, size < 4 ? "not a replay" : "cut short");
        free(cut);
    }
    hfb_buffer_free(&file);
}

static void test_any_flipped_byte_is_noticed(void **state)
{
    (void)state;
    hfb_buffer file = one_wave_file();
    for (size_t i = 0; i < file.size; i++) {
        file.data[i] ^= 0x10;
        const char *cause = i < 4 ? "not a replay" : i < 8 ? "update the program" : "damaged";
        assert_file_refused(hfb_buffer_span(&file), cause);
        file.data[i] ^= 0x10;
    }
    hfb_buffer_free(&file);
}

// A few fields, such as a name, are free to change. The rest must fail cleanly.
static void test_flipped_bytes_under_a_mended_checksum_never_change_the_game(void **state)
{
    (void)state;
    hfb_buffer file = one_wave_file();
    hfb_error error = {0};
    hfb_replay_header truth;
    assert_ok(hfb_replay_decode_header(hfb_buffer_span(&file), "r.hfbr", &truth, &error), &error);
    const size_t covered = file.size - CHECKSUM_SIZE;
    const size_t stride = getenv("HFB_LONG") != NULL ? 1 : 7;
    for (size_t i = 0; i < covered; i += stride) {
        hfb_buffer edited = {0};
        hfb_write_bytes(&edited, file.data, covered);
        edited.data[i] ^= (uint8_t)(1 << i % 8);
        hfb_write_u64(&edited, hfb_hash_bytes(0, edited.data, covered));
        error = (hfb_error){0};
        hfb_run *run = runs_open(&td_rules, hfb_buffer_span(&edited), &error);
        if (run != NULL && hfb_run_seek(run, UINT32_MAX, &error)) {
            assert_int_equal(runs_hash(run), truth.hash);
        } else {
            assert_string_equal(error.file, "r.hfbr");
        }
        hfb_run_destroy(run);
        hfb_buffer_free(&edited);
    }
    hfb_buffer_free(&file);
}

static void test_an_edited_result_is_refused(void **state)
{
    (void)state;
    hfb_replay replay = one_wave();
    replay.header.score = 999999;
    assert_refused(&replay, "not running with 999999");
    replay = one_wave();
    replay.header.outcome = HFB_WON;
    assert_refused(&replay, "not won");
    replay = one_wave();
    replay.header.hash++;
    assert_refused(&replay, "at tick 1000: its last state differs");
}

static void test_an_edited_command_names_the_first_bad_tick(void **state)
{
    (void)state;
    hfb_replay replay = one_wave();
    replay.commands[0].command.type = TD_SELL;
    assert_refused(&replay, "at tick 130: a command is refused");
    replay = one_wave();
    replay.commands[0].command.player = 1;
    assert_refused(&replay, "at tick 130: a command is refused (There is no such player)");
    replay = one_wave();
    replay.commands[0].tick++;
    assert_refused(&replay, "at tick 180: its state differs"); // The end of that second.
    replay = one_wave();
    replay.commands[0].tick = LENGTH + 1;
    assert_refused(&replay, "malformed");
}

static void test_edited_content_is_refused(void **state)
{
    (void)state;
    hfb_replay replay = one_wave();
    hfb_bundle_release(replay.content);
    replay.content = hfb_bundle_create();
    assert_refused(&replay, "content is not what it was played with");
}

static void test_newer_rules_and_other_games_are_refused(void **state)
{
    (void)state;
    hfb_replay replay = one_wave();
    replay.header.rules_version++;
    assert_refused(&replay, "update the program");
    replay = one_wave();
    hfb_text_copy(replay.header.game, sizeof replay.header.game, "chess");
    assert_refused(&replay, "a replay of chess, not td");
}

static void test_limits_are_checked_before_unpacking(void **state)
{
    (void)state;
    hfb_replay replay = one_wave();
    replay.header.ticks = HFB_REPLAY_MAX_TICKS + 1;
    assert_refused(&replay, "past the limits");

    hfb_buffer file = one_wave_file();
    hfb_error error = {0};
    assert_false(hfb_replay_decode(hfb_buffer_span(&file), "r.hfbr", 100, &replay, &error));
    assert_contains(error.message, "the limit is 100");
    hfb_buffer_free(&file);
}

static void test_bots_and_rewinding_mark_a_run_assisted(void **state)
{
    (void)state;
    hfb_run *rewound = runs_start(&td_rules, 0, 1);
    runs_play(rewound, NULL, 10);
    assert_false(hfb_run_result(rewound).assisted);
    hfb_run_rewind(rewound, 5);
    assert_true(hfb_run_result(rewound).assisted);
    hfb_run_destroy(rewound);

    hfb_run *helped = runs_start(&td_rules, 0, 1);
    runs_play(helped, td_bots, 10);
    hfb_run *copy = runs_reopen(helped);
    assert_true(hfb_run_result(copy).assisted);
    hfb_run_destroy(copy);
    hfb_run_destroy(helped);
}

static void test_a_long_game_can_be_sought_after_its_snapshots_are_thinned(void **state)
{
    (void)state;
    hfb_run *run = runs_start(&td_rules, 0, 1);
    runs_play(run, td_bots, HFB_REPLAY_MAX_TICKS);
    const hfb_replay *replay = hfb_run_replay(run);
    assert_int_equal(replay->header.outcome, HFB_WON);
    hfb_error error = {0};
    for (int second = (int)replay->hash_count - 1; second > 0; second -= 23) {
        assert_ok(hfb_run_seek(run, (uint32_t)second * HFB_TICK_RATE, &error), &error);
        assert_int_equal(runs_hash(run), replay->hashes[second - 1]);
    }
    hfb_run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_header_has_the_documented_layout),
        cmocka_unit_test(test_a_file_cut_at_any_length_is_refused),
        cmocka_unit_test(test_any_flipped_byte_is_noticed),
        cmocka_unit_test(test_flipped_bytes_under_a_mended_checksum_never_change_the_game),
        cmocka_unit_test(test_an_edited_result_is_refused),
        cmocka_unit_test(test_an_edited_command_names_the_first_bad_tick),
        cmocka_unit_test(test_edited_content_is_refused),
        cmocka_unit_test(test_newer_rules_and_other_games_are_refused),
        cmocka_unit_test(test_limits_are_checked_before_unpacking),
        cmocka_unit_test(test_bots_and_rewinding_mark_a_run_assisted),
        cmocka_unit_test(test_a_long_game_can_be_sought_after_its_snapshots_are_thinned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
