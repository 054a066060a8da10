// The solver's own form of bodies and contacts: eight contacts to a batch, one in each lane, no two
// of which share a body that can move.
#ifndef HFB_SIM_RIGID_SOLVER_INTERNAL_H
#define HFB_SIM_RIGID_SOLVER_INTERNAL_H

#include "hfb/base/wide.h"
#include "hfb/sim/rigid/world_internal.h"

enum {
    HFB_SUBSTEPS = 4
};

// A body is rows of eight floats, so that eight bodies transpose into lanes.
typedef struct hfb_solver_body {
    hfb_wide motion;  // Velocity, 0, spin, 0.
    hfb_wide moved;   // Travel, 0, rotation, 0, so far in this step.
    hfb_wide boost;   // Added to the motion in each substep.
    hfb_wide damping; // Which is then multiplied by this.
} hfb_solver_body;

// One direction in which a contact acts.
typedef struct hfb_row {
    hfb_wide3 arm_a; // Lever × direction. The batch's maker puts the lever here.
    hfb_wide3 arm_b;
    hfb_wide3 turn_a; // The spin that a unit impulse gives.
    hfb_wide3 turn_b;
    hfb_wide mass;
    hfb_wide impulse;
} hfb_row;

typedef struct hfb_batch_point {
    hfb_row row;
    hfb_wide gap;     // As the step begins.
    hfb_wide present; // 1, or 0 in a lane whose contact has fewer points.
    hfb_wide closing; // The speed as the step begins.
    hfb_wide total;   // The impulse over the whole step.
} hfb_batch_point;

typedef struct hfb_contact_batch {
    uint32_t a[HFB_LANES];
    uint32_t b[HFB_LANES];
    uint32_t contacts[HFB_LANES];
    uint32_t lanes; // In use.
    uint32_t point_count;
    uint32_t bounces;
    uint32_t unused[5];

    hfb_wide3 normal;
    hfb_wide3 offset; // From a's centre to b's.
    hfb_wide3 grip;   // The impulse of friction, on the way in and on the way out.
    hfb_wide friction;
    hfb_wide bounce;
    hfb_wide give_a; // Inverse masses.
    hfb_wide give_b;
    // Friction acts at the middle of the points: along two tangents, and about the normal.
    hfb_wide3 tangents[2];
    hfb_row slides[2];
    hfb_row twist;
    hfb_wide twist_radius;
    hfb_batch_point points[HFB_MAX_TOUCHES];
} hfb_contact_batch;

typedef struct hfb_solver {
    hfb_solver_body *bodies; // One more than the world has: a fixed one for empty lanes.
    hfb_wide *gives;         // For each, its inverse inertia (xx yy zz xy xz yz) and inverse mass.
    uint32_t body_count;
    hfb_contact_batch *batches;
    uint32_t batch_count;
    uint32_t max_batches;
    uint64_t *colours; // For each body, those that its contacts have taken.
    uint16_t *buckets; // For each touching contact.
    uint32_t *order;
} hfb_solver;

// One source, solver_passes_internal.h, built for each instruction set.
void hfb_solver_run_plain(hfb_solver *solver);
void hfb_solver_run_avx2(hfb_solver *solver);

#endif
