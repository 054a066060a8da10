// The editor contract. An editor changes a document, the map's XML tree, and never a game, so what
// it does not understand survives. The shell does the rest: undo, saving, watching the file, trying
// the map, and never dropping unsaved work.
#ifndef HFB_SHELL_EDITOR_H
#define HFB_SHELL_EDITOR_H

#include "hfb/formats/bundle.h"
#include "hfb/ui/menus.h"

// The screen that an editor works on.
typedef struct hfb_desk hfb_desk;

// One state of the document. It is valid until the next load.
typedef struct hfb_draft {
    hfb_node *root;
    hfb_bundle *content; // The rules files, and the map as it now stands.
    const hfb_blob *map;
} hfb_draft;

typedef struct hfb_editor {
    const char *extension; // Of new maps, such as ".tmx".
    const char *blank;     // The text of a new map.

    void *(*create)(void);
    void (*destroy)(void *editor);
    // After every change, undo and reload. It fails only if the map cannot even be shown; one that
    // cannot be played yet is fine.
    bool (*load)(void *editor, const hfb_draft *draft, hfb_error *error);
    void (*frame)(void *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect area);
} hfb_editor;

// Makes what was done to the tree in this frame one step that can be undone.
void hfb_desk_commit(hfb_desk *desk);
// Tells the player why something was not done.
void hfb_desk_refuse(hfb_desk *desk, const char *reason);
// For hfb_ui_field.
hfb_menus *hfb_desk_menus(hfb_desk *desk);

#endif
