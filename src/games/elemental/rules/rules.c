#include "games/elemental/rules/rules.h"

#include "games/elemental/rules/systems_internal.h"
#include "hfb/base/hash.h"
#include "hfb/base/memory.h"

static void lay_out(hfb_block *block, void *owner)
{
    static const hfb_family_desc families[ELEM_FAMILIES] = {
        [ELEM_BODIES] = {sizeof(hfb_body), ELEM_MAX_PROPS + 1},
        [ELEM_PROPS] = {sizeof(elem_prop), ELEM_MAX_PROPS},
    };
    elem_game *game = owner;
    game->state = hfb_block_take(block, 1, sizeof *game->state);
    hfb_terrain_carve(&game->terrain, block);
    hfb_store_carve(&game->store, block, ELEM_MAX_PROPS + 1, families, ELEM_FAMILIES);
    hfb_world_carve(game->world, block);
    hfb_particles_carve(game->particles, block);
}

static void build_world(elem_game *game, const hfb_game_desc *desc)
{
    elem_content *content = &game->content;
    const hfb_samples *heights = &content->heights;
    game->terrain = (hfb_terrain){heights->width, heights->height, .spacing = content->spacing,
                                  .top = content->top};
    hfb_solid_terrain(&content->solids[content->kind_count], &game->terrain);
    game->world = hfb_world_create(&(hfb_world_desc){
        .store = &game->store,
        .family = ELEM_BODIES,
        .max_bodies = ELEM_MAX_PROPS + 1,
        .solids = content->solids,
        .solid_count = content->kind_count + 1,
        .gravity = {0, -content->gravity, 0},
        .plain = desc->vectors == HFB_PLAIN_VECTORS,
    });
    game->particles = hfb_particles_create(&(hfb_particles_desc){
        .capacity = content->particles,
        .radius = ELEM_PARTICLE_RADIUS,
        .materials = elem_materials,
        .material_count = ELEM_MATERIALS,
        .terrain = &game->terrain,
        .gravity = content->gravity,
        .air = content->air,
        .conduction = 2,
        .workers = desc->workers,
        .vectors = desc->vectors,
    });
    game->block = hfb_block_create(lay_out, game);
    for (uint32_t row = 0; row < heights->height; row++) {
        for (uint32_t column = 0; column < heights->width; column++) {
            hfb_terrain_set(&game->terrain, column, row, hfb_sample_at(heights, column, row));
        }
    }
    elem_place_props(game);
    elem_place_objectives(game);
}

static void *create(const hfb_game_desc *desc, hfb_error *error)
{
    if (desc->map == NULL) {
        hfb_error_set(error, NULL, 0,
                      "EleMental needs a level or a picture of heights; choose one");
        return NULL;
    }
    elem_game *game = hfb_alloc(1, sizeof *game);
    if (!elem_content_load(&game->content, desc->content, desc->map, error) ||
        !hfb_solid_sphere(&game->body, ELEM_BODY_RADIUS, error)) {
        elem_content_free(&game->content);
        free(game);
        return NULL;
    }
    game->mode = desc->mode;
    game->seats = desc->setup->players;
    game->player_count = hfb_setup_everyone(desc->setup);
    build_world(game, desc);
    game->state->random.state = desc->setup->seed;
    elem_choose_teams(game, desc->setup);
    for (uint32_t i = 0; i < game->player_count; i++) {
        game->state->players[i].harness =
            (elem_harness){.element = (int32_t)(i % ELEM_ELEMENTS), .brush = HFB_BRUSH_GAUSSIAN};
        elem_spawn(game, i, &(hfb_events){0});
    }
    return game;
}

static void destroy(void *self)
{
    elem_game *game = self;
    hfb_particles_destroy(game->particles);
    hfb_world_destroy(game->world);
    hfb_block_free(&game->block);
    elem_content_free(&game->content);
    free(game);
}

static bool apply(void *self, hfb_command command, hfb_events *events)
{
    elem_player *player = &((elem_game *)self)->state->players[command.player];
    const int32_t before = player->harness.buttons;
    const bool applied = elem_harness_apply(&player->harness, command, events);
    player->tapped |= player->harness.buttons & ~before;
    return applied;
}

static void step(void *self, hfb_events *events)
{
    elem_game *game = self;
    for (uint32_t i = 0; i < game->player_count; i++) {
        elem_player *player = &game->state->players[i];
        player->area_wait -= player->area_wait > 0;
        if (elem_alive(player)) {
            elem_move_player(game, i, events);
            elem_cast(game, i, events);
        } else if (!elem_is_out(game, i) && --player->spawn_wait == 0) {
            elem_spawn(game, i, events);
        }
        player->tapped = 0;
    }
    elem_step_areas(game, events);
    elem_step_streams(game, events);
    elem_step_props(game, events);
    elem_step_objectives(game, events);
    game->state->tick++;
    elem_judge(game);
}

static hfb_span state_block(void *self)
{
    const elem_game *game = self;
    return (hfb_span){game->block.data, game->block.size};
}

static uint64_t hash(const void *self)
{
    const elem_game *game = self;
    uint64_t sum = hfb_hash_bytes(*game->terrain.hash, game->state, sizeof *game->state);
    sum = hfb_hash_bytes(sum, hfb_store_all(&game->store, ELEM_PROPS),
                         hfb_store_count(&game->store, ELEM_PROPS) * sizeof(elem_prop));
    return hfb_particles_hash(game->particles, hfb_world_hash(game->world, sum));
}

static hfb_outcome outcome(const void *self)
{
    return ((const elem_game *)self)->state->outcome;
}

// The figures are the first player's.
static void result(const void *self, hfb_result *out)
{
    const elem_game *game = self;
    const elem_player *first = &game->state->players[0];
    uint32_t order[HFB_MAX_PLAYERS] = {0};
    elem_standings(game, order);
    out->score = first->kills;
    out->stats[out->stat_count++] = (hfb_stat){"winner", NULL, order[0] + 1};
    out->stats[out->stat_count++] = (hfb_stat){"kills", "Kills", first->kills};
    out->stats[out->stat_count++] = (hfb_stat){"deaths", "Deaths", first->deaths};
    out->stats[out->stat_count++] = (hfb_stat){"damage", "Damage", (int64_t)first->dealt};
    out->stats[out->stat_count++] = (hfb_stat){"absorbed", "Absorbed", (int64_t)first->absorbed};
    for (uint32_t team = 0; elem_has_teams(game) && team < ELEM_TEAMS; team++) {
        out->stats[out->stat_count++] = (hfb_stat){
            team == 0 ? "team1" : "team2", NULL, elem_shown_score(game, game->state->scores[team])};
    }
}

static const hfb_mode modes[] = {
    [ELEM_DEATHMATCH] = {"deathmatch", "Deathmatch",
                         "First to the kill limit, or ahead when time runs out.", .unranked = true},
    [ELEM_LAST_STANDING] = {"survival", "Last one standing", "A few lives each. Outlast everyone.",
                            .unranked = true},
    [ELEM_TEAM_DEATHMATCH] = {"teams", "Teams",
                              "Two teams race to the kill limit. Allies cannot hurt you.",
                              .unranked = true, .teams = true},
    [ELEM_CAPTURE_THE_FLAG] = {"ctf", "Capture the flag",
                               "Bring the other team's flag to your own, while yours is at home.",
                               .unranked = true, .teams = true},
    [ELEM_KING_OF_THE_HILL] = {"hill", "King of the hill",
                               "Your team scores while it alone stands in the ring.",
                               .unranked = true, .teams = true},
    [ELEM_TRAINING] = {"training", "Training ground",
                       "The bots hold their fire, and manna comes back fast.", .unranked = true},
};

const hfb_rules elem_rules = {
    .id = "elemental",
    .version = 2,
    .max_players = HFB_MAX_PLAYERS,
    .max_bots = HFB_MAX_PLAYERS - 1,
    .default_bots = 2,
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
