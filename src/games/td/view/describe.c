// Words made from the data, so that a mod's towers and enemies explain themselves.
#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"

// Adds a sentence if `when` holds.
#define SAY(when, ...) ((when) ? (void)hfb_text_append(out, TD_TEXT_SIZE, __VA_ARGS__) : (void)0)

static double cells(int32_t length)
{
    return round(10.0 * length / TD_CELL) / 10;
}

static double seconds(int32_t ticks)
{
    return round(100.0 * ticks / HFB_TICK_RATE) / 100;
}

static void say_delivery(const td_level *level, char *out)
{
    SAY(level->layers == TD_AIR, "Flyers only. ");
    SAY(level->layers == TD_GROUND, "Ground only. ");
    SAY(level->delivery == TD_PULSE, "All in range. ");
    SAY(level->delivery == TD_LANCE, "All in line. ");
    SAY(level->delivery == TD_CHAIN, "Leaps through %u. ", level->targets);
    SAY(level->delivery != TD_CHAIN && level->targets > 1, "%u targets. ", level->targets);
    SAY(level->splash > 0, "Splash %g. ", cells(level->splash));
    SAY(level->ramp > 0, "Up to +%d%% on one target. ", level->ramp);
}

static void say_boost(td_boost boost, char *out)
{
    SAY(boost.damage > 0, "+%d%% damage. ", boost.damage);
    SAY(boost.rate > 0, "+%d%% rate of fire. ", boost.rate);
    SAY(boost.range > 0, "+%d%% range. ", boost.range);
}

const char *td_describe_level(const td_level *level, char out[TD_TEXT_SIZE])
{
    const td_effect *effects = level->effects;
    out[0] = '\0';
    SAY(effects[TD_DAMAGE].amount > 0, "%d damage every %g s. ", effects[TD_DAMAGE].amount,
        seconds(level->reload));
    say_delivery(level, out);
    SAY(level->pierces, "Pierces armour. ");
    SAY(effects[TD_SLOW].amount > 0, "Slows %d%% for %g s. ", effects[TD_SLOW].amount,
        seconds(effects[TD_SLOW].ticks));
    SAY(effects[TD_STUN].amount > 0, "Stuns for %g s. ", seconds(effects[TD_STUN].ticks));
    SAY(effects[TD_PUSH].amount > 0, "Pushes back %g. ", cells(effects[TD_PUSH].amount));
    SAY(effects[TD_BURN].amount > 0, "Burns %d a second for %g s. ", effects[TD_BURN].amount,
        seconds(effects[TD_BURN].ticks));
    SAY(effects[TD_MARK].amount > 0, "Reveals, and marks for +%d%%. ", effects[TD_MARK].amount);
    SAY(effects[TD_FINISH].amount > 0, "Kills below %d%% health. ", effects[TD_FINISH].amount);
    SAY(effects[TD_TOLL].amount > 0, "+%d%% bounty. ", effects[TD_TOLL].amount);
    SAY(td_level_boosts(level), "Towers in range get ");
    say_boost(level->boost, out);
    SAY(level->income > 0, "$%d a wave. ", level->income);
    SAY(level->vault > 0, "+$%d to the interest cap. ", level->vault);
    return out;
}

static void say_power(const td_content *content, td_power_type type, td_power power, char *out)
{
    SAY(true, "Every %g s, ", seconds(power.period));
    SAY(type == TD_HEAL, "heals others by %d%% of its own health", power.amount);
    SAY(type == TD_REGENERATE, "regains %d%% of its health", power.amount);
    SAY(type == TD_BLINK, "jumps %g cells ahead, unless slowed", cells(power.amount));
    SAY(type == TD_SUMMON, "calls %d %s", power.amount, content->enemies[power.kind].plural);
    SAY(type == TD_JAM, "silences towers for %g s", seconds(power.amount));
    SAY(type == TD_WARD, "shields allies against %d hits", power.amount);
    SAY(power.radius > 0, ", within %g cells", cells(power.radius));
    SAY(true, ". ");
}

const char *td_describe_enemy(const td_content *content, const td_enemy_kind *kind,
                              char out[TD_TEXT_SIZE])
{
    out[0] = '\0';
    SAY(kind->layer == TD_AIR, "Flies, along the dotted line. ");
    SAY(kind->armour > 0, "Armour stops %d%% of damage that does not pierce. ", kind->armour);
    SAY(kind->shield > 0, "Its shield stops %d hits, however hard. ", kind->shield);
    SAY(kind->cloaked, "Unless marked, it can be aimed at only within %g cells. ",
        cells(TD_CLOSE_BY));
    SAY(kind->resist > 0, "Resists %d%% of slows, stuns and pushes. ", kind->resist);
    for (td_power_type type = 0; type < TD_POWER_COUNT; type++) {
        if (kind->powers[type].period > 0) {
            say_power(content, type, kind->powers[type], out);
        }
    }
    SAY(kind->split_count > 0, "Leaves %u %s. ", kind->split_count,
        content->enemies[kind->split_kind].plural);
    SAY(kind->gems > 0, "Drops %d %s. ", kind->gems, kind->gems == 1 ? "gem" : "gems");
    return out;
}

const char *td_describe_gains(const td_gains *gains, char out[TD_TEXT_SIZE])
{
    out[0] = '\0';
    say_boost(gains->boost, out);
    SAY(gains->bounty > 0, "+%d%% bounty. ", gains->bounty);
    SAY(gains->interest > 0, "+%d%% interest. ", gains->interest);
    SAY(gains->vault > 0, "+$%d to its cap. ", gains->vault);
    SAY(gains->lives > 0, "+%d lives. ", gains->lives);
    return out;
}

const char *td_describe_group(const td_content *content, const td_group *group,
                              char out[TD_TEXT_SIZE])
{
    const td_enemy_kind *kind = &content->enemies[group->kind];
    return hfb_text_format(out, TD_TEXT_SIZE, "%u %s", group->count,
                           group->count == 1 ? kind->label.name : kind->plural);
}

const char *td_with_key(const hfb_frame *frame, td_action action, const char *text,
                        char out[TD_TEXT_SIZE])
{
    char key[HFB_CONTROL_NAME_SIZE];
    hfb_action_label(&frame->controllers[0], action, key);
    hfb_text_copy(out, TD_TEXT_SIZE, text);
    SAY(key[0] != '\0', " (%s)", key);
    return out;
}

int32_t td_share_dealt(const td_content *content, uint32_t kind, const td_level *level,
                       uint32_t enemy)
{
    const td_enemy_kind *target = &content->enemies[enemy];
    const int32_t unarmoured = TD_WHOLE - (level->pierces ? 0 : target->armour);
    return (level->layers & target->layer) != 0
               ? content->towers[kind].against[enemy] * unarmoured / TD_WHOLE
               : 0;
}
