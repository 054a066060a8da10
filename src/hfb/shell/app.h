// The whole engine behind one call: a table of games in, and a program with a window, menus,
// replays, saves, scores and a command line out.
#ifndef HFB_SHELL_APP_H
#define HFB_SHELL_APP_H

#include <stdint.h>

#include "hfb/play/bot.h"
#include "hfb/play/rules.h"
#include "hfb/shell/editor.h"
#include "hfb/shell/view.h"

typedef struct hfb_game {
    const char *title;
    const char *tagline;
    const char *help; // Paragraphs parted by line feeds; one that starts with "# " is a heading.
    hfb_color color;
    // Optional: its mark on the front screen, within a circle of radius 30 about the origin.
    void (*draw_emblem)(hfb_draw_list *list, float seconds);
    const char *showcase; // The map that the bot plays on the front screen. Default: the first.
    bool campaign; // In a mode with stars, each shipped map opens when the one before is won.
    // It has a title screen, players who join on their own devices, bots (best first), results and
    // network play, and no saves or high scores.
    bool party;
    uint32_t max_seats; // People at one machine. Default: all that the rules take.
    const hfb_rules *rules;
    const hfb_bot *const *bots; // Ends with NULL. The first is the default. Optional.
    const hfb_view *view;
    const hfb_editor *editor; // Optional.
} hfb_game;

typedef struct hfb_app_desc {
    const char *id; // The program's name, and that of the player's folder.
    const char *title;
    const char *version;
    const char *about;
    const char *data_folder; // Holds a folder for each game. Default: hfb_data_folder().
    const hfb_game *const *games;
    uint32_t game_count;
} hfb_app_desc;

// Returns the exit status: 0 done, 1 a bad file or failed check, 2 bad usage.
int hfb_main(int argc, char **argv, const hfb_app_desc *app);

#endif
