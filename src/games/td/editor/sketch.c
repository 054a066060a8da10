#include "games/td/editor/sketch.h"

#include "games/td/rules/map_internal.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

// The <object> elements of the map's layers, in the order that the TMX reader gives the objects.
static void collect_objects(hfb_node *parent, hfb_node ***next)
{
    HFB_XML_EACH (child, parent, NULL) {
        if (hfb_xml_is(child, "group")) {
            collect_objects(child, next);
        } else if (hfb_xml_is(child, "objectgroup")) {
            HFB_XML_EACH (object, child, "object") {
                *(*next)++ = object;
            }
        }
    }
}

static void add_figure(td_sketch *sketch, const hfb_tmx_layer *layer, const hfb_tmx_object *object,
                       hfb_node *node)
{
    const bool is_path = object->shape == HFB_TMX_POLYLINE;
    const bool is_spawn = td_marks(object, "spawn");
    if (!is_path && !is_spawn && !td_marks(object, "exit")) {
        return;
    }
    td_figure *figure = &sketch->figures[sketch->figure_count++];
    *figure = (td_figure){
        .kind = is_path    ? TD_FIGURE_PATH
                : is_spawn ? TD_FIGURE_SPAWN
                           : TD_FIGURE_EXIT,
        .count = is_path ? object->point_count : 1,
        .node = node,
        .offset = layer->offset,
    };
    figure->points = hfb_arena_alloc(&sketch->map.arena, figure->count, sizeof(hfb_point));
    for (uint32_t i = 0; i < figure->count; i++) {
        figure->points[i] =
            td_place(sketch->tmx, layer, object, is_path ? object->points[i] : hfb_v2(0, 0));
    }
}

static void read_figures(td_sketch *sketch)
{
    const hfb_tmx *tmx = sketch->tmx;
    size_t count = 0;
    for (uint32_t i = 0; i < tmx->layer_count; i++) {
        count += tmx->layers[i].object_count;
    }
    hfb_node **nodes = hfb_arena_alloc(&sketch->map.arena, count, sizeof(hfb_node *));
    hfb_node **next = nodes;
    collect_objects(sketch->root, &next);
    sketch->figures = hfb_arena_alloc(&sketch->map.arena, count, sizeof(td_figure));
    for (uint32_t i = 0; i < tmx->layer_count; i++) {
        const hfb_tmx_layer *layer = &tmx->layers[i];
        for (uint32_t j = 0; j < layer->object_count; j++) {
            add_figure(sketch, layer, &layer->objects[j], *nodes++);
        }
    }
}

bool td_sketch_load(td_sketch *sketch, const hfb_draft *draft, hfb_error *error)
{
    sketch->root = draft->root;
    sketch->tmx = hfb_tmx_read(draft->content, draft->map, error);
    if (sketch->tmx == NULL || !td_content_load(&sketch->content, draft->content, error) ||
        !td_read_size(&sketch->map, sketch->tmx, error)) {
        return false;
    }
    // These faults can be mended in the editor, and its status line names them.
    hfb_error mendable;
    td_read_blocked(&sketch->map, sketch->tmx, &mendable);
    td_read_difficulty(&sketch->map, &sketch->content, sketch->tmx, &mendable);
    read_figures(sketch);
    return true;
}

void td_sketch_free(td_sketch *sketch)
{
    hfb_tmx_free(sketch->tmx);
    td_map_free(&sketch->map);
    td_content_free(&sketch->content);
}
