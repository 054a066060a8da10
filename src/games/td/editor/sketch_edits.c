// Changes to the TMX tree, written as Tiled would write them.
#include <string.h>

#include "games/td/editor/sketch.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

// Counts on from the map's `counter` attribute, which Tiled keeps to give ids.
static hfb_node *add_numbered(const td_sketch *sketch, hfb_node *parent, const char *name,
                              const char *counter)
{
    hfb_node *node = hfb_xml_add(parent, name);
    if (hfb_xml_has(sketch->root, counter)) {
        const int32_t id = hfb_xml_int(sketch->root, counter, 1, INT32_MAX - 1);
        hfb_xml_set(sketch->root, counter, "%d", id + 1);
        hfb_xml_set(node, "id", "%d", id);
    }
    return node;
}

// The object layer of this name that is not moved; it is added if there is none.
static hfb_node *own_layer(const td_sketch *sketch, const char *name)
{
    HFB_XML_EACH (layer, sketch->root, "objectgroup") {
        if (hfb_text_matches(hfb_xml_text_or(layer, "name", ""), name) &&
            !hfb_xml_has(layer, "offsetx") && !hfb_xml_has(layer, "offsety")) {
            return layer;
        }
    }
    hfb_node *layer = add_numbered(sketch, sketch->root, "objectgroup", "nextlayerid");
    hfb_xml_set(layer, "name", "%s", name);
    return layer;
}

static hfb_vec2 in_pixels(const hfb_tmx *tmx, hfb_point at)
{
    const hfb_vec2 cells = td_in_cells(at);
    return hfb_v2((cells.x + (float)tmx->bounds.x) * (float)tmx->tile_width,
                  (cells.y + (float)tmx->bounds.y) * (float)tmx->tile_height);
}

static void set_points(const hfb_tmx *tmx, hfb_node *object, const hfb_point *points,
                       uint32_t count)
{
    hfb_buffer text = {0};
    for (uint32_t i = 0; i < count; i++) {
        const hfb_vec2 at = hfb_v2_sub(in_pixels(tmx, points[i]), in_pixels(tmx, points[0]));
        char pair[64];
        hfb_text_format(pair, sizeof pair, "%s%.7g,%.7g", i > 0 ? " " : "", at.x, at.y);
        hfb_write_bytes(&text, pair, strlen(pair));
    }
    hfb_node *line = hfb_xml_first(object, "polyline");
    hfb_xml_set(line != NULL ? line : hfb_xml_add(object, "polyline"), "points", "%s",
                (const char *)text.data);
    hfb_buffer_free(&text);
}

void td_sketch_reshape(td_sketch *sketch, const td_figure *figure, const hfb_point *points,
                       uint32_t count)
{
    const hfb_vec2 at = hfb_v2_sub(in_pixels(sketch->tmx, points[0]), figure->offset);
    hfb_xml_set(figure->node, "x", "%.7g", at.x);
    hfb_xml_set(figure->node, "y", "%.7g", at.y);
    if (hfb_xml_has(figure->node, "rotation") || hfb_xml_has(figure->node, "template")) {
        hfb_xml_set(figure->node, "rotation", "0"); // The points have been turned already.
    }
    if (figure->kind == TD_FIGURE_PATH) {
        set_points(sketch->tmx, figure->node, points, count);
    }
}

void td_sketch_add(td_sketch *sketch, td_figure_kind kind, const hfb_point *points, uint32_t count)
{
    const td_figure figure = {
        kind, .node = add_numbered(sketch, own_layer(sketch, "paths"), "object", "nextobjectid")};
    if (kind != TD_FIGURE_PATH) {
        hfb_xml_set(figure.node, "name", "%s", kind == TD_FIGURE_SPAWN ? "spawn" : "exit");
        hfb_xml_add(figure.node, "point");
    }
    td_sketch_reshape(sketch, &figure, points, count);
}

// Whether the object is a bare rectangle of whole cells, such as the editor writes.
static bool read_rectangle(const td_sketch *sketch, hfb_node *object, hfb_tmx_area *cells)
{
    const hfb_tmx *tmx = sketch->tmx;
    const char *const extras[] = {"name", "type", "class", "rotation", "gid", "template"};
    bool bare = hfb_xml_count(object, NULL) == 0;
    for (size_t i = 0; i < HFB_COUNT(extras); i++) {
        bare = bare && !hfb_xml_has(object, extras[i]);
    }
    const char *const names[] = {"x", "y", "width", "height"};
    int32_t *const fields[] = {&cells->x, &cells->y, &cells->width, &cells->height};
    for (size_t i = 0; i < HFB_COUNT(names); i++) {
        const int32_t tile = i % 2 == 0 ? tmx->tile_width : tmx->tile_height;
        const float value = hfb_xml_float_or(object, names[i], -1e8f, 1e8f, 0) / (float)tile;
        *fields[i] = (int32_t)value;
        bare = bare && value == floorf(value);
    }
    cells->x -= tmx->bounds.x;
    cells->y -= tmx->bounds.y;
    return bare && cells->x >= 0 && cells->y >= 0 && cells->width > 0 && cells->height > 0 &&
           cells->x + cells->width <= sketch->map.width &&
           cells->y + cells->height <= sketch->map.height;
}

static void fill(uint8_t *mask, int32_t stride, hfb_tmx_area cells, uint8_t value)
{
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        memset(&mask[y * stride + cells.x], value, (size_t)cells.width);
    }
}

// Takes the layer's bare rectangles out of the tree, and marks their cells.
static void lift_rectangles(const td_sketch *sketch, hfb_node *layer, uint8_t *mask)
{
    hfb_node *next = hfb_xml_first(layer, "object");
    while (next != NULL) {
        hfb_node *object = next;
        next = hfb_xml_next(object, "object");
        hfb_tmx_area cells;
        if (read_rectangle(sketch, object, &cells)) {
            fill(mask, sketch->map.width, cells, 1);
            hfb_xml_remove(object);
        }
    }
}

// The rectangle from this corner that is as wide as it can be, and then as tall.
static hfb_tmx_area grow_rectangle(const td_map *map, const uint8_t *mask, int32_t x, int32_t y)
{
    hfb_tmx_area cells = {x, y, 1, 1};
    while (x + cells.width < map->width && mask[y * map->width + x + cells.width]) {
        cells.width++;
    }
    while (y + cells.height < map->height &&
           memchr(&mask[(y + cells.height) * map->width + x], 0, (size_t)cells.width) == NULL) {
        cells.height++;
    }
    return cells;
}

// Empties the mask as it goes.
static void write_rectangles(const td_sketch *sketch, hfb_node *layer, uint8_t *mask)
{
    const td_map *map = &sketch->map;
    const hfb_tmx *tmx = sketch->tmx;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (mask[i]) {
            const hfb_tmx_area cells = grow_rectangle(map, mask, i % map->width, i / map->width);
            hfb_node *object = add_numbered(sketch, layer, "object", "nextobjectid");
            hfb_xml_set(object, "x", "%d", (cells.x + tmx->bounds.x) * tmx->tile_width);
            hfb_xml_set(object, "y", "%d", (cells.y + tmx->bounds.y) * tmx->tile_height);
            hfb_xml_set(object, "width", "%d", cells.width * tmx->tile_width);
            hfb_xml_set(object, "height", "%d", cells.height * tmx->tile_height);
            fill(mask, map->width, cells, 0);
        }
    }
}

bool td_sketch_paint(td_sketch *sketch, const uint8_t *stroke, bool blocks)
{
    const size_t cells = (size_t)sketch->map.width * (size_t)sketch->map.height;
    hfb_node *layer = own_layer(sketch, "blocked");
    uint8_t *mask = hfb_alloc(cells, 1);
    lift_rectangles(sketch, layer, mask);
    bool changed = false;
    for (size_t i = 0; i < cells; i++) {
        changed = changed || (stroke[i] && mask[i] != blocks);
        mask[i] = stroke[i] ? blocks : mask[i];
    }
    write_rectangles(sketch, layer, mask);
    free(mask);
    return changed;
}

void td_sketch_set_property(td_sketch *sketch, const char *name, const char *value)
{
    hfb_node *properties = hfb_xml_first(sketch->root, "properties");
    properties = properties != NULL ? properties : hfb_xml_add(sketch->root, "properties");
    hfb_node *property = hfb_xml_first(properties, "property");
    while (property != NULL && !hfb_text_matches(hfb_xml_text_or(property, "name", ""), name)) {
        property = hfb_xml_next(property, "property");
    }
    if (value[0] == '\0') {
        if (property != NULL) {
            hfb_xml_remove(property);
        }
        return;
    }
    if (property == NULL) {
        property = hfb_xml_add(properties, "property");
        hfb_xml_set(property, "name", "%s", name);
    }
    hfb_xml_set_content(property, "");
    hfb_xml_set(property, "value", "%s", value);
}

bool td_sketch_resize(td_sketch *sketch, int32_t width, int32_t height)
{
    for (uint32_t i = 0; i < sketch->tmx->layer_count; i++) {
        if (sketch->tmx->layers[i].kind == HFB_TMX_TILE_LAYER) {
            return false;
        }
    }
    hfb_xml_set(sketch->root, "width", "%d", width);
    hfb_xml_set(sketch->root, "height", "%d", height);
    return true;
}
