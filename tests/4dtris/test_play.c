
#include "4dtris/wells.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

// A copy that the test may arrange as it likes.
static tetra_game game_on(const char *map, const char *mode)
{
    hfb_run *run = wells_start(map, mode, 1);
    const tetra_game game = *(const tetra_game *)hfb_run_game(run);
    hfb_run_destroy(run);
    return game;
}

static void pass(tetra_game *game, int ticks)
{
    for (int i = 0; i < ticks && game->state.outcome == HFB_RUNNING; i++) {
        tetra_step(game, &(hfb_events){0});
    }
}

static bool give(tetra_game *game, hfb_command command)
{
    return tetra_apply(game, command, &(hfb_events){0});
}

static void play(tetra_game *game, tetra_move move)
{
    assert_true(give(game, tetra_move_command(move)));
    while (game->state.queued > 0) {
        pass(game, 1);
    }
}

// A domino in the corner column, upright in levels `level` and the one above.
static void stand_domino(tetra_game *game, int level)
{
    tetra_piece *piece = &game->state.now.piece;
    piece->shape = (hfb_polycube){2, {{{0, 0, 0, 0}}, {{0, 0, 0, 1}}}};
    piece->pivot = piece->boxed ? (hfb_cell4){{1, 1, 1, 1}} : (hfb_cell4){0};
    tetra_shift(piece, HFB_W, level);
}

static void fill_all_but_the_corner(tetra_game *game, uint32_t levels)
{
    for (uint32_t i = 1; i < game->state.now.well.column_count; i++) {
        game->state.now.well.columns[i] = levels;
    }
}

static void test_classic_deals_by_weight_flat_in_level_ten(void **state)
{
    (void)state;
    static const char *const maps[] = {"classic", "classic-medium", "classic-hard"};
    static const uint32_t weights[][6] = {
        {10, 5, 5, 1, 1, 1}, {5, 3, 2, 1, 1, 1}, {2, 1, 1, 1, 1, 1}};
    // In a cube: corners, edges, three of a face, faces, paths of three ways, and corners again.
    static const uint32_t poses[] = {8, 12, 24, 6, 24, 8};
    for (size_t map = 0; map < HFB_COUNT(maps); map++) {
        const tetra_game game = game_on(maps[map], "");
        tetra_dealer dealer = {0};
        uint32_t counts[6] = {0};
        uint32_t different[6] = {0};
        bool seen[256] = {0};
        for (uint32_t i = 0; i < 2000 * game.content.total_weight; i++) {
            const tetra_piece piece =
                tetra_enter(&dealer, &game.content, tetra_deal(&dealer, &game.content));
            uint32_t mask = 0;
            for (uint32_t cell = 0; cell < piece.shape.count; cell++) {
                assert_int_equal(piece.shape.cells[cell].at[HFB_W], 10);
                mask |= 1u << tetra_column_of(&game.state.now.well, piece.shape.cells[cell]);
            }
            counts[piece.kind]++;
            different[piece.kind] += !seen[mask];
            seen[mask] = true;
        }
        assert_memory_equal(different, poses, sizeof poses);
        for (int kind = 0; kind < 6; kind++) {
            assert_in_range(counts[kind], 1850 * weights[map][kind], 2150 * weights[map][kind]);
        }
    }
}

static void test_score_squares_levels_and_doubles_for_difficulty_and_an_empty_well(void **state)
{
    (void)state;
    tetra_game game = game_on("classic-hard", "");
    fill_all_but_the_corner(&game, 0x3);
    stand_domino(&game, 10);
    play(&game, TETRA_DROP);
    assert_int_equal(game.state.now.points, 100 * 4 * 4 * 2);

    game = game_on("classic", "");
    fill_all_but_the_corner(&game, 0x2);
    game.state.now.well.columns[7] = 0xb;
    stand_domino(&game, 10);
    play(&game, TETRA_DROP);
    assert_int_equal(game.state.now.points, 100);
    assert_int_equal(game.state.now.well.columns[0], 0x1);
    assert_int_equal(game.state.now.well.columns[7], 0x5); // Level 3 fell to 2, and no farther.
}

static void test_classic_falls_by_the_original_formula(void **state)
{
    (void)state;
    static const int ticks_at[][2] = {{0, 150}, {1999, 150}, {2000, 120}, {32000, 30}};
    for (size_t i = 0; i < HFB_COUNT(ticks_at); i++) {
        tetra_game game = game_on("classic", "");
        game.state.now.points = (uint64_t)ticks_at[i][0];
        pass(&game, ticks_at[i][1] - 1);
        assert_int_equal(game.state.now.piece.shape.cells[0].at[HFB_W], 10);
        pass(&game, 1);
        assert_int_equal(game.state.now.piece.shape.cells[0].at[HFB_W], 9);
    }
}

static void test_a_classic_piece_only_turns_and_its_empty_half_passes_the_floor(void **state)
{
    (void)state;
    tetra_game game = game_on("classic", "practice");
    assert_false(give(&game, tetra_move_command(tetra_slide(HFB_X, 1))));
    assert_false(give(&game, tetra_move_command(TETRA_HOLD)));
    play(&game, tetra_turn(HFB_XW, 1));
    play(&game, tetra_turn(HFB_XW, 1)); // Now it is flat in the upper half.
    for (int i = 0; i < 11; i++) {
        play(&game, TETRA_LOWER);
    }
    const tetra_piece floored = game.state.now.piece;
    assert_int_equal(floored.shape.cells[0].at[HFB_W], 0);
    assert_int_equal(floored.pivot.at[HFB_W], -1);
    play(&game, tetra_turn(HFB_XW, 1));
    play(&game, tetra_turn(HFB_XW, 1));
    assert_true(game.state.flight.motion.blocked); // No kick lifts it.
}

static void test_moves_wait_their_turn_and_a_blocked_one_bumps_and_leaves(void **state)
{
    (void)state;
    tetra_game game = game_on("tesseract", "practice");
    stand_domino(&game, 4);
    give(&game, tetra_move_command(tetra_slide(HFB_X, -1)));
    give(&game, tetra_move_command(tetra_slide(HFB_Y, 1)));
    hfb_event heard[4];
    hfb_events events = {.items = heard, .capacity = HFB_COUNT(heard)};
    tetra_step(&game, &events);
    assert_int_equal(heard[0].type, TETRA_BUMPED);
    assert_int_equal(game.state.queued, 1);
    assert_true(game.state.flight.motion.slices_left > 0);
    assert_true(hfb_polycube_holds(&game.state.now.piece.shape, (hfb_cell4){{0, 0, 0, 4}}));
    pass(&game, 10);
    assert_true(hfb_polycube_holds(&game.state.now.piece.shape, (hfb_cell4){{0, 1, 0, 4}}));
}

static void test_a_turn_kicks_off_a_wall(void **state)
{
    (void)state;
    tetra_game game = game_on("tesseract", "practice");
    stand_domino(&game, 4);
    play(&game, tetra_turn(HFB_XW, 1)); // Its top would swing to x = -1.
    assert_true(hfb_polycube_holds(&game.state.now.piece.shape, (hfb_cell4){{0, 0, 0, 4}}));
    assert_true(hfb_polycube_holds(&game.state.now.piece.shape, (hfb_cell4){{1, 0, 0, 4}}));
}

static void test_moving_delays_the_lock_but_not_for_ever(void **state)
{
    (void)state;
    tetra_game game = game_on("tesseract", "");
    stand_domino(&game, 0);
    int slides = 0;
    for (; game.state.now.pieces == 0; slides++) {
        pass(&game, TETRA_LOCK_DELAY - 10);
        play(&game, tetra_slide(HFB_X, slides % 2 == 0 ? 1 : -1));
    }
    assert_in_range(slides, TETRA_MAX_REPRIEVES, TETRA_MAX_REPRIEVES + 2);
}

static void test_each_bag_holds_every_piece_once(void **state)
{
    (void)state;
    const tetra_game game = game_on("abyss", "");
    tetra_dealer dealer = {0};
    for (int bag = 0; bag < 3; bag++) {
        uint32_t seen = 0;
        for (int i = 0; i < 27; i++) {
            seen |= 1u << tetra_deal(&dealer, &game.content);
        }
        assert_int_equal(seen, (1u << 27) - 1);
    }
}

static void test_hold_swaps_once_for_each_piece(void **state)
{
    (void)state;
    tetra_game game = game_on("abyss", "");
    const tetra_position first = game.state.now;
    play(&game, TETRA_HOLD);
    play(&game, TETRA_HOLD);
    assert_int_equal(game.state.now.piece.kind, first.next[0]);
    play(&game, TETRA_DROP);
    assert_int_equal(game.state.now.piece.kind, first.next[1]);
    play(&game, TETRA_HOLD);
    assert_int_equal(game.state.now.piece.kind, first.piece.kind);
}

static void test_practice_has_no_gravity_and_undoes_pieces(void **state)
{
    (void)state;
    const hfb_command undo = {.type = TETRA_UNDO};
    tetra_game game = game_on("tesseract", "practice");
    const tetra_position first = game.state.now;
    pass(&game, 2000);
    assert_memory_equal(&game.state.now, &first, sizeof first);
    play(&game, TETRA_DROP);
    play(&game, TETRA_HOLD);
    play(&game, TETRA_DROP);
    assert_true(give(&game, undo) && give(&game, undo));
    assert_memory_equal(&game.state.now, &first, sizeof first);
    assert_false(give(&game, undo));

    game = game_on("tesseract", "marathon");
    play(&game, TETRA_DROP);
    assert_false(give(&game, undo));
}

static void test_a_hint_marks_the_run_and_an_idle_player_loses(void **state)
{
    (void)state;
    hfb_run *run = wells_start("classic", "", 1);
    assert_false(hfb_run_result(run).assisted);
    assert_true(hfb_run_apply(run, (hfb_command){.type = TETRA_HINT}, NULL));
    assert_true(hfb_run_result(run).assisted);
    for (int i = 0; i < 100000; i++) {
        hfb_run_step(run, NULL);
    }
    assert_int_equal(hfb_run_outcome(run), HFB_LOST);
    const tetra_position *end = &((const tetra_game *)hfb_run_game(run))->state.now;
    assert_false(tetra_fits(&end->well, &end->piece.shape));
    hfb_run_destroy(run);
}

static void test_files_that_cannot_work_are_refused_with_their_line(void **state)
{
    (void)state;
    static const struct {
        const char *well;
        const char *piece;
        int line;
        const char *message;
    } cases[] = {
        {"x='3' z='3'", "<piece cells='0,0,0,0 1,1,0,0'/>", 4, "not connected"},
        {"x='3' z='3'", "<piece cells='0,0,0,0 0,0,0,0'/>", 4, "given twice"},
        {"x='3' z='3'", "<piece cells='0,0,0'/>", 4, "x, y, z and w"},
        {"x='3' z='3'", "<piece cells='0,0,0,0.5'/>", 4, "whole numbers"},
        {"x='3' z='3'", "<piece cells='0,0,0,0' weight='1 2'/>", 4, "easy, medium and hard"},
        {"x='3'", "<piece cells='0,0,0,0 1,0,0,0 0,1,0,0 0,0,1,0'/>", 4, "does not fit"},
        {"x='2' y='2' z='2'", "<every cells='5'/>", 4, "does not fit"},
        {"x='3' z='3'", "", 3, "give it 1 to 64"},
        {"x='6'", "<every cells='1'/>", 2, "5"},
        {"x='3' y='3'", "<every cells='1'/>", 2, "swap y and z"},
    };
    const hfb_path folder = test_folder("4dtris-refusals");
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        char text[256];
        hfb_text_format(text, sizeof text,
                        "<level>\n<well %s depth='4'/>\n<pieces>\n%s\n</pieces></level>",
                        cases[i].well, cases[i].piece);
        hfb_error error = {0};
        assert_null(wells_open(test_write(&folder, "bad.xml", text).text, "", 1, &error));
        assert_contains(error.message, cases[i].message);
        assert_contains(error.file, "bad.xml");
        assert_int_equal(error.line, cases[i].line);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_classic_deals_by_weight_flat_in_level_ten),
        cmocka_unit_test(test_score_squares_levels_and_doubles_for_difficulty_and_an_empty_well),
        cmocka_unit_test(test_classic_falls_by_the_original_formula),
        cmocka_unit_test(test_a_classic_piece_only_turns_and_its_empty_half_passes_the_floor),
        cmocka_unit_test(test_moves_wait_their_turn_and_a_blocked_one_bumps_and_leaves),
        cmocka_unit_test(test_a_turn_kicks_off_a_wall),
        cmocka_unit_test(test_moving_delays_the_lock_but_not_for_ever),
        cmocka_unit_test(test_each_bag_holds_every_piece_once),
        cmocka_unit_test(test_hold_swaps_once_for_each_piece),
        cmocka_unit_test(test_practice_has_no_gravity_and_undoes_pieces),
        cmocka_unit_test(test_a_hint_marks_the_run_and_an_idle_player_loses),
        cmocka_unit_test(test_files_that_cannot_work_are_refused_with_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
