// Pages of text: a game's description with its keys, and the program's About.
#include <string.h>

#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

enum {
    KEY_ROWS = 18,
    KEYS_A_PAGE = 2 * KEY_ROWS
};

typedef struct help_screen {
    hfb_shell *shell;
    const hfb_game *game;
    uint32_t page;
} help_screen;

// Flows the paragraphs over pages the size of `area`, draws one of them, and returns their number.
static uint32_t draw_prose(hfb_draw_list *list, hfb_rect area, const char *text, uint32_t shown,
                           hfb_color accent)
{
    const hfb_text_style body = {.size = 15, .color = hfb_mix(HFB_DIM, HFB_TEXT, 0.7f)};
    const hfb_text_style heading = {.size = 18, .color = accent, .bold = true};
    uint32_t page = 0;
    float y = 0;
    while (text != NULL && *text != '\0') {
        const bool is_heading = strncmp(text, "# ", 2) == 0;
        text += is_heading ? 2 : 0;
        const size_t length = strcspn(text, "\n");
        char paragraph[1024];
        hfb_text_format(paragraph, sizeof paragraph, "%.*s", (int)length, text);
        text += length + (text[length] != '\0');
        const hfb_text_style style = is_heading ? heading : body;
        const float height = hfb_paragraph_height(list, area.w, style, paragraph);
        y += is_heading && y > 0 ? 8 : 0;
        if (y > 0 && y + height + (is_heading ? 70 : 0) > area.h) {
            page++;
            y = 0;
        }
        if (page == shown) {
            hfb_draw_paragraph(list, (hfb_rect){area.x, area.y + y, area.w, 0}, style, paragraph);
        }
        y += height + (is_heading ? 3.0f : 8.0f);
    }
    return page + 1;
}

// Shows the controls for the device in use. Returns the number of pages.
static uint32_t draw_keys(const help_screen *self, hfb_ui *ui, hfb_rect area)
{
    const hfb_bindings *bindings =
        &hfb_profile_game(&self->shell->profile, self->game)->settings.bindings;
    const hfb_controller controller = {hfb_ui_input(ui), bindings, HFB_ANY_DEVICE};
    hfb_ui_caption(ui, hfb_v2(area.x, area.y + 8), "Controls");
    hfb_cut_top(&area, 26, 0);
    const uint32_t pages = bindings->count > KEYS_A_PAGE ? 2 : 1;
    const uint32_t first = HFB_MIN(self->page, pages - 1) * KEYS_A_PAGE;
    uint32_t place = 0;
    for (uint32_t i = first; i < HFB_MIN(bindings->count, first + KEYS_A_PAGE); i++) {
        char control[HFB_CONTROL_NAME_SIZE];
        if (hfb_action_label(&controller, i, control)[0] != '\0') {
            const hfb_rect cell =
                hfb_grid_cell(area, 2, KEY_ROWS, 0, place % KEY_ROWS * 2 + place / KEY_ROWS);
            hfb_ui_hint(ui, hfb_v2(cell.x, hfb_rect_centre(cell).y), control,
                        bindings->actions[i].label);
            place++;
        }
    }
    return pages;
}

static void help_frame(void *screen, hfb_ui *ui, bool on_top)
{
    (void)on_top;
    help_screen *self = screen;
    const hfb_game *game = self->game;
    hfb_page page = hfb_page_begin(self->shell, "Help", game->title);
    const hfb_rect keys = hfb_cut_right(&page.body, 500, 14);
    hfb_ui_panel(ui, keys);
    hfb_ui_panel(ui, page.body);
    const uint32_t key_pages = draw_keys(self, ui, hfb_rect_inset(keys, 18));
    const uint32_t text_pages = draw_prose(hfb_ui_list(ui), hfb_rect_inset(page.body, 22),
                                           game->help, self->page, game->color);
    hfb_ui_pager(ui, hfb_cut_left(&page.footer, 260, 0), HFB_MAX(key_pages, text_pages), 1,
                 &self->page);
}

static void about_frame(void *screen, hfb_ui *ui, bool on_top)
{
    (void)on_top;
    help_screen *self = screen;
    const hfb_app_desc *app = self->shell->library->app;
    hfb_page page = hfb_page_begin(self->shell, app->title, app->version);
    const hfb_rect panel = hfb_centred(page.body, 820, page.body.h);
    hfb_ui_panel(ui, panel);
    const uint32_t pages =
        draw_prose(hfb_ui_list(ui), hfb_rect_inset(panel, 26), app->about, self->page, HFB_CYAN);
    hfb_ui_pager(ui, hfb_cut_left(&page.footer, 260, 0), pages, 1, &self->page);
}

static const hfb_screen help = {.title = "Help", .frame = help_frame, .draw = hfb_page_backdrop};
static const hfb_screen about = {.title = "About", .frame = about_frame, .draw = hfb_page_backdrop};

void hfb_show_help(hfb_shell *shell, const hfb_game *game)
{
    const help_screen self = {.shell = shell, .game = game};
    hfb_menus_push(shell->menus, &help, &self, sizeof self);
}

void hfb_show_about(hfb_shell *shell)
{
    const help_screen self = {.shell = shell};
    hfb_menus_push(shell->menus, &about, &self, sizeof self);
}
