// The files that make up a map, and the attributes that they have in common.
#include "hfb/formats/tmx_internal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "hfb/base/number.h"
#include "hfb/base/path.h"

static bool is_json(const char *path)
{
    return hfb_path_is(path, ".json") || hfb_path_is(path, ".tmj") || hfb_path_is(path, ".tsj") ||
           hfb_path_is(path, ".tj");
}

bool hfb_tmx_open(hfb_tmx_reader *reader, const hfb_blob *blob, const char *root_name,
                  hfb_tmx_source *out)
{
    *out = (hfb_tmx_source){
        .reader = reader,
        .blob = blob,
        .file = hfb_arena_text(reader->arena, blob->origin),
        .xml = hfb_blob_xml(blob, reader->error),
    };
    if (out->xml == NULL && is_json(blob->name)) {
        hfb_error_set(reader->error, blob->origin, 1,
                      "Tiled's JSON formats are not supported; save this %s as XML", root_name);
    }
    reader->failed = reader->failed || out->xml == NULL;
    out->root = hfb_xml_root(out->xml, root_name);
    return hfb_tmx_is_sound(out);
}

bool hfb_tmx_is_sound(const hfb_tmx_source *source)
{
    hfb_tmx_reader *reader = source->reader;
    reader->failed = reader->failed || !hfb_xml_check(source->xml, reader->error);
    return !reader->failed;
}

void hfb_tmx_close(hfb_tmx_source *source)
{
    hfb_tmx_is_sound(source);
    hfb_xml_free(source->xml);
}

hfb_tmx_external *hfb_tmx_follow(const hfb_tmx_source *source, hfb_node *node, const char *name)
{
    hfb_tmx_reader *reader = source->reader;
    const char *reference = hfb_xml_text(node, name);
    if (!hfb_tmx_is_sound(source)) {
        return NULL;
    }
    const hfb_blob *blob = hfb_bundle_follow(reader->content, source->blob, hfb_xml_line(node),
                                             reference, reader->error);
    if (blob == NULL) {
        reader->failed = true;
        return NULL;
    }
    for (uint32_t i = 0; i < reader->external_count; i++) {
        if (reader->externals[i].blob == blob) {
            return &reader->externals[i];
        }
    }
    reader->externals[reader->external_count].blob = blob;
    return &reader->externals[reader->external_count++];
}

const char *hfb_tmx_read_text(const hfb_tmx_source *source, hfb_node *node, const char *name,
                              const char *fallback)
{
    const char *text = hfb_xml_text_or(node, name, "");
    return text[0] != '\0' ? hfb_arena_text(source->reader->arena, text) : fallback;
}

// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
const char *hfb_tmx_read_class(const hfb_tmx_source *source, hfb_node *node, const char *fallback)
{
    return hfb_tmx_read_text(source, node, "class",
                             hfb_tmx_read_text(source, node, "type", fallback));
}

uint32_t hfb_tmx_read_id(hfb_node *node, const char *name, uint32_t fallback)
{
    const char *text = hfb_xml_text_or(node, name, NULL);
    uint64_t id = fallback;
    if (text != NULL && (!hfb_parse_u64(text, &id) || id > UINT32_MAX)) {
        hfb_xml_fault(node, "%s=\"%.20s\" in <%s> must be a whole number from 0 to %" PRIu32, name,
                      text, hfb_xml_name(node), UINT32_MAX);
        return fallback;
    }
    return (uint32_t)id;
}

hfb_vec2 hfb_tmx_read_pair(hfb_node *node, const char *x, const char *y, hfb_vec2 fallback)
{
    hfb_vec2 pair;
    pair.x = hfb_xml_float_or(node, x, -HFB_TMX_MAX_PLACE, HFB_TMX_MAX_PLACE, fallback.x);
    pair.y = hfb_xml_float_or(node, y, -HFB_TMX_MAX_PLACE, HFB_TMX_MAX_PLACE, fallback.y);
    return pair;
}

hfb_tmx_color hfb_tmx_read_color(hfb_node *node, const char *name, hfb_tmx_color fallback)
{
    const char *text = hfb_xml_text_or(node, name, "");
    if (text[0] == '\0') {
        return fallback;
    }
    const char *digits = text + (text[0] == '#');
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] != '\0' || (length != 6 && length != 8)) {
        hfb_xml_fault(node, "%s=\"%.20s\" is not a colour; write #RRGGBB or #AARRGGBB", name, text);
        return fallback;
    }
    const uint32_t bits = (uint32_t)strtoul(digits, NULL, 16);
    return (hfb_tmx_color){
        .r = (uint8_t)(bits >> 16),
        .g = (uint8_t)(bits >> 8),
        .b = (uint8_t)bits,
        .a = length == 8 ? (uint8_t)(bits >> 24) : UINT8_MAX,
    };
}

hfb_tmx_image hfb_tmx_read_image(const hfb_tmx_source *source, hfb_node *owner)
{
    hfb_node *node = hfb_xml_optional_child(owner, "image");
    hfb_tmx_image image = {.path = "", .file = source->file, .line = hfb_xml_line(node)};
    const char *reference = hfb_xml_text_or(node, "source", "");
    if (reference[0] != '\0') {
        const hfb_path path = hfb_path_resolve(source->file, reference);
        image.path = hfb_arena_text(source->reader->arena, path.text);
        image.on_disk = source->blob->on_disk;
    } else if (hfb_xml_first(node, "data") != NULL) {
        hfb_xml_fault(node, "a picture inside a map is not supported; give it a file of its own");
    }
    image.width = hfb_xml_int_or(node, "width", 0, HFB_TMX_MAX_PIXELS, 0);
    image.height = hfb_xml_int_or(node, "height", 0, HFB_TMX_MAX_PIXELS, 0);
    image.key = hfb_tmx_read_color(node, "trans", (hfb_tmx_color){0});
    return image;
}
