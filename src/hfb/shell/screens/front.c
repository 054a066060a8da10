// The front screen: a card for each game, and the selected one played live by its bot.
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

static const float dwell = 0.25f; // On a card before it is selected, so passing over is harmless.

typedef struct front {
    hfb_shell *shell;
    const hfb_game *game;
    hfb_backdrop backdrop;
    hfb_path save;
    char save_detail[128];
    hfb_rect stage;
    float pointed_seconds;
    float seconds;
} front;

static void find_save(void *screen)
{
    front *self = screen;
    self->save = hfb_profile_latest_save(&self->shell->profile, self->game);
    hfb_replay_header header;
    hfb_error error;
    char time[HFB_NUMBER_TEXT_SIZE];
    if (self->save.text[0] != '\0' && hfb_replay_load_header(self->save.text, &header, &error)) {
        const hfb_setup_title title =
            hfb_library_title(self->shell->library, self->game, &header.setup);
        hfb_text_format(self->save_detail, sizeof self->save_detail, "%s · %s", title.text,
                        hfb_text_duration(time, header.ticks / HFB_TICK_RATE));
    } else {
        hfb_text_copy(self->save_detail, sizeof self->save_detail, "Cannot be read");
    }
}

static void draw_emblem(hfb_draw_list *list, const hfb_game *game, hfb_vec2 at, float seconds)
{
    hfb_draw_save(list);
    hfb_draw_transform(list, (hfb_transform){.offset = at});
    if (game->draw_emblem != NULL) {
        game->draw_emblem(list, seconds);
    } else {
        const hfb_color color = game->color != 0 ? game->color : HFB_CYAN;
        hfb_draw_ngon(list, hfb_v2(0, 0), 24, 6, seconds / 2,
                      (hfb_style){color, 2, hfb_fade(color, 0.15f), 8});
    }
    hfb_draw_restore(list);
}

// Returns whether the pointer is on it.
static bool game_card(front *self, hfb_ui *ui, hfb_rect rect, const hfb_game *game)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const bool selected = game == self->game;
    const hfb_widget_desc desc = {.id = game->rules->id, .rect = rect, .preferred = selected};
    const hfb_widget card = hfb_ui_card(ui, &desc, game->color, selected);
    const bool by_mouse = hfb_ui_input(ui)->last_used == HFB_MOUSE;
    if (card.clicked || (card.active && (!by_mouse || self->pointed_seconds > dwell))) {
        self->game = game;
    }
    if (card.clicked && !by_mouse && self->backdrop.game == game && self->save.text[0] != '\0') {
        hfb_ui_focus(ui, "Continue", 0);
    } else if (card.clicked) {
        hfb_show_game(self->shell, game);
    }
    draw_emblem(list, game, hfb_rect_centre(hfb_cut_left(&rect, 88, 0)),
                selected ? self->seconds : 0);
    const float middle = hfb_rect_centre(rect).y;
    hfb_draw_text(list, hfb_v2(rect.x, middle - 19),
                  (hfb_text_style){.size = 20, .bold = true, .max_width = rect.w - 12},
                  game->title);
    hfb_draw_paragraph(list, (hfb_rect){rect.x, middle - 4, rect.w - 12, 40},
                       (hfb_text_style){.size = 13, .color = HFB_DIM},
                       game->tagline != NULL ? game->tagline : "");
    return card.active && by_mouse && !selected;
}

static void left_column(front *self, hfb_ui *ui, hfb_rect column)
{
    hfb_shell *shell = self->shell;
    const hfb_app_desc *app = shell->library->app;
    const hfb_rect heading = hfb_cut_top(&column, 60, 14);
    const hfb_text_style logo = {.size = 44, .bold = true, .spacing = 2, .max_width = heading.w};
    const float width =
        hfb_draw_text(hfb_ui_list(ui), hfb_v2(heading.x, heading.y + 22), logo, app->title);
    hfb_draw_line(hfb_ui_list(ui), hfb_v2(heading.x + 2, heading.y + 54),
                  hfb_v2(heading.x + width - 2, heading.y + 54),
                  (hfb_style){.color = HFB_CYAN, .width = 2, .glow = 10});

    const hfb_rect row = hfb_cut_bottom(&column, 44, 16);
    const uint32_t rows = HFB_MAX(app->game_count, 5);
    bool pointing = false;
    for (uint32_t i = 0; i < app->game_count; i++) {
        pointing |= game_card(self, ui, hfb_grid_cell(column, 1, rows, 10, i), app->games[i]);
    }
    self->pointed_seconds = pointing ? self->pointed_seconds + hfb_ui_seconds(ui) : 0;

    if (hfb_ui_button(ui, hfb_grid_cell(row, 3, 1, 10, 0),
                      &(hfb_button_desc){.label = "Options"})) {
        hfb_show_options(shell, self->game);
    }
    if (hfb_ui_button(ui, hfb_grid_cell(row, 3, 1, 10, 1), &(hfb_button_desc){.label = "About"})) {
        hfb_show_about(shell);
    }
    if (hfb_ui_button(ui, hfb_grid_cell(row, 3, 1, 10, 2), &(hfb_button_desc){.label = "Quit"})) {
        hfb_menus_pop(shell->menus);
    }
}

static void show_best_scores(hfb_shell *shell, const hfb_game *game)
{
    hfb_show_scores(shell, game, NULL);
}

static void game_buttons(front *self, hfb_ui *ui, hfb_rect row)
{
    hfb_shell *shell = self->shell;
    const bool has_save = self->save.text[0] != '\0';
    const hfb_button_desc resume = {
        .label = "Continue", .detail = self->save_detail, .color = HFB_GREEN, .lit = true};
    if (has_save && hfb_ui_button(ui, hfb_cut_left(&row, 200, 10), &resume)) {
        hfb_continue_game(shell, self->save.text);
    }
    const hfb_button_desc play = {.label = has_save ? "New game" : "Play",
                                  .id = "Play",
                                  .color = HFB_GREEN,
                                  .size = has_save ? 16 : 22,
                                  .lit = !has_save};
    if (hfb_ui_button(ui, hfb_cut_left(&row, has_save ? 150 : 260, 10), &play)) {
        hfb_show_game(shell, self->game);
    }
    const struct {
        const char *label;
        bool offered;
        void (*show)(hfb_shell *shell, const hfb_game *game);
    } links[] = {
        {"High scores", !self->game->party, show_best_scores},
        {"Replays", true, hfb_show_replays},
        {"Help", true, hfb_show_help},
        {"Editor", self->game->editor != NULL, hfb_show_maps_to_edit},
    };
    const uint32_t count = 2u + links[0].offered + links[3].offered;
    for (uint32_t i = 0, place = 0; i < HFB_COUNT(links); i++) {
        const hfb_button_desc button = {.label = links[i].label};
        if (links[i].offered &&
            hfb_ui_button(ui, hfb_grid_cell(row, count, 1, 10, place++), &button)) {
            links[i].show(shell, self->game);
        }
    }
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    front *self = screen;
    self->seconds += hfb_ui_seconds(ui);
    hfb_rect area = hfb_page_area(ui);
    left_column(self, ui, hfb_cut_left(&area, 350, 28));
    if (self->backdrop.game != self->game) {
        find_save(self);
    }
    if (on_top) {
        hfb_backdrop_run(&self->backdrop, self->shell, self->game);
    }
    hfb_page_hints(ui, hfb_cut_bottom(&area, 44, 16), false);
    game_buttons(self, ui, hfb_cut_top(&area, 60, 14));
    self->stage = area;
    hfb_draw_box(hfb_ui_list(ui), area, 6, (hfb_style){.color = HFB_EDGE, .width = 1});
}

static void draw(void *screen, hfb_draw_list *list)
{
    front *self = screen;
    hfb_backdrop_draw(&self->backdrop, list, self->stage);
}

static void close_front(void *screen)
{
    front *self = screen;
    hfb_match_destroy(self->backdrop.match);
}

static const hfb_screen screen = {
    .frame = frame, .draw = draw, .resume = find_save, .close = close_front};

void hfb_show_front(hfb_shell *shell, const hfb_game *game)
{
    const front self = {.shell = shell,
                        .game = game != NULL ? game : shell->library->app->games[0]};
    hfb_menus_push(shell->menus, &screen, &self, sizeof self);
}
