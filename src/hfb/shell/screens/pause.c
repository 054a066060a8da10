#include <stdio.h>

#include "hfb/shell/screens/screens_internal.h"

typedef enum item {
    RESUME,
    RESTART,
    OPTIONS,
    HELP,
    SCORES,
    ABOUT,
    LEAVE,
    QUIT,
    ITEM_COUNT
} item;

static const char *const labels[ITEM_COUNT] = {
    "Back to game",
    "New game",
    "Options",
    "Help",
    "High scores",
    "About",
    "Save and go to the arcade",
    "Save and close the program",
};

typedef struct pause_screen {
    hfb_sitting *sitting;
} pause_screen;

static void give_up_and_restart(void *context)
{
    hfb_sitting *sitting = context;
    hfb_profile *profile = &sitting->shell->profile;
    const hfb_path save =
        hfb_profile_run_path(profile, sitting->match->game, "saves", sitting->file.text);
    sitting->abandoned = true;
    hfb_writer_flush(profile->writer);
    remove(save.text);
    hfb_sitting_restart(sitting);
}

static void choose(hfb_sitting *sitting, item chosen)
{
    hfb_shell *shell = sitting->shell;
    const hfb_game *game = sitting->match->game;
    const hfb_question restart = {
        .heading = "Start again?",
        .text = "The game in progress will be lost.",
        .yes = "Start again",
        .confirm = give_up_and_restart,
        .context = sitting,
    };
    switch (chosen) {
    case RESTART:
        hfb_show_question(shell, &restart);
        break;
    case OPTIONS:
        hfb_show_options(shell, game);
        break;
    case HELP:
        hfb_show_help(shell, game);
        break;
    case SCORES:
        if (hfb_sitting_has_world(sitting)) {
            hfb_sitting_save_world(sitting);
        } else {
            hfb_show_scores(shell, game, hfb_run_source(sitting->match->run)->setup);
        }
        break;
    case ABOUT:
        hfb_show_about(shell);
        break;
    case LEAVE:
        hfb_menus_pop_to(shell->menus, sitting->trial ? sitting->depth : 1);
        break;
    case QUIT:
        hfb_menus_pop_to(shell->menus, 0);
        break;
    default:
        hfb_menus_pop(shell->menus);
    }
}

static const char *label_of(const hfb_sitting *sitting, item which)
{
    if (which == SCORES && hfb_sitting_has_world(sitting)) {
        return "Save as a new map";
    }
    if (sitting->trial && which == LEAVE) {
        return "Back to the editor";
    }
    if (sitting->match->game->party && which >= LEAVE) {
        return which == LEAVE ? "Leave the match" : "Quit";
    }
    return labels[which];
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    const pause_screen *self = screen;
    const bool party = self->sitting->match->game->party;
    const bool shared = self->sitting->match->session != NULL;
    const hfb_rect canvas = hfb_draw_canvas(hfb_ui_list(ui));
    const hfb_rect panel = hfb_centred(canvas, 372, 560);
    hfb_ui_panel(ui, panel);
    hfb_rect area = hfb_rect_inset(panel, 24);
    hfb_page_hints(ui, hfb_cut_bottom(&area, 22, 18), true);
    hfb_draw_text(hfb_ui_list(ui), hfb_rect_centre(hfb_cut_top(&area, 40, 16)),
                  (hfb_text_style){.size = 26, .bold = true, .align = HFB_CENTRE, .spacing = 3},
                  shared ? "PLAY GOES ON" : "PAUSED");
    for (item i = 0; i < ITEM_COUNT; i++) {
        const hfb_button_desc button = {
            .label = label_of(self->sitting, i),
            .disabled = (self->sitting->trial && i == QUIT) ||
                        (party && i == SCORES && !hfb_sitting_has_world(self->sitting)) ||
                        (shared && i == RESTART),
            .color = i == RESUME ? HFB_GREEN : 0,
            .lit = i == RESUME,
            .preferred = i == RESUME,
        };
        if (hfb_ui_button(ui, hfb_grid_cell(area, 1, ITEM_COUNT, 8, i), &button)) {
            choose(self->sitting, i);
            return;
        }
    }
    // The others wait in the lobby for this machine, so its results must not hide behind a menu.
    const bool ended = on_top && shared && hfb_match_over(self->sitting->match);
    if (ended || hfb_ui_back(ui) || hfb_ui_pressed(ui, "pad start") > 0) {
        choose(self->sitting, RESUME);
    }
}

static const hfb_screen screen = {.title = "Paused", .see_through = true, .frame = frame};

void hfb_show_pause(hfb_sitting *sitting)
{
    hfb_menus_push(sitting->shell->menus, &screen, &(pause_screen){sitting}, sizeof(pause_screen));
}
