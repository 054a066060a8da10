#include "games/4dtris/view/view_internal.h"

#define DRAG_RATE 0.008f // Radians to a canvas unit.
#define ORBIT_RATE 1.8f  // Radians a second.
#define LEAST_PITCH (-0.5f)
#define MOST_PITCH 1.2f

bool tetra_can(const tetra_view *view, tetra_action action)
{
    const tetra_game *game = view->game;
    if (action <= TETRA_DO_HOLD) {
        return tetra_has_move(&game->state.now.well, game->content.boxed,
                              tetra_move_for(action, view->yaw));
    }
    return action != TETRA_DO_UNDO || game->mode == TETRA_PRACTICE;
}

void tetra_act(const tetra_view *view, hfb_match *match, tetra_action action)
{
    if (action == TETRA_DO_BOT) {
        hfb_match_set_bot(match, 0, !hfb_match_has_bot(match, 0));
    } else if (action == TETRA_DO_HINT || action == TETRA_DO_UNDO) {
        hfb_match_send(match,
                       (hfb_command){.type = action == TETRA_DO_HINT ? TETRA_HINT : TETRA_UNDO});
    } else if (tetra_can(view, action) && !hfb_match_has_bot(match, 0)) {
        hfb_match_send(match, tetra_move_command(tetra_move_for(action, view->yaw)));
    }
}

static hfb_vec2 drag(tetra_view *view, hfb_ui *ui)
{
    const hfb_input *input = hfb_ui_input(ui);
    const bool started = hfb_ui_pressed(ui, "mouse left") > 0;
    if (started) {
        view->dragging = hfb_rect_holds(view->layout.well, input->pointer) ||
                         hfb_rect_holds(view->layout.slices, input->pointer);
    }
    view->dragging = view->dragging && input->held[0][hfb_control_find("mouse left")] > 0;
    return hfb_v2_scale(input->pointer_motion, view->dragging && !started ? DRAG_RATE : 0);
}

static void orbit(tetra_view *view, hfb_ui *ui, const hfb_frame *frame)
{
    const hfb_controller *keys = &frame->controllers[0];
    const hfb_vec2 held = {
        hfb_action_axis(keys, TETRA_DO_ORBIT_LEFT, TETRA_DO_ORBIT_RIGHT),
        hfb_action_axis(keys, TETRA_DO_ORBIT_UP, TETRA_DO_ORBIT_DOWN),
    };
    const hfb_vec2 swing = hfb_v2_along(drag(view, ui), held, ORBIT_RATE * frame->seconds);
    if (!tetra_is_flat(view) && (swing.x != 0 || swing.y != 0)) {
        view->yaw = hfb_angle_wrap(view->yaw - swing.x);
        view->pitch = HFB_CLAMP(view->pitch + swing.y, LEAST_PITCH, MOST_PITCH);
        tetra_coach_notice(view, TETRA_ORBITED);
    }
}

// Presses are taken in the order that they came, since moves do not commute.
void tetra_input(void *self, hfb_ui *ui, const hfb_frame *frame)
{
    tetra_view *view = self;
    const hfb_controller *keys = &frame->controllers[0];
    orbit(view, ui, frame);
    const bool reversed = hfb_action_held(keys, TETRA_DO_REVERSE) > 0.5f;
    for (uint32_t i = 0; i < keys->input->press_count; i++) {
        for (tetra_action action = 0; action <= TETRA_DO_UNDO; action++) {
            if (hfb_action_takes(keys, action, keys->input->presses[i])) {
                const bool turns = action >= TETRA_DO_TIP && action < TETRA_DO_LOWER;
                tetra_act(view, frame->match, turns && reversed ? action ^ 1 : action);
            }
        }
    }
}
