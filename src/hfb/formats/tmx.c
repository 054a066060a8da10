// The map as a whole, and questions about it.
#include "hfb/formats/tmx_internal.h"

#include "hfb/base/memory.h"
#include "hfb/base/path.h"
#include "hfb/base/text.h"
#include "hfb/base/trig.h"

static const char *const ORIENTATIONS[] = {"orthogonal", "isometric", "staggered", NULL};

static void read_orientation(hfb_tmx *map, hfb_node *root)
{
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    static const char *const axes[] = {"y", "x", NULL};
    static const char *const indices[] = {"odd", "even", NULL};
    if (hfb_text_matches(hfb_xml_text(root, "orientation"), "hexagonal")) {
        hfb_xml_fault(root, "hexagonal maps are not supported; make it orthogonal, isometric or "
                            "staggered in Tiled's map properties");
    }
    map->orientation = (hfb_tmx_orientation)hfb_xml_choice(root, "orientation", ORIENTATIONS);
    const int order = hfb_xml_choice_or(root, "renderorder", orders, 0);
    map->draws_leftward = order % 2 == 1;
    map->draws_upward = order / 2 == 1;
    if (map->orientation == HFB_TMX_STAGGERED) {
        map->staggers_x = hfb_xml_choice_or(root, "staggeraxis", axes, 0) == 1;
        map->staggers_even = hfb_xml_choice_or(root, "staggerindex", indices, 0) == 1;
    }
}

static void read_map(const hfb_tmx_source *source)
{
    hfb_tmx *map = source->reader->map;
    hfb_node *root = source->root;
    map->file = source->file;
    map->line = hfb_xml_line(root);
    map->class_name = hfb_tmx_read_class(source, root, "");
    read_orientation(map, root);
    map->infinite = hfb_xml_bool_or(root, "infinite", false);
    const int32_t least = map->infinite ? 0 : 1;
    const int32_t most = map->infinite ? HFB_TMX_MAX_PLACE : HFB_TMX_MAX_SIDE;
    map->width = hfb_xml_int(root, "width", least, most);
    map->height = hfb_xml_int(root, "height", least, most);
    if (!map->infinite) {
        map->bounds = (hfb_tmx_area){0, 0, map->width, map->height};
    }
    map->tile_width = hfb_xml_int(root, "tilewidth", 1, HFB_TMX_MAX_PIXELS);
    map->tile_height = hfb_xml_int(root, "tileheight", 1, HFB_TMX_MAX_PIXELS);
    map->parallax_origin =
        hfb_tmx_read_pair(root, "parallaxoriginx", "parallaxoriginy", hfb_v2(0, 0));
    map->background = hfb_tmx_read_color(root, "backgroundcolor", (hfb_tmx_color){0});
    map->properties = hfb_tmx_read_properties(source, root);
    hfb_tmx_read_tilesets(source);
    hfb_tmx_read_layers(source);
}

hfb_tmx *hfb_tmx_read(hfb_bundle *content, const hfb_blob *map, hfb_error *error)
{
    hfb_tmx *read = hfb_alloc(1, sizeof *read);
    hfb_tmx_reader reader = {
        .map = read, .arena = &read->arena, .content = content, .error = error};
    hfb_tmx_source source;
    if (hfb_tmx_open(&reader, map, "map", &source)) {
        read_map(&source);
    }
    hfb_tmx_close(&source);
    if (reader.failed) {
        hfb_tmx_free(read);
        return NULL;
    }
    return read;
}

hfb_tmx *hfb_tmx_load(const char *path, hfb_error *error)
{
    hfb_bundle *content = hfb_bundle_create();
    const hfb_path name = hfb_path_format("maps/%s", hfb_path_name(path));
    const hfb_blob *blob = hfb_bundle_add_file(content, name.text, path, error);
    hfb_tmx *map = blob != NULL ? hfb_tmx_read(content, blob, error) : NULL;
    hfb_bundle_release(content);
    return map;
}

void hfb_tmx_free(hfb_tmx *map)
{
    if (map != NULL) {
        hfb_arena_free(&map->arena);
        free(map);
    }
}

const char *hfb_tmx_orientation_name(hfb_tmx_orientation orientation)
{
    return ORIENTATIONS[orientation];
}

uint32_t hfb_tmx_gid_at(const hfb_tmx_layer *layer, int32_t x, int32_t y)
{
    const int64_t column = (int64_t)x - layer->area.x;
    const int64_t row = (int64_t)y - layer->area.y;
    if (column < 0 || column >= layer->area.width || row < 0 || row >= layer->area.height) {
        return 0;
    }
    return layer->gids[row * layer->area.width + column];
}

// The unit vector at this angle.
static hfb_vec2 turn_of(float degrees)
{
    const int32_t quarters = (int32_t)(degrees / 90);
    const float rest = degrees - (float)quarters * 90;
    hfb_vec2 turn = rest == 0 ? hfb_v2(1, 0) : hfb_direction(rest * (HFB_PI / 180));
    for (uint32_t i = 0; i < (uint32_t)quarters % 4; i++) {
        turn = hfb_v2(-turn.y, turn.x);
    }
    return turn;
}

hfb_vec2 hfb_tmx_place(const hfb_tmx *map, const hfb_tmx_object *object, hfb_vec2 point)
{
    const hfb_vec2 turn = turn_of(object->rotation);
    if (map->orientation != HFB_TMX_ISOMETRIC || object->rotation == 0) {
        return hfb_v2_add(object->position, hfb_v2_turn(point, turn));
    }
    // Tiled turns what it shows, so the point goes to the screen and back.
    const float aspect = (float)map->tile_width / (float)map->tile_height;
    const hfb_vec2 shown =
        hfb_v2_turn(hfb_v2((point.x - point.y) * aspect / 2, (point.x + point.y) / 2), turn);
    return hfb_v2_add(object->position,
                      hfb_v2(shown.y + shown.x / aspect, shown.y - shown.x / aspect));
}
