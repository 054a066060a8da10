// The editor contract. An editor changes a document, which is the map's XML tree and the pictures
// that it names, and never a game, so what it does not understand survives. The shell does the
// rest: undo, saving, watching the files, trying the map, and never dropping unsaved work.
#ifndef HFB_SHELL_EDITOR_H
#define HFB_SHELL_EDITOR_H

#include "hfb/formats/bundle.h"
#include "hfb/shell/view.h"
#include "hfb/ui/menus.h"

enum {
    HFB_EDITOR_PICTURES = 4
};

// The screen that an editor works on.
typedef struct hfb_desk hfb_desk;

// One state of the document. It is valid until the next load.
typedef struct hfb_draft {
    hfb_node *root;
    hfb_bundle *content; // The rules files, and the map and its pictures as they now stand.
    const hfb_blob *map;
    hfb_view_desc view; // For the game's own view, as a backdrop. It lacks `game` and `source`.
} hfb_draft;

// A grey picture that an attribute of one of the root's children names. It is saved as a PNG.
typedef struct hfb_editor_picture {
    const char *element;
    const char *attribute;
    bool deep; // It needs 16 bits.
} hfb_editor_picture;

// Pictures pass between an editor and the shell in the form of formats/samples.h, in the order of
// `pictures`. An empty buffer is no picture.
typedef struct hfb_editor {
    const char *extension;                            // Of new maps, such as ".tmx".
    const char *blank;                                // The text of a new map.
    hfb_editor_picture pictures[HFB_EDITOR_PICTURES]; // Optional.

    void *(*create)(void);
    void (*destroy)(void *editor);
    // After every change, undo and reload. It fails only if the map cannot even be shown; one that
    // cannot be played yet is fine.
    bool (*load)(void *editor, const hfb_draft *draft, hfb_error *error);
    void (*frame)(void *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect area);
    // Optional: what lies under the widgets, whenever the renderer can take a frame.
    void (*draw)(void *editor, hfb_draw_list *list);

    // An editor with pictures has the rest. This writes the pictures of a new map.
    void (*start)(hfb_buffer *pictures);
    // Makes a map, to be saved at `path`, of a game's world as it is now. NULL on failure.
    hfb_xml *(*capture)(const void *game, const hfb_game_desc *source, const char *path,
                        hfb_buffer *pictures, hfb_error *error);
    // It has been opened on such a map, and should look where that game's first player does.
    void (*follow)(void *editor, const void *game);
} hfb_editor;

// Makes what was done to the tree in this frame one step that can be undone.
void hfb_desk_commit(hfb_desk *desk);
// The same, with a new picture, whose buffer it empties. The tree comes to name it.
void hfb_desk_commit_picture(hfb_desk *desk, uint32_t index, hfb_buffer *samples);
// Tells the player why something was not done.
void hfb_desk_refuse(hfb_desk *desk, const char *reason);
// The id of the mode in which the map is tried. Default: the game's first.
void hfb_desk_set_mode(hfb_desk *desk, const char *mode);
// Call it in each frame in which the picture changes with no new input.
void hfb_desk_keep_drawing(hfb_desk *desk);
// For hfb_ui_field.
hfb_menus *hfb_desk_menus(hfb_desk *desk);

#endif
