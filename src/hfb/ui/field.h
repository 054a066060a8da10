// One line of editable text. With a pad or the mouse alone, pressing it opens a keyboard on screen.
#ifndef HFB_UI_FIELD_H
#define HFB_UI_FIELD_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/ui/menus.h"

enum {
    HFB_FIELD_SIZE = 512
};

typedef struct hfb_field {
    const char *label;
    const char *placeholder; // Shown while it is empty. Optional.
    uint32_t max_characters; // Default: as many as fit.
    bool preferred;
    bool replacing; // The text is selected, so typing starts afresh.
    bool editing;   // It has the focus, or its keyboard is open.
    char text[HFB_FIELD_SIZE];
} hfb_field;

// Edits the text while it has the focus. Returns true when Enter is pressed on it. The field must
// stay where it is for as long as its screen is open.
bool hfb_ui_field(hfb_ui *ui, hfb_menus *menus, hfb_rect rect, hfb_field *field);

// A field for a value that is kept elsewhere. A zeroed one with a label is ready.
typedef struct hfb_entry {
    hfb_field field;
    char known[HFB_FIELD_SIZE]; // The value when it was last shown or taken.
} hfb_entry;

// Shows `value`. True once, when the player has finished changing it: the field has the new text.
bool hfb_ui_entry(hfb_ui *ui, hfb_menus *menus, hfb_rect rect, hfb_entry *entry, const char *value);

#endif
