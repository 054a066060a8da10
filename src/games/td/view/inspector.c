// The numbers of one tower, and what can be done with it.
#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

// A tower that stands, or one that could be built.
typedef struct subject {
    uint32_t kind;
    const td_level *level;
    const td_level *next;  // May be NULL.
    const td_tower *tower; // May be NULL.
} subject;

static double damage_rate(const td_level *level)
{
    return td_level_damage_rate(level);
}

static double range(const td_level *level)
{
    return (double)level->range / TD_CELL;
}

static double slowing(const td_level *level)
{
    return td_level_effect(level, TD_SLOW).amount;
}

static double splash(const td_level *level)
{
    return (double)level->splash / TD_CELL;
}

static const struct figure {
    const char *label;
    double (*of)(const td_level *level);
    int decimals;
    const char *unit;
} figures[] = {
    {"Damage / s", damage_rate, 0, ""},
    {"Range", range, 1, ""},
    {"Slows by", slowing, 0, "%"},
    {"Splash", splash, 1, ""},
};

// A row with its label drawn. Returns where its value goes.
static hfb_vec2 row(hfb_draw_list *list, hfb_rect *area, const char *label)
{
    const hfb_rect line = hfb_cut_top(area, 20, 0);
    const float y = hfb_rect_centre(line).y;
    hfb_draw_text(list, hfb_v2(line.x, y), (hfb_text_style){.size = 13, .color = HFB_DIM}, label);
    return hfb_v2(line.x + line.w, y);
}

// The bar runs to what the tower has at its top level.
static void figure_row(const td_view *view, hfb_ui *ui, hfb_rect *area, const subject *shown,
                       const struct figure *figure)
{
    const td_tower_kind *kind = &view->game->content.towers[shown->kind];
    const double now = figure->of(shown->level);
    const double next = shown->next != NULL ? figure->of(shown->next) : now;
    const double most = fmax(figure->of(&kind->levels[kind->level_count - 1]), fmax(now, next));
    if (most <= 0) {
        return;
    }
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_vec2 at = row(list, area, figure->label);
    if (next != now) {
        at.x -= hfb_draw_textf(list, at,
                               (hfb_text_style){.size = 13, .color = HFB_GREEN, .align = HFB_RIGHT},
                               " › %.*f%s", figure->decimals, next, figure->unit);
    }
    hfb_draw_textf(list, at, (hfb_text_style){.size = 13, .align = HFB_RIGHT}, "%.*f%s",
                   figure->decimals, now, figure->unit);
    hfb_rect bar = hfb_cut_top(area, 4, 7);
    hfb_ui_meter(ui, bar, (float)(next / most), hfb_mix(HFB_PANEL, HFB_GREEN, 0.35f));
    bar.w *= (float)(now / most);
    hfb_draw_box(list, bar, 2, (hfb_style){.fill = view->looks.towers[shown->kind].base.color});
}

// The enemies that take more or less than full damage, as far as there is room.
static void matchups(const td_view *view, hfb_draw_list *list, hfb_rect area, uint32_t kind)
{
    const td_content *content = &view->game->content;
    for (uint32_t enemy = 0; enemy < content->enemy_count && area.h >= 22; enemy++) {
        const int32_t percent = content->towers[kind].against[enemy];
        if (percent == TD_WHOLE) {
            continue;
        }
        hfb_rect line = hfb_cut_top(&area, 22, 0);
        hfb_shape icon = view->looks.enemies[enemy];
        icon.location = hfb_rect_centre(hfb_cut_left(&line, 16, 8));
        icon.scale = 7;
        hfb_draw_shape(list, &icon);
        const hfb_text_style style = {
            .size = 13, .color = percent > TD_WHOLE ? HFB_GREEN : HFB_RED, .align = HFB_RIGHT};
        hfb_draw_textf(list, row(list, &line, content->enemies[enemy].plural), style, "%+d%%",
                       percent - TD_WHOLE);
    }
}

static void describe(const td_view *view, hfb_ui *ui, hfb_rect area, const subject *shown)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const td_label *label = &view->game->content.towers[shown->kind].label;
    const hfb_rect heading = hfb_cut_top(&area, 24, 6);
    const float y = hfb_rect_centre(heading).y;
    const hfb_text_style name = {.size = 19,
                                 .color = view->looks.towers[shown->kind].base.color,
                                 .bold = true,
                                 .max_width = heading.w - 60};
    hfb_draw_text(list, hfb_v2(heading.x, y), name, label->name);
    const hfb_text_style dim = {.size = 13, .color = HFB_DIM};
    hfb_draw_textf(list, hfb_v2(heading.x + heading.w, y),
                   (hfb_text_style){.size = 13, .color = HFB_DIM, .align = HFB_RIGHT}, "Level %u",
                   shown->tower != NULL ? shown->tower->level + 1 : 1);
    for (size_t i = 0; i < sizeof figures / sizeof figures[0]; i++) {
        figure_row(view, ui, &area, shown, &figures[i]);
    }
    if (shown->tower != NULL) {
        hfb_draw_textf(list, row(list, &area, "Kills"),
                       (hfb_text_style){.size = 13, .align = HFB_RIGHT}, "%u", shown->tower->kills);
    }
    hfb_cut_top(&area, 4, 0);
    if (area.h >= 16) {
        hfb_cut_top(&area, hfb_draw_paragraph(list, area, dim, label->help), 6);
    }
    matchups(view, list, area, shown->kind);
}

static const char *with_key(char *out, size_t size, const hfb_frame *frame, td_action action,
                            const char *text)
{
    char key[HFB_CONTROL_NAME_SIZE];
    hfb_action_label(&frame->controllers[0], action, key);
    return key[0] != '\0' ? hfb_text_format(out, size, "%s (%s)", text, key) : text;
}

// Takes its room from the bottom of `area`.
static void orders(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect *area,
                   const subject *shown)
{
    const td_tower tower = *shown->tower;
    char text[64];
    char label[96];
    hfb_text_format(text, sizeof text, "Sell for $%d", td_sell_price(view->game, &tower));
    const hfb_button_desc sell = {.label = with_key(label, sizeof label, frame, TD_DO_SELL, text),
                                  .id = "sell",
                                  .color = HFB_RED,
                                  .size = 13};
    const bool sold = hfb_ui_button(ui, hfb_cut_bottom(area, 32, 8), &sell);

    const td_level *next = shown->next;
    hfb_text_format(text, sizeof text, "$%d", next != NULL ? next->cost : 0);
    const hfb_button_desc upgrade = {
        .label = next != NULL ? with_key(label, sizeof label, frame, TD_DO_UPGRADE, "Upgrade")
                              : "Top level",
        .detail = next != NULL ? text : NULL,
        .id = "upgrade",
        .lit = next != NULL,
        .disabled = next == NULL || next->cost > view->game->state->money,
        .preferred = true,
    };
    if (hfb_ui_button(ui, hfb_cut_bottom(area, 52, 8), &upgrade)) {
        td_order_selected(view, frame->match, TD_UPGRADE, 0);
    }
    uint32_t targeting = tower.targeting;
    if (shown->level->delivery != TD_PULSE &&
        hfb_ui_choice(ui, hfb_cut_bottom(area, 30, 8), "Target", td_targeting_name(tower.targeting),
                      TD_TARGETING_COUNT, &targeting)) {
        td_order_selected(view, frame->match, TD_AIM, targeting);
    }
    if (sold) {
        td_order_selected(view, frame->match, TD_SELL, 0);
        view->hand.in_panel = false;
    }
}

// With no tower to describe: what the next wave brings.
static void briefing(const td_view *view, hfb_ui *ui, hfb_rect area)
{
    const td_game *game = view->game;
    hfb_draw_list *list = hfb_ui_list(ui);
    const uint32_t sent = game->state->waves_sent;
    const bool current = game->state->assault_count > 0 || sent == td_wave_count(game);
    const uint32_t number = sent - current;
    const td_wave *wave = &game->map.difficulty->waves[number];
    hfb_ui_caption(ui, hfb_v2(area.x, area.y + 6), current ? "On the field" : "Next wave");
    hfb_cut_top(&area, 26, 0);
    for (uint32_t i = 0; i < wave->group_count && area.h > 96; i++) {
        const td_group *group = &wave->groups[i];
        const td_enemy_kind *kind = &game->content.enemies[group->kind];
        hfb_rect entry = hfb_cut_top(&area, 92, 8);
        hfb_shape icon = view->looks.enemies[group->kind];
        icon.location = hfb_v2(entry.x + 15, entry.y + 16);
        hfb_cut_left(&entry, 36, 6);
        icon.scale = 13;
        hfb_draw_shape(list, &icon);
        hfb_draw_textf(list, hfb_v2(entry.x, entry.y + 10),
                       (hfb_text_style){.color = icon.color, .bold = true, .max_width = entry.w},
                       "%u %s", group->count, group->count == 1 ? kind->label.name : kind->plural);
        hfb_cut_top(&entry, 22, 0);
        const hfb_text_style value = {.size = 13, .align = HFB_RIGHT};
        char health[HFB_NUMBER_TEXT_SIZE];
        hfb_draw_text(list, row(list, &entry, "Health"), value,
                      hfb_text_grouped(health, (uint64_t)td_group_health(game, number, group)));
        hfb_draw_textf(list, row(list, &entry, "Bounty"), value, "$%d", kind->bounty);
        hfb_draw_textf(list, row(list, &entry, "Lives at stake"), value, "%d", kind->lives);
    }
}

void td_inspector(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect rect)
{
    hfb_ui_panel(ui, rect);
    hfb_rect area = hfb_rect_inset(rect, 12);
    const td_hand *hand = &view->hand;
    const int32_t kind = hand->browsing != TD_NO_TOOL ? hand->browsing : hand->tool;
    const td_tower *tower = td_selected_tower(view);
    if (kind != TD_NO_TOOL && (tower == NULL || hand->browsing != TD_NO_TOOL)) {
        const subject shown = {(uint32_t)kind, .level = td_level_of(view->game, (uint32_t)kind, 0)};
        describe(view, ui, area, &shown);
    } else if (tower != NULL) {
        const td_tower copy = *tower; // An order may change or remove the real one.
        const subject shown = {tower->kind, td_tower_level(view->game, tower),
                               td_tower_next_level(view->game, tower), &copy};
        hfb_ui_set_mode(ui, hand->in_panel ? HFB_UI_FULL : HFB_UI_POINTER);
        orders(view, ui, frame, &area, &shown);
        describe(view, ui, area, &shown);
    } else {
        briefing(view, ui, area);
    }
}
