// A stack of screens. The top one has the input; it eases in, and gets its focus back when the one
// above it closes.
#ifndef HFB_UI_MENUS_H
#define HFB_UI_MENUS_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/ui/ui.h"

typedef struct hfb_menus hfb_menus;

typedef struct hfb_screen {
    const char *title; // For the window's title bar. Optional.
    bool see_through;  // The screen beneath shows behind it, dimmed and deaf.

    // Each frame while it shows.
    void (*frame)(void *self, hfb_ui *ui, bool on_top);
    // Optional: what lies under the widgets, drawn only when the renderer can take a frame.
    void (*draw)(void *self, hfb_draw_list *list);
    // Optional: when the screen above it has closed.
    void (*resume)(void *self);
    // Optional: whether closing it now would leave work unsaved.
    bool (*unsaved)(void *self);
    // Optional: releases what `self` holds. The stack frees `self`.
    void (*close)(void *self);
} hfb_screen;

hfb_menus *hfb_menus_create(hfb_ui *ui);
// Closes every screen, from the top. Accepts NULL.
void hfb_menus_destroy(hfb_menus *menus);

// Opens a screen whose `self` is a copy of `size` bytes at `initial`, and returns that copy.
void *hfb_menus_push(hfb_menus *menus, const hfb_screen *screen, const void *initial, size_t size);
// Closes the top screen, or all but the lowest `depth`. They live until the end of the frame.
void hfb_menus_pop(hfb_menus *menus);
void hfb_menus_pop_to(hfb_menus *menus, uint32_t depth);
uint32_t hfb_menus_depth(const hfb_menus *menus);
bool hfb_menus_unsaved(const hfb_menus *menus);
// The title of the highest screen that has one, or NULL.
const char *hfb_menus_title(const hfb_menus *menus);

// Between hfb_ui_begin and hfb_ui_end.
void hfb_menus_frame(hfb_menus *menus);
void hfb_menus_draw(hfb_menus *menus, hfb_draw_list *list);

#endif
