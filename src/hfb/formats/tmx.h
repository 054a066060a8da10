// Tiled maps (TMX), with the tilesets and object templates that they refer to.
//
// Everything is as Tiled has it: x runs right, y runs down, and lengths are pixels unless they say
// cells. No string is NULL; an absent one is "". All of it lives as long as the map.
#ifndef HFB_FORMATS_TMX_H
#define HFB_FORMATS_TMX_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/arena.h"
#include "hfb/base/error.h"
#include "hfb/base/vec.h"
#include "hfb/formats/bundle.h"

enum {
    HFB_TMX_MAX_SIDE = 4096,     // Cells.
    HFB_TMX_MAX_CELLS = 1 << 27, // In all layers together: eight of the largest size.
    HFB_TMX_MAX_TILESETS = 1024,
    HFB_TMX_MAX_PROPERTIES = 1024, // On one thing.
};

// A gid names a tile in any of the map's tilesets, or none if it is 0. Its top bits flip the
// picture: diagonally (x and y swap) first, then the other two.
#define HFB_TMX_FLIP_X UINT32_C(0x80000000)
#define HFB_TMX_FLIP_Y UINT32_C(0x40000000)
#define HFB_TMX_FLIP_DIAGONAL UINT32_C(0x20000000)
#define HFB_TMX_GID_MASK UINT32_C(0x0fffffff)

typedef struct hfb_tmx_color {
    uint8_t r, g, b, a;
} hfb_tmx_color;

typedef struct hfb_tmx_area {
    int32_t x, y, width, height;
} hfb_tmx_area;

typedef struct hfb_tmx_properties {
    const struct hfb_tmx_property *items;
    uint32_t count;
    // Where a name that is not here is looked for next: a layer's group; an object's template,
    // then its tile. NULL if there is nowhere.
    const struct hfb_tmx_properties *inherited;
} hfb_tmx_properties;

typedef struct hfb_tmx_property {
    const char *name;
    const char *type;  // "string", "int", "float", "bool", "color", "file", "object" or "class".
    const char *value; // As text, whatever the type.
    hfb_tmx_properties members; // Of a class.
    const char *file;
    int line;
} hfb_tmx_property;

// A picture is only named here, never read.
typedef struct hfb_tmx_image {
    const char *path; // Resolved from the file that names it.
    bool on_disk;     // False if that file came from a replay or a peer: do not open the path.
    int32_t width;    // As stated; 0 if not.
    int32_t height;
    hfb_tmx_color key; // The colour that stands for "clear"; `a` is 0 if there is none.
    const char *file;
    int line;
} hfb_tmx_image;

typedef enum hfb_tmx_shape {
    HFB_TMX_RECTANGLE,
    HFB_TMX_ELLIPSE,
    HFB_TMX_CAPSULE,
    HFB_TMX_POINT,
    HFB_TMX_POLYGON,
    HFB_TMX_POLYLINE,
    HFB_TMX_TEXT,
    HFB_TMX_TILE,
} hfb_tmx_shape;

// What its template gives is already filled in.
typedef struct hfb_tmx_object {
    uint32_t id;
    const char *name;
    const char *class_name; // Its `type` or `class`; failing those, its tile's.
    hfb_tmx_shape shape;
    // Without the layer's offset. In an isometric map a cell is `tile_height` long on both axes.
    // It is a box's top left corner, and a tile's anchor (see hfb_tmx_tileset).
    hfb_vec2 position;
    hfb_vec2 size;
    float rotation; // Degrees clockwise about `position`.
    bool visible;
    uint32_t gid;
    const hfb_vec2 *points; // From `position`, before rotation; see hfb_tmx_place.
    uint32_t point_count;
    const char *text;
    hfb_tmx_properties properties;
    int line;
} hfb_tmx_object;

typedef struct hfb_tmx_frame {
    uint32_t tile; // An id in the same tileset.
    uint32_t milliseconds;
} hfb_tmx_frame;

// A tile that its tileset says something about. Most tiles of a sheet have no entry.
typedef struct hfb_tmx_tile {
    uint32_t id;
    const char *class_name;
    hfb_tmx_image image; // In a collection.
    hfb_tmx_area part;   // Of that image; a width or height of 0 means all of it.
    const hfb_tmx_frame *frames;
    uint32_t frame_count;
    const hfb_tmx_object *colliders; // From the tile's top left corner.
    uint32_t collider_count;
    hfb_tmx_properties properties;
    int line;
} hfb_tmx_tile;

// A sheet, or, if `image.path` is "", a collection with a picture for each tile.
typedef struct hfb_tmx_tileset {
    const char *name;
    const char *class_name;
    uint32_t first_gid;
    int32_t tile_width;
    int32_t tile_height;
    int32_t margin;
    int32_t spacing;
    int32_t columns;     // 0 if the file states neither this nor the picture's size.
    uint32_t tile_count; // Likewise.
    hfb_vec2 offset;     // Added when a tile is drawn.
    hfb_vec2 anchor;     // Where a tile object's position lies in it: (0, 1) is bottom left.
    bool fits_grid;      // Tiles are drawn at the map's tile size instead of their own.
    bool keeps_aspect;   // A tile drawn at another size is fitted instead of stretched.
    hfb_tmx_image image;
    const hfb_tmx_tile *entries; // By id.
    uint32_t entry_count;
    hfb_tmx_properties properties;
    const char *file;
    int line;
} hfb_tmx_tileset;

typedef enum hfb_tmx_layer_kind {
    HFB_TMX_TILE_LAYER,
    HFB_TMX_OBJECT_LAYER,
    HFB_TMX_IMAGE_LAYER,
} hfb_tmx_layer_kind;

typedef struct hfb_tmx_layer {
    hfb_tmx_layer_kind kind;
    uint32_t id;
    const char *name;
    const char *class_name;
    int line;

    // These include the groups around the layer.
    bool visible;
    float opacity;
    hfb_tmx_color tint;
    hfb_vec2 offset;
    hfb_vec2 parallax;
    hfb_tmx_properties properties;

    hfb_tmx_area area;    // The cells that `gids` covers; in an infinite map, its chunks'.
    const uint32_t *gids; // Row by row. Every one has a tileset.
    uint32_t used_cells;  // Those that are not empty.

    const hfb_tmx_object *objects;
    uint32_t object_count;
    bool draws_in_file_order; // Otherwise by y.

    hfb_tmx_image image;
    bool repeats_x;
    bool repeats_y;
} hfb_tmx_layer;

typedef enum hfb_tmx_orientation {
    HFB_TMX_ORTHOGONAL,
    HFB_TMX_ISOMETRIC,
    HFB_TMX_STAGGERED,
} hfb_tmx_orientation;

typedef struct hfb_tmx {
    hfb_tmx_orientation orientation;
    const char *class_name;
    int32_t width; // Cells, as stated. They do not bound an infinite map.
    int32_t height;
    bool infinite;
    hfb_tmx_area bounds; // The stated cells; if infinite, the box of those in use, maybe empty.
    int32_t tile_width;
    int32_t tile_height;
    bool draws_leftward; // The render order; right-down if neither.
    bool draws_upward;
    bool staggers_x;    // Columns are shifted instead of rows.
    bool staggers_even; // The even ones are shifted instead of the odd.
    hfb_vec2 parallax_origin;
    hfb_tmx_color background;
    hfb_tmx_properties properties;
    const hfb_tmx_tileset *tilesets; // By first gid.
    uint32_t tileset_count;
    const hfb_tmx_layer *layers; // In file order, bottom first, with groups opened out.
    uint32_t layer_count;
    const char *file; // For errors, with the `line` of the map, a layer or an object.
    int line;
    hfb_arena arena;
} hfb_tmx;

// Tilesets and templates are followed through `content`, which the map does not need afterwards.
// NULL on failure.
hfb_tmx *hfb_tmx_read(hfb_bundle *content, const hfb_blob *map, hfb_error *error);
// The same, straight from disk.
hfb_tmx *hfb_tmx_load(const char *path, hfb_error *error);
// Accepts NULL.
void hfb_tmx_free(hfb_tmx *map);

// "orthogonal", "isometric" or "staggered".
const char *hfb_tmx_orientation_name(hfb_tmx_orientation orientation);

// The gid in a cell, with its flip bits; 0 if it is empty or outside the layer, or the layer holds
// no tiles.
uint32_t hfb_tmx_gid_at(const hfb_tmx_layer *layer, int32_t x, int32_t y);

// These ignore flip bits. NULL for an empty gid, and for a tile with no entry.
const hfb_tmx_tileset *hfb_tmx_tileset_of(const hfb_tmx *map, uint32_t gid);
const hfb_tmx_tile *hfb_tmx_tile_of(const hfb_tmx *map, uint32_t gid);

// Where a point given from the object's position lies after its rotation, in the same units and
// with the same bits on every machine. Quarter turns of an orthogonal map's objects are exact.
hfb_vec2 hfb_tmx_place(const hfb_tmx *map, const hfb_tmx_object *object, hfb_vec2 point);

// Property names match in any letter case, and inherited ones count. NULL if there is none.
const hfb_tmx_property *hfb_tmx_find(const hfb_tmx_properties *properties, const char *name);
const char *hfb_tmx_text(const hfb_tmx_properties *properties, const char *name,
                         const char *fallback);

// These leave `value` alone if the property is absent, and fail at its line if it is unfit.
bool hfb_tmx_bool(const hfb_tmx_properties *properties, const char *name, bool *value,
                  hfb_error *error);
bool hfb_tmx_int(const hfb_tmx_properties *properties, const char *name, int32_t min, int32_t max,
                 int32_t *value, hfb_error *error);
bool hfb_tmx_float(const hfb_tmx_properties *properties, const char *name, float min, float max,
                   float *value, hfb_error *error);

#endif
