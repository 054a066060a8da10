// The editor's screen: what desk.c, which keeps the document, shares with desk_bar.c and
// desk_doors.c.
#ifndef HFB_SHELL_SCREENS_DESK_INTERNAL_H
#define HFB_SHELL_SCREENS_DESK_INTERNAL_H

#include "hfb/shell/document_internal.h"
#include "hfb/shell/editor.h"
#include "hfb/shell/screens/screens_internal.h"

typedef enum hfb_desk_order {
    HFB_DESK_NOTHING,
    HFB_DESK_UNDO,
    HFB_DESK_REDO,
    HFB_DESK_SAVE,
    HFB_DESK_TEST,
    HFB_DESK_ASK_BOT,
    HFB_DESK_LEAVE,
} hfb_desk_order;

struct hfb_desk {
    hfb_shell *shell;
    const hfb_game *game;
    void *editor;
    hfb_document document;
    hfb_path origin; // Where the map's references are resolved from.
    hfb_xml *xml;
    hfb_bundle *content;
    hfb_setup setup;
    bool committed;
    hfb_buffer pictures[HFB_EDITOR_PICTURES]; // Those that have been committed.
    bool over_match;  // It was opened on the world of a match, which waits beneath it.
    bool discarding;  // The player has agreed to lose unsaved work.
    double next_look; // At the file on disk.

    // An order waits a frame, so that a field that loses the focus to it is committed first.
    hfb_desk_order order;
    hfb_task *bot;
    hfb_run *bot_run; // The task's while it runs.
    char status[400];
    hfb_color status_color;
};

// Takes over `document`, even on failure.
bool hfb_desk_open(hfb_shell *shell, const hfb_game *game, const hfb_document *document,
                   const char *origin, hfb_error *error);
// The key that goes from the editor to a match and back. Holding it down does not repeat.
bool hfb_desk_swap_pressed(const hfb_ui *ui);
// The buttons and the status line. Takes their room from `area`, and returns what was asked for.
hfb_desk_order hfb_desk_bars(const hfb_desk *desk, hfb_ui *ui, hfb_rect *area);

#endif
