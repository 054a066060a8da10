#include <string.h>

#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

typedef enum tab {
    AUDIO,
    VIDEO,
    GAME,
    CONTROLS,
    ONLINE,
    TAB_COUNT
} tab;

static const char *const tab_names[TAB_COUNT] = {"Audio", "Video", "Game", "Controls", "Online"};

typedef struct options_screen {
    hfb_shell *shell;
    const hfb_game *game;
    tab tab;
    hfb_field name;
    hfb_controls_tab controls;
    hfb_server_tab server;
} options_screen;

static hfb_rect next_row(hfb_rect *column)
{
    return hfb_cut_top(column, 46, 8);
}

static void note(hfb_ui *ui, hfb_rect column, const char *text)
{
    hfb_cut_top(&column, 8, 0);
    hfb_draw_paragraph(hfb_ui_list(ui), column, (hfb_text_style){.size = 14, .color = HFB_DIM},
                       text);
}

static bool audio_tab(options_screen *self, hfb_ui *ui, hfb_rect column)
{
    hfb_settings *settings = &self->shell->profile.settings;
    bool changed = hfb_ui_slider(ui, next_row(&column), "Volume", &settings->volume);
    if (changed) {
        hfb_ui_play(ui, HFB_UI_PRESS);
    }
    changed |= hfb_ui_slider(ui, next_row(&column), "Music", &settings->music);
    changed |= hfb_ui_toggle(ui, next_row(&column), "Mute", &settings->muted);
    if (self->shell->audio == NULL) {
        note(ui, column, "No sound device was found, so the games are silent.");
    }
    return changed;
}

static bool video_tab(options_screen *self, hfb_ui *ui, hfb_rect column)
{
    hfb_settings *settings = &self->shell->profile.settings;
    bool changed = hfb_ui_toggle(ui, next_row(&column), "Full screen (F11)", &settings->fullscreen);
    changed |= hfb_ui_toggle(ui, next_row(&column), "Screen shake", &settings->shake);
    changed |= hfb_ui_toggle(ui, next_row(&column), "Flashes", &settings->flashes);
    return changed;
}

static void preference_row(options_screen *self, hfb_ui *ui, hfb_rect row, uint32_t index)
{
    hfb_profile *profile = &self->shell->profile;
    const hfb_preference *preference = &self->game->view->preferences[index];
    uint32_t *value =
        &hfb_profile_game(profile, self->game)->settings.view_settings.preferences[index];
    uint32_t count = 0;
    while (preference->choices[count] != NULL) {
        count++;
    }
    if (hfb_ui_choice(ui, row, preference->label, preference->choices[*value], count, value)) {
        hfb_profile_save_game_settings(profile, self->game);
    }
}

static bool game_tab(options_screen *self, hfb_ui *ui, hfb_rect column)
{
    hfb_ui_field(ui, self->shell->menus, next_row(&column), &self->name);
    for (uint32_t i = 0; i < self->game->view->preference_count; i++) {
        preference_row(self, ui, next_row(&column), i);
    }
    char folder[HFB_PATH_SIZE + 64];
    note(ui, column,
         hfb_text_format(folder, sizeof folder, "Your saves, replays, maps and mods are in %s",
                         self->shell->library->home.text));

    hfb_name *stored = &self->shell->profile.settings.name;
    hfb_name typed;
    hfb_error ignored;
    const bool changed = hfb_name_parse(hfb_span_of_text(self->name.text), &typed, &ignored) &&
                         strcmp(typed.text, stored->text) != 0;
    *stored = changed ? typed : *stored;
    return changed;
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    (void)on_top;
    options_screen *self = screen;
    hfb_page page = hfb_page_begin(self->shell, "Options", self->game->title);
    hfb_rect tabs = hfb_cut_left(&page.body, 200, 28);
    for (tab i = 0; i < TAB_COUNT; i++) {
        const hfb_button_desc button = {
            .label = tab_names[i], .lit = i == self->tab, .preferred = i == self->tab};
        self->tab = hfb_ui_button(ui, next_row(&tabs), &button) ? i : self->tab;
    }
    if (self->tab == CONTROLS) {
        hfb_controls_tab_frame(&self->controls, self->shell, self->game, &page);
        return;
    }
    if (self->tab == ONLINE) {
        hfb_server_tab_frame(&self->server, self->shell, hfb_cut_left(&page.body, 680, 0));
        return;
    }
    bool (*const frames[])(options_screen *, hfb_ui *, hfb_rect) = {
        [AUDIO] = audio_tab, [VIDEO] = video_tab, [GAME] = game_tab};
    if (frames[self->tab](self, ui, hfb_cut_left(&page.body, 680, 0))) {
        hfb_shell_apply_settings(self->shell);
    }
}

static const hfb_screen screen = {.title = "Options", .frame = frame, .draw = hfb_page_backdrop};

void hfb_show_options(hfb_shell *shell, const hfb_game *game)
{
    options_screen self = {
        .shell = shell,
        .game = game,
        .name = {.label = "Your name",
                 .max_characters = HFB_NAME_MAX_CHARACTERS,
                 .replacing = true},
    };
    hfb_text_copy(self.name.text, sizeof self.name.text, shell->profile.settings.name.text);
    hfb_menus_push(shell->menus, &screen, &self, sizeof self);
}
