// The numbers of one tower, and what can be done with it.
#include "games/td/view/view_internal.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

// A tower that stands, or one that could be built.
typedef struct subject {
    uint32_t kind;
    const td_level *level;
    const td_level *next;  // May be NULL.
    const td_tower *tower; // May be NULL.
    td_boost boost;
} subject;

static double damage_rate(const td_level *level, td_boost boost)
{
    return td_raised(td_raised(td_level_damage_rate(level), boost.damage), boost.rate);
}

static double range(const td_level *level, td_boost boost)
{
    return (double)td_raised(level->range, level->delivery == TD_PASSIVE ? 0 : boost.range) /
           TD_CELL;
}

static double slowing(const td_level *level, td_boost boost)
{
    (void)boost;
    return level->effects[TD_SLOW].amount;
}

static double strengthening(const td_level *level, td_boost boost)
{
    (void)boost;
    return level->boost.damage + level->effects[TD_MARK].amount;
}

static double income(const td_level *level, td_boost boost)
{
    (void)boost;
    return level->income;
}

static const struct figure {
    const char *label;
    double (*of)(const td_level *level, td_boost boost);
    int decimals;
    const char *unit;
} figures[] = {
    {"Damage / s", damage_rate, 0, ""},   {"Range", range, 1, ""},
    {"Slows by", slowing, 0, "%"},        {"Extra damage", strengthening, 0, "%"},
    {"Pays each wave, $", income, 0, ""},
};

// A row with its label drawn. Returns where its value goes.
static hfb_vec2 row(hfb_draw_list *list, hfb_rect *area, const char *label)
{
    const hfb_rect line = hfb_cut_top(area, 20, 0);
    const float y = hfb_rect_centre(line).y;
    hfb_draw_text(list, hfb_v2(line.x, y), (hfb_text_style){.size = 13, .color = HFB_DIM}, label);
    return hfb_v2(line.x + line.w, y);
}

// The bar runs to what the tower has at its best.
static void figure_row(const td_view *view, hfb_ui *ui, hfb_rect *area, const subject *shown,
                       const struct figure *figure)
{
    const td_tower_kind *kind = &view->game->content.towers[shown->kind];
    const double now = figure->of(shown->level, shown->boost);
    const double next = shown->next != NULL ? figure->of(shown->next, shown->boost) : now;
    double most = 0;
    for (uint32_t i = 0; i < kind->level_count + kind->special_count; i++) {
        most = fmax(most, figure->of(&kind->levels[i], shown->boost));
    }
    if (fmax(now, next) <= 0) {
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
static void matchups(const td_view *view, hfb_draw_list *list, hfb_rect area, const subject *shown)
{
    const td_content *content = &view->game->content;
    hfb_vec2 at = {area.x, area.y + 10};
    for (uint32_t enemy = 0; enemy < content->enemy_count; enemy++) {
        const int32_t percent = td_share_dealt(content, shown->kind, shown->level, enemy);
        const bool armoured = content->enemies[enemy].armour > 0;
        const bool obvious = shown->level->layers == TD_AIR && percent == 0;
        if (shown->level->effects[TD_DAMAGE].amount == 0 || obvious ||
            (percent == TD_WHOLE && !armoured)) {
            continue;
        }
        char text[TD_TEXT_SIZE];
        hfb_text_format(text, sizeof text, "%d%% to %s", percent, content->enemies[enemy].plural);
        const hfb_text_style style = {.size = 12,
                                      .color = percent >= TD_WHOLE ? HFB_GREEN : HFB_RED};
        const float width = 20 + hfb_text_width(list, style, text);
        if (at.x + width > area.x + area.w) {
            at = hfb_v2(area.x, at.y + 22);
        }
        if (at.y + 8 > area.y + area.h) {
            return;
        }
        td_draw_enemy_icon(list, &view->looks, enemy, hfb_v2(at.x + 8, at.y), 7);
        hfb_draw_text(list, hfb_v2(at.x + 20, at.y), style, text);
        at.x += width + 8;
    }
}

static void heading(const td_view *view, hfb_draw_list *list, hfb_rect line, const subject *shown)
{
    const td_tower_kind *kind = &view->game->content.towers[shown->kind];
    const float y = hfb_rect_centre(line).y;
    char text[TD_TEXT_SIZE];
    if (shown->tower == NULL) {
        hfb_text_format(text, sizeof text, "$%d", shown->level->cost);
    } else if (shown->level->name != NULL) {
        hfb_text_copy(text, sizeof text, shown->level->name);
    } else {
        hfb_text_format(text, sizeof text, "Level %u", shown->tower->level + 1);
    }
    if (shown->tower != NULL &&
        (shown->level->effects[TD_DAMAGE].amount > 0 || shown->tower->kills > 0)) {
        hfb_text_append(text, sizeof text, " · %u %s", shown->tower->kills,
                        shown->tower->kills == 1 ? "kill" : "kills");
    }
    const hfb_text_style dim = {
        .size = 13, .color = HFB_DIM, .align = HFB_RIGHT, .max_width = line.w * 0.6f};
    const float taken = hfb_draw_text(list, hfb_v2(line.x + line.w, y), dim, text);
    const hfb_text_style name = {.size = 19,
                                 .color = view->looks.towers[shown->kind].base.color,
                                 .bold = true,
                                 .max_width = line.w - taken - 8};
    hfb_draw_text(list, hfb_v2(line.x, y), name, kind->label.name);
}

// Leaves out a paragraph that does not fit.
static void paragraph(hfb_draw_list *list, hfb_rect *area, hfb_color color, const char *text)
{
    const hfb_text_style style = {.size = 12.5f, .color = color};
    if (hfb_paragraph_height(list, area->w, style, text) <= area->h) {
        hfb_cut_top(area, hfb_draw_paragraph(list, *area, style, text), 4);
    }
}

static void describe(const td_view *view, hfb_ui *ui, hfb_rect area, const subject *shown)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    heading(view, list, hfb_cut_top(&area, 22, 4), shown);
    for (size_t i = 0; i < HFB_COUNT(figures) && area.h >= 24; i++) {
        figure_row(view, ui, &area, shown, &figures[i]);
    }
    char text[TD_TEXT_SIZE];
    const char *help = shown->level->help != NULL
                           ? shown->level->help
                           : view->game->content.towers[shown->kind].label.help;
    paragraph(list, &area, HFB_TEXT, help);
    paragraph(list, &area, HFB_DIM, td_describe_level(shown->level, text));
    matchups(view, list, area, shown);
}

// Returns whether it is pointed at.
static bool upgrade_card(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect rect,
                         const td_level *next, uint32_t choice)
{
    const bool dear = next->cost > view->game->state->money;
    const hfb_widget_desc desc = {"upgrade", (int)choice, rect, dear, .preferred = choice == 0};
    const hfb_widget card = hfb_ui_card(ui, &desc, 0, !dear);
    hfb_draw_list *list = hfb_ui_list(ui);
    char label[TD_TEXT_SIZE];
    td_with_key(frame, choice == 0 ? TD_DO_UPGRADE : TD_DO_SPECIAL,
                next->name != NULL ? next->name : "Upgrade", label);
    const float y = next->name != NULL ? rect.y + 15 : hfb_rect_centre(rect).y;
    hfb_draw_text(list, hfb_v2(rect.x + 12, y),
                  (hfb_text_style){
                      .color = dear ? HFB_DIM : HFB_TEXT, .bold = true, .max_width = rect.w - 84},
                  label);
    hfb_draw_textf(list, hfb_v2(rect.x + rect.w - 12, y),
                   (hfb_text_style){.color = dear ? HFB_DIM : HFB_YELLOW, .align = HFB_RIGHT},
                   "$%d", next->cost);
    if (next->name != NULL) {
        hfb_draw_text(list, hfb_v2(rect.x + 12, y + 18),
                      (hfb_text_style){.size = 12, .color = HFB_DIM, .max_width = rect.w - 24},
                      next->help);
    }
    if (card.clicked) {
        td_order_selected(view, frame->match, TD_UPGRADE, choice);
    }
    return card.active;
}

static void refund_buttons(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect row,
                           const td_tower *tower)
{
    char text[32];
    char label[TD_TEXT_SIZE];
    const hfb_button_desc undo = {.label = td_with_key(frame, TD_DO_UNDO, "Undo", label),
                                  .id = "undo",
                                  .size = 13,
                                  .disabled = td_unused_purchases(view->game, tower) == 0};
    const bool undone = hfb_ui_button(ui, hfb_cut_right(&row, 104, 6), &undo);
    hfb_text_format(text, sizeof text, "Sell $%d", td_sell_price(view->game, tower));
    const hfb_button_desc sell = {.label = td_with_key(frame, TD_DO_SELL, text, label),
                                  .id = "sell",
                                  .color = HFB_RED,
                                  .size = 13};
    if (hfb_ui_button(ui, row, &sell) || undone) {
        td_order_selected(view, frame->match, undone ? TD_UNDO : TD_SELL, 0);
        view->hand.in_panel = false;
    }
}

// Takes its room from the bottom of `area`, and settles which upgrade the figures compare with.
static void orders(td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect *area,
                   subject *shown)
{
    const td_tower *tower = shown->tower;
    refund_buttons(view, ui, frame, hfb_cut_bottom(area, 30, 6), tower);
    for (uint32_t choice = TD_MAX_SPECIALS; choice-- > 0;) {
        const td_level *next = td_tower_next_level(view->game, tower, choice);
        if (next != NULL) {
            const hfb_rect rect = hfb_cut_bottom(area, next->name != NULL ? 46 : 40, 6);
            const bool pointed = upgrade_card(view, ui, frame, rect, next, choice);
            shown->next = pointed || next->name == NULL ? next : shown->next;
        }
    }
    uint32_t targeting = tower->targeting;
    char label[TD_TEXT_SIZE];
    if (shown->level->delivery < TD_PULSE &&
        hfb_ui_choice(ui, hfb_cut_bottom(area, 28, 4),
                      td_with_key(frame, TD_DO_AIM, "Target", label),
                      td_targeting_name(tower->targeting), TD_TARGETING_COUNT, &targeting)) {
        td_order_selected(view, frame->match, TD_AIM, targeting);
    }
}

// With no tower to describe: what the wave brings, and what to do about it.
static void briefing(const td_view *view, hfb_ui *ui, hfb_rect area)
{
    const td_game *game = view->game;
    hfb_draw_list *list = hfb_ui_list(ui);
    const uint32_t sent = game->state->waves_sent;
    const bool current = game->state->assault_count > 0 || sent == td_wave_count(game);
    const uint32_t number = sent - current;
    const td_wave *wave = &game->map.difficulty->waves[number];
    hfb_ui_caption(ui, hfb_v2(area.x, area.y + 6), current ? "On the field" : "Next wave");
    hfb_cut_top(&area, 24, 0);
    for (uint32_t i = 0; i < wave->group_count && area.h >= 58; i++) {
        const td_group *group = &wave->groups[i];
        const td_enemy_kind *kind = &game->content.enemies[group->kind];
        hfb_rect entry = hfb_cut_top(&area, 58, 12);
        td_draw_enemy_icon(list, &view->looks, group->kind, hfb_v2(entry.x + 15, entry.y + 18), 13);
        hfb_cut_left(&entry, 34, 6);
        char text[TD_TEXT_SIZE];
        hfb_text_style style = {.size = 12.5f, .color = HFB_DIM, .align = HFB_RIGHT};
        const float taken =
            hfb_draw_textf(list, hfb_v2(entry.x + entry.w, entry.y + 10), style, "%s hp",
                           hfb_text_grouped(text, (uint64_t)td_group_health(game, number, group)));
        hfb_draw_text(list, hfb_v2(entry.x, entry.y + 10),
                      (hfb_text_style){.color = view->looks.enemies[group->kind].color,
                                       .bold = true,
                                       .max_width = entry.w - taken - 6},
                      td_describe_group(&game->content, group, text));
        style = (hfb_text_style){.size = 13, .color = HFB_DIM, .max_width = entry.w};
        hfb_draw_text(list, hfb_v2(entry.x, entry.y + 30), style, kind->label.help);
        style.color = HFB_TEXT;
        hfb_draw_text(list, hfb_v2(entry.x, entry.y + 48), style, kind->counter);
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
        const subject shown = {(uint32_t)kind, .level = td_level_of(view->game, (uint32_t)kind, 0),
                               .boost = view->game->state->gains.boost};
        describe(view, ui, area, &shown);
    } else if (tower != NULL) {
        const td_tower copy = *tower; // An order may change or remove the real one.
        subject shown = {tower->kind, td_tower_level(view->game, tower), NULL, &copy, tower->boost};
        hfb_ui_set_mode(ui, hand->in_panel ? HFB_UI_FULL : HFB_UI_POINTER);
        orders(view, ui, frame, &area, &shown);
        describe(view, ui, area, &shown);
    } else {
        briefing(view, ui, area);
    }
}
