// The first level's prompts: one at a time, each until the player has done it.
#include "games/sling/view/view_internal.h"

#include "hfb/base/text.h"

typedef struct prompt {
    uint32_t wave;          // It waits for this many to be cleared.
    const char *with_mouse; // And with anything, if there is no `before`.
    const char *before;     // With keys or a pad: these words, the control, and those.
    sling_action action;
    const char *after;
} prompt;

static const prompt prompts[SLING_LESSON_COUNT] = {
    [SLING_LEARN_FIRE] = {0, "Press on the shape, drag down and let go. Or hold Space.", "Hold ",
                          SLING_KEY_PULL, " to pull the sling back, and let go to fire."},
    [SLING_LEARN_HIT] = {.with_mouse = "Let go when the arc turns green."},
    [SLING_LEARN_AIM] = {1, "Press on a pink shape to face it, then drag down.",
                         "Turn left and right to aim, or press ", SLING_KEY_FACE,
                         " to face the nearest."},
    [SLING_LEARN_TURN] = {2, "They come from all sides. Click a dot on the radar to turn there.",
                          "They come from all sides. Turn, or press ", SLING_KEY_FACE,
                          " to face the nearest."},
    [SLING_LEARN_CHOOSE] = {1, "Click the cube, below, and blast a whole pack.", "Press ",
                            SLING_KEY_NEXT,
                            " for the next shot, the cube, and blast a whole pack."},
    [SLING_LEARN_COMBO] = {1, .with_mouse = "Shatter several with one shot for a combo."},
    [SLING_LEARN_BUY] = {1,
                         .with_mouse = "Spend your coins on an upgrade, then call the next wave."},
    [SLING_LEARN_EARN] = {1, .with_mouse =
                                 "Shattered shapes pay coins, which buy upgrades between waves."},
};

static bool is_timely(const sling_game *game, sling_lesson lesson)
{
    const bool shopping = !game->state->fighting && game->state->cleared > 0;
    switch (lesson) {
    case SLING_LEARN_BUY:
        return sling_why_not_buy(game, SLING_POWER) == NULL;
    case SLING_LEARN_EARN:
        return shopping && game->state->bought == 0;
    default:
        return !shopping;
    }
}

static const prompt *due_prompt(const sling_view *view)
{
    const sling_state *state = view->game->state;
    for (sling_lesson lesson = 0; lesson < SLING_LESSON_COUNT; lesson++) {
        if (is_timely(view->game, lesson) && !view->learned[lesson] &&
            state->cleared >= prompts[lesson].wave) {
            return &prompts[lesson];
        }
    }
    return NULL;
}

void sling_coach(const sling_view *view, hfb_ui *ui, const hfb_frame *frame)
{
    const prompt *due = due_prompt(view);
    if (due == NULL) {
        return;
    }
    char text[160];
    char key[HFB_CONTROL_NAME_SIZE];
    if (due->before == NULL || hfb_ui_input(ui)->last_used == HFB_MOUSE) {
        hfb_text_copy(text, sizeof text, due->with_mouse);
    } else {
        hfb_text_format(text, sizeof text, "%s%s%s", due->before,
                        hfb_action_label(&frame->controllers[0], due->action, key), due->after);
    }
    const hfb_vec2 below_toasts = {hfb_rect_centre(frame->area).x, frame->area.y + 135};
    hfb_ui_lesson(ui, below_toasts, NULL, text);
}
