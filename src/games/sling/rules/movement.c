// How things move of their own accord: drives, homing and pulls.
#include "games/sling/rules/systems_internal.h"

#define GRIP 16.0f      // The most that a drive accelerates on the ground.
#define THRUST 12.0f    // And in flight.
#define STUCK 0.25f     // Below this share of its speed, a shape is held up.
#define SPIN_GRIP 0.25f // The share of the spin that it lacks which a tumbler gains in a tick.
#define FLIGHT_SPIN 1.2f

enum {
    HOP_REST = 14,
    PATIENCE = 50, // Held up for this long, a shape makes a detour to the side.
    DETOUR = 100,
};

static const hfb_vec3 up = {0, 1, 0};

static void steer(hfb_body *body, hfb_vec3 wanted, float acceleration)
{
    const hfb_vec3 change = hfb_v3_sub(wanted, body->velocity);
    body->velocity = hfb_v3_add(body->velocity, hfb_v3_limit(change, acceleration * SLING_STEP));
}

static void fly(const sling_drive *drive, hfb_body *body, hfb_vec3 inward)
{
    hfb_vec3 wanted = hfb_v3_scale(inward, drive->speed);
    if (drive->orbit > 0) {
        const float outside = sling_range_of(body->position) - drive->orbit;
        wanted = hfb_v3_along(hfb_v3_cross(wanted, up), inward, HFB_CLAMP(outside, -5, 5));
    }
    wanted.y = 2 * (drive->height - body->position.y);
    steer(body, wanted, THRUST);
    body->force.y += body->mass * SLING_GRAVITY;
    body->spin = hfb_v3_lerp(body->spin, hfb_v3(0.3f, FLIGHT_SPIN, 0), 0.02f);
}

static void hop(sling_drive *drive, hfb_body *body, hfb_vec3 wanted)
{
    drive->rested += fabsf(body->velocity.y) < 0.5f;
    if (drive->rested > HOP_REST) {
        drive->rested = 0;
        body->velocity = hfb_v3_along(wanted, up, sqrtf(2 * SLING_GRAVITY * drive->height));
        body->spin = hfb_v3_cross(up, wanted);
    }
}

static hfb_vec3 course(sling_drive *drive, const hfb_body *body, hfb_vec3 inward)
{
    if (drive->detour > 0) {
        drive->detour--;
        return hfb_v3_cross(inward, up);
    }
    const bool stuck = hfb_v3_dot(body->velocity, inward) < STUCK * drive->speed;
    drive->held_up = stuck ? drive->held_up + 1 : 0;
    if (drive->held_up == PATIENCE) {
        drive->held_up = 0;
        drive->detour = DETOUR;
    }
    return inward;
}

static void walk(sling_drive *drive, hfb_body *body, hfb_vec3 inward, float radius)
{
    hfb_vec3 wanted = hfb_v3_scale(course(drive, body, inward), drive->speed);
    if (drive->gait == SLING_HOP) {
        hop(drive, body, wanted);
        return;
    }
    if (drive->gait == SLING_TUMBLE) {
        const hfb_vec3 spin = hfb_v3_scale(hfb_v3_cross(up, wanted), 1.3f / radius);
        body->spin = hfb_v3_lerp(body->spin, spin, SPIN_GRIP);
    }
    wanted.y = body->velocity.y;
    steer(body, wanted, GRIP);
}

void sling_update_drives(void *context)
{
    sling_game *game = context;
    const hfb_store *store = &game->store;
    sling_drive *drives = hfb_store_all(store, SLING_DRIVE);
    for (uint32_t i = 0; i < hfb_store_count(store, SLING_DRIVE); i++) {
        hfb_body *body = hfb_store_sibling(store, SLING_DRIVE, i, SLING_BODY);
        if (body == NULL || body->mass == 0) {
            continue;
        }
        const hfb_vec3 inward = hfb_v3_unit(hfb_v3(-body->position.x, 0, -body->position.z));
        if (drives[i].gait == SLING_FLY) {
            fly(&drives[i], body, inward);
        } else if (sling_chain_of(game, hfb_store_owner(store, SLING_DRIVE, i)) == 0) {
            walk(&drives[i], body, inward, game->content.solids[body->solid].radius);
        }
    }
}

void sling_update_homing(void *context)
{
    const sling_game *game = context;
    const sling_field *fields = hfb_store_all(&game->store, SLING_HOMING);
    for (uint32_t i = 0; i < hfb_store_count(&game->store, SLING_HOMING); i++) {
        hfb_body *body = hfb_store_sibling(&game->store, SLING_HOMING, i, SLING_BODY);
        const hfb_body *prey = body != NULL ? sling_nearest_foe(game, body->position) : NULL;
        if (prey != NULL && hfb_v3_distance(prey->position, body->position) < fields[i].radius) {
            const hfb_vec3 way = hfb_v3_unit(hfb_v3_sub(prey->position, body->position));
            steer(body, hfb_v3_scale(way, hfb_v3_length(body->velocity)), fields[i].strength);
        }
    }
}

static void draw_in(sling_game *game, const sling_field *field, hfb_vec3 centre, uint32_t chain)
{
    const hfb_store *store = &game->store;
    for (uint32_t i = 0; i < hfb_store_count(store, SLING_HEALTH); i++) {
        hfb_body *body = hfb_store_sibling(store, SLING_HEALTH, i, SLING_BODY);
        if (body != NULL && hfb_v3_distance(centre, body->position) < field->radius) {
            const hfb_vec3 way = hfb_v3_unit(hfb_v3_sub(centre, body->position));
            body->force = hfb_v3_along(body->force, way, field->strength * HFB_MIN(body->mass, 20));
            sling_enchain(game, hfb_store_owner(store, SLING_HEALTH, i), chain);
        }
    }
}

void sling_update_pulls(void *context)
{
    sling_game *game = context;
    const sling_field *fields = hfb_store_all(&game->store, SLING_PULL);
    for (uint32_t i = 0; i < hfb_store_count(&game->store, SLING_PULL); i++) {
        const hfb_id id = hfb_store_owner(&game->store, SLING_PULL, i);
        const hfb_body *body = hfb_store_get(&game->store, id, SLING_BODY);
        if (body != NULL) {
            draw_in(game, &fields[i], body->position, sling_chain_of(game, id));
        }
    }
}
