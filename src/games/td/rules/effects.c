// What a hit does to an enemy, at once and for a while after.
#include "games/td/rules/systems_internal.h"

enum {
    BURNS_A_SECOND = 4,
    BURN_PERIOD = HFB_TICK_RATE / BURNS_A_SECOND,
};

static inline void wound(td_game *game, uint32_t index, int32_t amount, hfb_id culprit,
                         hfb_events *events)
{
    td_enemy *enemy = &td_enemies(game)[index];
    const int32_t taken = HFB_MIN(amount, enemy->health);
    enemy->health -= taken;
    game->any_killed |= enemy->health == 0;
    td_tower *tower = hfb_store_get(&game->store, culprit, TD_TOWERS);
    if (tower != NULL) {
        tower->damage += taken;
        tower->kills += enemy->health == 0;
    }
    td_emit_enemy(events, game, TD_HIT, index, taken);
}

// Brings the enemy's speed and cloak into line with its condition, and plans the next review.
// Returns whether anything is left to review.
static bool settle(const td_game *game, td_enemy *enemy, td_condition *condition)
{
    const td_enemy_kind *kind = td_kind_of(game, enemy);
    const td_status *statuses = condition->statuses;
    if ((enemy->flags & TD_FRENZIED) == 0) {
        const int32_t slowed = kind->speed - kind->speed * statuses[TD_SLOW].amount / TD_WHOLE;
        enemy->speed = statuses[TD_STUN].amount > 0 ? 0 : slowed;
    }
    const bool hidden = kind->cloaked && statuses[TD_MARK].amount == 0;
    enemy->flags = (uint16_t)((enemy->flags & ~TD_HIDDEN) | (hidden ? TD_HIDDEN : 0));

    const uint32_t now = game->state->tick;
    const uint32_t rested = statuses[TD_STUN].until + TD_STUN_REST;
    uint32_t next = statuses[TD_STUN].until > 0 && rested > now ? rested : UINT32_MAX;
    for (td_effect_type type = TD_SLOW; type < TD_EFFECT_COUNT; type++) {
        next = statuses[type].amount > 0 ? HFB_MIN(next, statuses[type].until + 1) : next;
    }
    if (statuses[TD_BURN].amount > 0) {
        next = HFB_MIN(next, now - now % BURN_PERIOD + BURN_PERIOD);
    }
    condition->review_at = next;
    return next != UINT32_MAX;
}

// The effect as this enemy feels it. Its amount is 0 if it has no hold.
static td_effect felt(const td_game *game, const td_enemy *enemy, const td_status *status,
                      td_effect_type type, td_effect effect)
{
    const bool frenzied = (enemy->flags & TD_FRENZIED) != 0;
    const int32_t hold = frenzied ? 0 : TD_WHOLE - td_kind_of(game, enemy)->resist;
    if (type == TD_STUN) {
        const bool rested = status->until == 0 || status->until + TD_STUN_REST <= game->state->tick;
        effect.ticks = effect.ticks * hold / TD_WHOLE;
        effect.amount = rested && effect.ticks > 0;
    } else if (type == TD_SLOW || type == TD_PUSH) {
        const bool anchored = type == TD_PUSH && status->amount > 0;
        effect.amount = anchored ? 0 : effect.amount * hold / TD_WHOLE;
    }
    return effect;
}

static void afflict(td_game *game, uint32_t index, const td_level *level, td_source source,
                    hfb_events *events)
{
    hfb_store *store = &game->store;
    td_enemy *enemy = &td_enemies(game)[index];
    td_condition *condition = hfb_store_sibling(store, TD_ENEMIES, index, TD_CONDITIONS);
    if (condition == NULL) {
        condition = hfb_store_add(store, hfb_store_owner(store, TD_ENEMIES, index), TD_CONDITIONS);
    }
    for (td_effect_type type = TD_SLOW; type < TD_EFFECT_COUNT; type++) {
        if (level->effects[type].amount == 0) {
            continue;
        }
        td_status *status = &condition->statuses[type];
        td_effect effect = felt(game, enemy, status, type, level->effects[type]);
        effect.amount = type == TD_BURN ? td_raised(effect.amount, source.boost) : effect.amount;
        if (effect.amount == 0 || effect.amount < status->amount) {
            continue;
        }
        if (status->amount == 0) {
            td_emit_enemy(events, game, TD_AFFLICTED, index, type);
        }
        *status = (td_status){effect.amount, game->state->tick + effect.ticks};
        if (type == TD_BURN) {
            condition->burner = source;
        } else if (type == TD_PUSH) {
            td_jump_enemy(game, index, -effect.amount, events);
        }
    }
    if (!settle(game, enemy, condition)) {
        hfb_store_remove(store, hfb_store_owner(store, TD_ENEMIES, index), TD_CONDITIONS);
    }
}

void td_strike_enemy(td_game *game, uint32_t index, td_source source, hfb_events *events)
{
    const td_level *level = td_level_of(game, source.kind, source.level);
    td_enemy *enemy = &td_enemies(game)[index];
    if (enemy->health == 0 || (enemy->flags & level->layers) == 0) {
        return;
    }
    const int32_t dealt = level->dealt[enemy->kind];
    if (dealt > 0 && enemy->shield > 0) {
        td_emit_enemy(events, game, TD_DEFLECTED, index, --enemy->shield);
    } else if (dealt > 0) {
        const int32_t boosted = td_raised(dealt, source.boost);
        wound(game, index, td_raised(boosted, td_status_of(game, index, TD_MARK)), source.tower,
              events);
    }
    if (!level->afflicts || enemy->health == 0) {
        return;
    }
    const int64_t doomed = (int64_t)enemy->full_health * level->effects[TD_FINISH].amount;
    if ((int64_t)enemy->health * TD_WHOLE <= doomed) {
        td_emit_enemy(events, game, TD_AFFLICTED, index, TD_FINISH);
        wound(game, index, enemy->health, source.tower, events);
    } else {
        afflict(game, index, level, source, events);
    }
}

static void review(td_game *game, uint32_t place, hfb_events *events)
{
    hfb_store *store = &game->store;
    td_condition *condition = (td_condition *)hfb_store_all(store, TD_CONDITIONS) + place;
    td_enemy *enemy = hfb_store_sibling(store, TD_CONDITIONS, place, TD_ENEMIES);
    const uint32_t now = game->state->tick;
    for (td_effect_type type = TD_SLOW; type < TD_EFFECT_COUNT; type++) {
        if (condition->statuses[type].until < now) {
            condition->statuses[type].amount = 0;
        }
    }
    const int32_t burn = condition->statuses[TD_BURN].amount;
    if (burn > 0 && now % BURN_PERIOD == 0) {
        const int32_t share = (burn + BURNS_A_SECOND - 1) / BURNS_A_SECOND;
        wound(game, (uint32_t)(enemy - td_enemies(game)),
              td_raised(share, condition->statuses[TD_MARK].amount), condition->burner.tower,
              events);
    }
    if (!settle(game, enemy, condition)) {
        hfb_store_remove(store, hfb_store_owner(store, TD_CONDITIONS, place), TD_CONDITIONS);
    }
}

void td_review_conditions(td_game *game, hfb_events *events)
{
    const td_condition *conditions = hfb_store_all(&game->store, TD_CONDITIONS);
    const uint32_t now = game->state->tick;
    for (uint32_t i = hfb_store_count(&game->store, TD_CONDITIONS); i-- > 0;) {
        if (conditions[i].review_at <= now) {
            review(game, i, events);
        }
    }
}
