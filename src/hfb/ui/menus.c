#include "hfb/ui/menus.h"

#include <assert.h>

#include "hfb/base/memory.h"

enum {
    MAX_DEPTH = 32
};

static const float ease_seconds = 0.18f;

typedef struct entry {
    const hfb_screen *screen;
    void *self;
    uint64_t focus; // Where it was when the next screen opened.
    float age;
} entry;

struct hfb_menus {
    hfb_ui *ui;
    entry open[MAX_DEPTH];
    uint32_t depth;
    entry closed[MAX_DEPTH]; // Their code may still be running.
    uint32_t closed_count;
};

hfb_menus *hfb_menus_create(hfb_ui *ui)
{
    hfb_menus *menus = hfb_alloc(1, sizeof *menus);
    menus->ui = ui;
    return menus;
}

static void free_closed(hfb_menus *menus)
{
    for (uint32_t i = 0; i < menus->closed_count; i++) {
        const entry *closed = &menus->closed[i];
        if (closed->screen->close != NULL) {
            closed->screen->close(closed->self);
        }
        free(closed->self);
    }
    menus->closed_count = 0;
}

void hfb_menus_destroy(hfb_menus *menus)
{
    if (menus != NULL) {
        hfb_menus_pop_to(menus, 0);
        free_closed(menus);
        free(menus);
    }
}

void *hfb_menus_push(hfb_menus *menus, const hfb_screen *screen, const void *initial, size_t size)
{
    assert(menus->depth + menus->closed_count < MAX_DEPTH);
    if (menus->depth > 0) {
        menus->open[menus->depth - 1].focus = hfb_ui_saved_focus(menus->ui);
    }
    hfb_ui_focus(menus->ui, NULL, 0);
    void *self = hfb_duplicate(initial, size);
    menus->open[menus->depth++] = (entry){.screen = screen, .self = self};
    return self;
}

void hfb_menus_pop_to(hfb_menus *menus, uint32_t depth)
{
    while (menus->depth > depth) {
        const entry closed = menus->open[--menus->depth];
        menus->closed[menus->closed_count++] = closed;
        if (menus->depth > 0) {
            entry *top = &menus->open[menus->depth - 1];
            hfb_ui_restore_focus(menus->ui, top->focus);
            top->age = closed.screen->see_through ? top->age : 0;
        }
    }
}

void hfb_menus_pop(hfb_menus *menus)
{
    assert(menus->depth > 0);
    hfb_menus_pop_to(menus, menus->depth - 1);
}

uint32_t hfb_menus_depth(const hfb_menus *menus)
{
    return menus->depth;
}

bool hfb_menus_unsaved(const hfb_menus *menus)
{
    for (uint32_t i = 0; i < menus->depth; i++) {
        const entry *open = &menus->open[i];
        if (open->screen->unsaved != NULL && open->screen->unsaved(open->self)) {
            return true;
        }
    }
    return false;
}

const char *hfb_menus_title(const hfb_menus *menus)
{
    for (uint32_t i = menus->depth; i > 0; i--) {
        if (menus->open[i - 1].screen->title != NULL) {
            return menus->open[i - 1].screen->title;
        }
    }
    return NULL;
}

static uint32_t lowest_showing(const hfb_menus *menus)
{
    uint32_t lowest = menus->depth > 0 ? menus->depth - 1 : 0;
    while (lowest > 0 && menus->open[lowest].screen->see_through) {
        lowest--;
    }
    return lowest;
}

static void run_screen(hfb_ui *ui, entry *shown, bool on_top)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    shown->age += fminf(hfb_ui_seconds(ui), ease_seconds / 4);
    const float rest = fmaxf(1 - shown->age / ease_seconds, 0);
    hfb_draw_save(list);
    hfb_draw_opacity(list, 1 - rest);
    if (shown->screen->see_through) {
        hfb_draw_box(list, hfb_draw_canvas(list), 0,
                     (hfb_style){.fill = hfb_fade(HFB_BACKGROUND, 0.78f)});
    }
    hfb_draw_transform(list, (hfb_transform){.offset = {0, 14 * rest * rest}});
    hfb_ui_set_mode(ui, HFB_UI_FULL);
    hfb_ui_set_deaf(ui, !on_top);
    shown->screen->frame(shown->self, ui, on_top);
    hfb_ui_set_deaf(ui, false);
    hfb_draw_restore(list);
}

void hfb_menus_frame(hfb_menus *menus)
{
    // A screen opened during this loop waits for the next frame, so one press never works two.
    const uint32_t depth = menus->depth;
    for (uint32_t i = lowest_showing(menus); i < HFB_MIN(depth, menus->depth); i++) {
        run_screen(menus->ui, &menus->open[i], i + 1 == depth && depth == menus->depth);
    }
    const bool any_closed = menus->closed_count > 0;
    free_closed(menus);
    if (any_closed && menus->depth > 0) {
        const entry *top = &menus->open[menus->depth - 1];
        if (top->screen->resume != NULL) {
            top->screen->resume(top->self);
        }
    }
}

void hfb_menus_draw(hfb_menus *menus, hfb_draw_list *list)
{
    for (uint32_t i = lowest_showing(menus); i < menus->depth; i++) {
        if (menus->open[i].screen->draw != NULL) {
            menus->open[i].screen->draw(menus->open[i].self, list);
        }
    }
}
