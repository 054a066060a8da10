// The solver. Each substep starts from the impulses of the last, makes one pass with soft contacts,
// moves the bodies, and makes one rigid pass to take back the speed that pushing overlaps apart
// added.
#ifndef HFB_SIM_RIGID_SOLVER_PASSES_INTERNAL_H
#define HFB_SIM_RIGID_SOLVER_PASSES_INTERNAL_H

#include "hfb/sim/rigid/solver_internal.h"

#define SUBSTEP (HFB_STEP_SECONDS / HFB_SUBSTEPS)
// A contact is a heavily damped spring of this frequency. Past a quarter of the substeps' rate,
// tall stacks sway.
#define STIFFNESS (HFB_TAU * 55)
#define DAMPING (2 * 10 + SUBSTEP * STIFFNESS)
#define YIELD (1 / (1 + SUBSTEP * STIFFNESS * DAMPING))
#define FASTEST_PUSH 3.0f
#define SLOWEST_BOUNCE 1.0f

typedef struct motion {
    hfb_wide3 linear;
    hfb_wide3 angular;
} motion;

// The bodies of a batch.
typedef struct couple {
    motion a;
    motion b;
} couple;

HFB_WIDE_INLINE motion gather(const hfb_solver_body *bodies, const uint32_t *which, bool moved)
{
    hfb_wide rows[HFB_LANES];
#pragma GCC unroll 8
    for (int lane = 0; lane < HFB_LANES; lane++) {
        rows[lane] = moved ? bodies[which[lane]].moved : bodies[which[lane]].motion;
    }
    hfb_wide_transpose(rows);
    return (motion){{rows[0], rows[1], rows[2]}, {rows[4], rows[5], rows[6]}};
}

HFB_WIDE_INLINE void scatter(hfb_solver_body *bodies, const uint32_t *which, const motion *m)
{
    hfb_wide rows[HFB_LANES] = {m->linear.x,  m->linear.y,  m->linear.z,  {0},
                                m->angular.x, m->angular.y, m->angular.z, {0}};
    hfb_wide_transpose(rows);
#pragma GCC unroll 8
    for (int lane = 0; lane < HFB_LANES; lane++) {
        bodies[which[lane]].motion = rows[lane];
    }
}

HFB_WIDE_INLINE couple gather_couple(const hfb_solver *solver, const hfb_contact_batch *batch,
                                     bool moved)
{
    return (couple){gather(solver->bodies, batch->a, moved),
                    gather(solver->bodies, batch->b, moved)};
}

HFB_WIDE_INLINE void scatter_couple(hfb_solver *solver, const hfb_contact_batch *batch,
                                    const couple *c)
{
    scatter(solver->bodies, batch->a, &c->a);
    scatter(solver->bodies, batch->b, &c->b);
}

HFB_WIDE_INLINE hfb_wide linear_rate(const couple *c, hfb_wide3 direction)
{
    return hfb_w3_dot(hfb_w3_sub(c->b.linear, c->a.linear), direction);
}

HFB_WIDE_INLINE hfb_wide angular_rate(const couple *c, const hfb_row *row)
{
    return hfb_w3_dot(c->b.angular, row->arm_b) - hfb_w3_dot(c->a.angular, row->arm_a);
}

HFB_WIDE_INLINE void apply_angular(couple *c, const hfb_row *row, hfb_wide impulse)
{
    c->a.angular = hfb_w3_sub(c->a.angular, hfb_w3_scale(row->turn_a, impulse));
    c->b.angular = hfb_w3_along(c->b.angular, row->turn_b, impulse);
}

HFB_WIDE_INLINE void apply_linear(couple *c, const hfb_contact_batch *batch, hfb_wide3 impulse)
{
    c->a.linear = hfb_w3_sub(c->a.linear, hfb_w3_scale(impulse, batch->give_a));
    c->b.linear = hfb_w3_along(c->b.linear, impulse, batch->give_b);
}

HFB_WIDE_INLINE void gather_gives(const hfb_solver *solver, const uint32_t *which, hfb_wide *rows)
{
    for (int lane = 0; lane < HFB_LANES; lane++) {
        rows[lane] = solver->gives[which[lane]];
    }
    hfb_wide_transpose(rows);
}

HFB_WIDE_INLINE hfb_wide3 spin_from(const hfb_wide *give, hfb_wide3 v)
{
    return (hfb_wide3){give[0] * v.x + give[3] * v.y + give[4] * v.z,
                       give[3] * v.x + give[1] * v.y + give[5] * v.z,
                       give[4] * v.x + give[5] * v.y + give[2] * v.z};
}

// `linear` is the inverse mass that the row has apart from its arms.
HFB_WIDE_INLINE void prepare_row(hfb_row *row, hfb_wide3 arm_a, hfb_wide3 arm_b,
                                 hfb_wide gives[2][HFB_LANES], hfb_wide linear)
{
    row->arm_a = arm_a;
    row->arm_b = arm_b;
    row->turn_a = spin_from(gives[0], arm_a);
    row->turn_b = spin_from(gives[1], arm_b);
    const hfb_wide give = linear + hfb_w3_dot(arm_a, row->turn_a) + hfb_w3_dot(arm_b, row->turn_b);
    row->mass = 1 / hfb_wide_max(give, hfb_wide_of(1e-12f));
}

HFB_WIDE_INLINE void prepare_tangents(hfb_contact_batch *batch)
{
    const hfb_wide3 n = batch->normal;
    const hfb_wide zero = {0};
    const hfb_wide_mask leans_x = n.x * n.x > 0.3f;
    const hfb_wide3 across = {hfb_wide_pick(leans_x, n.y, zero), hfb_wide_pick(leans_x, -n.x, n.z),
                              hfb_wide_pick(leans_x, zero, -n.y)};
    const hfb_wide squared = hfb_wide_max(hfb_w3_dot(across, across), hfb_wide_of(1e-12f));
    batch->tangents[0] = hfb_w3_scale(across, 1 / hfb_wide_sqrt(squared));
    batch->tangents[1] = hfb_w3_cross(n, batch->tangents[0]);
}

// The middle leans toward the points that carry the load, since only they can grip.
HFB_WIDE_INLINE void prepare_friction(hfb_contact_batch *batch, hfb_wide gives[2][HFB_LANES])
{
    hfb_wide weights[HFB_MAX_TOUCHES];
    hfb_wide sum = hfb_wide_of(1e-12f);
    for (uint32_t i = 0; i < batch->point_count; i++) {
        const hfb_batch_point *point = &batch->points[i];
        const hfb_wide nearness =
            hfb_wide_min(1 - point->gap * (2 / HFB_CONTACT_MARGIN), hfb_wide_of(1));
        weights[i] = point->present * hfb_wide_max(nearness, hfb_wide_of(0.01f));
        sum += weights[i];
    }
    const hfb_wide share = 1 / sum;
    hfb_wide3 lever_a = {0};
    hfb_wide3 lever_b = {0};
    for (uint32_t i = 0; i < batch->point_count; i++) {
        lever_a = hfb_w3_along(lever_a, batch->points[i].row.arm_a, weights[i] * share);
        lever_b = hfb_w3_along(lever_b, batch->points[i].row.arm_b, weights[i] * share);
    }
    hfb_wide spread = {0};
    for (uint32_t i = 0; i < batch->point_count; i++) {
        const hfb_wide3 out = hfb_w3_sub(batch->points[i].row.arm_b, lever_b);
        spread += hfb_w3_dot(out, out) * weights[i] * share;
    }
    batch->twist_radius = hfb_wide_sqrt(spread);
    prepare_row(&batch->twist, batch->normal, batch->normal, gives, (hfb_wide){0});
    prepare_tangents(batch);
    for (int i = 0; i < 2; i++) {
        const hfb_wide3 tangent = batch->tangents[i];
        prepare_row(&batch->slides[i], hfb_w3_cross(lever_a, tangent),
                    hfb_w3_cross(lever_b, tangent), gives, batch->give_a + batch->give_b);
        batch->slides[i].impulse = hfb_w3_dot(batch->grip, tangent);
    }
}

static void prepare(const hfb_solver *solver, hfb_contact_batch *batch)
{
    hfb_wide gives[2][HFB_LANES];
    gather_gives(solver, batch->a, gives[0]);
    gather_gives(solver, batch->b, gives[1]);
    batch->give_a = gives[0][6];
    batch->give_b = gives[1][6];
    const hfb_wide3 normal = batch->normal;
    for (uint32_t i = 0; i < batch->point_count; i++) {
        hfb_batch_point *point = &batch->points[i];
        point->gap = hfb_w3_dot(
            hfb_w3_add(batch->offset, hfb_w3_sub(point->row.arm_b, point->row.arm_a)), normal);
    }
    prepare_friction(batch, gives);
    const couple c = gather_couple(solver, batch, false);
    for (uint32_t i = 0; i < batch->point_count; i++) {
        hfb_batch_point *point = &batch->points[i];
        hfb_row *row = &point->row;
        prepare_row(row, hfb_w3_cross(row->arm_a, normal), hfb_w3_cross(row->arm_b, normal), gives,
                    batch->give_a + batch->give_b);
        row->mass *= point->present;
        point->closing = -(linear_rate(&c, normal) + angular_rate(&c, row));
        point->total = (hfb_wide){0};
    }
}

HFB_WIDE_INLINE hfb_wide3 grip_of(const hfb_contact_batch *batch, hfb_wide first, hfb_wide second)
{
    return hfb_w3_along(hfb_w3_scale(batch->tangents[0], first), batch->tangents[1], second);
}

static void warm_start(hfb_solver *solver, hfb_contact_batch *batch)
{
    couple c = gather_couple(solver, batch, false);
    hfb_wide load = {0};
    for (uint32_t i = 0; i < batch->point_count; i++) {
        hfb_batch_point *point = &batch->points[i];
        apply_angular(&c, &point->row, point->row.impulse);
        load += point->row.impulse;
        point->total += point->row.impulse;
    }
    apply_angular(&c, &batch->slides[0], batch->slides[0].impulse);
    apply_angular(&c, &batch->slides[1], batch->slides[1].impulse);
    if (batch->point_count > 1) {
        apply_angular(&c, &batch->twist, batch->twist.impulse);
    }
    const hfb_wide3 grip = grip_of(batch, batch->slides[0].impulse, batch->slides[1].impulse);
    apply_linear(&c, batch, hfb_w3_along(grip, batch->normal, load));
    scatter_couple(solver, batch, &c);
}

// Sets the point's impulse, or 0 if that would pull. Returns the change, whose linear part the
// caller applies.
HFB_WIDE_INLINE hfb_wide press(couple *c, hfb_batch_point *point, hfb_wide wanted)
{
    const hfb_wide impulse = hfb_wide_max(wanted, (hfb_wide){0});
    const hfb_wide change = impulse - point->row.impulse;
    point->row.impulse = impulse;
    point->total += change;
    apply_angular(c, &point->row, change);
    return change;
}

// A gap may close within the substep, and no more. If `soft`, an overlap is pushed out.
// Returns the load on the contact.
HFB_WIDE_INLINE hfb_wide solve_points(couple *c, const couple *moved, hfb_contact_batch *batch,
                                      bool soft)
{
    const hfb_wide zero = {0};
    const hfb_wide parted = linear_rate(moved, batch->normal);
    const hfb_wide parting = linear_rate(c, batch->normal);
    const hfb_wide give = batch->give_a + batch->give_b;
    hfb_wide added = zero;
    hfb_wide load = zero;
    for (uint32_t i = 0; i < batch->point_count; i++) {
        hfb_batch_point *point = &batch->points[i];
        const hfb_row *row = &point->row;
        const hfb_wide gap = point->gap + parted + angular_rate(moved, row);
        const hfb_wide_mask apart = gap > 0;
        const hfb_wide push = hfb_wide_max(gap * (STIFFNESS / DAMPING), hfb_wide_of(-FASTEST_PUSH));
        const hfb_wide bias = hfb_wide_pick(apart, gap * (1 / SUBSTEP), soft ? push : zero);
        const hfb_wide firmness =
            hfb_wide_pick(apart, hfb_wide_of(1), hfb_wide_of(soft ? 1 - YIELD : 1));
        const hfb_wide speed = parting + added * give + angular_rate(c, row);
        added += press(c, point, firmness * (row->impulse - row->mass * (speed + bias)));
        load += row->impulse;
    }
    apply_linear(c, batch, hfb_w3_scale(batch->normal, added));
    return load;
}

HFB_WIDE_INLINE void solve_friction(couple *c, hfb_contact_batch *batch, hfb_wide limit)
{
    if (batch->point_count > 1) {
        hfb_row *twist = &batch->twist;
        const hfb_wide most = limit * batch->twist_radius;
        const hfb_wide wanted = twist->impulse - twist->mass * angular_rate(c, twist);
        const hfb_wide impulse = hfb_wide_min(hfb_wide_max(wanted, -most), most);
        apply_angular(c, twist, impulse - twist->impulse);
        twist->impulse = impulse;
    }
    hfb_row *first = &batch->slides[0];
    hfb_row *second = &batch->slides[1];
    const hfb_wide x = first->impulse -
                       first->mass * (linear_rate(c, batch->tangents[0]) + angular_rate(c, first));
    const hfb_wide y = second->impulse - second->mass * (linear_rate(c, batch->tangents[1]) +
                                                         angular_rate(c, second));
    const hfb_wide length = hfb_wide_sqrt(x * x + y * y + 1e-20f);
    const hfb_wide scale = hfb_wide_min(limit / length, hfb_wide_of(1));
    const hfb_wide change_x = x * scale - first->impulse;
    const hfb_wide change_y = y * scale - second->impulse;
    first->impulse = x * scale;
    second->impulse = y * scale;
    apply_angular(c, first, change_x);
    apply_angular(c, second, change_y);
    apply_linear(c, batch, grip_of(batch, change_x, change_y));
}

HFB_WIDE_INLINE void solve_pass(hfb_solver *solver, bool soft)
{
    for (uint32_t i = 0; i < solver->batch_count; i++) {
        hfb_contact_batch *batch = &solver->batches[i];
        const couple moved = gather_couple(solver, batch, true);
        couple c = gather_couple(solver, batch, false);
        const hfb_wide load = solve_points(&c, &moved, batch, soft);
        solve_friction(&c, batch, load * batch->friction);
        scatter_couple(solver, batch, &c);
    }
}

// Points that struck leave at a share of the speed that they came in at. That impulse is no load to
// start the next step from.
static void bounce(hfb_solver *solver, hfb_contact_batch *batch)
{
    couple c = gather_couple(solver, batch, false);
    const hfb_wide zero = {0};
    for (uint32_t pass = 0; pass < batch->point_count * batch->point_count; pass++) {
        hfb_batch_point *point = &batch->points[pass % batch->point_count];
        const hfb_row *row = &point->row;
        const hfb_wide_mask struck =
            (point->closing > SLOWEST_BOUNCE) & (point->total > 0) & (batch->bounce > 0);
        const hfb_wide speed = linear_rate(&c, batch->normal) + angular_rate(&c, row);
        const hfb_wide wanted = row->mass * (batch->bounce * point->closing - speed);
        const hfb_wide impulse =
            hfb_wide_pick(struck, hfb_wide_max(wanted, -0.99f * point->total), zero);
        point->total += impulse;
        point->row.impulse = hfb_wide_pick(struck, zero, row->impulse);
        apply_angular(&c, row, impulse);
        apply_linear(&c, batch, hfb_w3_scale(batch->normal, impulse));
    }
    scatter_couple(solver, batch, &c);
}

static void substep(hfb_solver *solver)
{
    hfb_solver_body *bodies = solver->bodies;
    for (uint32_t i = 0; i < solver->body_count; i++) {
        bodies[i].motion = (bodies[i].motion + bodies[i].boost) * bodies[i].damping;
    }
    for (uint32_t i = 0; i < solver->batch_count; i++) {
        warm_start(solver, &solver->batches[i]);
    }
    solve_pass(solver, true);
    for (uint32_t i = 0; i < solver->body_count; i++) {
        bodies[i].moved += bodies[i].motion * SUBSTEP;
    }
    solve_pass(solver, false);
}

static inline void run_solver(hfb_solver *solver)
{
    for (uint32_t i = 0; i < solver->batch_count; i++) {
        prepare(solver, &solver->batches[i]);
    }
    for (int i = 0; i < HFB_SUBSTEPS; i++) {
        substep(solver);
    }
    for (uint32_t i = 0; i < solver->batch_count; i++) {
        hfb_contact_batch *batch = &solver->batches[i];
        if (batch->bounces) {
            bounce(solver, batch);
        }
        batch->grip = grip_of(batch, batch->slides[0].impulse, batch->slides[1].impulse);
    }
}

#endif
