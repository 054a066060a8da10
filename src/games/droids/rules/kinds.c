// The kinds of object, and the turns of the player and the station's fittings.
#include "games/droids/rules/rules_internal.h"
#include "hfb/base/text.h"
#include "hfb/base/trig.h"

#define GRIP 0.22f // The share of the way to the wanted velocity that a tick makes up.
#define HULL_TURN 0.2f
#define AT_REST 0.002f
#define PICKUP_REACH 0.45f

hfb_object *droids_arm(hfb_stage *stage, hfb_object *object)
{
    if (object != NULL) {
        droids_body_of(stage, object)->armour =
            droids_content_of(stage)->units[object->kind].armour;
    }
    return object;
}

void droids_drive(hfb_stage *stage, hfb_object *droid, hfb_vec2 wanted)
{
    droids_body *body = droids_body_of(stage, droid);
    body->hurt -= body->hurt > 0;
    body->reload -= body->reload > 0;
    droid->velocity = hfb_v2_lerp(droid->velocity, wanted, GRIP);
    if (hfb_v2_length(droid->velocity) < AT_REST) {
        droid->velocity = hfb_v2(0, 0);
        return;
    }
    const float turn = hfb_angle_wrap(hfb_angle_of(droid->velocity) - droid->facing);
    droid->facing = hfb_angle_wrap(droid->facing + HFB_CLAMP(turn, -HULL_TURN, HULL_TURN));
    hfb_stage_slide(stage, droid, droid->velocity);
}

static bool load_armoured(hfb_stage *stage, hfb_object *object, hfb_error *error)
{
    (void)error;
    droids_arm(stage, object);
    return true;
}

static bool load_lock(hfb_stage *stage, hfb_object *object, hfb_error *error)
{
    static const char *const locks[DROIDS_LOCKS] = {"A", "B", "C"};
    const hfb_tmx_object *source = hfb_stage_source(stage, object);
    const hfb_tmx_properties *properties =
        source != NULL ? &source->properties
                       : &hfb_tmx_tile_of(hfb_stage_layout(stage)->map, object->gid)->properties;
    const hfb_tmx_property *lock = hfb_tmx_find(properties, "lock");
    for (uint32_t i = 0; i < DROIDS_LOCKS; i++) {
        if (lock == NULL || hfb_text_matches(lock->value, locks[i])) {
            droids_body_of(stage, object)->which = i;
            return true;
        }
    }
    return hfb_fail(error, lock->file, lock->line, "there is no lock '%s'; use A, B or C",
                    lock->value);
}

// Returns false to leave it for later.
static bool take(hfb_stage *stage, droids_body *player, const hfb_object *pickup)
{
    const droids_content *content = droids_content_of(stage);
    droids_state *state = droids_state_of(stage);
    if (pickup->kind == DROIDS_KEY) {
        state->keys |= 1U << droids_body_of(stage, pickup)->which;
    } else if (pickup->kind == DROIDS_REPAIR) {
        const float full = content->units[DROIDS_PLAYER].armour;
        const bool needed = player->armour < full;
        player->armour = HFB_MIN(player->armour + content->repair, full);
        return needed;
    } else {
        state->weapon = 1U + pickup->kind - DROIDS_SCATTER;
        state->ammo[state->weapon] += content->weapons[state->weapon].ammo;
    }
    return true;
}

static void process_player(hfb_stage *stage, hfb_object *player, void *context)
{
    droids_state *state = droids_state_of(stage);
    droids_body *body = droids_body_of(stage, player);
    const float speed = droids_content_of(stage)->units[DROIDS_PLAYER].speed;
    droids_drive(stage, player, hfb_v2_scale(state->drive, speed));
    if ((state->trigger || state->tapped) && body->reload == 0) {
        droids_fire(stage, player, state->weapon, context);
        if (state->weapon > 0 && --state->ammo[state->weapon] <= 0) {
            state->weapon = 0;
        }
    }
    state->tapped = false;
    hfb_search search = hfb_stage_within(stage, hfb_flat(player->at), PICKUP_REACH, DROIDS_PICKUPS);
    for (hfb_object *pickup; (pickup = hfb_search_next(&search)) != NULL;) {
        if (take(stage, body, pickup)) {
            droids_emit(context, DROIDS_TAKEN, pickup, 0);
            hfb_stage_remove(stage, pickup);
        }
    }
}

static void process_breakable(hfb_stage *stage, hfb_object *object, void *context)
{
    droids_body *body = droids_body_of(stage, object);
    body->hurt -= body->hurt > 0;
    if (body->timer > 0 && --body->timer == 0) {
        droids_destroy(stage, object, context);
    }
}

static void process_door(hfb_stage *stage, hfb_object *door, void *context)
{
    droids_body *body = droids_body_of(stage, door);
    if (body->timer > 0 && ++body->timer == DROIDS_DOOR_TICKS) {
        hfb_stage_remove(stage, door);
    } else if (body->timer == 0 && (droids_state_of(stage)->keys >> body->which & 1) != 0 &&
               hfb_stage_touching(stage, hfb_flat(door->at), DROIDS_DOOR_REACH,
                                  HFB_KIND(DROIDS_PLAYER))) {
        body->timer = 1;
        droids_emit(context, DROIDS_OPENED, door, 0);
    }
}

#define DROID(name, radius, height, turn)                                                         \
    {                                                                                             \
        name, radius, height, .step = 0.13f, .actor = true, .solid = true, .load = load_armoured, \
                              .process = (turn)                                                   \
    }

const hfb_object_kind droids_kinds[DROIDS_KIND_COUNT] = {
    [DROIDS_PLAYER] = DROID("player", 0.36f, 0.6f, process_player),
    [DROIDS_SCOUT] = DROID("scout", 0.3f, 0.55f, droids_process_enemy),
    [DROIDS_TROOPER] = DROID("trooper", 0.38f, 0.65f, droids_process_enemy),
    [DROIDS_SNIPER] = DROID("sniper", 0.3f, 0.8f, droids_process_enemy),
    [DROIDS_RAMMER] = DROID("rammer", 0.28f, 0.55f, droids_process_enemy),
    [DROIDS_WARDEN] = DROID("warden", 0.85f, 1.2f, droids_process_enemy),
    [DROIDS_BARREL] = {"barrel", 0.28f, 0.65f, .solid = true, .load = load_armoured,
                       .process = process_breakable},
    [DROIDS_CRACKED] = {"cracked", .solid = true, .load = load_armoured,
                        .process = process_breakable},
    [DROIDS_DOOR] = {"door", .solid = true, .load = load_lock, .process = process_door},
    [DROIDS_KEY] = {"key", 0.2f, 0.5f, .load = load_lock},
    [DROIDS_REPAIR] = {"repair", 0.2f, .height = 0.5f},
    [DROIDS_SCATTER] = {"scatter", 0.2f, .height = 0.5f},
    [DROIDS_RAIL] = {"rail", 0.2f, .height = 0.5f},
    [DROIDS_EXIT] = {"exit", .height = 0.01f},
    [DROIDS_SIGN] = {"sign", 0.2f, .height = 0.01f},
    [DROIDS_MISSILE] = {NULL, 0.05f, 0.1f, .actor = true, .flies = true,
                        .process = droids_process_missile},
    [DROIDS_EXPLOSION] = {NULL, 0.05f, 0.1f, .process = droids_process_explosion},
};

const hfb_object *droids_nearest_seen(const hfb_stage *stage, const hfb_object *watcher,
                                      hfb_kinds kinds, float range)
{
    const hfb_object *nearest = NULL;
    hfb_search search = hfb_stage_within(stage, hfb_flat(watcher->at), range, kinds);
    for (const hfb_object *other; (other = hfb_search_next(&search)) != NULL;) {
        const float distance = hfb_v2_length(droids_toward(watcher, other));
        if (distance < range && hfb_stage_sees(stage, watcher, other)) {
            nearest = other;
            range = distance;
        }
    }
    return nearest;
}

hfb_hit droids_line_of_fire(const hfb_stage *stage, const hfb_object *from, hfb_vec2 to)
{
    const float z = from->at.z + DROIDS_GUN_HEIGHT;
    const hfb_shot shot = {hfb_raised(hfb_flat(from->at), z), hfb_raised(to, z), 0.05f,
                           .kinds = DROIDS_BREAKABLE | HFB_KIND(DROIDS_DOOR)};
    return hfb_stage_sweep(stage, &shot);
}
