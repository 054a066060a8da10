#include "hfb/shell/profile/profile_internal.h"

#include <assert.h>
#include <stdio.h>
#include <time.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

// Keeps the first error of several loads.
static void load(hfb_stored *file, void *contents, bool *sound, hfb_error *first)
{
    hfb_error error;
    if (!hfb_stored_load(file, contents, &error) && *sound) {
        *sound = false;
        *first = error;
    }
}

// Views see the program's comfort settings beside their own.
static void share_settings(hfb_profile *profile)
{
    for (uint32_t i = 0; i < profile->library->app->game_count; i++) {
        profile->games[i].settings.view_settings.shake = profile->settings.shake;
        profile->games[i].settings.view_settings.flashes = profile->settings.flashes;
    }
}

bool hfb_profile_open(hfb_profile *profile, const hfb_library *library, hfb_error *error)
{
    const hfb_app_desc *app = library->app;
    *profile = (hfb_profile){
        .library = library,
        .writer = hfb_writer_create(),
        .settings_file = {.format = &hfb_settings_format,
                          .path = hfb_path_format("%s/settings.xml", library->home.text)},
        .games = hfb_alloc(app->game_count, sizeof *profile->games),
    };
    bool sound = true;
    load(&profile->settings_file, &profile->settings, &sound, error);
    for (uint32_t i = 0; i < app->game_count; i++) {
        const hfb_game *game = app->games[i];
        hfb_game_profile *own = &profile->games[i];
        *own = (hfb_game_profile){
            .game = game,
            .settings = {.view = game->view},
            .settings_file = {.format = &hfb_game_settings_format,
                              .path = hfb_library_path(library, game, "settings.xml")},
            .history_file = {.format = &hfb_history_format,
                             .path = hfb_library_path(library, game, "history.xml")},
        };
        load(&own->settings_file, &own->settings, &sound, error);
        load(&own->history_file, &own->history, &sound, error);
    }
    share_settings(profile);
    return sound;
}

void hfb_profile_close(hfb_profile *profile)
{
    hfb_writer_destroy(profile->writer);
    for (uint32_t i = 0; i < profile->library->app->game_count; i++) {
        hfb_history_free(&profile->games[i].history);
    }
    free(profile->games);
    hfb_lock_release(&profile->lock);
}

bool hfb_profile_claim(hfb_profile *profile, hfb_error *error)
{
    const hfb_path path = hfb_path_format("%s/.lock", profile->library->home.text);
    hfb_error cause;
    if (!hfb_file_lock(path.text, &profile->lock, &cause)) {
        return hfb_fail(error, cause.file, 0, "%s, so nothing will be saved", cause.message);
    }
    return !profile->lock.contested ||
           hfb_fail(error, NULL, 0,
                    "Another copy is running. This one keeps its runs, but not its settings");
}

static void save_settings(const hfb_profile *profile, const hfb_stored *file, const void *settings)
{
    if (!profile->lock.contested) {
        hfb_stored_save(file, settings, profile->writer);
    }
}

hfb_game_profile *hfb_profile_game(const hfb_profile *profile, const hfb_game *game)
{
    uint32_t i = 0;
    while (profile->games[i].game != game) {
        i++;
        assert(i < profile->library->app->game_count);
    }
    return &profile->games[i];
}

void hfb_profile_save_settings(hfb_profile *profile)
{
    share_settings(profile);
    save_settings(profile, &profile->settings_file, &profile->settings);
}

void hfb_profile_save_game_settings(hfb_profile *profile, const hfb_game *game)
{
    const hfb_game_profile *own = hfb_profile_game(profile, game);
    save_settings(profile, &own->settings_file, &own->settings);
}

hfb_path hfb_profile_run_path(const hfb_profile *profile, const hfb_game *game, const char *folder,
                              const char *name)
{
    const hfb_path inner = hfb_path_format("%s/%s", folder, name);
    return hfb_library_path(profile->library, game, inner.text);
}

static struct tm local_time(int64_t seconds)
{
    const time_t moment = (time_t)seconds;
    struct tm parts = {0};
    localtime_r(&moment, &parts);
    return parts;
}

const char *hfb_date_text(int64_t seconds, char out[HFB_DATE_SIZE])
{
    const struct tm parts = local_time(seconds);
    if (strftime(out, HFB_DATE_SIZE, "%Y-%m-%d %H:%M", &parts) == 0) {
        out[0] = '\0';
    }
    return out;
}

hfb_run_name hfb_profile_name_run(const hfb_setup *setup)
{
    const struct tm now = local_time(time(NULL));
    hfb_run_name name = {0};
    strftime(name.text, sizeof name.text, "%Y%m%d-%H%M%S", &now);
    char map[32];
    hfb_text_copy(map, sizeof map, setup->map[0] != '\0' ? setup->map : setup->mode);
    hfb_text_append(name.text, sizeof name.text, "-%s-%04x.hfbr", map,
                    (unsigned)(hfb_fresh_seed() & 0xffff));
    return name;
}

void hfb_profile_save_run(hfb_profile *profile, const hfb_game *game, hfb_run *run,
                          const hfb_run_name *name)
{
    const char *folder = game->party ? "replays" : "saves"; // A match cannot be continued.
    const hfb_path path = hfb_profile_run_path(profile, game, folder, name->text);
    hfb_writer_put_replay(profile->writer, path.text, hfb_run_replay(run), NULL);
}

static hfb_record make_record(hfb_run *run, const hfb_run_name *name)
{
    const hfb_replay_header *header = &hfb_run_replay(run)->header;
    const hfb_result result = hfb_run_result(run);
    hfb_record record = {
        .name = header->names[0],
        .score = result.score,
        .stars = result.stars,
        .outcome = header->outcome,
        .assisted = result.assisted,
    };
    hfb_text_copy(record.replay, sizeof record.replay, name->text);
    hfb_text_copy(record.map, sizeof record.map, header->setup.map);
    hfb_text_copy(record.mode, sizeof record.mode, header->setup.mode);
    hfb_date_text(time(NULL), record.date);
    return record;
}

bool hfb_profile_finish_run(hfb_profile *profile, const hfb_game *game, hfb_run *run,
                            const hfb_run_name *name, hfb_error *error)
{
    // Another copy of the program may have added runs since this one last looked.
    hfb_game_profile *own = hfb_profile_game(profile, game);
    hfb_writer_flush(profile->writer);
    const bool loaded = hfb_stored_load(&own->history_file, &own->history, error);
    const hfb_record record = make_record(run, name);
    hfb_history_put(&own->history, &record);
    hfb_stored_save(&own->history_file, &own->history, profile->writer);

    const hfb_path save = hfb_profile_run_path(profile, game, "saves", name->text);
    const hfb_path replay = hfb_profile_run_path(profile, game, "replays", name->text);
    hfb_writer_put_replay(profile->writer, replay.text, hfb_run_replay(run), save.text);
    return loaded;
}

hfb_run_name hfb_profile_take_save(const char *path, const hfb_setup *setup)
{
    hfb_run_name name = hfb_profile_name_run(setup);
    const hfb_path folder = hfb_path_folder(path);
    const hfb_path taken = hfb_path_format("%s/%s", folder.text, name.text);
    if (hfb_file_inspect(taken.text).exists || rename(path, taken.text) != 0) {
        hfb_text_copy(name.text, sizeof name.text, hfb_path_name(path));
    }
    return name;
}

hfb_path hfb_profile_latest_save(hfb_profile *profile, const hfb_game *game)
{
    hfb_writer_flush(profile->writer);
    const hfb_path folder = hfb_library_path(profile->library, game, "saves");
    hfb_listing listing = hfb_folder_list(folder.text);
    hfb_path latest = {0};
    int64_t latest_time = INT64_MIN;
    for (size_t i = 0; i < listing.count; i++) {
        const hfb_path path = hfb_profile_run_path(profile, game, "saves", listing.names[i]);
        const int64_t changed = hfb_file_inspect(path.text).changed;
        if (hfb_path_is(path.text, ".hfbr") && changed >= latest_time) {
            latest = path;
            latest_time = changed;
        }
    }
    hfb_listing_free(&listing);
    return latest;
}
