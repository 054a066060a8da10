// The parts of the rules that change a game. rules.c gives their order within a tick.
#ifndef TD_RULES_SYSTEMS_INTERNAL_H
#define TD_RULES_SYSTEMS_INTERNAL_H

#include "games/td/rules/events.h"
#include "games/td/rules/game.h"

// commands.c
bool td_apply(td_game *game, hfb_command command, hfb_events *events);

// economy.c
void td_buy_perk(td_game *game, uint32_t perk, hfb_events *events);
// Works out every tower's boost, range and reload afresh.
void td_boost_towers(td_game *game);
void td_pay_for_wave(td_game *game, uint32_t wave, hfb_events *events);

// waves.c
void td_start_wave(td_game *game, hfb_events *events);
void td_spawn_enemies(td_game *game, hfb_events *events);
// Counts an enemy into its wave, or with -1 out of it.
void td_count_in_wave(td_game *game, uint32_t wave, int32_t change);
// Starts frenzies, and ends the waves that have reached the limit.
void td_hurry_waves(td_game *game, hfb_events *events);
void td_clear_waves(td_game *game, hfb_events *events);

// enemies.c. Enemies are named by their index. One that dies stays until td_bury_enemies, so that
// indices hold while towers fire.
void td_add_enemy(td_game *game, uint32_t wave, const td_group *group, hfb_events *events);
// As many as there is room for, around their parent and as strong for their kind as it is.
void td_add_brood(td_game *game, uint32_t parent, uint32_t kind, uint32_t count, uint16_t flags,
                  hfb_events *events);
void td_leak_enemy(td_game *game, uint32_t index, hfb_events *events);
void td_bury_enemies(td_game *game, hfb_events *events);
// The dead are among them. Valid until the next search.
hfb_found td_enemies_within(td_game *game, hfb_point centre, int32_t radius);

// movement.c
void td_place_in_lane(td_game *game, uint32_t index, uint32_t lane);
void td_place_behind(td_game *game, uint32_t index, uint32_t leader, int32_t distance);
// Ahead by `distance`, but not through the exit; or back if it is negative.
void td_jump_enemy(td_game *game, uint32_t index, int32_t distance, hfb_events *events);
void td_move_enemies(td_game *game, hfb_events *events);

// effects.c
void td_strike_enemy(td_game *game, uint32_t index, td_source source, hfb_events *events);
// Burns enemies, and ends the effects that have run their time.
void td_review_conditions(td_game *game, hfb_events *events);

// powers.c
void td_use_powers(td_game *game, hfb_events *events);

// towers.c
void td_fire_towers(td_game *game, hfb_events *events);

// deliveries.c
void td_deliver(td_game *game, const td_tower *tower, td_source source, uint32_t target,
                hfb_events *events);
void td_fly_shots(td_game *game, hfb_events *events);

// score.c
void td_result(const td_game *game, hfb_result *result);

// hash.c
uint64_t td_hash(const td_game *game);

static inline void td_earn(td_game *game, int32_t amount)
{
    game->state->money = HFB_MIN(game->state->money + amount, TD_MAX_AMOUNT);
}

typedef struct td_report {
    td_event_type type;
    uint32_t kind;
    uint32_t subject;
    int32_t value;
    hfb_point at;
    hfb_point to;
} td_report;

// Emits the report as an event, at no cost when nobody watches.
static inline void td_emit(hfb_events *events, td_report report)
{
    if (events->capacity > 0) {
        const hfb_vec2 at = td_in_cells(report.at);
        const hfb_vec2 to = td_in_cells(report.to);
        hfb_emit(events, (hfb_event){.type = (uint16_t)report.type,
                                     .kind = (uint16_t)report.kind,
                                     .subject = report.subject,
                                     .value = report.value,
                                     .at = {at.x, at.y, 0},
                                     .to = {to.x, to.y, 0}});
    }
}

static inline void td_emit_enemy(hfb_events *events, const td_game *game, td_event_type type,
                                 uint32_t index, int32_t value)
{
    if (events->capacity > 0) {
        const td_enemy *enemy = &td_enemies(game)[index];
        const hfb_id id = hfb_store_owner(&game->store, TD_ENEMIES, index);
        td_emit(events, (td_report){type, enemy->kind, id.slot, value, enemy->at, enemy->at});
    }
}

#endif
