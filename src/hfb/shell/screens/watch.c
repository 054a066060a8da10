// Watching a replay or a bot: the game above, and a bar with pause, speed and seek below.
#include "hfb/base/clock.h"
#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

enum {
    SEEK_STEP = 10 * HFB_TICK_RATE
};

static const float bar_height = 56;
static const double seek_budget = 0.02; // Of each frame, so that a far seek shows its progress.

typedef struct watch_screen {
    hfb_shell *shell;
    hfb_match *match; // Owned if it is a replay.
    bool seeking;
    uint32_t target;
} watch_screen;

static hfb_rect game_area(const hfb_draw_list *list)
{
    hfb_rect area = hfb_draw_canvas(list);
    hfb_cut_bottom(&area, bar_height, 0);
    return area;
}

static void seek_to(watch_screen *self, double tick)
{
    self->target = (uint32_t)HFB_CLAMP(tick, 0, hfb_run_length(self->match->run));
    self->seeking = true;
}

static void continue_seek(watch_screen *self)
{
    hfb_match *match = self->match;
    const double deadline = hfb_clock_now() + seek_budget;
    do {
        hfb_match_seek(match, HFB_MIN(self->target, hfb_run_tick(match->run) + HFB_TICK_RATE));
        self->seeking = !match->failed && hfb_run_tick(match->run) != self->target;
    } while (self->seeking && hfb_clock_now() < deadline);
}

static void timeline(watch_screen *self, hfb_ui *ui, hfb_rect rect)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_run *run = self->match->run;
    const double length = HFB_MAX(hfb_run_length(run), 1);
    const hfb_widget_desc desc = {
        .id = "timeline", .rect = rect, .preferred = true, .adjusts = true};
    const hfb_widget widget = hfb_ui_card(ui, &desc, 0, false);
    char now[HFB_NUMBER_TEXT_SIZE];
    char end[HFB_NUMBER_TEXT_SIZE];
    hfb_draw_textf(list, hfb_rect_centre(hfb_cut_right(&rect, 140, 0)),
                   (hfb_text_style){.size = 14, .align = HFB_CENTRE}, "%s / %s",
                   hfb_text_duration(now, hfb_run_tick(run) / HFB_TICK_RATE),
                   hfb_text_duration(end, hfb_run_length(run) / HFB_TICK_RATE));
    const hfb_rect track = hfb_centred(rect, rect.w - 36, 4);
    const double aim = self->seeking ? self->target : hfb_run_tick(run);
    hfb_ui_meter(ui, track, (float)(hfb_run_tick(run) / length), HFB_CYAN);
    hfb_draw_circle(list, hfb_v2(track.x + track.w * (float)(aim / length), track.y + 2), 7,
                    (hfb_style){HFB_CYAN, 1.5f, HFB_PANEL, 4});
    if (widget.held) {
        seek_to(self, length * (hfb_ui_input(ui)->pointer.x - track.x) / track.w);
    } else if (widget.step != 0) {
        seek_to(self, aim + widget.step * SEEK_STEP);
    } else if (widget.clicked) {
        self->match->paused = !self->match->paused;
    }
}

static void speed_buttons(hfb_match *match, hfb_ui *ui, hfb_rect *bar)
{
    for (uint32_t speed = HFB_MAX_SPEED; speed > 0; speed /= 2) {
        char label[8];
        const hfb_button_desc button = {.label = hfb_text_format(label, sizeof label, "%u×", speed),
                                        .size = 14,
                                        .lit = match->speed == speed};
        if (hfb_ui_button(ui, hfb_cut_right(bar, 48, speed > 1 ? 4 : 10), &button)) {
            hfb_match_set_speed(match, speed);
        }
    }
    if (hfb_ui_pressed(ui, "Up") + hfb_ui_pressed(ui, "pad rb") > 0) {
        hfb_match_set_speed(match, match->speed * 2);
    }
    if (hfb_ui_pressed(ui, "Down") + hfb_ui_pressed(ui, "pad lb") > 0) {
        hfb_match_set_speed(match, match->speed / 2);
    }
}

static void control_bar(watch_screen *self, hfb_ui *ui, hfb_rect bar)
{
    hfb_match *match = self->match;
    const bool pad = hfb_ui_input(ui)->last_used == HFB_PAD;
    if (hfb_ui_button(ui, hfb_cut_left(&bar, 90, 8), &(hfb_button_desc){.label = "Back"})) {
        hfb_menus_pop(self->shell->menus);
    }
    const bool ended = match->playback && hfb_match_over(match);
    const hfb_button_desc pause = {.label = ended           ? "Again"
                                            : match->paused ? "Play"
                                                            : "Pause",
                                   .id = "pause"};
    if (hfb_ui_button(ui, hfb_cut_left(&bar, 90, 10), &pause) || hfb_ui_pressed(ui, "Space") > 0) {
        match->paused = !match->paused && !ended;
        if (ended) {
            seek_to(self, 0);
        }
    }
    speed_buttons(match, ui, &bar);
    const hfb_rect hints = hfb_cut_right(&bar, 270, 14);
    const hfb_vec2 at = {hints.x, hfb_rect_centre(hints).y};
    const float width = hfb_ui_hint(ui, at, pad ? "A" : "Space", "Pause");
    hfb_ui_hint(ui, hfb_v2(at.x + width + 14, at.y), pad ? "LB RB" : "Up Down", "Speed");
    if (match->playback) {
        timeline(self, ui, bar);
    }
}

static void run_clock(watch_screen *self)
{
    hfb_match *match = self->match;
    const bool had_failed = match->failed;
    if (self->seeking) {
        continue_seek(self);
    } else {
        hfb_match_advance(match);
    }
    if (self->seeking || !(match->paused || hfb_match_over(match))) {
        hfb_shell_keep_drawing(self->shell);
    }
    if (match->failed && !had_failed) {
        hfb_show_error(self->shell, "The replay cannot go on", &match->error);
    }
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    watch_screen *self = screen;
    hfb_match *match = self->match;
    const hfb_rect area = game_area(hfb_ui_list(ui));
    const uint32_t depth = hfb_menus_depth(self->shell->menus);
    hfb_match_interact(match, ui, area, false);
    hfb_ui_set_mode(ui, HFB_UI_FULL);
    control_bar(self, ui, (hfb_rect){16, area.h + 2, area.w - 32, 40});
    if (!on_top || hfb_menus_depth(self->shell->menus) != depth) {
        hfb_match_hold(match);
        return;
    }
    const bool back = hfb_ui_back(ui);
    if (back && self->seeking) {
        self->seeking = false;
    } else if (back || (!match->playback && hfb_match_over(match))) {
        hfb_menus_pop(self->shell->menus);
    } else {
        run_clock(self);
    }
}

static void draw(void *screen, hfb_draw_list *list)
{
    watch_screen *self = screen;
    hfb_match_draw(self->match, list, game_area(list));
}

static void close_replay(void *screen)
{
    watch_screen *self = screen;
    hfb_match_destroy(self->match);
}

static const hfb_screen replay_screen = {
    .title = "Replay", .frame = frame, .draw = draw, .close = close_replay};
static const hfb_screen bot_screen = {.title = "Bot", .frame = frame, .draw = draw};

bool hfb_show_replay(hfb_shell *shell, const hfb_game *game, hfb_run *run, hfb_error *error)
{
    const watch_screen self = {
        .shell = shell, .match = hfb_shell_match(shell, game, run, HFB_WATCHING, true, error)};
    if (self.match != NULL) {
        hfb_menus_push(shell->menus, &replay_screen, &self, sizeof self);
    }
    return self.match != NULL;
}

void hfb_show_bot(hfb_shell *shell, hfb_match *match)
{
    const watch_screen self = {.shell = shell, .match = match};
    hfb_menus_push(shell->menus, &bot_screen, &self, sizeof self);
}

void hfb_watch_file(hfb_shell *shell, const char *path)
{
    hfb_writer_flush(shell->profile.writer);
    hfb_error error;
    const hfb_game *game = NULL;
    hfb_run *run = hfb_library_load(shell->library, path, true, &game, &error);
    if (!hfb_show_replay(shell, game, run, &error)) {
        hfb_show_error(shell, "The replay cannot be shown", &error);
    }
}
