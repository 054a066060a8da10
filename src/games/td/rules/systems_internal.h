// The parts of the rules that change a game. rules.c gives their order within a tick.
#ifndef TD_RULES_SYSTEMS_INTERNAL_H
#define TD_RULES_SYSTEMS_INTERNAL_H

#include "games/td/rules/events.h"
#include "games/td/rules/game.h"

// commands.c
bool td_apply(td_game *game, hfb_command command, hfb_events *events);

// waves.c
void td_start_wave(td_game *game, hfb_events *events);
void td_spawn_enemies(td_game *game, hfb_events *events);
// Counts one of the wave's enemies as gone.
void td_thin_wave(td_game *game, uint32_t wave);
void td_clear_waves(td_game *game, hfb_events *events);

// enemies.c
void td_add_enemy(td_game *game, uint32_t wave, const td_group *group, hfb_events *events);
void td_thaw_enemies(td_game *game);
void td_move_enemies(td_game *game, hfb_events *events);
// Applies the source's effects to the enemy at `index`. One that dies stays until td_bury_enemies,
// so that indices hold while towers fire.
void td_strike_enemy(td_game *game, uint32_t index, td_source source, hfb_events *events);
void td_bury_enemies(td_game *game, hfb_events *events);

// towers.c
void td_fly_shots(td_game *game, hfb_events *events);
void td_fire_towers(td_game *game, hfb_events *events);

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

#endif
