#include "games/td/bot/threats.h"

#include "games/td/rules/queries.h"

enum {
    ENGAGEMENT = 10 * HFB_TICK_RATE, // Roughly how long an enemy is under fire.
};

// Guesses, tuned by play.
static const double lined_up = 0.35;        // The share of a lance that runs along the route.
static const double ramp_gained = 0.6;      // Of a beam's ramp, on something that lasts.
static const double power_toughness = 1.35; // What an enemy's power is worth, as health.
static const double harmless = 0.5;         // How much an enemy matters if it costs no lives.
static const double most_held = 0.45;       // The share of its time that stuns or pushes can take.

static double toughness(const td_content *content, const td_enemy_kind *kind)
{
    const double brood = (double)kind->split_count * content->enemies[kind->split_kind].health;
    return (1 + 0.6 * brood / kind->health) * (kind->has_powers ? power_toughness : 1) *
           (kind->lives == 0 ? harmless : 1);
}

static td_threat assess(const td_game *game, uint32_t number, const td_group *group)
{
    const td_enemy_kind *kind = &game->content.enemies[group->kind];
    const double lanes = td_lane_count(&game->map);
    const double gap = HFB_MAX(group->gap, 1);
    const double together = fmax(group->count / (1 + group->count * gap / ENGAGEMENT), 1);
    td_threat threat = {.group = group, .kind = kind, .crowd = group->count};
    threat.health = td_group_health(game, number, group);
    threat.spacing = gap * kind->speed * sqrt(lanes);
    threat.need = together * kind->speed * threat.health * toughness(&game->content, kind);
    return threat;
}

void td_find_threats(td_threats *threats, const td_game *game)
{
    const td_state *state = game->state;
    const uint32_t first = state->waves_sent - (state->assault_count > 0);
    const uint32_t end = HFB_MIN(first + TD_WAVES_AHEAD, td_wave_count(game));
    threats->count = 0;
    for (uint32_t number = first; number < end; number++) {
        const td_wave *wave = &game->map.difficulty->waves[number];
        for (uint32_t i = 0; i < wave->group_count; i++) {
            td_threat *threat = &threats->items[threats->count++];
            *threat = assess(game, number, &wave->groups[i]);
            threat->ahead = number - first;
        }
    }
}

// How many of the group lie along this much of the route.
static double within(const td_threat *threat, double length)
{
    return fmin(1 + length / threat->spacing, threat->crowd);
}

// How many of the group one volley strikes.
static double victims(const td_threat *threat, const td_level *level)
{
    const double in_range = within(threat, 1.5 * level->range);
    const double splashed = within(threat, level->splash);
    switch (level->delivery) {
    case TD_PULSE:
        return in_range;
    case TD_LANCE:
        return within(threat, lined_up * level->range);
    case TD_CHAIN:
        return fmin(1 + (level->targets - 1) * fmin(level->reach / threat->spacing, 1) * 0.8,
                    threat->crowd);
    case TD_SHELL: { // The target may have walked out of the burst.
        const double walked = (double)threat->kind->speed * level->flight;
        return splashed * (walked > 1.3 * level->splash ? 0.6 : 1);
    }
    default:
        return splashed * fmin(level->targets, in_range);
    }
}

static double fire_on(const td_threat *threat, const td_level *level, td_boost boost, double rate)
{
    const double power = 1 + (double)boost.damage / TD_WHOLE;
    double dealt = level->dealt[threat->group->kind] * power;
    if (level->ramp > 0 && dealt > 0) {
        const double shots = threat->health / dealt;
        dealt *= 1 + ramp_gained * level->ramp / TD_WHOLE * shots / (shots + 40);
    }
    // A shield takes its hits, and on average half of the killing shot is wasted.
    const double shield = threat->kind->shield + threat->kind->powers[TD_WARD].amount;
    const double useful = dealt * threat->health / (threat->health + dealt * (shield + 0.5));
    const td_effect burn = level->effects[TD_BURN];
    const double alight = fmin(rate * burn.ticks, within(threat, 2.0 * level->range));
    return useful * rate + 0.6 * alight * burn.amount * power / HFB_TICK_RATE;
}

static double longer_by(double share_held)
{
    return 1 / (1 - share_held) - 1;
}

td_impact td_impact_on(const td_threat *threat, const td_level *level, td_boost boost)
{
    if ((level->layers & threat->kind->layer) == 0) {
        return (td_impact){0};
    }
    const double rate = victims(threat, level) * (TD_WHOLE + boost.rate) / TD_WHOLE / level->reload;
    td_impact impact = {.fire = fire_on(threat, level, boost, rate)};
    if (!level->afflicts) {
        return impact;
    }
    const td_effect *effects = level->effects;
    const double each = rate / within(threat, 1.5 * level->range); // Hits a tick on each enemy.
    const double hold = 1 - (double)threat->kind->resist / TD_WHOLE;
    const double slowed = fmin(each * effects[TD_SLOW].ticks, 1) * effects[TD_SLOW].amount;
    const double stuns = fmin(each, 1.0 / (effects[TD_STUN].ticks + TD_STUN_REST));
    const double pushes = fmin(each, 1.0 / HFB_MAX(effects[TD_PUSH].ticks, 1));
    const double pushed = pushes * effects[TD_PUSH].amount / threat->kind->speed;
    const double marked = fmin(each * effects[TD_MARK].ticks, 1) * effects[TD_MARK].amount;
    impact.aids[TD_AID_SLOW] = longer_by(hold * slowed / TD_WHOLE);
    impact.aids[TD_AID_STUN] = longer_by(fmin(hold * stuns * effects[TD_STUN].ticks, most_held));
    impact.aids[TD_AID_PUSH] = longer_by(fmin(hold * pushed, most_held));
    impact.aids[TD_AID_MARK] = marked / TD_WHOLE;
    impact.aids[TD_AID_FINISH] =
        fmin(each * HFB_TICK_RATE, 1) * longer_by((double)effects[TD_FINISH].amount / TD_WHOLE);
    return impact;
}
