#include "games/elemental/view/looks.h"

#include <string.h>

#include "games/elemental/rules/game.h"
#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/media/image.h"
#include "hfb/media/model.h"

static const float figure_height = 1.9f;

typedef struct loader {
    elem_looks *looks;
    const hfb_view_desc *desc;
    hfb_error *error; // For the shipped pictures. Those that the level names are faults of its XML.
    bool failed;
} loader;

static hfb_texture load_texture(elem_looks *looks, const hfb_path *path, hfb_error *error)
{
    for (size_t i = 0; i < looks->texture_count; i++) {
        if (strcmp(looks->textures[i].path.text, path->text) == 0) {
            return looks->textures[i].texture;
        }
    }
    hfb_picture picture = {0};
    if (!hfb_picture_load(path->text, &picture, error)) {
        return (hfb_texture){0};
    }
    const hfb_texture texture = hfb_texture_create_tiled(
        looks->resources, &(hfb_texture_desc){picture.width, picture.height, picture.rgba, false});
    free(picture.rgba);
    looks->textures = hfb_grow(looks->textures, &looks->texture_capacity, looks->texture_count + 1,
                               sizeof *looks->textures);
    looks->textures[looks->texture_count++] = (elem_named_texture){*path, texture};
    return texture;
}

static hfb_texture shipped_texture(loader *from, const char *name)
{
    const hfb_path path = hfb_path_format("%s/art/%s.png", from->desc->data_folder, name);
    const hfb_texture texture = load_texture(from->looks, &path, from->error);
    from->failed |= texture.generation == 0;
    return texture;
}

bool elem_names_shipped_art(const char *reference)
{
    const hfb_path plain = hfb_path_resolve("", reference);
    const hfb_path shipped = hfb_path_format("../art/%s", hfb_path_name(plain.text));
    return strcmp(shipped.text, plain.text) == 0;
}

// The file that an attribute names: beside the level or, for "../art/NAME", among the shipped art.
// It is empty if there is no such attribute. A level from a replay can reach only shipped art.
static hfb_path find_art(const loader *from, hfb_node *node, const char *name)
{
    const hfb_blob *map = from->desc->source->map;
    const char *reference = hfb_xml_text_or(node, name, "");
    const hfb_path beside = hfb_path_resolve(map->origin, reference);
    const hfb_path plain = hfb_path_resolve("", reference);
    const char *file = hfb_path_name(plain.text);
    const hfb_path shipped = hfb_path_format("%s/art/%s", from->desc->data_folder, file);
    const bool own = map->on_disk && reference[0] != '\0';
    if (!(own && hfb_file_inspect(beside.text).exists) && elem_names_shipped_art(reference) &&
        hfb_file_inspect(shipped.text).exists) {
        return shipped;
    }
    return own ? beside : (hfb_path){""};
}

static hfb_texture read_texture(loader *from, hfb_node *node, const char *name,
                                const char *fallback)
{
    const hfb_path path = find_art(from, node, name);
    if (path.text[0] == '\0') {
        return fallback != NULL ? shipped_texture(from, fallback) : (hfb_texture){0};
    }
    hfb_error cause = {0};
    const hfb_texture texture = load_texture(from->looks, &path, &cause);
    if (texture.generation == 0) {
        hfb_xml_fault(node, "%s: %s", hfb_xml_text(node, name), cause.message);
    }
    return texture;
}

static elem_part make_part(elem_looks *looks, const hfb_model_part *source, hfb_vec3 centre,
                           float scale)
{
    hfb_vertex *vertices = hfb_alloc(source->point_count, sizeof *vertices);
    for (uint32_t i = 0; i < source->point_count; i++) {
        vertices[i] = (hfb_vertex){hfb_v3_scale(hfb_v3_sub(source->points[i], centre), scale),
                                   source->normals[i], source->uvs[i]};
    }
    elem_part part = {
        .surface = hfb_surface_create(looks->resources,
                                      &(hfb_surface_desc){vertices, source->point_count,
                                                          source->corners, source->triangle_count}),
        .color = 0xff};
    free(vertices);
    const float channels[] = {source->color.z, source->color.y, source->color.x};
    for (uint32_t i = 0; i < HFB_COUNT(channels); i++) {
        part.color |= (uint32_t)(255 * fminf(fmaxf(channels[i], 0), 1)) << (8 + 8 * i);
    }
    if (source->texture.text[0] != '\0') {
        part.texture = load_texture(looks, &source->texture, &(hfb_error){0}); // Often left behind.
    }
    return part;
}

static void read_model(loader *from, hfb_node *node, elem_look *look, float usual_size)
{
    const hfb_path path = find_art(from, node, "model");
    const float size = hfb_xml_float_or(node, "size", 0.1f, 20, usual_size);
    hfb_model model = {0};
    hfb_error cause = {0};
    if (path.text[0] != '\0' && !hfb_model_load(path.text, &model, &cause)) {
        hfb_xml_fault(node, "%s: %s", hfb_xml_text(node, "model"), cause.message);
    } else if (model.part_count > 0) {
        const hfb_vec3 span = hfb_v3_sub(model.high, model.low);
        const float scale = size / fmaxf(fmaxf(span.x, span.y), fmaxf(span.z, 1e-9f));
        look->height = span.y * scale;
        look->parts = hfb_alloc(model.part_count, sizeof *look->parts);
        for (uint32_t i = 0; i < model.part_count; i++) {
            if (model.parts[i].triangle_count > 0) {
                look->parts[look->part_count++] = make_part(
                    from->looks, &model.parts[i], hfb_v3_along(model.low, span, 0.5f), scale);
            }
        }
    }
    hfb_model_free(&model);
}

static hfb_node *look_of(hfb_node *parent)
{
    return hfb_xml_reopen(hfb_xml_optional_child(parent, "look"));
}

static void read_look(loader *from, hfb_node *node, elem_look *look, float size,
                      const char *texture)
{
    static const char *const effects[] = {"lit", "unlit", "translucent", NULL};
    static const hfb_shading shadings[] = {HFB_LIT, HFB_UNLIT, HFB_VEIL};
    read_model(from, node, look, size);
    look->finish.shading = shadings[hfb_xml_choice_or(node, "effect", effects, 0)];
    look->finish.color =
        hfb_xml_color_or(node, "color", look->finish.shading == HFB_VEIL ? 0xffffff90 : HFB_WHITE);
    look->finish.textures[0] =
        read_texture(from, node, "texture", look->part_count == 0 ? texture : NULL);
}

static void read_looks(loader *from, hfb_node *root)
{
    static const char *const effects[] = {"bump", "plain", NULL};
    elem_looks *looks = from->looks;
    const elem_content *content = &((const elem_game *)from->desc->game)->content;
    hfb_node *land = look_of(hfb_xml_optional_child(root, "terrain"));
    looks->land.shading =
        hfb_xml_choice_or(land, "effect", effects, 0) == 0 ? HFB_LAND : HFB_PLAIN_LAND;
    looks->land.color = hfb_xml_color_or(land, "color", HFB_WHITE);
    looks->land.textures[0] = read_texture(from, land, "flat", "grass");
    looks->land.textures[1] = read_texture(from, land, "steep", "granite");
    looks->land.textures[2] = read_texture(from, land, "low", "sand");
    looks->land.low_level = hfb_xml_float_or(land, "low-level", -1, 200, content->top / 6);

    hfb_node *sky = look_of(hfb_xml_optional_child(root, "sky"));
    looks->sky = (hfb_finish){HFB_UNLIT, HFB_WHITE,
                              .textures = {read_texture(from, sky, "texture", "sky-morning")}};
    looks->fog = hfb_xml_color_or(sky, "fog", 0xbfe6f2ff);

    read_look(from, look_of(hfb_xml_optional_child(root, "players")), &looks->figure, figure_height,
              "cloth");
    hfb_node *prop = hfb_xml_first(hfb_xml_optional_child(root, "props"), "prop");
    for (uint32_t i = 0; i < content->kind_count; i++, prop = hfb_xml_next(prop, "prop")) {
        const elem_prop_kind *kind = &content->kinds[i];
        read_look(from, look_of(prop), &looks->props[i], fmaxf(kind->size.x, kind->size.y),
                  kind->round ? "granite" : "crate");
    }
}

bool elem_looks_load(elem_looks *looks, const hfb_view_desc *desc, hfb_error *error)
{
    static const char *const areas[ELEM_ELEMENTS] = {"dust", "waves", "cloud"};
    loader from = {looks, desc, error, false};
    looks->resources = desc->resources;
    elem_shapes_create(looks->shapes, desc->resources);
    for (uint32_t i = 0; i < ELEM_ELEMENTS; i++) {
        looks->areas[i] = shipped_texture(&from, areas[i]);
    }
    looks->flames = shipped_texture(&from, "flames");
    looks->frost = shipped_texture(&from, "frost");
    hfb_xml *level = ((const elem_game *)desc->game)->content.level;
    read_looks(&from, level != NULL ? hfb_xml_root(level, "level") : NULL);
    return !from.failed && (level == NULL || hfb_xml_finish(level, error));
}

static void free_look(elem_look *look, hfb_resources *resources)
{
    for (uint32_t i = 0; i < look->part_count; i++) {
        hfb_surface_destroy(resources, look->parts[i].surface);
    }
    free(look->parts);
}

void elem_looks_free(elem_looks *looks)
{
    for (uint32_t i = 0; i < ELEM_SHAPES; i++) {
        hfb_surface_destroy(looks->resources, looks->shapes[i]);
    }
    for (size_t i = 0; i < looks->texture_count; i++) {
        hfb_texture_destroy(looks->resources, looks->textures[i].texture);
    }
    for (uint32_t i = 0; i < ELEM_MAX_PROP_KINDS; i++) {
        free_look(&looks->props[i], looks->resources);
    }
    free_look(&looks->figure, looks->resources);
    free(looks->textures);
}

void elem_draw_model(hfb_draw_list *list, const elem_look *look, hfb_placement placement,
                     hfb_finish finish)
{
    for (const elem_part *part = look->parts; part < look->parts + look->part_count; part++) {
        hfb_finish own = finish;
        if (finish.textures[0].generation == 0) {
            own.textures[0] = part->texture;
            own.color = part->texture.generation != 0 ? finish.color
                                                      : hfb_mix(finish.color, part->color, 0.6f);
        }
        hfb_space_surface(list, part->surface, placement, &own);
    }
}
