// A gunner that turns and pulls at a person's pace, and leads its target.
#include "games/sling/bot/bots.h"

#include "games/sling/rules/game.h"
#include "hfb/base/memory.h"

#define TURN_STEP 0.2f // The most that it turns and pulls in one thought.
#define PULL_STEP 0.09f
#define TURN_COST 4.0f     // Metres of threat that a radian of turning is worth.
#define COVERED_COST 12.0f // And that a shot already on its way is.

enum {
    THOUGHT_TICKS = 3,
    FLIGHT_TICKS = 70,
    SHOPPING_TICKS = 90,
};

typedef struct gunner {
    const sling_game *game;
    uint32_t covered_until[SLING_MAX_OBJECTS]; // By slot.
} gunner;

static void *create(const hfb_bot_desc *desc, hfb_error *error)
{
    (void)error;
    gunner *self = hfb_alloc(1, sizeof *self);
    self->game = desc->game;
    return self;
}

static void shop(const sling_game *game, hfb_commands *out)
{
    int best = -1;
    for (int upgrade = 0; upgrade < SLING_UPGRADE_COUNT; upgrade++) {
        const bool wanted =
            upgrade != SLING_REPAIR || sling_health_left(game, game->state->tower) < 0.7f;
        if (wanted && sling_why_not_buy(game, upgrade) == NULL &&
            (best < 0 || sling_price(game, upgrade) < sling_price(game, best))) {
            best = upgrade;
        }
    }
    if (best >= 0) {
        hfb_commands_add(out, (hfb_command){.type = SLING_BUY, .args = {best}});
    } else if (game->state->clock > SHOPPING_TICKS) {
        hfb_commands_add(out, (hfb_command){.type = SLING_CALL});
    }
}

static hfb_id pick_target(const gunner *self)
{
    const sling_game *game = self->game;
    hfb_id best = {0};
    float least = INFINITY;
    for (uint32_t i = 0; i < hfb_store_count(&game->store, SLING_FOE); i++) {
        const hfb_id id = hfb_store_owner(&game->store, SLING_FOE, i);
        const hfb_body *body = hfb_store_get(&game->store, id, SLING_BODY);
        if (body == NULL) {
            continue;
        }
        const float turn = hfb_angle_wrap(sling_bearing_of(body->position) - sling_heading(game));
        const float cost = sling_range_of(body->position) + TURN_COST * fabsf(turn) +
                           (game->state->tick < self->covered_until[id.slot] ? COVERED_COST : 0);
        if (cost < least) {
            least = cost;
            best = id;
        }
    }
    return best;
}

// Where the target will be when a shot gets there.
static hfb_vec3 lead(const hfb_body *target)
{
    const hfb_vec3 drift = hfb_v3_limit(hfb_v3(target->velocity.x, 0, target->velocity.z), 6);
    hfb_vec3 point = target->position;
    for (int i = 0; i < 3; i++) {
        const float pull = sling_pull_for(point);
        const float speed = sling_range_of(sling_launch(0, HFB_CLAMP(pull, 0, 1)));
        point = hfb_v3_along(target->position, drift, sling_range_of(point) / speed);
    }
    return point;
}

// Shots that take longer to recharge are better.
static uint32_t pick_shot(const sling_game *game)
{
    uint32_t best = 0;
    uint32_t longest = 0;
    for (uint32_t shot = 0; shot < game->content.shot_count; shot++) {
        const sling_ammo *ammo = sling_part(&game->content, game->content.shots[shot], SLING_AMMO);
        if (game->state->charged_at[shot] <= game->state->tick && ammo->recharge >= longest) {
            longest = ammo->recharge;
            best = shot;
        }
    }
    return best;
}

static void attack(gunner *self, hfb_id id, hfb_commands *out)
{
    const sling_game *game = self->game;
    const sling_state *state = game->state;
    const hfb_vec3 point = lead(hfb_store_get(&game->store, id, SLING_BODY));
    const uint32_t shot = pick_shot(game);
    if (shot != state->shot) {
        hfb_commands_add(out, (hfb_command){.type = SLING_CHOOSE, .args = {(int32_t)shot}});
    }
    const float wanted = sling_pull_for(point);
    const float pull = (float)state->pull / SLING_FULL_PULL;
    const float turn = hfb_angle_wrap(sling_bearing_of(point) - sling_heading(game));
    const float stretch = HFB_CLAMP(wanted, 0, 1) - pull;
    const bool ready =
        fabsf(turn) <= TURN_STEP && stretch <= PULL_STEP && sling_wait(game, shot) == 0;
    const float bearing = sling_heading(game) + HFB_CLAMP(turn, -TURN_STEP, TURN_STEP);
    hfb_commands_add(out, sling_aim_command(ready ? SLING_FIRE : SLING_AIM, bearing,
                                            pull + HFB_MIN(stretch, PULL_STEP)));
    if (ready) {
        self->covered_until[id.slot] = state->tick + FLIGHT_TICKS;
    }
}

static void think(void *bot, hfb_commands *out)
{
    gunner *self = bot;
    const sling_game *game = self->game;
    if (game->state->tick % THOUGHT_TICKS != 0) {
        return;
    }
    const hfb_id target = pick_target(self);
    if (!game->state->fighting) {
        shop(game, out);
    } else if (hfb_store_alive(&game->store, target)) {
        attack(self, target, out);
    }
}

static const hfb_bot gunner_bot = {
    .id = "gunner",
    .about = "Leads the nearest threat with the best shot that is ready.",
    .create = create,
    .destroy = free,
    .think = think,
};

const hfb_bot *const sling_bots[] = {&gunner_bot, NULL};
