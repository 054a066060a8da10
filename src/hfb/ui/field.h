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

#endif
