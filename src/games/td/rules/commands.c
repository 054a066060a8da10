#include "games/td/rules/commands.h"

#include "games/td/rules/queries.h"
#include "games/td/rules/systems_internal.h"

static const char too_dear[] = "Not enough money";

static hfb_point cell_of(hfb_command command)
{
    return (hfb_point){command.args[0], command.args[1]};
}

static uint32_t choice_of(hfb_command command)
{
    return (uint32_t)command.args[2];
}

static const char *wave_refusal(const td_game *game)
{
    if (td_coming_wave(game, 0) == NULL) {
        return "The last wave has been sent";
    }
    const bool crowded = game->state->assault_count == game->content.waves_at_once;
    return crowded ? "Clear a wave before sending another" : NULL;
}

static const char *build_refusal(const td_game *game, hfb_point cell, uint32_t kind)
{
    if (kind >= game->content.tower_count) {
        return "There is no such tower";
    }
    if (!td_map_holds(&game->map, cell)) {
        return "That is off the map";
    }
    const td_ground ground = td_map_ground(&game->map, cell);
    if (ground != TD_OPEN) {
        return ground == TD_ROAD ? "Towers cannot stand on the path" : "This ground is blocked";
    }
    if (td_tower_at(game, cell) != NULL) {
        return "There is a tower here already";
    }
    if (hfb_store_full(&game->store, TD_TOWERS)) {
        return "The field can hold no more towers";
    }
    return td_level_of(game, kind, 0)->cost > game->state->money ? too_dear : NULL;
}

static const char *upgrade_refusal(const td_game *game, const td_tower *tower)
{
    const td_level *next = td_tower_next_level(game, tower);
    if (next == NULL) {
        return "This tower is at its top level";
    }
    return next->cost > game->state->money ? too_dear : NULL;
}

const char *td_refusal(const td_game *game, hfb_command command)
{
    static const char no_tower[] = "There is no tower here";
    const td_tower *tower = td_tower_at(game, cell_of(command));
    switch (command.type) {
    case TD_SEND_WAVE:
        return wave_refusal(game);
    case TD_BUILD:
        return build_refusal(game, cell_of(command), choice_of(command));
    case TD_UPGRADE:
        return tower == NULL ? no_tower : upgrade_refusal(game, tower);
    case TD_SELL:
        return tower == NULL ? no_tower : NULL;
    case TD_AIM:
        if (choice_of(command) >= TD_TARGETING_COUNT) {
            return "There is no such way to aim";
        }
        return tower == NULL ? no_tower : NULL;
    default:
        return "There is no such command";
    }
}

static void report(const td_game *game, td_event_type type, hfb_id id, int32_t money,
                   hfb_events *events)
{
    const td_tower *tower = hfb_store_get(&game->store, id, TD_TOWERS);
    td_emit(events, (td_report){type, tower->kind, id.slot, money, .at = tower->at});
}

// Pays for the level that the tower now has.
static void pay(td_game *game, td_event_type type, hfb_id id, hfb_events *events)
{
    td_tower *tower = hfb_store_get(&game->store, id, TD_TOWERS);
    const int32_t cost = td_tower_level(game, tower)->cost;
    tower->spent += cost;
    game->state->money -= cost;
    report(game, type, id, cost, events);
}

static void build(td_game *game, hfb_point cell, uint32_t kind, hfb_events *events)
{
    const hfb_id id = hfb_store_spawn(&game->store);
    td_tower *tower = hfb_store_add(&game->store, id, TD_TOWERS);
    tower->at = td_cell_centre(cell);
    tower->kind = kind;
    game->plots[cell.y * game->map.width + cell.x] = id;
    pay(game, TD_BUILT, id, events);
}

static void change_tower(td_game *game, hfb_command command, hfb_events *events)
{
    const hfb_id id = td_tower_id_at(game, cell_of(command));
    td_tower *tower = hfb_store_get(&game->store, id, TD_TOWERS);
    if (command.type == TD_UPGRADE) {
        tower->level++;
        pay(game, TD_UPGRADED, id, events);
    } else if (command.type == TD_AIM) {
        tower->targeting = choice_of(command);
    } else {
        const int32_t refund = td_sell_price(game, tower);
        td_earn(game, refund);
        report(game, TD_SOLD, id, refund, events);
        hfb_store_destroy(&game->store, id); // Its plot keeps an id that now names nothing.
    }
}

bool td_apply(td_game *game, hfb_command command, hfb_events *events)
{
    const char *refusal = td_refusal(game, command);
    if (refusal != NULL) {
        return hfb_refuse(events, refusal);
    }
    if (command.type == TD_SEND_WAVE) {
        td_start_wave(game, events);
    } else if (command.type == TD_BUILD) {
        build(game, cell_of(command), choice_of(command), events);
    } else {
        change_tower(game, command, events);
    }
    return true;
}
