// The player's folder, as the writer thread leaves it.
#include <string.h>

#include "games/td/rules/commands.h"
#include "games/td/rules/rules.h"
#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/shell/profile/profile_internal.h"
#include "support/test.h"

static const hfb_action actions[] = {
    {"fire", "Fire", .defaults = {"Space", NULL, "pad a"}},
    {"jump", "Jump", .defaults = {"W", "Up", NULL}},
};
static const char *const grid_choices[] = {"on", "off", NULL};
static const hfb_preference preference = {"grid", "Grid", grid_choices};
static const hfb_view view = {actions, 2, &preference, .preference_count = 1};
static const hfb_game game = {.rules = &td_rules, .view = &view};
static const hfb_game *const games[] = {&game};
static const hfb_app_desc app = {.id = "test", .games = games, .game_count = 1};

static hfb_library empty_library(void)
{
    return (hfb_library){&app, hfb_data_folder(), .home = test_folder("cli-profile")};
}

static hfb_profile open_profile(const hfb_library *library)
{
    hfb_profile profile;
    hfb_error error = {0};
    assert_ok(hfb_profile_open(&profile, library, &error), &error);
    return profile;
}

static hfb_run *start_run(const hfb_library *library)
{
    hfb_error error = {0};
    hfb_run *run = hfb_library_start(library, &(hfb_request){.game = &game}, false, &error);
    assert_ok(run != NULL, &error);
    assert_true(hfb_run_apply(run, td_send_wave(), NULL));
    return run;
}

static void finish_run(hfb_profile *profile, hfb_run *run, const char *file, const char *player)
{
    hfb_run_name name = {0};
    hfb_name typed;
    hfb_error error = {0};
    memcpy(name.text, file, strlen(file));
    assert_ok(hfb_name_parse(hfb_span_of_text(player), &typed, &error), &error);
    hfb_run_set_name(run, 0, &typed);
    assert_ok(hfb_profile_finish_run(profile, &game, run, &name, &error), &error);
    hfb_writer_flush(profile->writer);
}

static void test_settings_last_from_one_start_to_the_next(void **state)
{
    (void)state;
    const hfb_library library = empty_library();
    hfb_profile profile = open_profile(&library);
    assert_string_equal(profile.settings.name.text, "Player");
    assert_true(profile.settings.shake && profile.settings.flashes && !profile.settings.muted);
    profile.settings = (hfb_settings){
        {"Zoë <&\">"}, .volume = 0.35f, .muted = true, .fullscreen = true, .window = {800, 600}};
    hfb_profile_save_settings(&profile);
    hfb_profile_close(&profile);

    profile = open_profile(&library);
    const hfb_settings *read = &profile.settings;
    assert_string_equal(read->name.text, "Zoë <&\">");
    assert_float_equal(read->volume, 0.35f, 0.001f);
    assert_true(read->muted && read->fullscreen && !read->shake && !read->flashes);
    assert_true(read->window.width == 800 && read->window.height == 600);
    hfb_profile_close(&profile);
}

static void test_bindings_and_preferences_last_too(void **state)
{
    (void)state;
    const hfb_library library = empty_library();
    const char *const controls[] = {"W",           "\\",       "'",     "Keypad +",
                                    "mouse right", "wheel up", "pad rt"};
    for (size_t i = 0; i < HFB_COUNT(controls); i++) {
        const hfb_control control = hfb_control_find(controls[i]);
        assert_int_not_equal(control, 0);
        hfb_profile profile = open_profile(&library);
        hfb_game_settings *settings = &profile.games[0].settings;
        const hfb_slot slot = hfb_control_kind(control) == HFB_PAD ? HFB_SLOT_PAD : HFB_SLOT_KEY;
        hfb_bindings_set(&settings->bindings, 0, slot, control);
        settings->view_settings.preferences[0] = 1;
        hfb_profile_save_game_settings(&profile, &game);
        hfb_profile_close(&profile);

        profile = open_profile(&library);
        settings = &profile.games[0].settings;
        assert_int_equal(settings->bindings.controls[0][slot], control);
        // Jump got Space in exchange for its W.
        assert_int_equal(settings->bindings.controls[1][HFB_SLOT_KEY], hfb_control_find("Space"));
        assert_int_equal(settings->view_settings.preferences[0], 1);
        hfb_profile_close(&profile);
    }
}

static void test_files_edited_by_hand_load_in_any_case_spacing_and_line_ends(void **state)
{
    (void)state;
    const hfb_library library = empty_library();
    test_write(&library.home, "settings.xml",
               "\ufeff<Settings Version=' 1 '>\r\n<PLAYER Name = ' Zoe\u0308 '/>\r\n"
               "<Audio Volume='35 ' Muted='Yes'/></Settings>\r\n");
    test_write(&library.home, "td/settings.xml",
               "<GAME-SETTINGS version='1'><Preferences GRID=' Off'/>"
               "<Bind Action='FIRE' Key='left shift' Other-Key='Mouse Right' Pad=' PAD RT '/>"
               "</GAME-SETTINGS>");
    test_write(&library.home, "td/history.xml",
               "<History version='1'><Run Map='été' Mode='Classic' Name='Ada' Score=' 12' "
               "Outcome='WON' Date='2027-01-02 16:30' Replay='a.hfbr'/></History>");
    hfb_profile profile = open_profile(&library);
    assert_string_equal(profile.settings.name.text, "Zoë");
    assert_float_equal(profile.settings.volume, 0.35f, 0.001f);
    assert_true(profile.settings.muted);
    const hfb_game_profile *own = &profile.games[0];
    assert_int_equal(own->settings.view_settings.preferences[0], 1);
    const char *const controls[HFB_SLOT_COUNT] = {"Left Shift", "mouse right", "pad rt"};
    for (size_t slot = 0; slot < HFB_SLOT_COUNT; slot++) {
        assert_int_equal(own->settings.bindings.controls[0][slot],
                         hfb_control_find(controls[slot]));
    }
    assert_int_equal(hfb_history_progress(&own->history, "été", "classic").score, 12);
    hfb_profile_close(&profile);
}

static void assert_left_alone(const char *name, const char *text, int line, const char *part)
{
    const hfb_library library = empty_library();
    const hfb_path path = test_write(&library.home, name, text);
    hfb_profile profile;
    hfb_error error = {0};
    assert_false(hfb_profile_open(&profile, &library, &error));
    assert_string_equal(error.file, path.text);
    assert_int_equal(error.line, line);
    assert_contains(error.message, part);
    assert_float_equal(profile.settings.volume, 0.7f, 0.001f);

    hfb_run *run = start_run(&library);
    hfb_profile_save_settings(&profile);
    hfb_profile_save_game_settings(&profile, &game);
    hfb_profile_finish_run(&profile, &game, run, &(hfb_run_name){"a.hfbr"}, &error);
    hfb_run_destroy(run);
    hfb_profile_close(&profile);
    assert_file_holds(path.text, text);
    const hfb_path replay = hfb_library_path(&library, &game, "replays/a.hfbr");
    assert_true(hfb_file_inspect(replay.text).exists);
}

static void test_a_damaged_or_newer_file_is_reported_and_left_as_it_is(void **state)
{
    (void)state;
    assert_left_alone("settings.xml", "<settings version='2'><hologram/></settings>", 1, "newer");
    assert_left_alone("settings.xml",
                      "<settings version='1'>\n<audio volume='5' mutd='true'/></settings>", 2,
                      "mutd");
    assert_left_alone(
        "td/settings.xml",
        "<game-settings version='1'>\n<bind action='fire' key='Spcae'/></game-settings>", 2,
        "Spcae");
    assert_left_alone("td/settings.xml",
                      "<game-settings version='1'>\n<bind action='fier'/></game-settings>", 2,
                      "fier");
    assert_left_alone("td/history.xml", "<history version='1'>\n<run score='12", 2, "");
}

static void test_a_save_becomes_a_replay_and_a_record(void **state)
{
    (void)state;
    const hfb_library library = empty_library();
    hfb_profile profile = open_profile(&library);
    hfb_run *run = start_run(&library);
    hfb_profile_save_run(&profile, &game, run, &(hfb_run_name){"a.hfbr"});
    const hfb_path save = hfb_profile_latest_save(&profile, &game);
    assert_contains(save.text, "td/saves/a.hfbr");
    finish_run(&profile, run, "a.hfbr", "Player");
    finish_run(&profile, run, "a.hfbr", "Renamed");
    hfb_run_destroy(run);
    hfb_profile_close(&profile);
    assert_false(hfb_file_inspect(save.text).exists);

    profile = open_profile(&library);
    assert_int_equal(profile.games[0].history.count, 1);
    assert_string_equal(profile.games[0].history.records[0].name.text, "Renamed");
    const hfb_path replay = hfb_profile_run_path(&profile, &game, "replays", "a.hfbr");
    hfb_replay_header header;
    hfb_error error = {0};
    assert_ok(hfb_replay_load_header(replay.text, &header, &error), &error);
    assert_string_equal(header.names[0].text, "Renamed");
    hfb_profile_close(&profile);
}

static void test_a_run_with_no_points_counts_as_played_but_is_in_no_table(void **state)
{
    (void)state;
    hfb_history history = {0};
    const hfb_table table = {.map = "dock", .mode = "classic"};
    hfb_history_put(
        &history,
        &(hfb_record){.replay = "a.hfbr", .map = "dock", .mode = "classic", .outcome = HFB_WON});
    assert_int_equal(hfb_history_count(&history, table), 0);
    assert_true(hfb_history_progress(&history, "dock", "classic").won);
    hfb_history_put(
        &history, &(hfb_record){.replay = "b.hfbr", .map = "dock", .mode = "classic", .score = 1});
    assert_int_equal(hfb_history_count(&history, table), 1);
    hfb_history_free(&history);
}

static void test_two_copies_of_the_program_keep_each_others_scores(void **state)
{
    (void)state;
    const hfb_library library = empty_library();
    hfb_profile one = open_profile(&library);
    hfb_profile other = open_profile(&library);
    hfb_run *run = start_run(&library);
    finish_run(&one, run, "a.hfbr", "First");
    finish_run(&other, run, "b.hfbr", "Second");
    hfb_run_destroy(run);
    hfb_profile_close(&one);
    hfb_profile_close(&other);

    one = open_profile(&library);
    assert_int_equal(one.games[0].history.count, 2);
    assert_string_equal(one.games[0].history.records[0].name.text, "First"); // It wins the tie.
    hfb_profile_close(&one);
}

static void test_a_failed_write_is_reported_and_keeps_the_save(void **state)
{
    (void)state;
    const hfb_library library = empty_library();
    test_write(&library.home, "td/replays", "a file where the folder should be");
    hfb_profile profile = open_profile(&library);
    hfb_run *run = start_run(&library);
    hfb_profile_save_run(&profile, &game, run, &(hfb_run_name){"a.hfbr"});
    finish_run(&profile, run, "a.hfbr", "Player");
    hfb_run_destroy(run);
    hfb_error error = {0};
    assert_false(hfb_writer_check(profile.writer, &error));
    assert_contains(error.file, "td/replays");
    const hfb_path save = hfb_profile_latest_save(&profile, &game);
    assert_contains(save.text, "a.hfbr");
    hfb_profile_close(&profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_settings_last_from_one_start_to_the_next),
        cmocka_unit_test(test_bindings_and_preferences_last_too),
        cmocka_unit_test(test_files_edited_by_hand_load_in_any_case_spacing_and_line_ends),
        cmocka_unit_test(test_a_damaged_or_newer_file_is_reported_and_left_as_it_is),
        cmocka_unit_test(test_a_save_becomes_a_replay_and_a_record),
        cmocka_unit_test(test_a_run_with_no_points_counts_as_played_but_is_in_no_table),
        cmocka_unit_test(test_two_copies_of_the_program_keep_each_others_scores),
        cmocka_unit_test(test_a_failed_write_is_reported_and_keeps_the_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
