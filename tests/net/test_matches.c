// EleMental between three real processes.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "hfb/base/clock.h"
#include "hfb/base/text.h"
#include "hfb/play/replay.h"
#include "net/relay.h"
#include "support/program.h"

enum {
    GUESTS = 2,
    USUAL_SIZE = 64,
    PEACEFUL_SIZE = 500, // Metres. Nobody meets, so everyone lives and keeps giving commands.
};

typedef struct table {
    hfb_path folder;
    test_program host;
    test_program guests[GUESTS];
    relay *lines[GUESTS];
} table;

// The level lies where only the host is told to look. With five bots, the match is full.
static uint16_t start_host(table *self, const char *minutes, int size)
{
    const hfb_path text =
        hfb_path_format("<level><terrain heights='%s/data/elemental/maps/mesa/heights.png' "
                        "size='%d'/><match kills='99' "
                        "minutes='%s'/></level>",
                        HFB_SOURCE_DIR, size, minutes);
    const hfb_path level = test_write(&self->folder, "own.xml", text.text);
    self->host =
        test_program_start(&self->folder, NULL,
                           TEST_WORDS(TEST_HFB, "sim", "elemental", "--map", level.text, "--bots",
                                      "5", "--host", "127.0.0.1:0", "--peers", "2", "--password",
                                      "open", "--threads", "1", "--record", "host.hfbr", "--json"));
    return test_program_port(&self->host);
}

static void lay_table(table *self, const char *name, const char *minutes, int size, relay_desc line)
{
    *self = (table){.folder = test_folder(name)};
    line.host_port = start_host(self, minutes, size);
    for (uint32_t i = 0; i < GUESTS; i++) {
        line.seed = i + 1;
        self->lines[i] = relay_open(&line);
        const hfb_path address = hfb_path_format("127.0.0.1:%u", relay_port(self->lines[i]));
        self->guests[i] = test_program_start(
            &self->folder, NULL,
            TEST_WORDS(TEST_HFB, "sim", "elemental", "--join", address.text, "--password", "open",
                       "--name", i == 0 ? "Ada" : "Bo", "--threads", "1", "--json"));
    }
}

static bool anyone_running(table *self)
{
    return test_program_running(&self->host) || test_program_running(&self->guests[0]) ||
           test_program_running(&self->guests[1]);
}

static void pump_once(table *self)
{
    for (uint32_t i = 0; i < GUESTS; i++) {
        relay_pump(self->lines[i]);
    }
    hfb_clock_sleep(0.001);
}

static void play_out(table *self, double seconds)
{
    const double deadline = hfb_clock_now() + seconds + TEST_PATIENCE_SECONDS;
    while (anyone_running(self) && hfb_clock_now() < deadline) {
        pump_once(self);
    }
}

// Packets flow this thick only once a match is under way.
static void play_a_little(table *self)
{
    const uint64_t enough = 500; // In a quarter of a second.
    uint64_t before = 0;
    for (uint32_t busy = 0; busy < 4 && anyone_running(self);) {
        for (const double end = hfb_clock_now() + 0.25; hfb_clock_now() < end;) {
            pump_once(self);
        }
        busy += relay_bytes(self->lines[0]) > before + enough;
        before = relay_bytes(self->lines[0]);
    }
}

static void clear_table(table *self)
{
    for (uint32_t i = 0; i < GUESTS; i++) {
        relay_close(self->lines[i]);
    }
}

static json_t *result_of(test_program *program)
{
    const test_output output = test_program_finish(program);
    return test_json(&output);
}

static void assert_same(const json_t *a, const json_t *b)
{
    assert_true(json_equal(json_object_get(a, "hash"), json_object_get(b, "hash")));
    assert_true(json_equal(json_object_get(a, "ticks"), json_object_get(b, "ticks")));
}

static double figure(const json_t *result, const char *name)
{
    return json_number_value(json_object_get(json_object_get(result, "network"), name));
}

static void assert_smooth(const json_t *result, double seconds)
{
    print_message("stalled %.2f of %.1f s, input delay %.0f ticks\n",
                  figure(result, "stalled_seconds"), figure(result, "seconds"),
                  figure(result, "input_delay"));
    assert_true(figure(result, "stalled_seconds") < 0.01 * seconds);
    assert_true(figure(result, "seconds") < 1.01 * seconds);
}

// The last tick at which the player gave a command.
static uint32_t last_command_of(const table *self, uint32_t player)
{
    hfb_replay replay;
    hfb_error error;
    const hfb_path path = hfb_path_format("%s/host.hfbr", self->folder.text);
    assert_ok(hfb_replay_load(path.text, &replay, &error), &error);
    uint32_t last = 0;
    for (size_t i = 0; i < replay.command_count; i++) {
        last = replay.commands[i].command.player == player ? replay.commands[i].tick : last;
    }
    hfb_replay_free(&replay);
    return last;
}

// Only the long run judges speed, as that needs a machine with time to spare.
static void test_a_match_over_a_bad_line_ends_with_equal_hashes(void **state)
{
    (void)state;
    const bool at_length = getenv("HFB_LONG") != NULL;
    const double seconds = at_length ? 300 : 6;
    table self;
    lay_table(&self, "bad-line", at_length ? "5" : "0.1", USUAL_SIZE,
              (relay_desc){.delay = 0.1, .jitter = 0.02, .loss = 0.05f});
    play_out(&self, seconds);
    json_t *host = result_of(&self.host);
    assert_int_equal(json_integer_value(json_object_get(host, "ticks")), seconds * HFB_TICK_RATE);
    for (uint32_t i = 0; i < GUESTS; i++) {
        json_t *guest = result_of(&self.guests[i]);
        assert_same(host, guest);
        assert_true(figure(guest, "input_delay") >= 0.16 * HFB_TICK_RATE);
        assert_true(last_command_of(&self, i + 1) > 0);
        if (at_length) {
            print_message("%.0f bytes a second\n", (double)relay_bytes(self.lines[i]) / seconds);
            assert_true((double)relay_bytes(self.lines[i]) < 10000 * seconds);
            assert_smooth(guest, seconds);
        }
        json_decref(guest);
    }
    if (at_length) {
        assert_smooth(host, seconds);
    }
    json_decref(host);
    const test_output verified = test_hfb(&self.folder, "verify", "host.hfbr");
    assert_status(&verified, 0);
    clear_table(&self);
}

static void test_a_bot_takes_over_from_a_guest_that_is_killed(void **state)
{
    (void)state;
    table self;
    lay_table(&self, "killed-guest", "0.1", PEACEFUL_SIZE, (relay_desc){0});
    play_a_little(&self);
    test_program_stop(&self.guests[1], SIGKILL);
    play_out(&self, 6);
    assert_contains(test_program_peek(&self.guests[0]).err, "; a bot takes over");
    json_t *host = result_of(&self.host);
    json_t *guest = result_of(&self.guests[0]);
    assert_same(host, guest);
    assert_true(last_command_of(&self, 1) > 300 && last_command_of(&self, 2) > 300);
    json_decref(host);
    json_decref(guest);
    clear_table(&self);
}

static void test_a_killed_host_leaves_a_message_and_a_replay(void **state)
{
    (void)state;
    table self;
    lay_table(&self, "killed-host", "5", USUAL_SIZE, (relay_desc){0});
    play_a_little(&self);
    test_program_stop(&self.host, SIGKILL);
    play_out(&self, 0);
    for (uint32_t i = 0; i < GUESTS; i++) {
        test_output guest = test_program_finish(&self.guests[i]);
        assert_status(&guest, 1);
        assert_contains(guest.err, "the host has lost the connection");
        const char *path = strstr(guest.err, self.folder.text);
        assert_non_null(path);
        const hfb_path replay = hfb_path_format("%.*s", (int)strcspn(path, ":"), path);
        const test_output verified = test_hfb(&self.folder, "verify", replay.text);
        assert_status(&verified, 0);
    }
    clear_table(&self);
}

static void test_network_options_are_checked(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("options");
    const char *const cases[][4] = {
        {"td", "--host", "127.0.0.1:0", "has no network play"},
        {"elemental", "--peers", "2", "either --host or --join"},
        {"elemental", "--join", "127.0.0.1:port", "'port' is not a port"},
        {"elemental", "--players", "5", "at most 4 players at one machine"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const test_output output = test_hfb(&folder, "sim", cases[i][0], cases[i][1], cases[i][2]);
        assert_int_not_equal(output.status, 0);
        assert_contains(output.err, cases[i][3]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_match_over_a_bad_line_ends_with_equal_hashes),
        cmocka_unit_test(test_a_bot_takes_over_from_a_guest_that_is_killed),
        cmocka_unit_test(test_a_killed_host_leaves_a_message_and_a_replay),
        cmocka_unit_test(test_network_options_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
