// What the parts of the map reader share.
#ifndef HFB_FORMATS_TMX_INTERNAL_H
#define HFB_FORMATS_TMX_INTERNAL_H

#include "hfb/formats/tmx.h"

enum {
    HFB_TMX_MAX_PIXELS = 1 << 20, // The side of a tile or a picture.
    HFB_TMX_MAX_PLACE = 1 << 28,  // A coordinate, either way from 0.
};

// A tileset or template in a file of its own, which is read once however often it is named.
typedef struct hfb_tmx_external {
    const hfb_blob *blob;
    const hfb_tmx_tileset *tileset;
    const struct hfb_tmx_template *template;
    uint32_t first_gid; // Where the map holds the tileset; 0 if it does not yet.
} hfb_tmx_external;

typedef struct hfb_tmx_reader {
    hfb_tmx *map;
    hfb_arena *arena; // The map's.
    hfb_bundle *content;
    hfb_error *error;
    bool failed;
    hfb_tmx_tileset *tilesets;
    hfb_tmx_layer *layers;
    uint32_t external_count;
    hfb_tmx_external externals[HFB_BUNDLE_MAX_FILES];
} hfb_tmx_reader;

// One open file: the map, a tileset or a template.
typedef struct hfb_tmx_source {
    hfb_tmx_reader *reader;
    const hfb_blob *blob;
    const char *file; // Its origin, kept in the map.
    hfb_xml *xml;
    hfb_node *root;
} hfb_tmx_source;

// Close it whether or not this succeeds.
bool hfb_tmx_open(hfb_tmx_reader *reader, const hfb_blob *blob, const char *root_name,
                  hfb_tmx_source *out);
void hfb_tmx_close(hfb_tmx_source *source);
// False once this file or any other has a fault; the first is then in the reader's error.
bool hfb_tmx_is_sound(const hfb_tmx_source *source);
// The file that the node's attribute names. NULL on failure.
hfb_tmx_external *hfb_tmx_follow(const hfb_tmx_source *source, hfb_node *node, const char *name);

// Attributes and small elements. Strings are kept in the map, but a fallback is not copied.
const char *hfb_tmx_read_text(const hfb_tmx_source *source, hfb_node *node, const char *name,
                              const char *fallback);
const char *hfb_tmx_read_class(const hfb_tmx_source *source, hfb_node *node, const char *fallback);
uint32_t hfb_tmx_read_id(hfb_node *node, const char *name, uint32_t fallback);
hfb_vec2 hfb_tmx_read_pair(hfb_node *node, const char *x, const char *y, hfb_vec2 fallback);
hfb_tmx_color hfb_tmx_read_color(hfb_node *node, const char *name, hfb_tmx_color fallback);
// These two read a child of `owner`, if it has one.
hfb_tmx_image hfb_tmx_read_image(const hfb_tmx_source *source, hfb_node *owner);
hfb_tmx_properties hfb_tmx_read_properties(const hfb_tmx_source *source, hfb_node *owner);

void hfb_tmx_read_tilesets(const hfb_tmx_source *source);
// The first gid of a template's tileset, which joins the map's if it is not among them. `node` is
// the object that needs it.
uint32_t hfb_tmx_adopt_tileset(const hfb_tmx_source *source, hfb_node *node,
                               hfb_tmx_external *external);

// Tile objects count as such only `in_map`; a tile's colliders are plain shapes.
const hfb_tmx_object *hfb_tmx_read_objects(const hfb_tmx_source *source, hfb_node *group,
                                           bool in_map, uint32_t *count);

// Needs the tilesets.
void hfb_tmx_read_layers(const hfb_tmx_source *source);

// The smallest area that holds both. An empty one adds nothing.
hfb_tmx_area hfb_tmx_join(hfb_tmx_area a, hfb_tmx_area b);
// The cells that a <layer> covers, without unpacking any. Adds what they will cost to `cells`.
hfb_tmx_area hfb_tmx_measure_cells(const hfb_tmx *map, hfb_node *node, uint64_t *cells);
void hfb_tmx_read_cells(const hfb_tmx_source *source, hfb_node *node, hfb_tmx_layer *layer);
// Unpacks `count` gids from `holder`, which is `data` or a chunk in it. False on a fault.
bool hfb_tmx_unpack(const hfb_tmx_source *source, hfb_node *data, hfb_node *holder, uint32_t *gids,
                    size_t count);

#endif
