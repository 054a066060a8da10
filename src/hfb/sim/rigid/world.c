#include <assert.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/sim/rigid/world_internal.h"

enum {
    CONTACTS_A_BODY = 12,
    SPARE_CONTACTS = 64,
    MAX_SLOTS = 1 << 16
};

static const float still_speed = 0.05f;
static const float largest_force = 1e9f;

hfb_world *hfb_world_create(const hfb_world_desc *desc)
{
    assert(desc->solid_count > 0);
    hfb_world *world = hfb_alloc(1, sizeof *world);
    hfb_arena *arena = &world->arena;
    world->desc = *desc;
    world->max_contacts = desc->max_bodies * CONTACTS_A_BODY + SPARE_CONTACTS;
    world->stances = hfb_arena_alloc(arena, desc->max_bodies, sizeof *world->stances);
    world->islands = hfb_arena_alloc(arena, desc->max_bodies, sizeof *world->islands);
    world->pairs = hfb_arena_alloc(arena, world->max_contacts, sizeof *world->pairs);
    world->touching = hfb_arena_alloc(arena, world->max_contacts, sizeof *world->touching);
    world->impacts = hfb_arena_alloc(arena, world->max_contacts, sizeof *world->impacts);
    world->sweep = hfb_sweep_create(world);
    world->solver = hfb_solver_create(world);
    return world;
}

void hfb_world_destroy(hfb_world *world)
{
    if (world != NULL) {
        hfb_arena_free(&world->arena);
        free(world);
    }
}

void hfb_world_carve(hfb_world *world, hfb_block *block)
{
    world->contact_count = hfb_block_take(block, 1, sizeof *world->contact_count);
    world->contacts = hfb_block_take(block, world->max_contacts, sizeof *world->contacts);
}

// NaN and infinity become zero.
static hfb_vec3 within(hfb_vec3 v, float most)
{
    return hfb_v3_dot(v, v) < INFINITY ? hfb_v3_limit(v, most) : hfb_v3(0, 0, 0);
}

// NaN becomes `low`.
static float between(float value, float low, float high)
{
    return value > low ? HFB_MIN(value, high) : low;
}

static void make_sane(hfb_body *body, const hfb_solid *solid)
{
    body->position = within(body->position, HFB_MAX_BODY_DISTANCE);
    body->velocity = within(body->velocity, HFB_MAX_BODY_SPEED);
    body->spin = within(body->spin, HFB_MAX_BODY_SPIN);
    body->force = within(body->force, largest_force);
    body->torque = within(body->torque, largest_force);
    const float squared = hfb_v3_dot(body->turn.v, body->turn.v) + body->turn.w * body->turn.w;
    if (!(fabsf(squared - 1) < 1e-5f)) {
        body->turn = squared < INFINITY ? hfb_quat_unit(body->turn) : HFB_NO_TURN;
    }
    body->mass = body->mass > 0 && solid->kind >= HFB_HULL ? between(body->mass, 1e-3f, 1e6f) : 0;
    body->friction = between(body->friction, 0, 10);
    body->bounce = between(body->bounce, 0, 1);
    body->lift = between(body->lift, -100, 100);
    body->drag = between(body->drag, 0, 1000);
    body->spin_drag = between(body->spin_drag, 0, 1000);
}

static bool is_zero(hfb_vec3 v)
{
    return v.x == 0 && v.y == 0 && v.z == 0;
}

static void take_stance(hfb_world *world, uint32_t index)
{
    hfb_body *body = &world->bodies[index];
    const hfb_solid *solid = hfb_solid_of(world, body);
    make_sane(body, solid);
    const bool moving = !is_zero(body->velocity) || !is_zero(body->spin);
    if (!is_zero(body->force) || !is_zero(body->torque) ||
        (moving && (body->asleep || body->mass == 0))) {
        body->still_steps = 0;
    }
    body->asleep = body->asleep && body->still_steps > 0;
    world->stances[index] = (hfb_stance){
        .turn = hfb_mat3_of(body->turn),
        .solid = solid,
        .rim_speed = solid->kind == HFB_HULL ? hfb_v3_length(body->spin) * solid->radius : 0,
    };
}

// A fast body that a contact has turned aside in mid-step has had no sweep along its new path, so
// its centre is at least kept out of fixed bodies.
static hfb_vec3 stop_short(const hfb_world *world, const hfb_body *body, hfb_vec3 travel)
{
    const hfb_vec3 to = hfb_v3_add(body->position, travel);
    float fraction = 1;
    for (uint32_t i = 0; i < world->body_count; i++) {
        const hfb_body *other = &world->bodies[i];
        hfb_vec3 normal;
        if (other->mass == 0 && hfb_bodies_meet(body, other)) {
            const float hit =
                hfb_ray_body(world->stances[i].solid, other, body->position, to, &normal);
            fraction = HFB_MIN(fraction, hit <= 1 ? 0.9f * hit : 1);
        }
    }
    return hfb_v3_scale(travel, fraction);
}

static hfb_quat turned(hfb_quat turn, hfb_vec3 rotation)
{
    const float squared = hfb_v3_dot(rotation, rotation);
    const hfb_quat by = {hfb_v3_scale(rotation, 0.5f - squared / 48), 1 - squared / 8};
    return hfb_quat_unit(hfb_quat_mul(by, turn));
}

static void move_body(hfb_world *world, uint32_t index)
{
    hfb_body *body = &world->bodies[index];
    const hfb_solid *solid = world->stances[index].solid;
    const hfb_movement moved = hfb_solver_movement(world->solver, index);
    hfb_vec3 travel = within(moved.travel, HFB_MAX_BODY_SPEED * HFB_STEP_SECONDS);
    if (body->mass > 0 && hfb_v3_dot(travel, travel) > solid->inner_radius * solid->inner_radius) {
        travel = stop_short(world, body, travel);
    }
    body->position = hfb_v3_add(body->position, travel);
    if (!is_zero(moved.rotation)) {
        body->turn =
            turned(body->turn, within(moved.rotation, HFB_MAX_BODY_SPIN * HFB_STEP_SECONDS));
    }
    body->velocity = within(moved.velocity, HFB_MAX_BODY_SPEED);
    body->spin = within(moved.spin, HFB_MAX_BODY_SPIN);
    body->force = hfb_v3(0, 0, 0);
    body->torque = hfb_v3(0, 0, 0);
    const float speed = hfb_v3_length(body->velocity) + hfb_v3_length(body->spin) * solid->radius;
    body->still_steps = speed < still_speed ? HFB_MIN(body->still_steps, UINT16_MAX) + 1 : 0;
}

void hfb_world_step(hfb_world *world)
{
    const hfb_store *store = world->desc.store;
    world->bodies = hfb_store_all(store, world->desc.family);
    world->body_count = hfb_store_count(store, world->desc.family);
    assert(world->body_count <= world->desc.max_bodies && store->capacity <= MAX_SLOTS);
    for (uint32_t i = 0; i < world->body_count; i++) {
        take_stance(world, i);
    }
    hfb_find_pairs(world);
    hfb_update_contacts(world);
    if (!world->desc.sleepless) {
        hfb_update_sleep(world);
    }
    hfb_solve(world);
    for (uint32_t i = 0; i < world->body_count; i++) {
        if (!world->bodies[i].asleep) {
            move_body(world, i);
        }
    }
}

const hfb_impact *hfb_world_impacts(const hfb_world *world, uint32_t *count)
{
    *count = world->impact_count;
    return world->impacts;
}

uint64_t hfb_world_hash(const hfb_world *world, uint64_t hash)
{
    const hfb_body *bodies = hfb_store_all(world->desc.store, world->desc.family);
    for (uint32_t i = 0; i < hfb_store_count(world->desc.store, world->desc.family); i++) {
        const hfb_body *body = &bodies[i];
        const hfb_vec3 parts[] = {body->position, body->turn.v, body->velocity, body->spin};
        hash = hfb_hash_bytes(hash, parts, sizeof parts);
    }
    return hash;
}

void hfb_world_push(const hfb_world *world, hfb_body *body, hfb_vec3 impulse, hfb_vec3 at)
{
    const hfb_solid *solid = hfb_solid_of(world, body);
    make_sane(body, solid);
    if (body->mass == 0) {
        return;
    }
    const hfb_vec3 kick = within(hfb_v3_scale(impulse, 1 / body->mass), HFB_MAX_BODY_SPEED);
    const hfb_mat3 turn = hfb_mat3_of(body->turn);
    const hfb_vec3 moment =
        hfb_mat3_undo(&turn, hfb_v3_cross(hfb_v3_sub(at, body->position), kick));
    const hfb_vec3 spin = hfb_mat3_apply(&turn, hfb_mat3_apply(&solid->inverse_inertia, moment));
    body->velocity = within(hfb_v3_add(body->velocity, kick), HFB_MAX_BODY_SPEED);
    body->spin = within(hfb_v3_add(body->spin, spin), HFB_MAX_BODY_SPIN);
    body->still_steps = 0;
}
