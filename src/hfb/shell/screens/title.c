// A party game's own title screen, which waits for Start.
#include "hfb/shell/screens/screens_internal.h"

typedef struct title_screen {
    hfb_shell *shell;
    const hfb_game *game;
    hfb_backdrop backdrop;
    float seconds;
} title_screen;

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    title_screen *self = screen;
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_rect canvas = hfb_draw_canvas(list);
    const hfb_rect band = hfb_centred(canvas, canvas.w, 250);
    const hfb_vec2 centre = hfb_rect_centre(band);
    self->seconds += hfb_ui_seconds(ui);
    hfb_draw_box(list, band, 0, (hfb_style){.fill = hfb_fade(HFB_BACKGROUND, 0.75f)});
    hfb_text_style style = {
        .size = 84, .color = self->game->color, .bold = true, .align = HFB_CENTRE, .spacing = 6};
    hfb_draw_text(list, hfb_v2(centre.x, centre.y - 50), style, self->game->title);
    style = (hfb_text_style){.size = 18, .align = HFB_CENTRE};
    hfb_draw_text(list, hfb_v2(centre.x, centre.y + 18), style, self->game->tagline);
    style.color = hfb_fade(HFB_YELLOW, 0.75f + 0.25f * cosf(4 * self->seconds));
    style.bold = true;
    hfb_draw_text(list, hfb_v2(centre.x, centre.y + 78), style,
                  hfb_ui_input(ui)->last_used == HFB_PAD ? "Press Start"
                                                         : "Press Enter or click to start");
    if (!on_top) {
        return;
    }
    hfb_backdrop_run(&self->backdrop, self->shell, self->game);
    const hfb_widget_desc anywhere = {.id = "start", .rect = canvas, .preferred = true};
    if (hfb_ui_widget(ui, &anywhere).clicked || hfb_ui_pressed(ui, "pad start") > 0) {
        hfb_menus_pop(self->shell->menus);
        hfb_show_maps(self->shell, self->game);
    } else if (hfb_ui_back(ui)) {
        hfb_menus_pop(self->shell->menus);
    }
}

static void draw(void *screen, hfb_draw_list *list)
{
    title_screen *self = screen;
    hfb_backdrop_draw(&self->backdrop, list, hfb_draw_canvas(list));
}

static void close_title(void *screen)
{
    title_screen *self = screen;
    hfb_match_destroy(self->backdrop.match);
}

static const hfb_screen screen = {
    .title = "Title", .frame = frame, .draw = draw, .close = close_title};

void hfb_show_game(hfb_shell *shell, const hfb_game *game)
{
    const title_screen self = {.shell = shell, .game = game};
    if (game->party) {
        hfb_menus_push(shell->menus, &screen, &self, sizeof self);
    } else {
        hfb_show_maps(shell, game);
    }
}
