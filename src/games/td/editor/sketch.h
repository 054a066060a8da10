// A map as the editor sees it: its paths, markers and blocked cells, read from a TMX tree and
// changed in that tree. After a change it is out of date until it is loaded again.
#ifndef TD_EDITOR_SKETCH_H
#define TD_EDITOR_SKETCH_H

#include "games/td/rules/map.h"
#include "hfb/formats/tmx.h"
#include "hfb/shell/editor.h"

typedef enum td_figure_kind {
    TD_FIGURE_PATH,
    TD_FIGURE_SPAWN,
    TD_FIGURE_EXIT,
} td_figure_kind;

typedef struct td_figure {
    td_figure_kind kind;
    hfb_point *points; // In the rules' units. A marker has one.
    uint32_t count;
    hfb_node *node;
    hfb_vec2 offset; // Its layer's, in pixels.
} td_figure;

typedef struct td_sketch {
    hfb_node *root;
    hfb_tmx *tmx;
    td_content content;
    td_map map; // Its size, blocked cells and, unless that is at fault, its difficulty.
    td_figure *figures;
    uint32_t figure_count;
} td_sketch;

// Reads into a zeroed sketch. Free it after a failure too.
bool td_sketch_load(td_sketch *sketch, const hfb_draft *draft, hfb_error *error);
void td_sketch_free(td_sketch *sketch);

// sketch_edits.c
void td_sketch_add(td_sketch *sketch, td_figure_kind kind, const hfb_point *points, uint32_t count);
void td_sketch_reshape(td_sketch *sketch, const td_figure *figure, const hfb_point *points,
                       uint32_t count);
// Blocks or frees the cells whose byte in `stroke` is set. Returns false if that changes nothing,
// as when a cell is blocked by tiles or shapes that only Tiled can change.
bool td_sketch_paint(td_sketch *sketch, const uint8_t *stroke, bool blocks);
// An empty value removes the property.
void td_sketch_set_property(td_sketch *sketch, const char *name, const char *value);
// Fails for a map with tiles, which Tiled must resize.
bool td_sketch_resize(td_sketch *sketch, int32_t width, int32_t height);

#endif
