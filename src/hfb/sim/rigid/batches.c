// Moves bodies and contacts into the solver's form, and its results back.
#include <string.h>

#include "hfb/sim/rigid/solver_internal.h"

enum {
    COLOURS = 64,
    BUCKETS = COLOURS * HFB_MAX_TOUCHES,
    CROWDED = BUCKETS, // A body has more contacts than there are colours.
    IDLE,              // Neither body can move.
};

static const float striking_speed = 1;

hfb_solver *hfb_solver_create(hfb_world *world)
{
    hfb_arena *arena = &world->arena;
    const uint32_t bodies = world->desc.max_bodies + 1;
    hfb_solver *solver = hfb_arena_alloc(arena, 1, sizeof *solver);
    solver->max_batches = world->max_contacts / HFB_LANES + 2 * COLOURS;
    solver->bodies = hfb_arena_lines(arena, bodies, sizeof *solver->bodies);
    solver->gives = hfb_arena_lines(arena, bodies, sizeof *solver->gives);
    solver->batches = hfb_arena_lines(arena, solver->max_batches, sizeof *solver->batches);
    solver->colours = hfb_arena_alloc(arena, bodies, sizeof *solver->colours);
    solver->buckets = hfb_arena_alloc(arena, world->max_contacts, sizeof *solver->buckets);
    solver->order = hfb_arena_alloc(arena, world->max_contacts, sizeof *solver->order);
    return solver;
}

static void set_row(hfb_wide *row, hfb_vec3 linear, hfb_vec3 angular)
{
    *row = (hfb_wide){linear.x, linear.y, linear.z, 0, angular.x, angular.y, angular.z, 0};
}

// R I Rᵀ, a column at a time.
static hfb_mat3 inverse_inertia(const hfb_stance *stance, float give)
{
    const hfb_mat3 *turn = &stance->turn;
    const hfb_mat3 *own = &stance->solid->inverse_inertia;
    const hfb_mat3 half = {hfb_mat3_apply(turn, own->x), hfb_mat3_apply(turn, own->y),
                           hfb_mat3_apply(turn, own->z)};
    return (hfb_mat3){
        hfb_mat3_apply(&half, hfb_v3_scale(hfb_v3(turn->x.x, turn->y.x, turn->z.x), give)),
        hfb_mat3_apply(&half, hfb_v3_scale(hfb_v3(turn->x.y, turn->y.y, turn->z.y), give)),
        hfb_mat3_apply(&half, hfb_v3_scale(hfb_v3(turn->x.z, turn->y.z, turn->z.z), give)),
    };
}

static void load_body(const hfb_world *world, uint32_t index)
{
    const float seconds = HFB_STEP_SECONDS / HFB_SUBSTEPS;
    const hfb_body *body = &world->bodies[index];
    hfb_solver_body *loaded = &world->solver->bodies[index];
    *loaded = (hfb_solver_body){.damping = {1, 1, 1, 1, 1, 1, 1, 1}};
    set_row(&loaded->motion, body->velocity, body->spin);
    world->solver->gives[index] = (hfb_wide){0};
    if (!hfb_body_is_free(body)) {
        return;
    }
    const float give = 1 / body->mass;
    const hfb_mat3 m = inverse_inertia(&world->stances[index], give);
    world->solver->gives[index] = (hfb_wide){m.x.x, m.y.y, m.z.z, m.x.y, m.x.z, m.y.z, give, 0};
    const hfb_vec3 pull =
        hfb_v3_along(hfb_v3_scale(world->desc.gravity, 1 - body->lift), body->force, give);
    set_row(
        &loaded->boost, hfb_v3_limit(hfb_v3_scale(pull, seconds), HFB_MAX_BODY_SPEED),
        hfb_v3_limit(hfb_v3_scale(hfb_mat3_apply(&m, body->torque), seconds), HFB_MAX_BODY_SPIN));
    const float slowing = 1 / (1 + seconds * body->drag);
    const float unwinding = 1 / (1 + seconds * body->spin_drag);
    set_row(&loaded->damping, hfb_v3(slowing, slowing, slowing),
            hfb_v3(unwinding, unwinding, unwinding));
}

// Contacts of one colour share no free body. Within it, they are grouped by their number of points.
static uint16_t choose_bucket(const hfb_world *world, uint32_t contact)
{
    uint64_t *colours = world->solver->colours;
    const hfb_pair pair = world->pairs[contact];
    const bool a_free = hfb_body_is_free(&world->bodies[pair.a]);
    const bool b_free = hfb_body_is_free(&world->bodies[pair.b]);
    const uint64_t untaken = ~(colours[pair.a] | colours[pair.b]);
    if (!a_free && !b_free) {
        return IDLE;
    }
    if (untaken == 0) {
        return CROWDED;
    }
    const uint32_t colour = (uint32_t)__builtin_ctzll(untaken);
    colours[pair.a] |= (uint64_t)a_free << colour;
    colours[pair.b] |= (uint64_t)b_free << colour;
    return (uint16_t)(colour * HFB_MAX_TOUCHES + HFB_MAX_TOUCHES - world->contacts[contact].count);
}

static void set_lane(hfb_wide3 *wide, uint32_t lane, hfb_vec3 v)
{
    wide->x[lane] = v.x;
    wide->y[lane] = v.y;
    wide->z[lane] = v.z;
}

static hfb_vec3 lane_of(const hfb_wide3 *wide, uint32_t lane)
{
    return hfb_v3(wide->x[lane], wide->y[lane], wide->z[lane]);
}

// Empty lanes join a fixed body to itself, and so do nothing.
static void clear_batch(hfb_contact_batch *batch, uint32_t spare_body, uint32_t point_count)
{
    memset(batch, 0, offsetof(hfb_contact_batch, give_a));
    batch->point_count = point_count;
    batch->twist.impulse = (hfb_wide){0};
    for (uint32_t lane = 0; lane < HFB_LANES; lane++) {
        batch->a[lane] = spare_body;
        batch->b[lane] = spare_body;
    }
    for (uint32_t i = 0; i < point_count; i++) {
        hfb_batch_point *point = &batch->points[i];
        point->row.arm_a = (hfb_wide3){0};
        point->row.arm_b = (hfb_wide3){0};
        point->row.impulse = (hfb_wide){0};
        point->present = (hfb_wide){0};
    }
}

static void load_contact(const hfb_world *world, hfb_contact_batch *batch, uint32_t index)
{
    const hfb_contact *contact = &world->contacts[index];
    const hfb_pair pair = world->pairs[index];
    const hfb_body *a = &world->bodies[pair.a];
    const hfb_body *b = &world->bodies[pair.b];
    const hfb_mat3 *turn_a = &world->stances[pair.a].turn;
    const hfb_mat3 *turn_b = &world->stances[pair.b].turn;
    const uint32_t lane = batch->lanes++;
    batch->a[lane] = pair.a;
    batch->b[lane] = pair.b;
    batch->contacts[lane] = index;
    batch->friction[lane] = sqrtf(a->friction * b->friction);
    batch->bounce[lane] = HFB_MAX(a->bounce, b->bounce);
    batch->bounces |= a->bounce + b->bounce > 0;
    batch->twist.impulse[lane] = contact->twist;
    set_lane(&batch->normal, lane, hfb_mat3_apply(turn_a, contact->normal));
    set_lane(&batch->offset, lane, hfb_v3_sub(b->position, a->position));
    set_lane(&batch->grip, lane, contact->grip);
    for (uint32_t i = 0; i < contact->count; i++) {
        hfb_batch_point *point = &batch->points[i];
        set_lane(&point->row.arm_a, lane, hfb_mat3_apply(turn_a, contact->touches[i].on_a));
        set_lane(&point->row.arm_b, lane, hfb_mat3_apply(turn_b, contact->touches[i].on_b));
        point->row.impulse[lane] = contact->touches[i].impulse;
        point->present[lane] = 1;
    }
}

// Returns how many contacts are to be solved.
static uint32_t sort_contacts(const hfb_world *world)
{
    hfb_solver *solver = world->solver;
    uint32_t starts[IDLE + 2] = {0};
    memset(solver->colours, 0, world->body_count * sizeof *solver->colours);
    for (uint32_t i = 0; i < world->touching_count; i++) {
        solver->buckets[i] = choose_bucket(world, world->touching[i]);
        starts[solver->buckets[i] + 1]++;
    }
    for (uint32_t i = 1; i <= IDLE; i++) {
        starts[i] += starts[i - 1];
    }
    const uint32_t count = starts[IDLE];
    for (uint32_t i = 0; i < world->touching_count; i++) {
        solver->order[starts[solver->buckets[i]]++] = i;
    }
    return count;
}

static void load_contacts(const hfb_world *world)
{
    hfb_solver *solver = world->solver;
    const uint32_t count = sort_contacts(world);
    hfb_contact_batch *batch = NULL;
    uint32_t colour = 0;
    solver->batch_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t contact = world->touching[solver->order[i]];
        const uint32_t bucket = solver->buckets[solver->order[i]];
        if (batch == NULL || batch->lanes == HFB_LANES || bucket / HFB_MAX_TOUCHES != colour ||
            bucket == CROWDED) {
            if (solver->batch_count == solver->max_batches) {
                return;
            }
            colour = bucket / HFB_MAX_TOUCHES;
            batch = &solver->batches[solver->batch_count++];
            clear_batch(batch, world->body_count, world->contacts[contact].count);
        }
        load_contact(world, batch, contact);
    }
}

static void report_impact(hfb_world *world, uint32_t index, float impulse, float speed)
{
    const hfb_contact *contact = &world->contacts[index];
    const uint32_t a = world->pairs[index].a;
    const hfb_mat3 *turn = &world->stances[a].turn;
    hfb_vec3 middle = {0};
    for (uint32_t i = 0; i < contact->count; i++) {
        middle = hfb_v3_along(middle, contact->touches[i].on_a, 1 / (float)contact->count);
    }
    world->impacts[world->impact_count++] = (hfb_impact){
        .a = contact->a,
        .b = contact->b,
        .at = hfb_v3_add(world->bodies[a].position, hfb_mat3_apply(turn, middle)),
        .normal = hfb_mat3_apply(turn, contact->normal),
        .impulse = impulse,
        .speed = speed,
    };
}

static void store_contact(hfb_world *world, const hfb_contact_batch *batch, uint32_t lane)
{
    hfb_contact *contact = &world->contacts[batch->contacts[lane]];
    float impulse = 0;
    float speed = 0;
    for (uint32_t i = 0; i < contact->count; i++) {
        const hfb_batch_point *point = &batch->points[i];
        contact->touches[i].impulse = point->row.impulse[lane];
        impulse += point->total[lane];
        speed = HFB_MAX(speed, point->closing[lane]);
    }
    contact->grip = lane_of(&batch->grip, lane);
    contact->twist = batch->twist.impulse[lane];
    if (impulse > 0 && (!contact->pressing || speed > striking_speed)) {
        report_impact(world, batch->contacts[lane], impulse, speed);
    }
    contact->pressing |= impulse > 0;
}

void hfb_solve(hfb_world *world)
{
    hfb_solver *solver = world->solver;
    solver->body_count = world->body_count;
    for (uint32_t i = 0; i < world->body_count; i++) {
        load_body(world, i);
    }
    solver->bodies[world->body_count] = (hfb_solver_body){0};
    solver->gives[world->body_count] = (hfb_wide){0};
    load_contacts(world);
    if (!world->desc.plain && hfb_best_vectors(HFB_AVX2) == HFB_AVX2) {
        hfb_solver_run_avx2(solver);
    } else {
        hfb_solver_run_plain(solver);
    }
    world->impact_count = 0;
    for (uint32_t i = 0; i < solver->batch_count; i++) {
        for (uint32_t lane = 0; lane < solver->batches[i].lanes; lane++) {
            store_contact(world, &solver->batches[i], lane);
        }
    }
}

hfb_movement hfb_solver_movement(const hfb_solver *solver, uint32_t body)
{
    const hfb_wide motion = solver->bodies[body].motion;
    const hfb_wide moved = solver->bodies[body].moved;
    return (hfb_movement){
        .velocity = {motion[0], motion[1], motion[2]},
        .spin = {motion[4], motion[5], motion[6]},
        .travel = {moved[0], moved[1], moved[2]},
        .rotation = {moved[4], moved[5], moved[6]},
    };
}
