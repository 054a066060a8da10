#include "hfb/shell/shell_internal.h"

#include <string.h>

#include "hfb/base/clock.h"
#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

static const double rest_after = 1.5; // Seconds of stillness; enough for every ease to settle.
static const double rest_poll = 0.5;

static void set_volume(hfb_shell *shell)
{
    const hfb_settings *settings = &shell->profile.settings;
    hfb_audio_set_volume(shell->audio, settings->muted ? 0 : settings->volume, settings->music);
}

// The terminal keeps what a toast soon loses, but is spared repeats.
static void warn(hfb_shell *shell, hfb_color color, const hfb_error *error)
{
    char text[HFB_ERROR_TEXT_SIZE];
    if (strcmp(hfb_error_text(error, text), shell->toast.text) != 0) {
        hfb_error_print(error);
    }
    hfb_shell_toast(shell, color, text);
}

static void warn_of_hindrances(hfb_shell *shell)
{
    if (shell->audio == NULL) {
        warn(shell, HFB_ORANGE,
             &(hfb_error){.message = "No sound device could be opened, so the games are silent"});
    }
    hfb_error error;
    if (!hfb_profile_claim(&shell->profile, &error)) {
        warn(shell, HFB_ORANGE, &error);
    }
}

bool hfb_shell_open(hfb_shell *shell, const hfb_library *library, uint32_t max_rate,
                    hfb_error *error)
{
    *shell = (hfb_shell){.library = library};
    shell->damaged_profile = !hfb_profile_open(&shell->profile, library, &shell->profile_error);
    const hfb_settings *settings = &shell->profile.settings;
    const hfb_window_desc desc = {
        .title = library->app->title,
        .width = settings->window.width,
        .height = settings->window.height,
        .fullscreen = settings->fullscreen,
        .min_frame_seconds = max_rate > 0 ? 1.0 / max_rate : 0,
    };
    shell->window = hfb_window_open(&desc, error);
    if (shell->window == NULL) {
        hfb_profile_close(&shell->profile);
        return false;
    }
    if (!hfb_online_open(&shell->online, library, &shell->profile_error)) {
        shell->damaged_profile = true;
    }
    shell->audio = hfb_audio_open();
    set_volume(shell);
    shell->ui = hfb_ui_create(shell->audio);
    shell->menus = hfb_menus_create(shell->ui);
    shell->widgets = hfb_draw_list_create(hfb_window_resources(shell->window));
    warn_of_hindrances(shell);
    return true;
}

void hfb_shell_close(hfb_shell *shell)
{
    hfb_menus_destroy(shell->menus);
    hfb_online_close(&shell->online);
    hfb_draw_list_destroy(shell->widgets);
    hfb_ui_destroy(shell->ui);
    hfb_audio_close(shell->audio);
    hfb_window_close(shell->window);
    hfb_profile_close(&shell->profile);
}

hfb_match *hfb_shell_match(hfb_shell *shell, const hfb_game *game, hfb_run *run, hfb_role role,
                           bool playback, hfb_error *error)
{
    if (run == NULL) {
        return NULL;
    }
    const hfb_game_profile *own = hfb_profile_game(&shell->profile, game);
    const hfb_match_desc desc = {
        .library = shell->library,
        .game = game,
        .run = run,
        .role = role,
        .playback = playback,
        .session = role == HFB_PLAYING ? shell->session : NULL,
        .resources = hfb_window_resources(shell->window),
        .audio = role != HFB_BACKDROP ? shell->audio : NULL,
        .settings = &own->settings.view_settings,
        .bindings = &own->settings.bindings,
        .newcomer = role == HFB_PLAYING && own->history.count == 0,
    };
    return hfb_match_create(&desc, error);
}

uint32_t hfb_usual_bot(hfb_shell *shell, const hfb_game *game)
{
    uint32_t weakest = 0;
    while (game->party && game->bots[weakest + 1] != NULL) {
        weakest++;
    }
    const bool newcomer = hfb_profile_game(&shell->profile, game)->history.count == 0;
    return newcomer ? weakest : HFB_MIN(weakest, 1);
}

void hfb_shell_apply_settings(hfb_shell *shell)
{
    set_volume(shell);
    hfb_window_set_fullscreen(shell->window, shell->profile.settings.fullscreen);
    hfb_profile_save_settings(&shell->profile);
}

void hfb_shell_toast(hfb_shell *shell, hfb_color color, const char *text)
{
    shell->toast = (hfb_toast){.color = color, .seconds_left = 1.2f + (float)strlen(text) / 25};
    hfb_text_copy(shell->toast.text, sizeof shell->toast.text, text);
}

void hfb_shell_keep_drawing(hfb_shell *shell)
{
    shell->last_motion = hfb_clock_now();
}

static void draw_toast(hfb_shell *shell, float seconds)
{
    hfb_toast *toast = &shell->toast;
    if (toast->seconds_left <= 0) {
        return;
    }
    hfb_draw_list *list = shell->widgets;
    const hfb_rect canvas = hfb_draw_canvas(list);
    const hfb_text_style style = {.bold = true, .align = HFB_CENTRE, .max_width = canvas.w - 120};
    const float width = hfb_text_width(list, style, toast->text) + 40;
    const hfb_rect box = {(canvas.w - width) / 2, 72, width, 36};
    hfb_draw_save(list);
    hfb_draw_opacity(list, fminf(toast->seconds_left * 4, 1));
    hfb_draw_box(list, box, 18, (hfb_style){toast->color, 1.2f, HFB_PANEL, 8});
    hfb_draw_text(list, hfb_rect_centre(box), style, toast->text);
    hfb_draw_restore(list);
    toast->seconds_left -= seconds;
    hfb_shell_keep_drawing(shell);
}

static void show_title(hfb_shell *shell)
{
    const char *screen = hfb_menus_title(shell->menus);
    char title[sizeof shell->title];
    hfb_text_format(title, sizeof title, "%s%s%s", shell->library->app->title,
                    screen != NULL ? " - " : "", screen != NULL ? screen : "");
    if (strcmp(title, shell->title) != 0) {
        hfb_window_set_title(shell->window, hfb_text_copy(shell->title, sizeof title, title));
    }
}

static void pass_on_news(hfb_shell *shell)
{
    hfb_notice notice;
    if (hfb_online_poll(&shell->online, &notice)) {
        hfb_shell_toast(shell, notice.good ? HFB_GREEN : HFB_ORANGE, notice.text);
    }
    hfb_error error;
    if (!hfb_writer_check(shell->profile.writer, &error)) {
        warn(shell, HFB_RED, &error);
    }
}

static void run_session(hfb_shell *shell)
{
    hfb_session_poll(shell->session, 0);
    hfb_shell_keep_drawing(shell);
    char text[HFB_NEWS_SIZE];
    if (shell->shared_match != NULL) {
        hfb_match_advance(shell->shared_match);
        const char *awaited = hfb_session_awaited(shell->session);
        if (awaited != NULL) {
            hfb_shell_toast(shell, HFB_ORANGE,
                            hfb_text_format(text, sizeof text, "Waiting for %s", awaited));
        }
    }
    if (hfb_session_news(shell->session, text)) {
        hfb_shell_toast(shell, HFB_YELLOW, text);
    }
}

static void run_screens(hfb_shell *shell, const hfb_input *input, float seconds)
{
    const hfb_size pixels = hfb_window_pixels(shell->window);
    hfb_draw_begin(shell->widgets, pixels.width, pixels.height);
    hfb_ui_begin(shell->ui, shell->widgets, input, seconds);
    if (hfb_ui_pressed(shell->ui, "F11") > 0) {
        shell->profile.settings.fullscreen = !shell->profile.settings.fullscreen;
        hfb_shell_apply_settings(shell);
    }
    shell->locks_pointer = false;
    hfb_menus_frame(shell->menus);
    if (shell->session != NULL) {
        run_session(shell);
    }
    hfb_window_lock_pointer(shell->window, shell->locks_pointer);
    hfb_ui_end(shell->ui);
    pass_on_news(shell);
    draw_toast(shell, seconds);
    show_title(shell);
}

static void present(hfb_shell *shell)
{
    hfb_draw_list *list = hfb_window_begin(shell->window);
    if (list == NULL) {
        return;
    }
    hfb_menus_draw(shell->menus, list);
    hfb_draw_append(list, shell->widgets);
    hfb_window_present(shell->window);
    shell->frames++;
}

static void remember_window(hfb_shell *shell, hfb_size opened)
{
    const hfb_size points = hfb_window_points(shell->window);
    if (points.width != opened.width || points.height != opened.height) {
        shell->profile.settings.window = points;
        hfb_profile_save_settings(&shell->profile);
    }
}

static void close_all(void *menus)
{
    hfb_menus_pop_to(menus, 0);
}

// With unsaved work this asks, once; a second request to end is obeyed.
static bool may_quit(hfb_shell *shell)
{
    if (shell->asked_to_quit || !hfb_menus_unsaved(shell->menus)) {
        return true;
    }
    const hfb_question question = {
        .heading = "Quit without saving?",
        .text = "Your changes will be kept beside the map, in a file whose name ends in -unsaved.",
        .yes = "Quit",
        .confirm = close_all,
        .context = shell->menus,
    };
    hfb_show_question(shell, &question);
    shell->asked_to_quit = true;
    return false;
}

bool hfb_shell_run(hfb_shell *shell, hfb_error *error)
{
    if (shell->damaged_profile) {
        hfb_error_print(&shell->profile_error);
        hfb_show_error(shell, "A file was left as it is, and changes to it will not be kept",
                       &shell->profile_error);
    }
    const hfb_size opened = hfb_window_points(shell->window);
    double last = hfb_clock_now();
    shell->last_input = last;
    bool quit = false;
    while (!quit && hfb_menus_depth(shell->menus) > 0 && hfb_window_check(shell->window, error)) {
        const bool resting = last > fmax(shell->last_input, shell->last_motion) + rest_after;
        const hfb_input *input = hfb_window_poll(shell->window, resting ? rest_poll : 0);
        const double now = hfb_clock_now();
        shell->last_input = input->any_event ? now : shell->last_input;
        quit = input->quit && may_quit(shell);
        run_screens(shell, input, (float)fmin(now - last, 0.1));
        if (!resting || input->any_event) {
            present(shell);
        }
        last = now;
        hfb_clock_sleep(now + 1.0 / hfb_window_refresh_rate(shell->window) - hfb_clock_now());
    }
    remember_window(shell, opened);
    hfb_menus_destroy(shell->menus);
    shell->menus = NULL;
    hfb_writer_flush(shell->profile.writer);
    return hfb_window_check(shell->window, error) && hfb_writer_check(shell->profile.writer, error);
}
