#include <stdlib.h>

#include "4dtris/wells.h"
#include "games/4dtris/view/actions.h"
#include "hfb/base/memory.h"
#include "hfb/draw/camera.h"

static void test_quarter_turns_make_192_rotations(void **state)
{
    (void)state;
    hfb_rotation4 rotations[HFB_ROTATION_LIMIT];
    assert_int_equal(hfb_rotations4(rotations), 192);
}

static void test_polycubes_match_the_published_counts(void **state)
{
    (void)state;
    static const uint32_t fixed[] = {1, 4, 28, 234, 2162, 21272};
    static const uint32_t one_sided[] = {1, 1, 2, 7, 27, 164};
    for (uint32_t cells = 1; cells <= HFB_COUNT(fixed); cells++) {
        uint32_t count = 0;
        free(hfb_polycubes(cells, HFB_FIXED, &count));
        assert_int_equal(count, fixed[cells - 1]);
        free(hfb_polycubes(cells, HFB_ONE_SIDED, &count));
        assert_int_equal(count, one_sided[cells - 1]);
    }
}

static void test_halfway_to_the_eye_looks_twice_as_large(void **state)
{
    (void)state;
    const hfb_vec3 seen = hfb_vec4_project((hfb_vec4){{1, -2, 3, 2}}, 4);
    assert_float_equal(hfb_v3_distance(seen, hfb_v3(2, -4, 6)), 0, 1e-6);
}

// The design's model: a ball of diameter 1 in each cell, which may not cut another or a wall.
static bool ball_collides(const tetra_well *well, hfb_vec4 ball)
{
    const float slack = 1e-3f;
    bool collides = false;
    for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        collides |=
            ball.at[axis] < -slack || ball.at[axis] > (float)well->size.at[axis] - 1 + slack;
    }
    for (uint32_t column = 0; column < well->column_count; column++) {
        for (uint32_t bits = well->columns[column]; bits != 0; bits &= bits - 1) {
            const hfb_cell4 other = tetra_cell_of(well, column, __builtin_ctz(bits));
            float squared = 0;
            for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
                const float apart = ball.at[axis] - (float)other.at[axis];
                squared += apart * apart;
            }
            collides |= squared < 1 - slack;
        }
    }
    return collides;
}

// By ten small steps, as the design animates it.
static hfb_vec4 moved_ball(const tetra_piece *piece, uint32_t index, tetra_move move)
{
    hfb_vec4 ball;
    for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        ball.at[axis] =
            (float)piece->shape.cells[index].at[axis] - (float)piece->pivot.at[axis] / 2;
    }
    const float step = (float)tetra_direction_of(move) / 10;
    for (int slice = 0; slice < 10; slice++) {
        if (tetra_is_turn(move)) {
            ball = hfb_vec4_turn(ball, tetra_plane_of(move), step * HFB_PI / 2);
        } else {
            ball.at[move == TETRA_LOWER ? HFB_W : move / 2] += move == TETRA_LOWER ? -0.1f : step;
        }
    }
    for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        ball.at[axis] += (float)piece->pivot.at[axis] / 2;
    }
    return ball;
}

static bool agrees_on(const tetra_well *well, tetra_piece *piece, tetra_move move)
{
    const tetra_piece before = *piece;
    const bool moved = tetra_try(well, piece, move);
    bool collides = false;
    for (uint32_t i = 0; i < before.shape.count; i++) {
        const hfb_vec4 ball = moved_ball(&before, i, move);
        collides |= ball_collides(well, ball);
        for (int axis = 0; moved && axis < HFB_AXIS_COUNT; axis++) {
            assert_float_equal(ball.at[axis], piece->shape.cells[i].at[axis], 1e-3);
        }
    }
    assert_int_equal(moved, !collides);
    return moved;
}

static void test_exact_cells_agree_with_the_sphere_test(void **state)
{
    static const char *const maps[] = {"classic-hard", "abyss"};
    (void)state;
    for (size_t map = 0; map < HFB_COUNT(maps); map++) {
        hfb_run *run = wells_start(maps[map], "", 1);
        const tetra_content *content = &((const tetra_game *)hfb_run_game(run))->content;
        tetra_dealer dealer = {.random = {map}};
        uint32_t moved = 0;
        for (int trial = 0; trial < 100; trial++) {
            tetra_well well = tetra_well_empty(content->size);
            for (uint32_t i = 0; i < well.column_count; i++) {
                well.columns[i] =
                    1u << hfb_random_below(&dealer.random, 10) & 0x3f << content->boxed * 4;
            }
            tetra_piece piece = tetra_enter(&dealer, content, tetra_deal(&dealer, content));
            piece.boxed = true; // The design has no kicks.
            for (int step = 0; step < 40; step++) {
                const uint32_t move = hfb_random_below(&dealer.random, TETRA_LOWER + 6);
                moved += agrees_on(&well, &piece, HFB_MIN(move, TETRA_LOWER));
            }
        }
        assert_in_range(moved, 400, 3600);
        hfb_run_destroy(run);
    }
}

static hfb_vec3 seen_cell(const hfb_lens *lens, hfb_cell4 cell)
{
    return hfb_mat3_undo(&lens->axes, hfb_v3(cell.at[HFB_X], cell.at[HFB_Y], cell.at[HFB_Z]));
}

static void test_controls_look_the_same_from_every_side(void **state)
{
    (void)state;
    for (int step = -12; step <= 12; step++) {
        const float yaw = 0.27f * (float)step;
        const hfb_camera camera = hfb_camera_orbit(hfb_v3(0, 0, 0), yaw, 0, 10);
        const hfb_lens lens = hfb_lens_of(&camera, (hfb_rect){0, 0, 100, 100});
        hfb_cell4 ways[2] = {0};
        for (int i = 0; i < 2; i++) {
            const tetra_move slide = tetra_move_for(i == 0 ? TETRA_DO_LEFT : TETRA_DO_AWAY, yaw);
            ways[i].at[slide / 2] = (int8_t)tetra_direction_of(slide);
        }
        assert_true(seen_cell(&lens, ways[0]).x < -0.7f);
        assert_true(seen_cell(&lens, ways[1]).z > 0.7f);
        const tetra_move tip = tetra_move_for(TETRA_DO_TIP, yaw); // Takes the left down.
        assert_int_equal(
            hfb_cell4_turn(ways[0], tetra_plane_of(tip), tetra_direction_of(tip)).at[HFB_W], -1);
        const tetra_move spin = tetra_move_for(TETRA_DO_SPIN, yaw); // Takes the back to the left.
        const hfb_cell4 spun =
            hfb_cell4_turn(ways[1], tetra_plane_of(spin), tetra_direction_of(spin));
        assert_memory_equal(&spun, &ways[0], sizeof spun);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_quarter_turns_make_192_rotations),
        cmocka_unit_test(test_polycubes_match_the_published_counts),
        cmocka_unit_test(test_halfway_to_the_eye_looks_twice_as_large),
        cmocka_unit_test(test_exact_cells_agree_with_the_sphere_test),
        cmocka_unit_test(test_controls_look_the_same_from_every_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
