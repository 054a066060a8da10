// One prompt at a time, for a player who is new.
#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/ui/widgets.h"

enum {
    PROMPT_SIZE = 160,
    LAST_COACHED_WAVE = 6
};

static bool can_upgrade_any(const td_game *game)
{
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        const hfb_command upgrade = td_command(TD_UPGRADE, td_tower_cell(&td_towers(game)[i]), 0);
        if (td_refusal(game, upgrade) == NULL) {
            return true;
        }
    }
    return false;
}

static const char *first_tower_prompt(const td_view *view, const hfb_controller *keys, char *out)
{
    char key[HFB_CONTROL_NAME_SIZE];
    hfb_action_label(keys, TD_DO_CHOOSE, key);
    const bool holding = view->hand.tool != TD_NO_TOOL;
    if (view->hand.in_panel) {
        return "Choose a tower to build here";
    }
    if (keys->input->last_used == HFB_PAD || (keys->input->last_used == HFB_KEYBOARD && !holding)) {
        return hfb_text_format(out, PROMPT_SIZE, "Move the cursor beside the path and press %s",
                               key);
    }
    return holding ? "Place it beside the path. Inside a bend, it covers the most road"
                   : "Enemies will follow the arrows. Choose a tower on the right";
}

// NULL when there is nothing to say.
static const char *prompt(const td_view *view, const hfb_frame *frame, char *out)
{
    const td_state *state = view->game->state;
    const hfb_controller *keys = &frame->controllers[0];
    char key[HFB_CONTROL_NAME_SIZE];
    if (hfb_match_paused(frame->match)) {
        return hfb_text_format(out, PROMPT_SIZE, "Paused. You can still build. %s carries on",
                               hfb_action_label(keys, TD_DO_PAUSE, key));
    }
    if (!view->newcomer || state->waves_sent > LAST_COACHED_WAVE) {
        return NULL;
    }
    if (hfb_store_count(&view->game->store, TD_TOWERS) == 0) {
        return first_tower_prompt(view, keys, out);
    }
    if (state->waves_sent == 0) {
        return hfb_text_format(out, PROMPT_SIZE, "Build a few more, then press %s to send a wave",
                               hfb_action_label(keys, TD_DO_SEND, key));
    }
    if (state->assault_count > 0) {
        const bool slow = state->waves_sent == 2 && hfb_match_speed(frame->match) == 1;
        return slow ? "The buttons at the top right speed the game up" : NULL;
    }
    if (!view->has_upgraded && can_upgrade_any(view->game)) {
        return "Kills pay. Select one of your towers to upgrade it";
    }
    return "The cards below show what is coming. Send the next wave when you are ready";
}

void td_coach(const td_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect field)
{
    char buffer[PROMPT_SIZE];
    const char *text = view->role == HFB_PLAYING ? prompt(view, frame, buffer) : NULL;
    const float shown = (float)hfb_ui_ease(ui, "coach", text != NULL);
    if (text == NULL) {
        return;
    }
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_text_style style = {.size = 16, .align = HFB_CENTRE};
    const float width = hfb_text_width(list, style, text) + 44;
    const hfb_rect box = {hfb_rect_centre(field).x - width / 2, field.y + field.h - 40 - 8 * shown,
                          width, 36};
    hfb_draw_save(list);
    hfb_draw_opacity(list, shown);
    hfb_draw_box(list, box, 18, (hfb_style){HFB_YELLOW, 1.2f, hfb_fade(HFB_PANEL, 0.92f), 7});
    hfb_draw_text(list, hfb_rect_centre(box), style, text);
    hfb_draw_restore(list);
}
