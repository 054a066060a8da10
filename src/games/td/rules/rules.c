// Making a game, and the order of a tick.
#include "games/td/rules/rules.h"

#include "games/td/rules/maze.h"
#include "games/td/rules/queries.h"
#include "games/td/rules/systems_internal.h"
#include "hfb/base/memory.h"

enum {
    SHOTS_A_TOWER = 2, // On average. With no room for a shot, it lands at once.
    SPARE_SHOTS = 64,
    SUMMONS_AT_ONCE = 8, // Broods of one summoner. With no room, it calls none.
    SANDBOX_MONEY = 1000000,
    SANDBOX_GEMS = 99,
    GRID_BUCKET = 4 * TD_CELL,
};

// Room for the enemies of a wave, with what they leave and summon.
static uint32_t room_for(const td_content *content, const td_wave *wave)
{
    uint32_t room = 0;
    for (uint32_t i = 0; i < wave->group_count; i++) {
        const td_enemy_kind *kind = &content->enemies[wave->groups[i].kind];
        const uint32_t split =
            kind->split_count * (1 + content->enemies[kind->split_kind].split_count);
        const uint32_t summoned = kind->powers[TD_SUMMON].amount * SUMMONS_AT_ONCE;
        room += wave->groups[i].count * (1 + split + summoned);
    }
    return room;
}

// The state block is only as large as this map and its waves can need.
static uint32_t most_enemies(const td_game *game)
{
    uint32_t largest = 0;
    for (uint32_t i = 0; i < td_wave_count(game); i++) {
        const uint32_t room = room_for(&game->content, &game->map.difficulty->waves[i]);
        largest = HFB_MAX(largest, HFB_MIN(room, TD_MAX_ENEMIES));
    }
    return HFB_MIN(largest * game->content.waves_at_once, TD_MAX_ENEMIES);
}

static uint32_t maze_cells(const td_map *map)
{
    return td_map_is_maze(map) ? map->width * map->height : 0;
}

static uint32_t most_towers(const td_map *map)
{
    uint32_t open = 0;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        open += map->ground[i] == TD_OPEN;
    }
    return HFB_MIN(open, TD_MAX_TOWERS);
}

static void lay_out(hfb_block *block, void *owner)
{
    td_game *game = owner;
    const uint32_t enemies = most_enemies(game);
    const uint32_t towers = most_towers(&game->map);
    const uint32_t shots = towers * SHOTS_A_TOWER + SPARE_SHOTS;
    const hfb_family_desc families[TD_FAMILY_COUNT] = {
        [TD_ENEMIES] = {sizeof(td_enemy), enemies},
        [TD_WALKERS] = {sizeof(td_walker), enemies},
        [TD_ROAMERS] = {sizeof(td_roamer), td_map_is_maze(&game->map) ? enemies : 0},
        [TD_CONDITIONS] = {sizeof(td_condition), enemies},
        [TD_CASTERS] = {sizeof(td_caster), enemies},
        [TD_TOWERS] = {sizeof(td_tower), towers},
        [TD_SHOTS] = {sizeof(td_shot), shots},
    };
    game->state = hfb_block_take(block, 1, sizeof *game->state);
    game->plots = hfb_block_take(block, game->map.width * game->map.height, sizeof *game->plots);
    game->steps = hfb_block_take(block, maze_cells(&game->map), sizeof *game->steps);
    game->milestones = hfb_block_take(block, td_wave_count(game), sizeof *game->milestones);
    game->perk_ranks = hfb_block_take(block, game->content.perk_count, sizeof *game->perk_ranks);
    game->sold_damage = hfb_block_take(block, game->content.tower_count, sizeof(int64_t));
    hfb_store_carve(&game->store, block, enemies + towers + shots, families, TD_FAMILY_COUNT);
}

static void destroy(void *self)
{
    td_game *game = self;
    hfb_grid_destroy(game->grid);
    hfb_block_free(&game->block);
    td_map_free(&game->map);
    td_content_free(&game->content);
    free(game);
}

static bool load_map(td_game *game, const hfb_game_desc *desc, hfb_error *error)
{
    if (game->mode == TD_DAILY) {
        return td_map_generate(&game->map, &game->content, desc->setup->seed, error);
    }
    if (desc->map == NULL) {
        return hfb_fail(error, NULL, 0, "Tower Defense needs a map; choose one");
    }
    return td_map_load(&game->map, &game->content, desc->content, desc->map, desc->setup->map,
                       error);
}

static void *create(const hfb_game_desc *desc, hfb_error *error)
{
    td_game *game = hfb_alloc(1, sizeof *game);
    td_map *map = &game->map;
    game->mode = desc->mode;
    if (!td_content_load(&game->content, desc->content, error) || !load_map(game, desc, error)) {
        destroy(game);
        return NULL;
    }
    if (game->mode == TD_ENDLESS) {
        td_map_make_endless(map, &game->content);
    }
    game->block = hfb_block_create(lay_out, game);
    game->state->money = game->mode == TD_SANDBOX ? SANDBOX_MONEY : map->difficulty->money;
    game->state->gems = game->mode == TD_SANDBOX ? SANDBOX_GEMS : 0;
    game->state->lives = map->difficulty->lives;
    game->grid = hfb_grid_create(&(hfb_grid_desc){
        .extent = {map->width * TD_CELL - 1, map->height * TD_CELL - 1},
        .bucket = GRID_BUCKET,
        .capacity = most_enemies(game),
    });
    if (td_map_is_maze(map)) {
        game->trial_steps = hfb_arena_alloc(&map->arena, maze_cells(map), sizeof(uint16_t));
        game->queue = hfb_arena_alloc(&map->arena, maze_cells(map), sizeof(hfb_point));
        td_reroute(game);
    }
    return game;
}

static bool apply(void *game, hfb_command command, hfb_events *events)
{
    return td_apply(game, command, events);
}

static void step(void *self, hfb_events *events)
{
    td_game *game = self;
    td_state *state = game->state;
    state->tick++;
    if (state->assault_count == 0) {
        td_fly_shots(game, events);
        return;
    }
    state->fought_at = state->tick;
    td_review_conditions(game, events);
    td_bury_enemies(game, events);
    td_move_enemies(game, events);
    td_hurry_waves(game, events);
    if (state->lives == 0 && game->mode != TD_SANDBOX) {
        state->outcome = HFB_LOST;
        return;
    }
    td_spawn_enemies(game, events);
    td_use_powers(game, events);
    td_fly_shots(game, events);
    td_fire_towers(game, events);
    td_bury_enemies(game, events);
    td_clear_waves(game, events);
    if (state->assault_count == 0 && state->waves_sent == td_wave_count(game)) {
        state->outcome = HFB_WON;
    }
}

static hfb_span state_block(void *self)
{
    const td_game *game = self;
    return (hfb_span){game->block.data, game->block.size};
}

static uint64_t hash(const void *game)
{
    return td_hash(game);
}

static hfb_outcome outcome(const void *self)
{
    const td_game *game = self;
    return game->state->outcome;
}

static void result(const void *game, hfb_result *out)
{
    td_result(game, out);
}

static const hfb_mode modes[] = {
    [TD_CLASSIC] = {.id = "classic",
                    .title = "Classic",
                    .about = "Hold out to the last wave. Keep your lives for three stars.",
                    .has_stars = true},
    [TD_ENDLESS] = {.id = "endless",
                    .title = "Endless",
                    .about = "The waves keep growing. How far can you get?"},
    [TD_SANDBOX] = {.id = "sandbox",
                    .title = "Sandbox",
                    .about = "A full bank, any wave you like, and no way to lose.",
                    .unranked = true},
    [TD_DAILY] = {.id = "daily",
                  .title = "Daily",
                  .about = "A new map each day, the same for everyone.",
                  .daily = true},
};

const hfb_rules td_rules = {
    .id = "td",
    .version = 1,
    .max_players = 1,
    .modes = modes,
    .mode_count = HFB_COUNT(modes),
    .create = create,
    .destroy = destroy,
    .apply = apply,
    .step = step,
    .state = state_block,
    .hash = hash,
    .outcome = outcome,
    .result = result,
};
