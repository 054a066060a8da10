// A Tiled map's pictures, and where each tile's goes. Play and `hfb render` both place tiles here.
// Lengths are the map's pixels.
#ifndef HFB_SCENE_TILES_H
#define HFB_SCENE_TILES_H

#include "hfb/draw/list.h"
#include "hfb/formats/tmx.h"
#include "hfb/media/png.h"
#include "hfb/sim/point.h"

typedef struct hfb_tiles hfb_tiles;

// A part of one of the pictures, and the box that it fills.
typedef struct hfb_cutout {
    uint32_t picture;
    hfb_tmx_area source;
    hfb_rect target;
    uint32_t flips; // As in a gid.
} hfb_cutout;

// Reads every picture that it can. `map` outlives the result.
hfb_tiles *hfb_tiles_load(const hfb_tmx *map);
// Accepts NULL.
void hfb_tiles_free(hfb_tiles *tiles);
// If a picture is missing, returns false and fills `error` with the first, naming the path tried.
bool hfb_tiles_complete(const hfb_tiles *tiles, hfb_error *error);

// With its colour key cleared.
const hfb_picture *hfb_tiles_picture(const hfb_tiles *tiles, uint32_t picture);
// How far any tile, with its layer's offset, can reach beyond its cell's box.
float hfb_tiles_overhang(const hfb_tiles *tiles);

// A tile whose bottom left corner is at `foot`, as it looks `milliseconds` into its animation.
// `size` may be zero, for its own. False if there is no picture for it.
bool hfb_tiles_place(const hfb_tiles *tiles, uint32_t gid, hfb_vec2 foot, hfb_vec2 size,
                     uint64_t milliseconds, hfb_cutout *cutout);
// The top left copy of an image layer's picture, and how many copies cover `seen` across and down:
// one where it does not repeat, and none if there is no picture.
hfb_point hfb_tiles_place_image(const hfb_tiles *tiles, uint32_t layer, hfb_rect seen,
                                hfb_cutout *cutout);

// A layer's tint and opacity together.
hfb_color hfb_layer_tint(const hfb_tmx_layer *layer);
// The first use of a picture makes its texture, from `list`'s resources, which must outlive
// `tiles`.
void hfb_draw_cutout(hfb_draw_list *list, hfb_tiles *tiles, const hfb_cutout *cutout,
                     hfb_color tint);

#endif
