// The result of a run: how its score adds up, the player's name, and its place among the others.
#include <stdlib.h>
#include <string.h>

#include "hfb/base/text.h"
#include "hfb/shell/screens/standing_internal.h"

typedef struct game_over {
    hfb_sitting *sitting;
    hfb_result result;
    hfb_setup_title title;
    hfb_field name;
    bool named; // The name in the field is the one that is stored.
    hfb_standing standing;
    bool shows_charts;
    hfb_path next_map; // Empty if there is none to offer.
    float seconds;
} game_over;

static void draw_heading(const game_over *self, hfb_ui *ui, hfb_rect rect)
{
    const hfb_run *run = self->sitting->match->run;
    const hfb_game_desc *source = hfb_run_source(run);
    const bool won = hfb_run_outcome(run) == HFB_WON;
    const hfb_text_style style = {
        .size = 40, .color = won ? HFB_GREEN : HFB_RED, .bold = true, .spacing = 4};
    const hfb_vec2 at = {rect.x, hfb_rect_centre(rect).y};
    const float width = hfb_draw_text(hfb_ui_list(ui), at, style, won ? "VICTORY" : "GAME OVER");
    if (won && hfb_run_rules(run)->modes[source->mode].has_stars) {
        const uint32_t lit = HFB_MIN(self->result.stars, (uint32_t)(self->seconds * 3));
        hfb_ui_stars(ui, hfb_v2(at.x + width + 44, at.y), 18, lit);
    }
    char time[HFB_NUMBER_TEXT_SIZE];
    hfb_draw_textf(hfb_ui_list(ui), hfb_v2(rect.x + rect.w, at.y),
                   (hfb_text_style){.color = HFB_DIM, .align = HFB_RIGHT, .max_width = 400},
                   "%s · %s%s", self->title.text,
                   hfb_text_duration(time, hfb_run_tick(run) / HFB_TICK_RATE),
                   self->result.assisted ? " · assisted" : "");
}

// Each takes the width that its words need, on up to two rows.
static void draw_stats(const hfb_result *result, hfb_ui *ui, hfb_rect rect)
{
    const float gap = 36;
    const float usual_width = 90;
    hfb_vec2 at = {rect.x, rect.y};
    for (uint32_t i = 0; i < result->stat_count && at.y < rect.y + rect.h; i++) {
        const hfb_stat *stat = &result->stats[i];
        if (stat->label == NULL) {
            continue;
        }
        char number[HFB_NUMBER_TEXT_SIZE];
        const uint64_t size = stat->value < 0 ? -(uint64_t)stat->value : (uint64_t)stat->value;
        const float label = hfb_ui_caption(ui, hfb_v2(at.x, at.y + 8), stat->label);
        const float value = hfb_draw_textf(
            hfb_ui_list(ui), hfb_v2(at.x, at.y + 30), (hfb_text_style){.size = 20, .bold = true},
            "%s%s", stat->value < 0 ? "-" : "", hfb_text_grouped(number, size));
        at.x += fmaxf(label, value) + gap;
        if (at.x + usual_width > rect.x + rect.w) {
            at = hfb_v2(rect.x, at.y + rect.h / 2);
        }
    }
}

static void draw_sum(const game_over *self, hfb_ui *ui, hfb_rect area)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const float right = area.x + area.w;
    const double counted = 1 - pow(1 - fmin(self->seconds, 1), 3);
    char number[HFB_NUMBER_TEXT_SIZE];
    for (uint32_t i = 0; i < self->result.part_count; i++) {
        const hfb_score_part *part = &self->result.parts[i];
        const float y = hfb_rect_centre(hfb_cut_top(&area, 28, 0)).y;
        hfb_draw_text(list, hfb_v2(area.x, y), (hfb_text_style){.max_width = 170}, part->label);
        hfb_draw_text(list, hfb_v2(area.x + 180, y),
                      (hfb_text_style){.size = 14, .color = HFB_DIM, .max_width = area.w - 280},
                      part->working);
        hfb_draw_text(list, hfb_v2(right, y), (hfb_text_style){.align = HFB_RIGHT},
                      hfb_text_grouped(number, part->points));
    }
    hfb_draw_line(list, hfb_v2(area.x, area.y + 8), hfb_v2(right, area.y + 8),
                  (hfb_style){.color = HFB_EDGE, .width = 1});
    const uint64_t score = self->result.score;
    hfb_draw_text(list, hfb_v2(area.x, area.y + 38), (hfb_text_style){.size = 20, .bold = true},
                  "Score");
    hfb_draw_text(
        list, hfb_v2(right, area.y + 38),
        (hfb_text_style){.size = 34, .color = HFB_YELLOW, .bold = true, .align = HFB_RIGHT},
        hfb_text_grouped(number, counted < 1 ? (uint64_t)((double)score * counted) : score));
}

static bool store_name(game_over *self, hfb_error *error)
{
    hfb_sitting *sitting = self->sitting;
    hfb_profile *profile = &sitting->shell->profile;
    hfb_name name;
    if (!hfb_name_parse(hfb_span_of_text(self->name.text), &name, error)) {
        return false;
    }
    hfb_run *run = sitting->match->run;
    if (strcmp(name.text, hfb_run_replay(run)->header.names[0].text) == 0) {
        return true;
    }
    profile->settings.name = name;
    hfb_profile_save_settings(profile);
    hfb_run_set_name(run, 0, &name);
    return hfb_profile_finish_run(profile, sitting->match->game, run, &sitting->file, error);
}

static void name_entry(game_over *self, hfb_ui *ui, hfb_rect row)
{
    hfb_shell *shell = self->sitting->shell;
    const hfb_rect button = hfb_cut_right(&row, 90, 8);
    const bool entered = hfb_ui_field(ui, shell->menus, row, &self->name);
    const char *stored = hfb_run_replay(self->sitting->match->run)->header.names[0].text;
    self->named = self->named && strcmp(stored, self->name.text) == 0;
    const hfb_button_desc save = {
        .label = self->named ? "Saved" : "Save", .id = "Save", .disabled = self->named};
    if (!hfb_ui_button(ui, button, &save) && !entered) {
        return;
    }
    hfb_error error;
    self->named = store_name(self, &error);
    if (self->named) {
        hfb_text_copy(self->name.text, sizeof self->name.text, stored);
        hfb_ui_focus(ui, "Play", 0);
        hfb_sitting_send(self->sitting);
    } else {
        hfb_shell_toast(shell, HFB_RED, error.message);
    }
}

// After a win, the map that is listed next.
static hfb_path find_next_map(const hfb_sitting *sitting)
{
    const hfb_run *run = sitting->match->run;
    const hfb_catalog catalog =
        hfb_library_catalog(sitting->shell->library, sitting->match->game, sitting->mod.text);
    const hfb_map_list maps = hfb_catalog_maps(&catalog);
    hfb_path next = {0};
    for (uint32_t i = 1; i < maps.count && hfb_run_outcome(run) == HFB_WON; i++) {
        if (strcmp(maps.items[i - 1].name, hfb_run_source(run)->setup->map) == 0) {
            next = maps.items[i].path;
        }
    }
    free(maps.items);
    return next;
}

static void play_on(const game_over *self)
{
    hfb_sitting *sitting = self->sitting;
    if (self->next_map.text[0] == '\0') {
        hfb_sitting_restart(sitting);
        return;
    }
    hfb_request request = {sitting->match->game, self->next_map, sitting->mod,
                           .setup = *hfb_run_source(sitting->match->run)->setup};
    request.setup.seed = hfb_fresh_seed();
    hfb_sitting_leave(sitting);
    hfb_start_game(sitting->shell, &request);
}

static void buttons(game_over *self, hfb_ui *ui, hfb_rect row)
{
    hfb_sitting *sitting = self->sitting;
    hfb_shell *shell = sitting->shell;
    const hfb_game *game = sitting->match->game;
    const hfb_button_desc again = {.label =
                                       self->next_map.text[0] != '\0' ? "Next map" : "Play again",
                                   .id = "Play",
                                   .color = HFB_GREEN,
                                   .lit = true};
    const hfb_button_desc watch = {.label = "Watch replay"};
    const hfb_button_desc scores = {.label = "High scores"};
    const hfb_button_desc leave = {.label = sitting->depth > 1 ? "Choose a map" : "Main menu"};
    if (hfb_ui_button(ui, hfb_grid_cell(row, 4, 1, 10, 0), &again)) {
        play_on(self);
    }
    if (hfb_ui_button(ui, hfb_grid_cell(row, 4, 1, 10, 1), &watch)) {
        hfb_sitting_watch(sitting);
    }
    if (hfb_ui_button(ui, hfb_grid_cell(row, 4, 1, 10, 2), &scores)) {
        hfb_show_scores(shell, game, hfb_run_source(sitting->match->run)->setup);
    }
    if (hfb_ui_button(ui, hfb_grid_cell(row, 4, 1, 10, 3), &leave) || hfb_ui_back(ui)) {
        hfb_sitting_leave(sitting);
    }
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    game_over *self = screen;
    self->sitting->shell->online.on_screen = on_top;
    self->seconds += hfb_ui_seconds(ui);
    if (self->seconds < 1.5f) {
        hfb_shell_keep_drawing(self->sitting->shell);
    }
    const hfb_rect panel = hfb_centred(hfb_draw_canvas(hfb_ui_list(ui)), 1020, 600);
    hfb_ui_panel(ui, panel);
    hfb_rect area = hfb_rect_inset(panel, 32);
    hfb_rect heading = hfb_cut_top(&area, 48, 22);
    hfb_match *match = self->sitting->match;
    const hfb_view *view = match->game->view;
    const bool rewinds = view->report_rewinds && hfb_run_outcome(match->run) == HFB_LOST;
    const hfb_button_desc charts = {.label = rewinds ? "Charts and rewind" : "Charts",
                                    .lit = self->shows_charts};
    if (view->report != NULL) {
        self->shows_charts ^= hfb_ui_button(ui, hfb_cut_right(&heading, 180, 18), &charts);
    }
    if (self->shows_charts && hfb_ui_back(ui)) {
        self->shows_charts = false;
    }
    draw_heading(self, ui, heading);
    const hfb_rect row = hfb_cut_bottom(&area, 50, 20);
    if (self->shows_charts) {
        hfb_match_report(match, ui, area);
    } else {
        hfb_rect right = hfb_cut_right(&area, 420, 48);
        draw_stats(&self->result, ui, hfb_cut_top(&area, 108, 10));
        draw_sum(self, ui, area);
        name_entry(self, ui, hfb_cut_top(&right, 46, 14));
        hfb_standing_frame(&self->standing, self->sitting, ui, right);
    }
    buttons(self, ui, row);
}

// A name that was typed counts, however the player leaves.
static void close_game_over(void *screen)
{
    game_over *self = screen;
    hfb_error ignored;
    store_name(self, &ignored);
    hfb_task_end(&self->standing.fetch);
    self->sitting->shell->online.on_screen = false;
}

static const hfb_screen screen = {
    .title = "Game over", .see_through = true, .frame = frame, .close = close_game_over};

void hfb_show_game_over(hfb_sitting *sitting)
{
    hfb_run *run = sitting->match->run;
    game_over self = {
        .sitting = sitting,
        .result = hfb_run_result(run),
        .title = hfb_library_title(sitting->shell->library, sitting->match->game,
                                   hfb_run_source(run)->setup),
        .next_map = find_next_map(sitting),
        .name = {.label = "Name",
                 .max_characters = HFB_NAME_MAX_CHARACTERS,
                 .preferred = true,
                 .replacing = true},
    };
    hfb_text_copy(self.name.text, sizeof self.name.text, hfb_run_replay(run)->header.names[0].text);
    hfb_menus_push(sitting->shell->menus, &screen, &self, sizeof self);
}
