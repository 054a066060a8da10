// Objects, and the templates that they start from.
#include "hfb/formats/tmx_internal.h"

#include <inttypes.h>
#include <string.h>

#include "hfb/base/memory.h"

typedef struct hfb_tmx_template {
    hfb_tmx_object object;
    hfb_tmx_external *tileset; // That of its tile, if it has one.
    uint32_t first_gid;        // Of that tileset, in the template's own numbering.
} hfb_tmx_template;

static const hfb_tmx_object BLANK = {.name = "", .class_name = "", .text = "", .visible = true};

static void read_points(const hfb_tmx_source *source, hfb_node *node, hfb_tmx_object *object)
{
    // A number and what follows it take two characters at least.
    const uint32_t room = (uint32_t)strlen(hfb_xml_text(node, "points")) / 2 + 1;
    float *numbers = hfb_alloc(room, sizeof *numbers);
    const uint32_t count = hfb_xml_floats(node, "points", numbers, room);
    if (count % 2 != 0) {
        hfb_xml_fault(node, "the last point has no y; write points as \"x,y x,y\"");
    }
    hfb_vec2 *points = hfb_arena_alloc(source->reader->arena, count / 2, sizeof *points);
    for (uint32_t i = 0; i < count / 2; i++) {
        points[i] = hfb_v2(numbers[2 * i], numbers[2 * i + 1]);
        if (fabsf(points[i].x) > HFB_TMX_MAX_PLACE || fabsf(points[i].y) > HFB_TMX_MAX_PLACE) {
            hfb_xml_fault(node, "point %" PRIu32 " is more than %d pixels away; move it", i + 1,
                          HFB_TMX_MAX_PLACE);
        }
    }
    free(numbers);
    object->points = points;
    object->point_count = count / 2;
}

static void read_shape(const hfb_tmx_source *source, hfb_node *node, hfb_tmx_object *object)
{
    static const char *const elements[] = {
        [HFB_TMX_ELLIPSE] = "ellipse", [HFB_TMX_CAPSULE] = "capsule",   [HFB_TMX_POINT] = "point",
        [HFB_TMX_POLYGON] = "polygon", [HFB_TMX_POLYLINE] = "polyline", [HFB_TMX_TEXT] = "text",
    };
    for (hfb_tmx_shape shape = HFB_TMX_ELLIPSE; shape <= HFB_TMX_TEXT; shape++) {
        hfb_node *child = hfb_xml_optional_child(node, elements[shape]);
        if (child == NULL) {
            continue;
        }
        object->shape = shape;
        object->point_count = 0;
        if (shape == HFB_TMX_POLYGON || shape == HFB_TMX_POLYLINE) {
            read_points(source, child, object);
        } else if (shape == HFB_TMX_TEXT) {
            object->text = hfb_arena_text(source->reader->arena, hfb_xml_content(child));
        }
    }
}

// Replaces whatever the element states, and leaves the rest.
static void read_fields(const hfb_tmx_source *source, hfb_node *node, hfb_tmx_object *object)
{
    object->line = hfb_xml_line(node);
    object->id = hfb_tmx_read_id(node, "id", 0);
    object->name = hfb_tmx_read_text(source, node, "name", object->name);
    object->class_name = hfb_tmx_read_class(source, node, object->class_name);
    object->position = hfb_tmx_read_pair(node, "x", "y", hfb_v2(0, 0));
    object->size = hfb_tmx_read_pair(node, "width", "height", object->size);
    object->rotation =
        hfb_xml_float_or(node, "rotation", -HFB_TMX_MAX_PLACE, HFB_TMX_MAX_PLACE, object->rotation);
    object->visible = hfb_xml_bool_or(node, "visible", object->visible);
    object->gid = hfb_tmx_read_id(node, "gid", object->gid);
    object->properties = hfb_tmx_read_properties(source, node);
    read_shape(source, node, object);
}

static const hfb_tmx_template *read_template(const hfb_tmx_source *source)
{
    hfb_tmx_template *template = hfb_arena_alloc(source->reader->arena, 1, sizeof *template);
    template->object = BLANK;
    hfb_node *node = hfb_xml_child(source->root, "object");
    read_fields(source, node, &template->object);
    const uint32_t gid = template->object.gid & HFB_TMX_GID_MASK;
    if (gid != 0) {
        hfb_node *tileset = hfb_xml_child(source->root, "tileset");
        template->first_gid = (uint32_t)hfb_xml_int(tileset, "firstgid", 1, (int32_t)gid);
        template->tileset = hfb_tmx_follow(source, tileset, "source");
    }
    return template;
}

// NULL if the object has none, or on failure.
static const hfb_tmx_template *load_template(const hfb_tmx_source *from, hfb_node *node)
{
    hfb_tmx_external *external =
        hfb_xml_has(node, "template") ? hfb_tmx_follow(from, node, "template") : NULL;
    if (external != NULL && external->template == NULL) {
        hfb_tmx_source source;
        if (hfb_tmx_open(from->reader, external->blob, "template", &source)) {
            external->template = read_template(&source);
        }
        hfb_tmx_close(&source);
    }
    return external != NULL ? external->template : NULL;
}

// The template's gid in the map's numbering.
static uint32_t renumber(const hfb_tmx_source *source, hfb_node *node,
                         const hfb_tmx_template *template)
{
    const uint32_t id = (template->object.gid & HFB_TMX_GID_MASK) - template->first_gid;
    const uint32_t gid = hfb_tmx_adopt_tileset(source, node, template->tileset) + id;
    return (template->object.gid & ~HFB_TMX_GID_MASK) | HFB_MIN(gid, HFB_TMX_GID_MASK);
}

static hfb_vec2 tile_size(const hfb_tmx_tileset *set, const hfb_tmx_tile *tile)
{
    if (tile != NULL && tile->part.width > 0 && tile->part.height > 0) {
        return hfb_v2((float)tile->part.width, (float)tile->part.height);
    }
    if (tile != NULL && tile->image.width > 0 && tile->image.height > 0) {
        return hfb_v2((float)tile->image.width, (float)tile->image.height);
    }
    return hfb_v2((float)set->tile_width, (float)set->tile_height);
}

// Fills in what a tile object takes from its tile.
static void join_tile(const hfb_tmx *map, hfb_node *node, hfb_tmx_object *object)
{
    const hfb_tmx_tileset *set = hfb_tmx_tileset_of(map, object->gid);
    if (set == NULL) {
        hfb_xml_fault(node, "the object's tile, %" PRIu32 ", is in no tileset",
                      object->gid & HFB_TMX_GID_MASK);
        return;
    }
    const hfb_tmx_tile *tile = hfb_tmx_tile_of(map, object->gid);
    const hfb_vec2 size = tile_size(set, tile);
    object->shape = HFB_TMX_TILE;
    object->size.x = object->size.x != 0 ? object->size.x : size.x;
    object->size.y = object->size.y != 0 ? object->size.y : size.y;
    if (tile != NULL) {
        object->class_name = object->class_name[0] != '\0' ? object->class_name : tile->class_name;
        object->properties.inherited = &tile->properties;
    }
}

static hfb_tmx_object read_object(const hfb_tmx_source *source, hfb_node *node, bool in_map)
{
    const hfb_tmx_template *template = load_template(source, node);
    hfb_tmx_object object = template != NULL ? template->object : BLANK;
    if (in_map && template != NULL && template->tileset != NULL && !hfb_xml_has(node, "gid")) {
        object.gid = renumber(source, node, template);
    }
    read_fields(source, node, &object);
    if (in_map && (object.gid & HFB_TMX_GID_MASK) != 0) {
        join_tile(source->reader->map, node, &object);
    } else {
        object.gid = 0;
    }
    if (template != NULL) { // Its properties go between the object's and the tile's.
        hfb_tmx_properties *between = hfb_arena_alloc(source->reader->arena, 1, sizeof *between);
        *between = template->object.properties;
        between->inherited = object.properties.inherited;
        object.properties.inherited = between;
    }
    return object;
}

const hfb_tmx_object *hfb_tmx_read_objects(const hfb_tmx_source *source, hfb_node *group,
                                           bool in_map, uint32_t *count)
{
    hfb_tmx_object *objects =
        hfb_arena_alloc(source->reader->arena, hfb_xml_count(group, "object"), sizeof *objects);
    *count = 0;
    HFB_XML_EACH (node, group, "object") {
        objects[(*count)++] = read_object(source, node, in_map);
    }
    return objects;
}
