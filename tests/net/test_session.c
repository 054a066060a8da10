// A host and its guests in one process, on loopback, playing the tally game.
#include <string.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/net/lockstep/session.h"
#include "support/program.h"
#include "support/stranger.h"
#include "support/tally.h"

enum {
    HOST,
    MACHINES = 3,
    SHORT_MATCH = 12, // Ticks.
};

typedef struct room {
    hfb_session *sessions[MACHINES];
    hfb_run *runs[MACHINES];
    uint32_t count;
    hfb_path address;
    hfb_link *stranger;
    bool stranger_invited;
    bool stranger_dropped;
    double deadline;
} room;

static void open_room(room *self, const char *password)
{
    *self = (room){.count = 1, .deadline = hfb_clock_now() + TEST_PATIENCE_SECONDS};
    const hfb_session_desc desc = {&tally_rules, .version = "1", .address = "127.0.0.1:0",
                                   .password = password, .name = {"Hal"}};
    hfb_error error;
    self->sessions[HOST] = hfb_session_host(&desc, &error);
    assert_ok(self->sessions[HOST] != NULL, &error);
    self->address = hfb_path_format("127.0.0.1:%u", hfb_session_port(self->sessions[HOST]));
}

static void listen_as_stranger(room *self)
{
    hfb_link_event event;
    while (self->stranger != NULL && hfb_link_next(self->stranger, 0, &event)) {
        const int message = event.news == HFB_PEER_SENT ? *(const uint8_t *)event.packet.data : -1;
        if (message == STRANGER_CHALLENGE) {
            hfb_buffer hello = stranger_hello(event.packet);
            hfb_link_send(self->stranger, 0, hfb_buffer_span(&hello), HFB_SURELY);
            hfb_buffer_free(&hello);
        }
        self->stranger_invited |= message == STRANGER_RUN;
        self->stranger_dropped |= message == STRANGER_GOODBYE;
    }
}

// A moment on every machine. Fails once patience has run out.
static void pass_time(room *self)
{
    assert_true(hfb_clock_now() < self->deadline);
    for (uint32_t i = 0; i < self->count; i++) {
        hfb_session_poll(self->sessions[i], 0.001);
        if (self->runs[i] != NULL) {
            hfb_session_step(self->sessions[i], NULL, NULL);
        } else if (i != HOST) {
            self->runs[i] = hfb_session_take_run(self->sessions[i]);
        }
    }
    listen_as_stranger(self);
}

// Returns why it was refused, or "".
static const char *join(room *self, hfb_session_desc desc)
{
    desc.rules = desc.rules != NULL ? desc.rules : &tally_rules;
    desc.version = desc.version != NULL ? desc.version : "1";
    desc.address = self->address.text;
    desc.name = (hfb_name){"Ada"};
    hfb_error error;
    hfb_session *guest = hfb_session_join(&desc, &error);
    assert_ok(guest != NULL, &error);
    self->sessions[self->count++] = guest;
    while (hfb_session_lobby(guest)->count == 0 && hfb_session_fault(guest) == NULL) {
        pass_time(self);
    }
    return hfb_session_fault(guest) != NULL ? hfb_session_fault(guest)->message : "";
}

static void start(room *self, uint32_t ticks)
{
    hfb_session *host = self->sessions[HOST];
    hfb_error error;
    self->runs[HOST] = tally_start(hfb_session_people(host), &error);
    assert_ok(hfb_session_start(host, self->runs[HOST], &(hfb_match_plan){tally_bots, NULL, ticks},
                                &error),
              &error);
    for (uint32_t i = 0; i < self->count; i++) {
        while (self->runs[i] == NULL) {
            pass_time(self);
        }
    }
}

static void play_out(room *self)
{
    for (uint32_t i = 0; i < self->count; i++) {
        while (self->runs[i] != NULL && !hfb_session_over(self->sessions[i])) {
            pass_time(self);
        }
    }
}

static void leave_match(room *self)
{
    for (uint32_t i = 0; i < self->count; i++) {
        hfb_session_leave_match(self->sessions[i]);
        hfb_run_destroy(self->runs[i]);
        self->runs[i] = NULL;
    }
}

// Everyone parts at once, so that nobody's goodbye goes unanswered.
static void close_room(room *self)
{
    leave_match(self);
    for (uint32_t i = 0; i < self->count; i++) {
        hfb_session_leave(self->sessions[i]);
    }
    for (const double end = hfb_clock_now() + 0.03; hfb_clock_now() < end;) {
        pass_time(self);
    }
    for (uint32_t i = 0; i < self->count; i++) {
        hfb_session_close(self->sessions[i]);
    }
    hfb_link_close(self->stranger);
}

static uint32_t sum_of(const room *self, uint32_t machine, uint32_t player)
{
    return ((const tally *)hfb_run_game(self->runs[machine]))->sums[player];
}

static bool add(const room *self, uint32_t machine, uint8_t player, int32_t amount)
{
    return hfb_session_send(self->sessions[machine], (hfb_command){player, .args = {amount}});
}

static void test_everyone_plays_the_same_commands_match_after_match(void **state)
{
    (void)state;
    room self;
    open_room(&self, "sesame");
    assert_string_equal(join(&self, (hfb_session_desc){.password = "sesame", .seats = 2}), "");
    assert_string_equal(join(&self, (hfb_session_desc){.password = "sesame"}), "");
    for (int32_t match = 1; match <= 2; match++) {
        start(&self, HFB_TICK_RATE);
        assert_true(add(&self, HOST, 0, match) && add(&self, 1, 2, 20) && add(&self, 2, 3, 300));
        assert_true(add(&self, 1, 1, -5)); // Only the host's rules can refuse it.
        assert_false(add(&self, 1, 0, 9) || add(&self, 1, 3, 9) || add(&self, HOST, 1, 9));
        play_out(&self);
        for (uint32_t i = 0; i < MACHINES; i++) {
            const tally expected = {HFB_TICK_RATE, {(uint32_t)match, 0, 20, 300}};
            assert_memory_equal(hfb_run_game(self.runs[i]), &expected, sizeof expected);
            assert_string_equal(hfb_run_names(self.runs[i])[1].text, "Ada");
        }
        leave_match(&self);
        do {
            pass_time(&self);
        } while (!hfb_session_ready(self.sessions[HOST]));
    }
    close_room(&self);
}

static void test_guests_start_on_the_smaller_side_and_may_change(void **state)
{
    (void)state;
    room self;
    open_room(&self, NULL);
    hfb_session_announce(self.sessions[HOST], "Teams", true);
    hfb_session_choose_side(self.sessions[HOST], 0, 1);
    assert_string_equal(join(&self, (hfb_session_desc){.seats = 3}), "");
    const hfb_lobby *seen = hfb_session_lobby(self.sessions[1]);
    assert_true(seen->teams);
    assert_int_equal(seen->members[HOST].sides, 1);
    assert_int_equal(seen->members[1].sides, 4);

    hfb_session_choose_side(self.sessions[1], 0, 1);
    hfb_session_choose_side(self.sessions[1], 2, 0);
    while (seen->members[1].sides != 1) {
        pass_time(&self);
    }
    assert_int_equal(hfb_session_lobby(self.sessions[HOST])->members[1].sides, 1);
    close_room(&self);
}

static void test_a_guest_is_told_why_it_may_not_join(void **state)
{
    (void)state;
    const struct {
        hfb_session_desc guest;
        const char *why;
    } cases[] = {
        {{.password = "Sesame"}, "the password is wrong"},
        {{.password = "sesame", .version = "2"},
         "the host has tally 1 (rules 1, protocol 2) and this is tally 2"},
        {{.password = "sesame", .seats = 8}, "no room"},
    };
    room self;
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        open_room(&self, "sesame");
        assert_contains(join(&self, cases[i].guest), cases[i].why);
        assert_int_equal(hfb_session_people(self.sessions[HOST]), 1);
        close_room(&self);
    }
    open_room(&self, NULL);
    start(&self, 0);
    assert_contains(join(&self, (hfb_session_desc){0}), "the match has begun");
    close_room(&self);
}

static void step_twice(void *game, hfb_events *events)
{
    tally_rules.step(game, events);
    tally_rules.step(game, events);
}

static void test_a_hash_mismatch_ends_the_match_for_everyone(void **state)
{
    (void)state;
    hfb_rules faulty = tally_rules;
    faulty.step = step_twice;
    room self;
    open_room(&self, NULL);
    join(&self, (hfb_session_desc){0});
    join(&self, (hfb_session_desc){.rules = &faulty});
    start(&self, 0);
    play_out(&self);
    for (uint32_t i = 0; i < MACHINES; i++) {
        assert_contains(hfb_session_fault(self.sessions[i])->message,
                        "differs from the host's at tick 60");
    }
    close_room(&self);
}

// The stranger is player 2. It sends `packet`, which is freed, once it has the run.
static void play_with_stranger(room *self, hfb_buffer packet)
{
    open_room(self, NULL);
    join(self, (hfb_session_desc){0});
    self->stranger = hfb_link_connect(self->address.text, &(hfb_error){0});
    while (hfb_session_people(self->sessions[HOST]) < 3) {
        pass_time(self);
    }
    start(self, SHORT_MATCH);
    while (!self->stranger_invited) {
        pass_time(self);
    }
    hfb_link_send(self->stranger, 0, hfb_buffer_span(&packet), HFB_SURELY);
    hfb_buffer_free(&packet);
    play_out(self);
    assert_true(hfb_session_completed(self->sessions[HOST]) &&
                hfb_session_completed(self->sessions[1]));
    assert_int_equal(sum_of(self, 1, 0) + sum_of(self, 1, 1), 0);
}

static void test_the_host_stamps_a_guests_commands_with_its_own_player(void **state)
{
    (void)state;
    room self;
    play_with_stranger(&self, stranger_input(0, 7));
    assert_int_equal(sum_of(&self, 1, 2), 7);
    assert_false(self.stranger_dropped);
    close_room(&self);
}

static void test_a_bad_packet_drops_its_sender_alone(void **state)
{
    (void)state;
    hfb_buffer packets[] = {
        stranger_input(1, 7), stranger_input(0, 7), stranger_input(0, 7), {0}, {0}};
    packets[1].size--;
    packets[2].data[0] = 99;
    hfb_write_u8(&packets[3], STRANGER_RUN);
    hfb_write_u8(&packets[4], STRANGER_GOODBYE);
    memset(hfb_buffer_extend(&packets[4], 40000), 0, 40000);
    for (size_t i = 0; i < HFB_COUNT(packets); i++) {
        room self;
        play_with_stranger(&self, packets[i]);
        assert_true(self.stranger_dropped);
        assert_int_equal(sum_of(&self, 1, 2), SHORT_MATCH * TALLY_BOT_ADDS);
        char news[HFB_NEWS_SIZE];
        assert_true(hfb_session_news(self.sessions[1], news));
        assert_string_equal(news, "Eve sent a malformed packet; a bot takes over");
        close_room(&self);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_everyone_plays_the_same_commands_match_after_match),
        cmocka_unit_test(test_guests_start_on_the_smaller_side_and_may_change),
        cmocka_unit_test(test_a_guest_is_told_why_it_may_not_join),
        cmocka_unit_test(test_a_hash_mismatch_ends_the_match_for_everyone),
        cmocka_unit_test(test_the_host_stamps_a_guests_commands_with_its_own_player),
        cmocka_unit_test(test_a_bad_packet_drops_its_sender_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
