#include "games/sling/rules/systems_internal.h"

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

enum {
    MAIL_CAPACITY = 1024,
    WAVE_POINTS = 250,
    TOWER_POINTS = 30, // For each percent that was never lost.
    TWO_STARS = 50,
    THREE_STARS = 90,
};

// A tick, in order. Logic hears of a death before the score takes the object away.
static const hfb_subsystem subsystems[] = {
    {.update = sling_update_waves},
    {.update = sling_update_drives},
    {.update = sling_update_homing},
    {.update = sling_update_pulls},
    {.update = sling_update_bodies},
    {sling_update_logic, sling_logic_hears, 1 << SLING_HIT | 1 << SLING_DEATH},
    {sling_update_health, sling_health_hears, 1 << SLING_HURT},
    {NULL, sling_score_hears, 1 << SLING_DEATH},
};

static void lay_out(hfb_block *block, void *owner)
{
    sling_game *game = owner;
    game->state = hfb_block_take(block, 1, sizeof *game->state);
    hfb_store_carve(&game->store, block, SLING_MAX_OBJECTS, sling_families, SLING_FAMILY_COUNT);
    hfb_mail_carve(&game->mail, block, MAIL_CAPACITY);
    hfb_world_carve(game->world, block);
}

static void destroy(void *self)
{
    sling_game *game = self;
    hfb_block_free(&game->block);
    hfb_world_destroy(game->world);
    sling_content_free(&game->content);
    free(game);
}

static void *create(const hfb_game_desc *desc, hfb_error *error)
{
    if (desc->map == NULL) {
        hfb_error_set(error, NULL, 0, "Shape Sling needs a level; choose one");
        return NULL;
    }
    sling_game *game = hfb_alloc(1, sizeof *game);
    game->mode = desc->mode;
    if (!sling_content_load(&game->content, desc->content, desc->map, game->mode != SLING_CAMPAIGN,
                            error)) {
        destroy(game);
        return NULL;
    }
    game->world = hfb_world_create(&(hfb_world_desc){
        .store = &game->store,
        .family = SLING_BODY,
        .max_bodies = SLING_MAX_OBJECTS,
        .solids = game->content.solids,
        .solid_count = game->content.solid_count,
        .gravity = {0, -SLING_GRAVITY, 0},
        .plain = desc->vectors == HFB_PLAIN_VECTORS,
    });
    game->block = hfb_block_create(lay_out, game);
    game->state->random.state = desc->setup->seed;
    hfb_events unseen = {0};
    game->events = &unseen;
    sling_set_scene(game);
    game->events = NULL;
    return game;
}

static void step(void *self, hfb_events *events)
{
    sling_game *game = self;
    game->events = events;
    hfb_subsystems_run(subsystems, HFB_COUNT(subsystems), &game->store, &game->mail, game);
    game->state->tick++;
}

static hfb_span state_block(void *self)
{
    const sling_game *game = self;
    return (hfb_span){game->block.data, game->block.size};
}

static uint64_t hash(const void *self)
{
    static const sling_family changing[] = {SLING_ORIGIN, SLING_HEALTH, SLING_DRIVE, SLING_LOGIC};
    const sling_game *game = self;
    uint64_t sum = hfb_hash_bytes(0, game->state, sizeof *game->state);
    for (size_t i = 0; i < HFB_COUNT(changing); i++) {
        const size_t count = hfb_store_count(&game->store, changing[i]);
        sum = hfb_hash_bytes(sum, hfb_store_all(&game->store, changing[i]),
                             count * sling_families[changing[i]].size);
    }
    sum = hfb_hash_bytes(sum, game->mail.messages, *game->mail.count * sizeof(hfb_message));
    return hfb_world_hash(game->world, sum);
}

static hfb_outcome outcome(const void *game)
{
    return ((const sling_game *)game)->state->outcome;
}

static void add_part(hfb_result *out, const char *label, uint64_t points, const char *noun,
                     uint32_t count)
{
    hfb_score_part *part = &out->parts[out->part_count++];
    *part = (hfb_score_part){label, .points = points};
    hfb_text_format(part->working, sizeof part->working, "%u%s", count, noun);
    out->score += points;
}

static void result(const void *self, hfb_result *out)
{
    const sling_game *game = self;
    const sling_state *state = game->state;
    const sling_health *tower =
        sling_part(&game->content, game->content.fixtures[SLING_THE_TOWER], SLING_HEALTH);
    const uint32_t kept = (uint32_t)HFB_MAX(100 - 100 * state->harm / tower->full, 0);
    out->stats[out->stat_count++] = (hfb_stat){"waves", "Waves", state->cleared};
    out->stats[out->stat_count++] = (hfb_stat){"kills", "Shapes shattered", state->kills};
    out->stats[out->stat_count++] = (hfb_stat){"shots", "Shots", state->fired};
    out->stats[out->stat_count++] = (hfb_stat){"combo", "Best combo", state->best_combo};
    add_part(out, "Shapes", state->points, " shattered", state->kills);
    add_part(out, "Combos", state->combo_points, " at best", state->best_combo);
    add_part(out, "Waves", (uint64_t)state->cleared * WAVE_POINTS, " held", state->cleared);
    if (state->outcome == HFB_WON && game->mode == SLING_CAMPAIGN) {
        add_part(out, "Tower", (uint64_t)kept * TOWER_POINTS, "% unharmed", kept);
        out->stars = 1u + (kept >= TWO_STARS) + (kept >= THREE_STARS);
    }
}

static const hfb_mode modes[] = {
    [SLING_CAMPAIGN] = {"campaign", "Campaign", "Hold the tower through every wave.",
                        .has_stars = true},
    [SLING_ENDLESS] = {"endless", "Endless",
                       .about = "Every shot, and waves that come round again ever tougher."},
    [SLING_SANDBOX] = {"sandbox", "Sandbox",
                       "Nothing hurts or costs, and a changed file restarts the scene.",
                       .unranked = true, .reloads = true},
};

const hfb_rules sling_rules = {
    .id = "sling",
    .version = 1,
    .max_players = 1,
    .modes = modes,
    .mode_count = HFB_COUNT(modes),
    .create = create,
    .destroy = destroy,
    .apply = sling_apply,
    .step = step,
    .state = state_block,
    .hash = hash,
    .outcome = outcome,
    .result = result,
};
