// A level's <look> elements, and the textures and models that they name.
#ifndef ELEM_VIEW_LOOKS_H
#define ELEM_VIEW_LOOKS_H

#include "games/elemental/rules/content.h"
#include "games/elemental/view/shapes.h"
#include "hfb/base/path.h"
#include "hfb/shell/view.h"

typedef struct elem_part {
    hfb_surface surface;
    hfb_texture texture;
    hfb_color color;
} elem_part;

typedef struct elem_look {
    hfb_finish finish;
    elem_part *parts; // Of its model, scaled and centred on the origin; or none.
    uint32_t part_count;
    float height; // Of that model.
} elem_look;

typedef struct elem_named_texture {
    hfb_path path;
    hfb_texture texture;
} elem_named_texture;

typedef struct elem_looks {
    hfb_resources *resources;
    hfb_surface shapes[ELEM_SHAPES];
    hfb_finish land;
    hfb_finish sky;
    hfb_color fog;
    elem_look figure;
    elem_look props[ELEM_MAX_PROP_KINDS];
    hfb_texture areas[ELEM_ELEMENTS];
    hfb_texture flames;
    hfb_texture frost;

    elem_named_texture *textures; // All of the above, each once.
    size_t texture_count;
    size_t texture_capacity;
} elem_looks;

// Whether it has the form "../art/NAME", which finds shipped art from any folder.
bool elem_names_shipped_art(const char *reference);
// Loads into zeroed looks. Free them after a failure too.
bool elem_looks_load(elem_looks *looks, const hfb_view_desc *desc, hfb_error *error);
void elem_looks_free(elem_looks *looks);

// Draws the look's model, with `finish` in place of the look's own.
void elem_draw_model(hfb_draw_list *list, const elem_look *look, hfb_placement placement,
                     hfb_finish finish);

#endif
