// Every scene, in the order that they run.
#ifndef BENCH_SCENES_H
#define BENCH_SCENES_H

#include "bench.h"

// clang-format off
#define BENCH_SCENES(X) \
    X(bench_swarm) \
    X(bench_td_horde) \
    X(bench_td_verify) \
    X(bench_objects) \
    X(bench_stage) \
    X(bench_rigid) \
    X(bench_particles) \
    X(bench_tetra_bot) \
    X(bench_frame) \
    X(bench_game) \
    X(bench_screen)
// clang-format on

#define BENCH_DECLARE(scene) extern const bench_scene scene;
BENCH_SCENES(BENCH_DECLARE)
#undef BENCH_DECLARE

#endif
