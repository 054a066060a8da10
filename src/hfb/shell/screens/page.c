#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

static const float margin = 32;

hfb_rect hfb_page_area(const hfb_ui *ui)
{
    const hfb_rect canvas = hfb_rect_inset(hfb_draw_canvas(hfb_ui_list(ui)), margin);
    return hfb_centred(canvas, fminf(canvas.w, 1360), fminf(canvas.h + 16, 820));
}

void hfb_page_hints(hfb_ui *ui, hfb_rect rect, bool can_go_back)
{
    const bool pad = hfb_ui_input(ui)->last_used == HFB_PAD;
    hfb_vec2 at = {rect.x + rect.w - (can_go_back ? 318.0f : 228.0f), hfb_rect_centre(rect).y};
    hfb_ui_hint(ui, at, pad ? "D-pad" : "Arrows", "Move");
    at.x += 120;
    hfb_ui_hint(ui, at, pad ? "A" : "Enter", "Choose");
    at.x += 122;
    if (can_go_back) {
        hfb_ui_hint(ui, at, pad ? "B" : "Esc", "Back");
    }
}

hfb_page hfb_page_begin(hfb_shell *shell, const char *title, const char *subtitle)
{
    hfb_ui *ui = shell->ui;
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_page page = {.body = hfb_page_area(ui)};
    page.corner = hfb_cut_top(&page.body, 44, 18);
    page.footer = hfb_cut_bottom(&page.body, 40, 18);

    hfb_vec2 at = {page.corner.x, hfb_rect_centre(page.corner).y};
    at.x += hfb_draw_text(list, at, (hfb_text_style){.size = 30, .bold = true}, title) + 16;
    if (subtitle != NULL) {
        const hfb_text_style dim = {.size = 17, .color = HFB_DIM};
        at.x += hfb_draw_text(list, hfb_v2(at.x, at.y + 4), dim, subtitle) + 16;
    }
    hfb_cut_left(&page.corner, at.x - page.corner.x, 0);

    hfb_page_hints(ui, hfb_cut_right(&page.footer, 320, 24), true);
    const hfb_rect back = hfb_cut_left(&page.footer, 130, 24);
    if (hfb_ui_button(ui, back, &(hfb_button_desc){.label = "Back"}) || hfb_ui_back(ui)) {
        hfb_menus_pop(shell->menus);
    }
    return page;
}

void hfb_page_backdrop(void *self, hfb_draw_list *list)
{
    (void)self;
    const int pitch = 80;
    const hfb_rect canvas = hfb_draw_canvas(list);
    const hfb_style style = {.color = hfb_fade(HFB_GRID, 0.45f), .width = 1};
    for (int x = pitch / 2; x < (int)canvas.w; x += pitch) {
        hfb_draw_line(list, hfb_v2((float)x + 0.5f, 0), hfb_v2((float)x + 0.5f, canvas.h), style);
    }
    for (int y = pitch / 2; y < (int)canvas.h; y += pitch) {
        hfb_draw_line(list, hfb_v2(0, (float)y + 0.5f), hfb_v2(canvas.w, (float)y + 0.5f), style);
    }
}
