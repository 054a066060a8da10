// The panel on the right: the coming pieces, a card for each turn, and a button for all else.
#include "games/4dtris/view/view_internal.h"

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

#define GAP 4.0f
#define CAPTION_HEIGHT 20.0f
#define BUTTON_HEIGHT 38.0f
#define TALLEST_CARD 84.0f

typedef struct panel {
    tetra_view *view;
    hfb_ui *ui;
    const hfb_frame *frame;
    hfb_rect area; // What is left.
} panel;

static bool is_hinted(const tetra_view *view, tetra_action action)
{
    return view->hinting && action <= TETRA_DO_HOLD &&
           view->hint.route.moves[0] == tetra_move_for(action, view->yaw);
}

static void caption(panel *self, const char *text)
{
    const hfb_rect row = hfb_cut_top(&self->area, CAPTION_HEIGHT, 0);
    hfb_ui_caption(self->ui, hfb_v2(row.x + 2, row.y + 10), text);
}

// A card with a picture of `piece`, which may be NULL, beside the action's key.
static hfb_widget card(const panel *self, hfb_rect rect, tetra_action action,
                       const tetra_piece *piece, hfb_color color)
{
    const bool hinted = is_hinted(self->view, action);
    const hfb_widget widget =
        hfb_ui_card(self->ui, &(hfb_widget_desc){.id = tetra_actions[action].id, .rect = rect},
                    hinted ? TETRA_HINT_COLOR : 0, hinted);
    char key[HFB_CONTROL_NAME_SIZE];
    tetra_key_label(&self->frame->controllers[0], action, key);
    hfb_draw_list *list = hfb_ui_list(self->ui);
    const hfb_text_style style = {
        .size = key[0] != '\0' && key[1] != '\0' ? 11 : 15, .bold = true, .max_width = rect.w / 2};
    const float width =
        hfb_draw_text(list, hfb_v2(rect.x + 8, hfb_rect_centre(rect).y), style, key);
    hfb_cut_left(&rect, fmaxf(width, 12) + 9, 0);
    if (piece != NULL) {
        tetra_draw_icon(self->view, list, rect, piece, color);
    }
    if (widget.clicked) {
        tetra_act(self->view, self->frame->match, action);
    }
    return widget;
}

static void coming_pieces(panel *self)
{
    const tetra_game *game = self->view->game;
    const tetra_position *now = &game->state.now;
    hfb_ui_caption(self->ui, hfb_v2(self->area.x + self->area.w - 74, self->area.y + 10), "Hold");
    caption(self, "Next");
    hfb_rect row = hfb_cut_top(&self->area, 56, GAP);
    const bool holding = now->held != TETRA_NO_KIND;
    const tetra_piece held = {.shape = game->content.kinds[holding ? now->held : 0].shape};
    card(self, hfb_cut_right(&row, 76, GAP), TETRA_DO_HOLD, holding ? &held : NULL,
         game->state.flight.swapped ? HFB_DIM : TETRA_PIECE_COLOR);
    hfb_ui_panel(self->ui, row);
    for (uint32_t i = 0; i < TETRA_NEXT_COUNT; i++) {
        const tetra_piece next = {.shape = game->content.kinds[now->next[i]].shape};
        tetra_draw_icon(self->view, hfb_ui_list(self->ui),
                        hfb_grid_cell(row, TETRA_NEXT_COUNT, 1, 0, i), &next,
                        i == 0 ? TETRA_PIECE_COLOR : HFB_DIM);
    }
}

static void turn_card(const panel *self, hfb_rect rect, tetra_action action)
{
    tetra_view *view = self->view;
    const tetra_position *now = &view->game->state.now;
    const tetra_move move = tetra_move_for(action, view->yaw);
    tetra_piece turned = now->piece;
    const bool free = tetra_try(&now->well, &turned, move);
    const bool changes = tetra_shape_key(&turned.shape, (hfb_cell4){0}) !=
                         tetra_shape_key(&now->piece.shape, (hfb_cell4){0});
    if (card(self, rect, action, free ? &turned : NULL, changes ? TETRA_PIECE_COLOR : HFB_DIM)
            .active &&
        hfb_ui_input(self->ui)->last_used == HFB_MOUSE) {
        view->previewed = (int)move;
    }
    if (!free) {
        const hfb_text_style style = {.size = 12, .color = HFB_DIM, .align = HFB_CENTRE};
        hfb_draw_text(hfb_ui_list(self->ui), hfb_v2_add(hfb_rect_centre(rect), hfb_v2(14, 0)),
                      style, "Blocked");
    }
}

static void turn_cards(panel *self)
{
    const float rows = tetra_stands(self->view) ? 3 : HFB_PLANE_COUNT;
    const float height =
        fminf(floorf((self->area.h - 2 * CAPTION_HEIGHT) / rows) - GAP, TALLEST_CARD);
    self->view->previewed = -1;
    for (tetra_action action = TETRA_DO_TIP; action < TETRA_DO_LOWER; action += 2) {
        if (!tetra_can(self->view, action)) {
            continue;
        }
        if (action == TETRA_DO_TIP || action == TETRA_DO_SPIN) {
            caption(self, action == TETRA_DO_TIP ? "Turn across levels" : "Turn within a level");
        }
        const hfb_rect row = hfb_cut_top(&self->area, height, GAP);
        turn_card(self, hfb_grid_cell(row, 2, 1, GAP, 0), action);
        turn_card(self, hfb_grid_cell(row, 2, 1, GAP, 1), action + 1);
    }
}

// An arrow key is drawn, since its name would read as a second direction.
static void draw_key(hfb_ui *ui, hfb_vec2 at, float width, const char *key)
{
    static const char *const arrows[] = {"Right", "Down", "Left", "Up"};
    for (size_t i = 0; i < HFB_COUNT(arrows); i++) {
        if (hfb_text_matches(key, arrows[i])) {
            hfb_ui_chevron(ui, at, (float)i * HFB_PI / 2, HFB_DIM);
            return;
        }
    }
    const hfb_text_style style = {
        .size = 12, .color = HFB_DIM, .bold = true, .align = HFB_CENTRE, .max_width = width};
    hfb_draw_text(hfb_ui_list(ui), at, style, key);
}

static void button(const panel *self, hfb_rect rect, tetra_action action)
{
    const bool lit = is_hinted(self->view, action) ||
                     (action == TETRA_DO_BOT && hfb_match_has_bot(self->frame->match, 0));
    const hfb_widget_desc desc = {.id = tetra_actions[action].id, .rect = rect};
    if (hfb_ui_card(self->ui, &desc, lit ? TETRA_HINT_COLOR : 0, lit).clicked) {
        tetra_act(self->view, self->frame->match, action);
    }
    const hfb_vec2 middle = hfb_rect_centre(rect);
    const hfb_text_style style = {.size = 13, .bold = true, .align = HFB_CENTRE};
    hfb_draw_text(hfb_ui_list(self->ui), hfb_v2(middle.x, middle.y - 8), style,
                  tetra_actions[action].label);
    char key[HFB_CONTROL_NAME_SIZE];
    draw_key(self->ui, hfb_v2(middle.x, middle.y + 8), rect.w - 6,
             tetra_key_label(&self->frame->controllers[0], action, key));
}

// A row, from the bottom, of those of the actions that this game has.
static void buttons(panel *self, const tetra_action *actions, size_t count)
{
    uint32_t shown = 0;
    for (size_t i = 0; i < count; i++) {
        shown += tetra_can(self->view, actions[i]);
    }
    const hfb_rect row = shown > 0 ? hfb_cut_bottom(&self->area, BUTTON_HEIGHT, GAP) : self->area;
    for (uint32_t i = 0, place = 0; i < count; i++) {
        if (tetra_can(self->view, actions[i])) {
            button(self, hfb_grid_cell(row, shown, 1, GAP, place++), actions[i]);
        }
    }
}

void tetra_panel(tetra_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect area)
{
    static const tetra_action sideways[] = {TETRA_DO_LEFT, TETRA_DO_AWAY + 1, TETRA_DO_LEFT + 1};
    static const tetra_action others[] = {TETRA_DO_UP + 1, TETRA_DO_AWAY, TETRA_DO_UP};
    static const tetra_action falls[] = {TETRA_DO_LOWER, TETRA_DO_DROP};
    static const tetra_action helps[] = {TETRA_DO_HINT, TETRA_DO_BOT, TETRA_DO_UNDO};
    panel self = {view, ui, frame, area};
    if (!view->game->content.boxed) {
        coming_pieces(&self);
    }
    if (view->role == HFB_PLAYING) {
        buttons(&self, helps, HFB_COUNT(helps));
        buttons(&self, falls, HFB_COUNT(falls));
        buttons(&self, sideways, HFB_COUNT(sideways));
        buttons(&self, others, HFB_COUNT(others));
    }
    turn_cards(&self);
}
