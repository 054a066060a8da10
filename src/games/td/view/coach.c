// One prompt at a time, for a player who is new.
#include "games/td/view/view_internal.h"
#include "hfb/base/text.h"
#include "hfb/ui/widgets.h"

enum {
    PROMPT_SIZE = 160,
    LAST_COACHED_WAVE = 13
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
    if (td_map_is_maze(&view->game->map)) {
        return "Enemies take the shortest way, and walk round towers. Build them a maze";
    }
    return holding ? "Place it beside the path. Inside a bend, it covers the most road"
                   : "Enemies will follow the arrows. Choose a tower on the right";
}

// The kind in the next wave that the player has not yet met, or NULL.
static const td_enemy_kind *stranger(const td_game *game)
{
    bool met[TD_MAX_KINDS] = {false};
    const td_wave *waves = game->map.difficulty->waves;
    for (uint32_t i = 0; i < game->state->waves_sent; i++) {
        for (uint32_t j = 0; j < waves[i].group_count; j++) {
            met[waves[i].groups[j].kind] = true;
        }
    }
    const td_wave *next = td_coming_wave(game, 0);
    for (uint32_t i = 0; next != NULL && i < next->group_count; i++) {
        if (!met[next->groups[i].kind]) {
            return &game->content.enemies[next->groups[i].kind];
        }
    }
    return NULL;
}

static const char *lull_prompt(const td_view *view, const hfb_controller *keys, char *out)
{
    const td_game *game = view->game;
    char key[HFB_CONTROL_NAME_SIZE];
    if (!view->has_upgraded && game->state->waves_sent < 3 && can_upgrade_any(game)) {
        return "Kills pay. Select one of your towers to upgrade it";
    }
    const td_enemy_kind *kind = stranger(game);
    if (game->state->gems > 0 && (kind == NULL || game->state->waves_sent % 2 == 1)) {
        return hfb_text_format(out, PROMPT_SIZE, "You have a gem. Press %s to spend it on a perk",
                               hfb_action_label(keys, TD_DO_PERKS, key));
    }
    if (kind != NULL) {
        return hfb_text_format(out, PROMPT_SIZE, "New: %s. %s. %s", kind->plural, kind->label.help,
                               kind->counter);
    }
    return hfb_text_format(out, PROMPT_SIZE,
                           "The cards below show what is coming. %s opens the guide",
                           hfb_action_label(keys, TD_DO_GUIDE, key));
}

// NULL when there is nothing to say.
static const char *prompt(const td_view *view, const hfb_frame *frame, char *out)
{
    const td_state *state = view->game->state;
    const hfb_controller *keys = &frame->controllers[0];
    char key[HFB_CONTROL_NAME_SIZE];
    if (view->book.open) {
        return NULL;
    }
    if (hfb_match_paused(frame->match)) {
        return hfb_text_format(out, PROMPT_SIZE, "Paused. You can still build. %s carries on",
                               hfb_action_label(keys, TD_DO_PAUSE, key));
    }
    const bool new_maze = td_map_is_maze(&view->game->map) && state->waves_sent == 0;
    if ((!view->newcomer && !new_maze) || state->waves_sent > LAST_COACHED_WAVE) {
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
        if (state->waves_sent == 6 && td_early_bonus(view->game) > 0) {
            return "Feeling safe? Sending the next wave early pays a bonus";
        }
        const bool slow = state->waves_sent == 2 && hfb_match_speed(frame->match) == 1;
        return slow ? "The buttons at the top right speed the game up" : NULL;
    }
    return lull_prompt(view, keys, out);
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
    hfb_draw_save(list);
    hfb_draw_opacity(list, shown);
    hfb_ui_lesson(ui, hfb_v2(hfb_rect_centre(field).x, field.y + field.h - 22 - 8 * shown), NULL,
                  text);
    hfb_draw_restore(list);
}
