#include "hfb/ui/widgets.h"

#include <ctype.h>

#include "hfb/base/text.h"
#include "hfb/ui/layout.h"

#define CARD_FILL 0x131b33ffu

static const float corner = 6;
static const float padding = 14;

void hfb_ui_panel(hfb_ui *ui, hfb_rect rect)
{
    hfb_draw_box(hfb_ui_list(ui), rect, corner,
                 (hfb_style){.color = HFB_EDGE, .width = 1, .fill = HFB_PANEL});
}

float hfb_ui_caption(hfb_ui *ui, hfb_vec2 at, const char *text)
{
    char capitals[128];
    hfb_text_copy(capitals, sizeof capitals, text);
    for (char *letter = capitals; *letter != '\0'; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return hfb_draw_text(hfb_ui_list(ui), at,
                         (hfb_text_style){.size = 11, .color = HFB_DIM, .spacing = 1.5f}, capitals);
}

float hfb_ui_hint(hfb_ui *ui, hfb_vec2 at, const char *control, const char *text)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_text_style cap = {.size = 12, .bold = true, .align = HFB_CENTRE};
    const float width = fmaxf(hfb_text_width(list, cap, control) + 14, 22);
    hfb_draw_box(list, (hfb_rect){at.x, at.y - 11, width, 22}, 4,
                 (hfb_style){.color = hfb_fade(HFB_DIM, 0.6f), .width = 1, .fill = CARD_FILL});
    hfb_draw_text(list, hfb_v2(at.x + width / 2, at.y), cap, control);
    const hfb_text_style plain = {.size = 13, .color = HFB_DIM};
    return width + 8 + hfb_draw_text(list, hfb_v2(at.x + width + 8, at.y), plain, text);
}

void hfb_ui_lesson_frame(hfb_ui *ui, hfb_rect rect)
{
    hfb_draw_box(hfb_ui_list(ui), rect, 10,
                 (hfb_style){HFB_YELLOW, 1.2f, hfb_fade(HFB_PANEL, 0.92f), 5});
}

void hfb_ui_lesson(hfb_ui *ui, hfb_vec2 centre, const char *control, const char *text)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_text_style key = {16, HFB_YELLOW, .bold = true};
    const hfb_text_style words = {.size = 16};
    const float lead = control != NULL ? hfb_text_width(list, key, control) + 12 : 0;
    const float width = lead + hfb_text_width(list, words, text);
    const hfb_vec2 at = {centre.x - width / 2, centre.y};
    hfb_ui_lesson_frame(ui, (hfb_rect){at.x - 20, at.y - 18, width + 40, 36});
    hfb_draw_text(list, at, key, control != NULL ? control : "");
    hfb_draw_text(list, hfb_v2(at.x + lead, at.y), words, text);
}

void hfb_ui_readout(hfb_ui *ui, hfb_rect rect, const char *caption, hfb_color color,
                    const char *value)
{
    hfb_ui_caption(ui, hfb_v2(rect.x, rect.y + 16), caption);
    hfb_draw_text(
        hfb_ui_list(ui), hfb_v2(rect.x, rect.y + 38),
        (hfb_text_style){.size = 22, .color = color, .bold = true, .max_width = rect.w - 8}, value);
}

void hfb_ui_meter(hfb_ui *ui, hfb_rect rect, float fraction, hfb_color color)
{
    hfb_draw_box(hfb_ui_list(ui), rect, rect.h / 2, (hfb_style){.fill = hfb_fade(HFB_EDGE, 0.7f)});
    rect.w *= fminf(fraction, 1);
    if (fraction > 0) {
        hfb_draw_box(hfb_ui_list(ui), rect, rect.h / 2, (hfb_style){.fill = color});
    }
}

void hfb_ui_chevron(hfb_ui *ui, hfb_vec2 at, float angle, hfb_color color)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_vec2 points[] = {{-2, -4.5f}, {2.5f, 0}, {-2, 4.5f}};
    hfb_draw_save(list);
    hfb_draw_transform(list, (hfb_transform){.offset = at, .angle = angle});
    hfb_draw_polyline(list, points, 3, (hfb_style){.color = color, .width = 1.8f});
    hfb_draw_restore(list);
}

void hfb_ui_stars(hfb_ui *ui, hfb_vec2 at, float radius, uint32_t earned)
{
    const hfb_style bright = {HFB_YELLOW, 1.2f, hfb_fade(HFB_YELLOW, 0.8f), radius / 2};
    const hfb_style dark = {.color = hfb_fade(HFB_DIM, 0.5f), .width = 1.2f};
    for (uint32_t i = 0; i < 3; i++) {
        hfb_draw_star(hfb_ui_list(ui), hfb_v2(at.x + (float)i * radius * 2.4f, at.y), radius,
                      radius * 0.45f, 5, -HFB_PI / 2, i < earned ? bright : dark);
    }
}

hfb_widget hfb_ui_card(hfb_ui *ui, const hfb_widget_desc *desc, hfb_color color, bool lit)
{
    const hfb_widget widget = hfb_ui_widget(ui, desc);
    const hfb_color accent = desc->disabled ? HFB_DIM : color != 0 ? color : HFB_CYAN;
    const float tint = (lit ? 0.16f : 0) + 0.08f * widget.glow + 0.25f * widget.press;
    const hfb_color edge = lit ? hfb_mix(accent, HFB_WHITE, 0.6f * widget.glow)
                               : hfb_mix(HFB_EDGE, accent, widget.glow);
    const hfb_style style = {
        .color = edge,
        .width = 1 + 0.6f * widget.glow,
        .fill = hfb_mix(CARD_FILL, accent, tint),
        .glow = widget.glow > 0.02f ? 7 * widget.glow : 0,
    };
    hfb_draw_box(hfb_ui_list(ui), hfb_rect_inset(desc->rect, 1.5f * widget.press), corner, style);
    return widget;
}

bool hfb_ui_button(hfb_ui *ui, hfb_rect rect, const hfb_button_desc *desc)
{
    const hfb_widget_desc widget_desc = {
        .id = desc->id != NULL ? desc->id : desc->label,
        .index = desc->index,
        .rect = rect,
        .disabled = desc->disabled,
        .preferred = desc->preferred,
    };
    const hfb_widget widget = hfb_ui_card(ui, &widget_desc, desc->color, desc->lit);
    const hfb_color color = desc->color != 0 ? desc->color : desc->lit ? HFB_CYAN : HFB_TEXT;
    hfb_text_style style = {
        .size = desc->size > 0 ? desc->size : 16,
        .color = desc->disabled ? hfb_fade(HFB_DIM, 0.6f) : color,
        .bold = true,
        .align = HFB_CENTRE,
        .max_width = rect.w - 8,
    };
    hfb_vec2 at = hfb_rect_centre(rect);
    at.y -= desc->detail != NULL ? 10 : 0;
    hfb_draw_text(hfb_ui_list(ui), at, style, desc->label);
    if (desc->detail != NULL) {
        style.size = 12.5f;
        style.bold = false;
        style.color = desc->lit && !desc->disabled ? HFB_TEXT : HFB_DIM;
        hfb_draw_text(hfb_ui_list(ui), hfb_v2(at.x, at.y + 22), style, desc->detail);
    }
    return widget.clicked;
}

// A card with its label on the left. Leaves the room on the right in `rect`.
static hfb_widget labelled_row(hfb_ui *ui, hfb_rect *rect, const char *label, bool adjusts)
{
    const hfb_widget_desc desc = {.id = label, .rect = *rect, .adjusts = adjusts};
    const hfb_widget widget = hfb_ui_card(ui, &desc, 0, false);
    const hfb_text_style style = {
        .size = rect->h < 36 ? 13 : 15,
        .color = hfb_mix(HFB_DIM, HFB_TEXT, 0.5f + widget.glow / 2),
        .max_width = rect->w * 0.6f,
    };
    const hfb_vec2 at = {rect->x + padding, hfb_rect_centre(*rect).y};
    hfb_cut_left(rect, hfb_draw_text(hfb_ui_list(ui), at, style, label), 2 * padding);
    hfb_cut_right(rect, padding, 0);
    return widget;
}

bool hfb_ui_menu_button(hfb_ui *ui, hfb_rect rect)
{
    const hfb_widget widget =
        hfb_ui_card(ui, &(hfb_widget_desc){.id = "menu", .rect = rect}, 0, false);
    const hfb_vec2 middle = hfb_rect_centre(rect);
    for (int i = -1; i <= 1; i++) {
        const float y = middle.y + 5 * (float)i;
        hfb_draw_line(hfb_ui_list(ui), hfb_v2(middle.x - 7, y), hfb_v2(middle.x + 7, y),
                      (hfb_style){.color = HFB_DIM, .width = 2});
    }
    return widget.clicked;
}

bool hfb_ui_toggle(hfb_ui *ui, hfb_rect rect, const char *label, bool *value)
{
    const hfb_widget widget = labelled_row(ui, &rect, label, false);
    *value = *value != widget.clicked;
    const float on = (float)hfb_ui_ease(ui, label, *value);
    const hfb_rect track = hfb_centred(hfb_cut_right(&rect, 40, 10), 40, 20);
    const hfb_color color = hfb_mix(HFB_DIM, HFB_GREEN, on);
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_draw_box(list, track, 10, (hfb_style){color, 1, hfb_fade(color, 0.15f), 0});
    hfb_draw_circle(list, hfb_v2(track.x + 10 + 20 * on, track.y + 10), 6,
                    (hfb_style){.fill = color});
    hfb_draw_text(list, hfb_v2(rect.x + rect.w, track.y + 10),
                  (hfb_text_style){.size = 14, .color = color, .align = HFB_RIGHT},
                  *value ? "On" : "Off");
    return widget.clicked;
}

bool hfb_ui_slider(hfb_ui *ui, hfb_rect rect, const char *label, float *value)
{
    const float steps = 20;
    const hfb_widget widget = labelled_row(ui, &rect, label, true);
    const hfb_rect number = hfb_cut_right(&rect, 44, 10);
    const hfb_rect track = hfb_cut_right(&rect, fminf(rect.w, 260), 0);
    const float pointer = hfb_ui_input(ui)->pointer.x;
    const float before = *value;
    if (widget.step != 0) {
        *value += (float)widget.step / steps;
    } else if (widget.held && pointer > track.x - 40) {
        *value = (pointer - track.x) / track.w;
    }
    *value = HFB_CLAMP(roundf(*value * steps) / steps, 0, 1);
    const float middle = hfb_rect_centre(track).y;
    hfb_ui_meter(ui, hfb_centred(track, track.w, 4), *value, HFB_CYAN);
    hfb_draw_circle(hfb_ui_list(ui), hfb_v2(track.x + track.w * *value, middle), 7,
                    (hfb_style){HFB_CYAN, 1.5f, HFB_PANEL, 4});
    hfb_draw_textf(hfb_ui_list(ui), hfb_v2(number.x + number.w, middle),
                   (hfb_text_style){.size = 14, .align = HFB_RIGHT}, "%.0f%%", *value * 100);
    return *value != before;
}

bool hfb_ui_choice(hfb_ui *ui, hfb_rect rect, const char *label, const char *shown, uint32_t count,
                   uint32_t *value)
{
    const hfb_widget widget = labelled_row(ui, &rect, label, true);
    const hfb_text_style style = {
        .size = rect.h < 36 ? 13 : 15, .align = HFB_RIGHT, .max_width = rect.w - 32};
    const hfb_vec2 right = {rect.x + rect.w - 3, hfb_rect_centre(rect).y};
    const float width = hfb_draw_text(hfb_ui_list(ui), hfb_v2(right.x - 13, right.y), style, shown);
    const hfb_vec2 left = {right.x - 26 - width, right.y};
    const hfb_color color = hfb_mix(HFB_DIM, HFB_CYAN, widget.glow);
    hfb_ui_chevron(ui, left, HFB_PI, color);
    hfb_ui_chevron(ui, right, 0, color);

    const bool on_left_arrow = widget.held && fabsf(hfb_ui_input(ui)->pointer.x - left.x) < 14;
    const int step = widget.clicked ? (on_left_arrow ? -1 : 1) : widget.step;
    if (step == 0 || count < 2) {
        return false;
    }
    *value = (*value + count + (uint32_t)step) % count;
    return true;
}

static bool page_arrow(hfb_ui *ui, hfb_rect rect, int direction, bool disabled)
{
    const hfb_widget_desc desc = {
        .id = "pager", .index = direction + 1, .rect = rect, .disabled = disabled};
    const bool clicked = hfb_ui_card(ui, &desc, 0, false).clicked;
    hfb_ui_chevron(ui, hfb_rect_centre(rect), direction < 0 ? HFB_PI : 0,
                   disabled ? HFB_EDGE : HFB_TEXT);
    const bool back = direction < 0;
    const uint32_t presses = hfb_ui_pressed(ui, back ? "PageUp" : "PageDown") +
                             hfb_ui_pressed(ui, back ? "wheel up" : "wheel down") +
                             hfb_ui_pressed(ui, back ? "pad lb" : "pad rb");
    return !disabled && (clicked || presses > 0);
}

uint32_t hfb_ui_pager(hfb_ui *ui, hfb_rect rect, uint32_t items, uint32_t page_size, uint32_t *page)
{
    const uint32_t last = items > 0 ? (items - 1) / page_size : 0;
    *page = HFB_MIN(*page, last);
    if (last > 0) {
        *page -= page_arrow(ui, hfb_cut_left(&rect, 48, 0), -1, *page == 0);
        *page += page_arrow(ui, hfb_cut_right(&rect, 48, 0), 1, *page == last);
        hfb_draw_textf(hfb_ui_list(ui), hfb_rect_centre(rect),
                       (hfb_text_style){.size = 14, .color = HFB_DIM, .align = HFB_CENTRE},
                       "Page %u of %u", *page + 1, last + 1);
    }
    return *page * page_size;
}
