#include "games/td/rules/commands.h"

#include "games/td/rules/maze.h"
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
    if (!td_may_build_another(game, kind)) {
        return "You have as many of these as you may";
    }
    if (td_level_of(game, kind, 0)->cost > game->state->money) {
        return too_dear;
    }
    return td_map_is_maze(&game->map) ? td_wall_refusal(game, cell) : NULL;
}

static const char *upgrade_refusal(const td_game *game, const td_tower *tower, uint32_t choice)
{
    const td_level *next = td_tower_next_level(game, tower, choice);
    if (next == NULL) {
        return td_tower_next_level(game, tower, 0) == NULL ? "This tower is at its top level"
                                                           : "There is no such upgrade";
    }
    return next->cost > game->state->money ? too_dear : NULL;
}

static const char *undo_refusal(const td_game *game, const td_tower *tower)
{
    return td_unused_purchases(game, tower) == 0 ? "Too late to undo: this tower has been used"
                                                 : NULL;
}

static const char *perk_refusal(const td_game *game, uint32_t index)
{
    if (index >= game->content.perk_count) {
        return "There is no such perk";
    }
    const td_perk *perk = &game->content.perks[index];
    if (game->perk_ranks[index] == perk->limit) {
        return "This perk is at its top rank";
    }
    return perk->cost > game->state->gems ? "Not enough gems" : NULL;
}

static const char *pick_refusal(const td_game *game, uint32_t wave)
{
    if (game->mode != TD_SANDBOX) {
        return "Waves can be picked only in the sandbox";
    }
    if (wave >= td_wave_count(game)) {
        return "There is no such wave";
    }
    return game->state->assault_count > 0 ? "Clear the field first" : NULL;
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
        return tower == NULL ? no_tower : upgrade_refusal(game, tower, choice_of(command));
    case TD_SELL:
        return tower == NULL ? no_tower : NULL;
    case TD_AIM:
        if (choice_of(command) >= TD_TARGETING_COUNT) {
            return "There is no such way to aim";
        }
        return tower == NULL ? no_tower : NULL;
    case TD_UNDO:
        return tower == NULL ? no_tower : undo_refusal(game, tower);
    case TD_BUY_PERK:
        return perk_refusal(game, choice_of(command));
    case TD_PICK_WAVE:
        return pick_refusal(game, choice_of(command));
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
    tower->unused++;
    tower->bought_at = game->state->tick;
    game->state->money -= cost;
    report(game, type, id, cost, events);
}

static void set_plot(td_game *game, hfb_point cell, hfb_id id)
{
    game->plots[td_cell_index(&game->map, cell)] = id;
    if (td_map_is_maze(&game->map)) {
        td_reroute(game);
    }
}

static void build(td_game *game, hfb_point cell, uint32_t kind, hfb_events *events)
{
    const hfb_id id = hfb_store_spawn(&game->store);
    td_tower *tower = hfb_store_add(&game->store, id, TD_TOWERS);
    tower->at = td_cell_centre(cell);
    tower->kind = kind;
    set_plot(game, cell, id);
    pay(game, TD_BUILT, id, events);
}

static void demolish(td_game *game, hfb_id id)
{
    const td_tower *tower = hfb_store_get(&game->store, id, TD_TOWERS);
    game->sold_damage[tower->kind] += tower->damage;
    set_plot(game, td_tower_cell(tower), (hfb_id){0});
    hfb_store_destroy(&game->store, id);
}

static void undo(td_game *game, hfb_id id, hfb_events *events)
{
    td_tower *tower = hfb_store_get(&game->store, id, TD_TOWERS);
    const int32_t cost = td_tower_level(game, tower)->cost;
    td_earn(game, cost);
    report(game, TD_UNDONE, id, cost, events);
    if (tower->level == 0) {
        demolish(game, id);
        return;
    }
    tower->level = HFB_MIN(tower->level, game->content.towers[tower->kind].level_count) - 1;
    tower->spent -= cost;
    tower->unused--;
}

static void change_tower(td_game *game, hfb_command command, hfb_events *events)
{
    const hfb_id id = td_tower_id_at(game, cell_of(command));
    td_tower *tower = hfb_store_get(&game->store, id, TD_TOWERS);
    if (command.type == TD_UPGRADE) {
        tower->unused = td_unused_purchases(game, tower);
        tower->level += 1 + choice_of(command);
        pay(game, TD_UPGRADED, id, events);
    } else if (command.type == TD_AIM) {
        tower->targeting = choice_of(command);
    } else if (command.type == TD_UNDO) {
        undo(game, id, events);
    } else {
        const int32_t refund = td_sell_price(game, tower);
        td_earn(game, refund);
        report(game, TD_SOLD, id, refund, events);
        demolish(game, id);
    }
}

bool td_apply(td_game *game, hfb_command command, hfb_events *events)
{
    const char *refusal = td_refusal(game, command);
    if (refusal != NULL) {
        return hfb_refuse(events, refusal);
    }
    switch (command.type) {
    case TD_SEND_WAVE:
        td_start_wave(game, events);
        return true;
    case TD_PICK_WAVE:
        game->state->waves_sent = choice_of(command);
        return true;
    case TD_BUY_PERK:
        td_buy_perk(game, choice_of(command), events);
        break;
    case TD_BUILD:
        build(game, cell_of(command), choice_of(command), events);
        break;
    default:
        change_tower(game, command, events);
    }
    td_boost_towers(game);
    return true;
}
