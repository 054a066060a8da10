#include "support/tally.h"

#include "hfb/base/memory.h"

static bool apply(void *game, hfb_command command, hfb_events *events)
{
    if (command.args[0] < 0) {
        return hfb_refuse(events, "Sums only grow");
    }
    ((tally *)game)->sums[command.player] += (uint32_t)command.args[0];
    return true;
}

static void step(void *game, hfb_events *events)
{
    (void)events;
    ((tally *)game)->ticks++;
}

static hfb_outcome outcome(const void *game)
{
    (void)game;
    return HFB_RUNNING;
}

static void result(const void *game, hfb_result *out)
{
    out->score = ((const tally *)game)->sums[0];
}

const hfb_rules tally_rules = {
    .id = "tally",
    .version = 1,
    .max_players = HFB_MAX_PLAYERS,
    .mapless = true,
    .modes = &(const hfb_mode){.id = "plain"},
    .mode_count = 1,
    .plain_size = sizeof(tally),
    .apply = apply,
    .step = step,
    .outcome = outcome,
    .result = result,
};

static void *create_bot(const hfb_bot_desc *desc, hfb_error *error)
{
    (void)desc;
    (void)error;
    return hfb_alloc(1, 1);
}

static void think(void *bot, hfb_commands *out)
{
    (void)bot;
    hfb_commands_add(out, (hfb_command){.args = {TALLY_BOT_ADDS}});
}

static const hfb_bot adder = {.id = "adder", .create = create_bot, .destroy = free, .think = think};
const hfb_bot *const tally_bots[] = {&adder, NULL};

hfb_run *tally_start(uint32_t players, hfb_error *error)
{
    hfb_bundle *content = hfb_bundle_create();
    hfb_run *run = hfb_run_start(&(hfb_run_desc){.rules = &tally_rules},
                                 &(hfb_setup){.players = players}, content, error);
    hfb_bundle_release(content);
    return run;
}
