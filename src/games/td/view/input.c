// Clicks on the field, and actions, turned into commands.
#include "games/td/view/view_internal.h"

static const float zoom_step = 1.25f;
static const float auto_send_delay = 1; // Seconds, at the usual speed.

const td_tower *td_selected_tower(const td_view *view)
{
    return hfb_store_get(&view->game->store, view->hand.selected, TD_TOWERS);
}

int32_t td_kind_in_hand(const td_view *view)
{
    return view->hand.in_panel ? view->hand.browsing : view->hand.tool;
}

void td_order_selected(td_view *view, hfb_match *match, td_command_type type, uint32_t choice)
{
    const td_tower *tower = td_selected_tower(view);
    if (tower != NULL) {
        hfb_match_send(match, td_command(type, td_tower_cell(tower), choice));
    }
}

void td_take_tool(td_view *view, uint32_t kind)
{
    view->hand.tool = view->hand.tool == (int32_t)kind ? TD_NO_TOOL : (int32_t)kind;
    view->hand.selected = (hfb_id){0};
    view->hand.in_panel = false;
}

// Builds or selects at the cursor. The tool stays in hand for as long as it can be afforded.
static void use_cursor(td_view *view, hfb_match *match)
{
    td_hand *hand = &view->hand;
    hand->selected = td_tower_id_at(view->game, hand->cursor);
    if (td_selected_tower(view) != NULL || hand->tool == TD_NO_TOOL) {
        hand->tool = TD_NO_TOOL;
        return;
    }
    const uint32_t kind = (uint32_t)hand->tool;
    if (hfb_match_send(match, td_command(TD_BUILD, hand->cursor, kind)) &&
        td_level_of(view->game, kind, 0)->cost > view->game->state->money) {
        hand->tool = TD_NO_TOOL;
    }
}

static void follow_pointer(td_view *view, hfb_ui *ui, hfb_match *match)
{
    td_hand *hand = &view->hand;
    const hfb_input *input = hfb_ui_input(ui);
    const bool clicked = hfb_ui_pressed(ui, "mouse left") > 0;
    if (!clicked && input->pointer_motion.x == 0 && input->pointer_motion.y == 0) {
        return;
    }
    const bool over = hfb_rect_holds(view->camera.field, input->pointer) && !hfb_ui_has_pointer(ui);
    hand->dragging =
        (hand->dragging || (clicked && over)) && input->held[0][hfb_control_find("mouse left")] > 0;
    if (hand->dragging && !clicked) {
        td_camera_pan(&view->camera, input->pointer_motion);
    }
    const hfb_point cell = td_camera_cell(&view->camera, input->pointer);
    hand->in_panel = false;
    hand->on_field = over && td_map_holds(&view->game->map, cell);
    if (hand->on_field) {
        hand->cursor = cell;
    }
    if (clicked && hand->on_field) {
        use_cursor(view, match);
    }
}

// The left stick moves the cursor too, as it moves the focus in menus.
static int32_t presses(const hfb_ui *ui, const hfb_controller *keys, td_action action,
                       const char *stick)
{
    return (int32_t)(hfb_action_pressed(keys, action) + hfb_ui_pressed(ui, stick));
}

static void move_cursor(td_view *view, const hfb_ui *ui, const hfb_controller *keys)
{
    td_hand *hand = &view->hand;
    const td_map *map = &view->game->map;
    const int32_t x = presses(ui, keys, TD_DO_RIGHT, "pad lstick right") -
                      presses(ui, keys, TD_DO_LEFT, "pad lstick left");
    const int32_t y = presses(ui, keys, TD_DO_DOWN, "pad lstick down") -
                      presses(ui, keys, TD_DO_UP, "pad lstick up");
    if (x == 0 && y == 0) {
        return;
    }
    hand->cursor.x = HFB_CLAMP(hand->cursor.x + x, 0, map->width - 1);
    hand->cursor.y = HFB_CLAMP(hand->cursor.y + y, 0, map->height - 1);
    hand->on_field = true;
    hand->selected = td_tower_id_at(view->game, hand->cursor);
    td_camera_reveal(&view->camera, hand->cursor);
}

// With nothing in hand, choosing a cell hands the keys to the side panel.
static void choose_cell(td_view *view, hfb_ui *ui, hfb_match *match)
{
    td_hand *hand = &view->hand;
    const bool had_tool = hand->tool != TD_NO_TOOL;
    if (hand->on_field) {
        use_cursor(view, match);
        hand->in_panel = !had_tool;
        hfb_ui_focus(ui, NULL, 0);
    }
    hand->on_field = true;
    td_camera_reveal(&view->camera, hand->cursor);
}

static void cancel(td_view *view, hfb_ui *ui, const hfb_controller *keys)
{
    td_hand *hand = &view->hand;
    const bool busy = hand->in_panel || hand->tool != TD_NO_TOOL || td_selected_tower(view) != NULL;
    if (busy && (hfb_ui_back(ui) || hfb_action_pressed(keys, TD_DO_CANCEL) > 0)) {
        hand->selected = hand->in_panel ? hand->selected : (hfb_id){0};
        hand->tool = TD_NO_TOOL;
        hand->in_panel = false;
    }
}

// The selected tower's purchase; failing that, the latest that can still be undone.
static void undo(td_view *view, hfb_match *match)
{
    const td_tower *selected = td_selected_tower(view);
    td_receipts *receipts = &view->receipts;
    if (selected != NULL && td_unused_purchases(view->game, selected) > 0) {
        td_order_selected(view, match, TD_UNDO, 0);
        return;
    }
    while (receipts->count > 0) {
        const hfb_command command = td_command(TD_UNDO, receipts->cells[--receipts->count], 0);
        if (receipts->count == 0 || td_refusal(view->game, command) == NULL) {
            hfb_match_send(match, command);
            return;
        }
    }
}

// On a tower, this takes up its kind; on a free cell, it builds the latest kind again.
static void repeat_build(td_view *view, hfb_match *match)
{
    td_hand *hand = &view->hand;
    const td_tower *under = hand->on_field ? td_tower_at(view->game, hand->cursor) : NULL;
    if (under != NULL) {
        td_take_tool(view, under->kind);
    } else if (hand->latest != TD_NO_TOOL && hand->on_field) {
        hfb_match_send(match, td_command(TD_BUILD, hand->cursor, (uint32_t)hand->latest));
    } else if (hand->latest != TD_NO_TOOL) {
        td_take_tool(view, (uint32_t)hand->latest);
    }
}

// Upgrading at a choice of specialisations, on a pad, opens the panel to show both.
static void upgrade(td_view *view, hfb_ui *ui, hfb_match *match)
{
    const td_tower *tower = td_selected_tower(view);
    if (tower != NULL && td_tower_next_level(view->game, tower, 1) != NULL &&
        hfb_ui_input(ui)->last_used == HFB_PAD && !view->hand.in_panel) {
        view->hand.in_panel = true;
        hfb_ui_focus(ui, NULL, 0);
    } else {
        td_order_selected(view, match, TD_UPGRADE, 0);
    }
}

static void tower_keys(td_view *view, hfb_ui *ui, hfb_match *match, const hfb_controller *keys)
{
    for (uint32_t kind = 0; kind < HFB_MIN(view->game->content.tower_count, TD_TOWER_KEYS);
         kind++) {
        if (hfb_action_pressed(keys, TD_DO_TOWER + kind) > 0) {
            td_take_tool(view, kind);
        }
    }
    for (uint32_t i = hfb_action_pressed(keys, TD_DO_UPGRADE); i > 0; i--) {
        upgrade(view, ui, match);
    }
    if (hfb_action_pressed(keys, TD_DO_SPECIAL) > 0) {
        td_order_selected(view, match, TD_UPGRADE, 1);
    }
    for (uint32_t i = hfb_action_pressed(keys, TD_DO_UNDO); i > 0; i--) {
        undo(view, match);
    }
    if (hfb_action_pressed(keys, TD_DO_REPEAT) > 0) {
        repeat_build(view, match);
    }
    if (hfb_action_pressed(keys, TD_DO_SELL) > 0) {
        td_order_selected(view, match, TD_SELL, 0);
    }
    const td_tower *tower = td_selected_tower(view);
    if (tower != NULL && hfb_action_pressed(keys, TD_DO_AIM) > 0) {
        td_order_selected(view, match, TD_AIM, (tower->targeting + 1) % TD_TARGETING_COUNT);
    }
}

static void clock_keys(hfb_match *match, const hfb_controller *keys)
{
    for (uint32_t i = hfb_action_pressed(keys, TD_DO_SEND); i > 0; i--) {
        hfb_match_send(match, td_send_wave());
    }
    if (hfb_action_pressed(keys, TD_DO_PAUSE) % 2 == 1) {
        hfb_match_set_paused(match, !hfb_match_paused(match));
    }
    for (uint32_t i = hfb_action_pressed(keys, TD_DO_FASTER); i > 0; i--) {
        hfb_match_set_speed(match, hfb_match_speed(match) * 2);
    }
    for (uint32_t i = hfb_action_pressed(keys, TD_DO_SLOWER); i > 0; i--) {
        hfb_match_set_speed(match, hfb_match_speed(match) / 2);
    }
}

static void zoom_keys(td_view *view, const hfb_input *input, const hfb_controller *keys)
{
    const int steps = (int)hfb_action_pressed(keys, TD_DO_ZOOM_IN) -
                      (int)hfb_action_pressed(keys, TD_DO_ZOOM_OUT);
    if (steps == 0) {
        return;
    }
    const bool by_mouse = input->last_used == HFB_MOUSE;
    td_camera_zoom(&view->camera, powf(zoom_step, (float)steps),
                   by_mouse ? input->pointer : hfb_rect_centre(view->camera.field));
    if (!by_mouse && view->hand.on_field) {
        td_camera_reveal(&view->camera, view->hand.cursor);
    }
}

static void book_keys(td_view *view, hfb_ui *ui, hfb_match *match, const hfb_controller *keys)
{
    if (hfb_action_pressed(keys, TD_DO_PERKS) > 0) {
        td_toggle_book(view, ui, match, TD_PAGE_PERKS);
    } else if (hfb_action_pressed(keys, TD_DO_WAVES) > 0) {
        td_toggle_book(view, ui, match, TD_PAGE_WAVES);
    } else if (hfb_action_pressed(keys, TD_DO_GUIDE) > 0) {
        const bool reading = view->book.open && view->book.page == TD_PAGE_ENEMIES;
        td_toggle_book(view, ui, match, reading ? TD_PAGE_ENEMIES : TD_PAGE_TOWERS);
    }
}

static void auto_send(td_view *view, const hfb_frame *frame)
{
    view->auto_sends ^= hfb_action_pressed(&frame->controllers[0], TD_DO_AUTO) % 2 == 1;
    const bool clear = view->game->state->assault_count == 0;
    const float pace = hfb_match_paused(frame->match) ? 0 : (float)hfb_match_speed(frame->match);
    view->lull = view->auto_sends && clear ? view->lull + frame->seconds * pace : 0;
    if (view->lull > auto_send_delay && td_coming_wave(view->game, 0) != NULL) {
        hfb_match_send(frame->match, td_send_wave());
    }
}

void td_input(void *self, hfb_ui *ui, const hfb_frame *frame)
{
    td_view *view = self;
    const hfb_controller *keys = &frame->controllers[0];
    book_keys(view, ui, frame->match, keys);
    if (view->book.open || view->book.was_open) {
        return;
    }
    auto_send(view, frame);
    tower_keys(view, ui, frame->match, keys);
    follow_pointer(view, ui, frame->match);
    if (!view->hand.was_in_panel) {
        move_cursor(view, ui, keys);
        if (hfb_action_pressed(keys, TD_DO_CHOOSE) > 0) {
            choose_cell(view, ui, frame->match);
        }
    }
    cancel(view, ui, keys);
    clock_keys(frame->match, keys);
    zoom_keys(view, hfb_ui_input(ui), keys);
}
