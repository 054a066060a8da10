// Making a game, and the order of a tick.
#include "games/td/rules/rules.h"

#include "games/td/rules/queries.h"
#include "games/td/rules/systems_internal.h"
#include "hfb/base/memory.h"

enum {
    SHOTS_A_TOWER = 2, // On average. With no room for a missile, a tower holds its fire.
    SPARE_SHOTS = 64,
    GRID_BUCKET = 4 * TD_CELL,
};

// The state block is only as large as this map and its waves can need.
static uint32_t most_enemies(const td_game *game)
{
    uint32_t largest = 0;
    for (uint32_t i = 0; i < td_wave_count(game); i++) {
        largest = HFB_MAX(largest, game->map.difficulty->waves[i].enemy_count);
    }
    return HFB_MIN(largest * game->content.waves_at_once, TD_MAX_ENEMIES);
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
        [TD_ENEMIES] = {sizeof(td_enemy), enemies}, [TD_WALKERS] = {sizeof(td_walker), enemies},
        [TD_CHILLS] = {sizeof(td_chill), enemies},  [TD_TOWERS] = {sizeof(td_tower), towers},
        [TD_SHOTS] = {sizeof(td_shot), shots},
    };
    game->state = hfb_block_take(block, 1, sizeof *game->state);
    game->plots = hfb_block_take(block, game->map.width * game->map.height, sizeof *game->plots);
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

static void *create(const hfb_game_desc *desc, hfb_error *error)
{
    if (desc->map == NULL) {
        hfb_error_set(error, NULL, 0, "Tower Defense needs a map; choose one");
        return NULL;
    }
    td_game *game = hfb_alloc(1, sizeof *game);
    td_map *map = &game->map;
    if (!td_content_load(&game->content, desc->content, error) ||
        !td_map_load(map, &game->content, desc->content, desc->map, desc->setup->map, error)) {
        destroy(game);
        return NULL;
    }
    game->block = hfb_block_create(lay_out, game);
    game->state->money = map->difficulty->money;
    game->state->lives = map->difficulty->lives;
    game->grid = hfb_grid_create(&(hfb_grid_desc){
        .extent = {map->width * TD_CELL - 1, map->height * TD_CELL - 1},
        .bucket = GRID_BUCKET,
        .capacity = most_enemies(game),
    });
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
    td_thaw_enemies(game);
    td_move_enemies(game, events);
    if (state->lives == 0) {
        state->outcome = HFB_LOST;
        return;
    }
    td_spawn_enemies(game, events);
    td_fly_shots(game, events);
    td_fire_towers(game, events);
    td_bury_enemies(game, events);
    td_clear_waves(game, events);
    if (state->waves_cleared == td_wave_count(game)) {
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
    {.id = "classic",
     .title = "Classic",
     .about = "Hold out to the last wave. Keep your lives for three stars.",
     .has_stars = true},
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
