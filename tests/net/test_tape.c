// Ticks of commands in packets.
#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/net/lockstep/tape.h"
#include "support/test.h"

static const hfb_tape_limits roomy = {1000, HFB_MAX_PLAYERS, 64};

static bool read_all(hfb_tape *tape, hfb_span packet, const hfb_tape_limits *limits)
{
    return hfb_tape_read(tape, &(hfb_reader){.rest = packet}, limits);
}

// By docs/network.md, lowest bit first: a tick 1, a command 1, player 010, type 1 as 01, a change 1
// that falls 1 by 3 as 01100, three times no change 000, no more commands 0, no more ticks 0.
static const uint8_t by_hand[] = {0, 0, 0, 0, 0xcb, 0x0d, 0x00};

static void test_the_layout_is_the_documented_one(void **state)
{
    (void)state;
    hfb_tape tape = {0};
    hfb_tape_add(&tape, (hfb_command){.player = 2, .type = 1, .args = {-3}});
    tape.ticks++;
    hfb_buffer packet = {0};
    hfb_tape_write(&tape, 0, 100, &packet);
    assert_int_equal(packet.size, sizeof by_hand);
    assert_memory_equal(packet.data, by_hand, sizeof by_hand);
    hfb_buffer_free(&packet);
    hfb_tape_free(&tape);
}

static void test_a_packet_past_a_limit_cut_short_or_after_a_gap_is_refused(void **state)
{
    (void)state;
    const hfb_span whole = {by_hand, sizeof by_hand};
    const hfb_tape_limits tight[] = {{0, 3, 1}, {1, 2, 1}, {1, 3, 0}};
    hfb_tape tape = {0};
    for (size_t i = 0; i < HFB_COUNT(tight); i++) {
        assert_false(read_all(&tape, whole, &tight[i]));
    }
    assert_false(read_all(&tape, (hfb_span){(uint8_t[]){1, 0, 0, 0, 1}, 5}, &roomy));
    assert_int_equal(tape.ticks + tape.count, 0);
    assert_true(read_all(&tape, whole, &(hfb_tape_limits){1, 3, 1}));
    assert_false(read_all(&tape, (hfb_span){by_hand, sizeof by_hand - 1}, &roomy));
    hfb_tape_free(&tape);
}

static hfb_command random_command(hfb_random *random)
{
    const int32_t values[] = {0, 1, -1, 16383, INT32_MAX, INT32_MIN};
    hfb_command command = {.player = (uint8_t)hfb_random_below(random, HFB_MAX_PLAYERS)};
    command.type = (uint8_t)hfb_random_below(random, 256);
    for (size_t i = 0; i < HFB_COMMAND_ARGS; i++) {
        command.args[i] = values[hfb_random_below(random, HFB_COUNT(values))];
    }
    return command;
}

static void test_overlapping_packets_rebuild_any_tape(void **state)
{
    (void)state;
    hfb_random random = {7};
    hfb_tape sent = {0};
    for (; sent.ticks < 300; sent.ticks++) {
        for (uint32_t count = hfb_random_below(&random, 4); count > 0; count--) {
            hfb_tape_add(&sent, random_command(&random));
        }
    }
    hfb_tape heard = {0};
    while (heard.ticks < sent.ticks) {
        const uint32_t repeated = hfb_random_below(&random, HFB_MIN(heard.ticks, 5) + 1);
        hfb_buffer packet = {0};
        hfb_tape_write(&sent, heard.ticks - repeated, 200, &packet);
        assert_true(read_all(&heard, hfb_buffer_span(&packet), &roomy));
        hfb_buffer_free(&packet);
    }
    assert_int_equal(heard.count, sent.count);
    for (size_t i = 0; i < sent.count; i++) {
        const hfb_command *command = &heard.commands[i].command;
        assert_int_equal(heard.commands[i].tick, sent.commands[i].tick);
        assert_int_equal(command->player, sent.commands[i].command.player);
        assert_int_equal(command->type, sent.commands[i].command.type);
        assert_memory_equal(command->args, sent.commands[i].command.args, sizeof command->args);
    }
    hfb_tape_free(&sent);
    hfb_tape_free(&heard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_layout_is_the_documented_one),
        cmocka_unit_test(test_a_packet_past_a_limit_cut_short_or_after_a_gap_is_refused),
        cmocka_unit_test(test_overlapping_packets_rebuild_any_tape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
