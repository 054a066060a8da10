// Layers of each kind, and the groups that hold them.
#include "hfb/formats/tmx_internal.h"

#include "hfb/base/text.h"

// What the layers come to, known before any is unpacked.
typedef struct survey {
    uint32_t layers;
    uint64_t cells;
    hfb_tmx_area area;
} survey;

static const hfb_tmx_color WHITE = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};

static void survey_tiles(const hfb_tmx *map, hfb_node *node, survey *found)
{
    found->area = hfb_tmx_join(found->area, hfb_tmx_measure_cells(map, node, &found->cells));
    if (found->area.width > HFB_TMX_MAX_SIDE || found->area.height > HFB_TMX_MAX_SIDE) {
        hfb_xml_fault(node, "this layer spreads the map over %dx%d cells; the limit is %dx%d",
                      found->area.width, found->area.height, HFB_TMX_MAX_SIDE, HFB_TMX_MAX_SIDE);
    }
    if (found->cells > HFB_TMX_MAX_CELLS) {
        char limit[HFB_NUMBER_TEXT_SIZE];
        hfb_xml_fault(node, "this layer takes the map past %s cells in all; merge some layers",
                      hfb_text_grouped(limit, HFB_TMX_MAX_CELLS));
    }
}

static void survey_group(const hfb_tmx *map, hfb_node *group, survey *found)
{
    HFB_XML_EACH (node, group, NULL) {
        if (hfb_xml_is(node, "group")) {
            survey_group(map, node, found);
        } else if (hfb_xml_is(node, "layer")) {
            survey_tiles(map, node, found);
            found->layers++;
        } else if (hfb_xml_is(node, "objectgroup") || hfb_xml_is(node, "imagelayer")) {
            found->layers++;
        }
    }
}

static uint8_t multiply_channel(uint8_t a, uint8_t b)
{
    return (uint8_t)((a * b + UINT8_MAX / 2) / UINT8_MAX);
}

static hfb_tmx_color multiply(hfb_tmx_color a, hfb_tmx_color b)
{
    return (hfb_tmx_color){multiply_channel(a.r, b.r), multiply_channel(a.g, b.g),
                           multiply_channel(a.b, b.b), multiply_channel(a.a, b.a)};
}

// What layers and groups have in common, combined with the group around this one.
static void read_common(const hfb_tmx_source *source, hfb_node *node, const hfb_tmx_layer *group,
                        hfb_tmx_layer *layer)
{
    layer->line = hfb_xml_line(node);
    layer->id = hfb_tmx_read_id(node, "id", 0);
    layer->name = hfb_tmx_read_text(source, node, "name", "");
    layer->class_name = hfb_tmx_read_class(source, node, "");
    layer->visible = hfb_xml_bool_or(node, "visible", true) && group->visible;
    layer->opacity = hfb_xml_float_or(node, "opacity", 0, 1, 1) * group->opacity;
    layer->tint = multiply(hfb_tmx_read_color(node, "tintcolor", WHITE), group->tint);
    // Before Tiled 0.15 an image layer's offset was its x and y.
    const hfb_vec2 none = hfb_v2(0, 0);
    const hfb_vec2 old =
        hfb_xml_is(node, "imagelayer") ? hfb_tmx_read_pair(node, "x", "y", none) : none;
    layer->offset = hfb_v2_add(hfb_tmx_read_pair(node, "offsetx", "offsety", old), group->offset);
    const hfb_vec2 parallax = hfb_tmx_read_pair(node, "parallaxx", "parallaxy", hfb_v2(1, 1));
    const hfb_vec2 product = hfb_v2(parallax.x * group->parallax.x, parallax.y * group->parallax.y);
    layer->parallax.x = HFB_CLAMP(product.x, -HFB_TMX_MAX_PLACE, HFB_TMX_MAX_PLACE);
    layer->parallax.y = HFB_CLAMP(product.y, -HFB_TMX_MAX_PLACE, HFB_TMX_MAX_PLACE);
    layer->properties = hfb_tmx_read_properties(source, node);
    layer->properties.inherited = group->line > 0 ? &group->properties : NULL;
    layer->image = hfb_tmx_read_image(source, node);
}

static hfb_tmx_layer *add_layer(const hfb_tmx_source *source, hfb_node *node,
                                const hfb_tmx_layer *group, hfb_tmx_layer_kind kind)
{
    hfb_tmx_layer *layer = &source->reader->layers[source->reader->map->layer_count++];
    layer->kind = kind;
    read_common(source, node, group, layer);
    return layer;
}

static void read_group(const hfb_tmx_source *source, hfb_node *holder, const hfb_tmx_layer *group)
{
    static const char *const orders[] = {"topdown", "index", NULL};
    HFB_XML_EACH (node, holder, NULL) {
        if (!hfb_tmx_is_sound(source)) {
            return;
        }
        if (hfb_xml_is(node, "group")) {
            hfb_tmx_layer *inner = hfb_arena_alloc(source->reader->arena, 1, sizeof *inner);
            read_common(source, node, group, inner);
            read_group(source, node, inner);
        } else if (hfb_xml_is(node, "layer")) {
            hfb_tmx_read_cells(source, node, add_layer(source, node, group, HFB_TMX_TILE_LAYER));
        } else if (hfb_xml_is(node, "objectgroup")) {
            hfb_tmx_layer *layer = add_layer(source, node, group, HFB_TMX_OBJECT_LAYER);
            layer->draws_in_file_order = hfb_xml_choice_or(node, "draworder", orders, 0) == 1;
            layer->objects = hfb_tmx_read_objects(source, node, true, &layer->object_count);
        } else if (hfb_xml_is(node, "imagelayer")) {
            hfb_tmx_layer *layer = add_layer(source, node, group, HFB_TMX_IMAGE_LAYER);
            layer->repeats_x = hfb_xml_bool_or(node, "repeatx", false);
            layer->repeats_y = hfb_xml_bool_or(node, "repeaty", false);
        }
    }
}

void hfb_tmx_read_layers(const hfb_tmx_source *source)
{
    hfb_tmx_reader *reader = source->reader;
    survey found = {0};
    survey_group(reader->map, source->root, &found);
    reader->layers = hfb_arena_alloc(reader->arena, found.layers, sizeof *reader->layers);
    reader->map->layers = reader->layers;
    const hfb_tmx_layer top = {.visible = true, .opacity = 1, .tint = WHITE, .parallax = {1, 1}};
    read_group(source, source->root, &top);
}
