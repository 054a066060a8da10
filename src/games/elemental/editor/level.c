// Levels as files: a new one, one made from a match, and their pictures.
#include "games/elemental/editor/editor_internal.h"

#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"

enum {
    BLANK_SIDE = 129
};

const char elem_blank_level[] =
    "<level>"
    "<terrain heights='' size='64' height='16'>"
    "<look flat='../art/grass.png' steep='../art/granite.png' low='../art/sand.png' low-level='3'/>"
    "</terrain>"
    "<sky><look texture='../art/sky-morning.png' fog='#bfe6f2'/></sky>"
    "<props>"
    "<prop grey='255' shape='box' width='1.1' mass='40' health='70' ignites='250'>"
    "<look texture='../art/crate.png'/></prop>"
    "<prop grey='128' shape='ball' width='1.7' mass='300' health='400'>"
    "<look texture='../art/granite.png'/></prop>"
    "</props>"
    "</level>";

hfb_node *elem_child(hfb_node *parent, const char *name)
{
    hfb_node *child = hfb_xml_first(parent, name);
    return child != NULL ? child : hfb_xml_add(parent, name);
}

hfb_node *elem_nth_child(hfb_node *parent, const char *name, uint32_t index)
{
    hfb_node *child = hfb_xml_first(parent, name);
    for (; child != NULL && index > 0; index--) {
        child = hfb_xml_next(child, name);
    }
    return child;
}

static void write_even(hfb_buffer *out, uint32_t width, uint32_t height, uint16_t sample)
{
    uint8_t *pairs = hfb_samples_write(out, width, height);
    for (uint32_t i = 0; i < width * height; i++) {
        hfb_sample_put(pairs, i, sample);
    }
}

// A plain, with room to dig.
void elem_start_level(hfb_buffer *pictures)
{
    write_even(&pictures[ELEM_HEIGHTS_PICTURE], BLANK_SIDE, BLANK_SIDE, UINT16_MAX / 4);
}

void elem_write_heights(const hfb_terrain *terrain, hfb_buffer *out)
{
    uint8_t *pairs = hfb_samples_write(out, terrain->columns, terrain->rows);
    for (uint32_t i = 0; i < terrain->columns * terrain->rows; i++) {
        hfb_sample_put(pairs, i, terrain->samples[i]);
    }
}

void elem_copy_picture(const elem_content *content, hfb_samples picture, float density,
                       hfb_buffer *out)
{
    if (picture.width > 0) {
        memcpy(hfb_samples_write(out, picture.width, picture.height), picture.bytes,
               2 * (size_t)picture.width * picture.height);
    } else {
        write_even(out, (uint32_t)ceilf(density * content->size.x),
                   (uint32_t)ceilf(density * content->size.y), 0);
    }
}

uint8_t *elem_pixels_of(hfb_buffer *picture)
{
    const hfb_samples samples = hfb_samples_in(hfb_buffer_span(picture));
    return picture->data + (samples.bytes - picture->data);
}

// A level that moves to another folder must still find its own art. One that came in a replay or
// from a host has none.
static void carry_art(hfb_node *node, const hfb_blob *map, const char *path)
{
    static const char *const files[] = {"flat", "steep", "low", "texture", "model"};
    for (size_t i = 0; hfb_xml_is(node, "look") && i < HFB_COUNT(files); i++) {
        const char *reference = hfb_xml_text_or(node, files[i], "");
        const hfb_path old = hfb_path_resolve(map->origin, reference);
        const hfb_path moved = hfb_path_resolve(path, reference);
        if (reference[0] == '\0' || elem_names_shipped_art(reference) ||
            (map->on_disk && strcmp(old.text, moved.text) == 0)) {
            continue;
        }
        const hfb_path whole = map->on_disk ? hfb_file_absolute(old.text) : (hfb_path){0};
        if (whole.text[0] != '\0') {
            hfb_xml_set(node, files[i], "%s", whole.text);
        } else {
            hfb_xml_unset(node, files[i]);
        }
    }
    HFB_XML_EACH (child, node, NULL) {
        carry_art(child, map, path);
    }
}

hfb_xml *elem_capture_level(const void *game, const hfb_game_desc *source, const char *path,
                            hfb_buffer *pictures, hfb_error *error)
{
    const elem_game *match = game;
    const elem_content *content = &match->content;
    hfb_xml *xml =
        content->level != NULL ? hfb_blob_xml(source->map, error) : hfb_xml_create("level");
    if (xml == NULL) {
        return NULL;
    }
    hfb_node *root = hfb_xml_root(xml, NULL);
    hfb_xml_unset(root, "title"); // The menu then tells it from the original by its file's name.
    hfb_xml_unset(root, "order");
    carry_art(root, source->map, path);
    elem_write_heights(&match->terrain, &pictures[ELEM_HEIGHTS_PICTURE]);
    if (content->paint.width > 0) {
        elem_copy_picture(content, content->paint, 0, &pictures[ELEM_PAINT_PICTURE]);
    }
    if (content->marks.width > 0) {
        elem_copy_picture(content, content->marks, 0, &pictures[ELEM_PLACES_PICTURE]);
    }
    return xml;
}
