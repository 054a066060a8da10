#include "games/elemental/rules/content.h"

#include <stdlib.h>

#include "hfb/base/path.h"

enum {
    MINUTE = 60 * HFB_TICK_RATE,
};

const char *const elem_element_names[] = {"earth", "water", "air", NULL};

// A bare picture is read as a level with no nodes, so that it takes every default.
typedef struct loader {
    elem_content *content;
    hfb_bundle *bundle;
    const hfb_blob *map;
    hfb_error *error;
} loader;

static elem_spell read_spell(hfb_node *node)
{
    hfb_node *stream = hfb_xml_child(node, "stream");
    hfb_node *area = hfb_xml_child(node, "area");
    elem_spell spell;
    spell.hottest = hfb_xml_float(node, "hottest", 110, 5000);
    spell.coldest = hfb_xml_float(node, "coldest", -273, -40);
    spell.speed = hfb_xml_float(stream, "speed", 5, 40);
    spell.spread = hfb_xml_float(stream, "spread", 0, 1);
    spell.cost = hfb_xml_float(stream, "cost", 0, 1000);
    spell.wound = hfb_xml_float(stream, "wound", 0, 100);
    spell.push = hfb_xml_float(stream, "push", 0, 10);
    spell.area_cost = hfb_xml_float(area, "cost", 0, 100);
    spell.area_radius = hfb_xml_float(area, "radius", 1, 30);
    spell.area_drain = hfb_xml_float(area, "drain", 0, 1000);
    return spell;
}

// A later file's element replaces an earlier one's.
static bool read_spells(const loader *from)
{
    for (uint32_t i = 0; i < hfb_bundle_count(from->bundle); i++) {
        const hfb_blob *file = hfb_bundle_at(from->bundle, i);
        if (!hfb_blob_is_rules(file)) {
            continue;
        }
        hfb_xml *xml = hfb_blob_xml(file, from->error);
        if (xml == NULL) {
            return false;
        }
        HFB_XML_EACH (node, hfb_xml_root(xml, "elements"), "element") {
            const int element = hfb_xml_choice(node, "id", elem_element_names);
            from->content->spells[element] = read_spell(node);
        }
        const bool read = hfb_xml_finish(xml, from->error);
        hfb_xml_free(xml);
        if (!read) {
            return false;
        }
    }
    for (uint32_t i = 0; i < ELEM_ELEMENTS; i++) {
        if (from->content->spells[i].speed == 0) {
            return hfb_fail(from->error, NULL, 0, "no rules file defines %s; restore elements.xml",
                            elem_element_names[i]);
        }
    }
    return true;
}

static bool read_picture(const loader *from, hfb_node *node, const char *name, hfb_samples *out)
{
    const char *reference = hfb_xml_text(node, name);
    const int line = hfb_xml_line(node);
    const hfb_blob *blob = hfb_bundle_follow(from->bundle, from->map, line, reference, from->error);
    if (blob == NULL) {
        return false;
    }
    hfb_error cause = {0};
    return hfb_samples_read(from->bundle, blob, out, &cause) ||
           hfb_fail(from->error, from->map->origin, line, "%s: %s", reference, cause.message);
}

static bool read_terrain(const loader *from, hfb_node *node)
{
    elem_content *content = from->content;
    const hfb_samples *heights = &content->heights;
    if (node != NULL ? !read_picture(from, node, "heights", &content->heights)
                     : !hfb_samples_read(from->bundle, from->map, &content->heights, from->error)) {
        return false;
    }
    if (HFB_MIN(heights->width, heights->height) < 2) {
        return hfb_fail(from->error, from->map->origin, node != NULL ? hfb_xml_line(node) : 0,
                        "the picture of heights must be at least 2 pixels each way");
    }
    const float squares = (float)(HFB_MAX(heights->width, heights->height) - 1);
    const float size = hfb_xml_float_or(node, "size", 16, 512, HFB_CLAMP(squares / 2, 48, 128));
    content->spacing = size / squares;
    content->top = hfb_xml_float_or(node, "height", 1, 200, size / 6);
    content->size = hfb_v2((float)(heights->width - 1) * content->spacing,
                           (float)(heights->height - 1) * content->spacing);
    hfb_xml_skip(hfb_xml_optional_child(node, "look"));
    return !hfb_xml_has(node, "paint") || read_picture(from, node, "paint", &content->paint);
}

static void read_limits(elem_content *content, hfb_node *root)
{
    hfb_node *physics = hfb_xml_optional_child(root, "physics");
    content->gravity = hfb_xml_float_or(physics, "gravity", 1, 30, 9.81f);
    content->air = hfb_xml_float_or(physics, "temperature", -30, 60, 20);
    content->particles = (uint32_t)hfb_xml_int_or(physics, "particles", 100, 200000, 20000);
    hfb_node *match = hfb_xml_optional_child(root, "match");
    content->kill_limit = (uint32_t)hfb_xml_int_or(match, "kills", 1, 999, 7);
    content->team_kill_limit = (uint32_t)hfb_xml_int_or(match, "team-kills", 1, 999, 15);
    content->capture_limit = (uint32_t)hfb_xml_int_or(match, "captures", 1, 99, 3);
    content->hill_limit =
        (uint32_t)hfb_xml_scaled_or(match, "hill-seconds", HFB_TICK_RATE, 1, 3600, 60);
    content->lives = (uint32_t)hfb_xml_int_or(match, "lives", 1, 99, 3);
    content->time_limit = (uint32_t)hfb_xml_scaled_or(match, "minutes", MINUTE, 0.1, 60, 4);
}

static hfb_vec2 read_place(const elem_content *content, hfb_node *node)
{
    const hfb_vec2 size = content->size;
    const float x = hfb_xml_float(node, "x", -1e6f, 1e6f);
    const float z = hfb_xml_float(node, "z", -1e6f, 1e6f);
    if (x < 0 || z < 0 || x > size.x || z > size.y) {
        hfb_xml_fault(node, "the %s is off the map; keep x from 0 to %g and z from 0 to %g",
                      hfb_xml_name(node), (double)size.x, (double)size.y);
    }
    return hfb_v2(x, z);
}

static void read_objectives(elem_content *content, hfb_node *objectives)
{
    HFB_XML_EACH (node, objectives, "flag") {
        const int team = hfb_xml_int(node, "team", 1, ELEM_TEAMS) - 1;
        if (content->has_base[team]) {
            hfb_xml_fault(node, "team %d already has a flag; remove one", team + 1);
        }
        content->has_base[team] = true;
        content->bases[team] = read_place(content, node);
    }
    HFB_XML_EACH (node, objectives, "hill") {
        if (content->hill_count == ELEM_MAX_HILLS) {
            hfb_xml_fault(node, "a level has at most %d hills; remove some", ELEM_MAX_HILLS);
            break;
        }
        elem_hill *hill = &content->hills[content->hill_count++];
        hill->at = read_place(content, node);
        hill->radius = hfb_xml_float_or(node, "radius", 1, 50, ELEM_HILL_RADIUS);
    }
}

static void read_spawns(elem_content *content, hfb_node *players)
{
    const hfb_vec2 size = content->size;
    hfb_xml_skip(hfb_xml_optional_child(players, "look"));
    HFB_XML_EACH (node, players, "spawn") {
        if (content->spawn_count == ELEM_MAX_SPAWNS) {
            hfb_xml_fault(node, "a level has at most %d spawns; remove some", ELEM_MAX_SPAWNS);
            break;
        }
        content->spawns[content->spawn_count++] = read_place(content, node);
    }
    if (content->spawn_count == 0) {
        for (uint32_t i = 0; i < HFB_MAX_PLAYERS; i++) {
            const hfb_vec2 out = hfb_direction(HFB_TAU * (float)i / HFB_MAX_PLAYERS);
            content->spawns[content->spawn_count++] =
                hfb_v2(size.x * (0.5f + 0.25f * out.x), size.y * (0.5f + 0.25f * out.y));
        }
    }
}

static void read_prop_kind(elem_content *content, hfb_node *node)
{
    static const char *const shapes[] = {"box", "ball", NULL};
    elem_prop_kind *kind = &content->kinds[content->kind_count];
    hfb_solid *solid = &content->solids[content->kind_count++];
    kind->round = hfb_xml_choice_or(node, "shape", shapes, 0) == 1;
    const float width = hfb_xml_float_or(node, "width", 0.3f, 10, 1);
    const float height = kind->round ? width : hfb_xml_float_or(node, "height", 0.3f, 10, width);
    kind->size = hfb_v3(width, height, width);
    kind->mass = hfb_xml_float(node, "mass", 1, 100000);
    kind->health = hfb_xml_float_or(node, "health", 1, 100000, 100);
    kind->ignition = hfb_xml_float_or(node, "ignites", 70, 5000, 0);
    kind->grey = hfb_xml_int_or(node, "grey", 1, UINT8_MAX, UINT8_MAX);
    hfb_xml_skip(hfb_xml_optional_child(node, "look"));
    hfb_error cause = {0};
    if (kind->round ? !hfb_solid_sphere(solid, width / 2, &cause)
                    : !hfb_solid_box(solid, kind->size, &cause)) {
        hfb_xml_fault(node, "%s", cause.message);
    }
}

static uint32_t kind_nearest(const elem_content *content, int32_t grey)
{
    uint32_t best = 0;
    for (uint32_t i = 1; i < content->kind_count; i++) {
        if (abs(content->kinds[i].grey - grey) < abs(content->kinds[best].grey - grey)) {
            best = i;
        }
    }
    return best;
}

static bool read_props(const loader *from, hfb_node *props)
{
    elem_content *content = from->content;
    HFB_XML_EACH (node, props, "prop") {
        if (content->kind_count == ELEM_MAX_PROP_KINDS) {
            hfb_xml_fault(node, "a level has at most %d kinds of prop", ELEM_MAX_PROP_KINDS);
            return true;
        }
        read_prop_kind(content, node);
    }
    if (hfb_xml_has(props, "places") && !read_picture(from, props, "places", &content->marks)) {
        return false;
    }
    const hfb_samples marks = content->kind_count > 0 ? content->marks : (hfb_samples){0};
    for (uint32_t i = 0; i < marks.width * marks.height; i++) {
        const uint32_t x = i % marks.width;
        const uint32_t y = i / marks.width;
        const int32_t grey = hfb_sample_at(&marks, x, y) / ELEM_GREY_STEP;
        if (grey > 0 && content->place_count == ELEM_MAX_PROPS) {
            hfb_xml_fault(props, "the picture marks over %d props; make all but that many black",
                          ELEM_MAX_PROPS);
            break;
        }
        if (grey > 0) {
            content->places[content->place_count++] =
                (elem_prop_place){{content->size.x * ((float)x + 0.5f) / (float)marks.width,
                                   content->size.y * ((float)y + 0.5f) / (float)marks.height},
                                  kind_nearest(content, grey)};
        }
    }
    return true;
}

static bool read_level(const loader *from, hfb_node *root, hfb_node *terrain)
{
    if (!read_terrain(from, terrain)) {
        return false;
    }
    read_limits(from->content, root);
    read_spawns(from->content, hfb_xml_optional_child(root, "players"));
    read_objectives(from->content, hfb_xml_optional_child(root, "objectives"));
    return read_props(from, hfb_xml_optional_child(root, "props"));
}

void elem_content_free(elem_content *content)
{
    hfb_xml_free(content->level);
}

bool elem_content_load(elem_content *content, hfb_bundle *bundle, const hfb_blob *map,
                       hfb_error *error)
{
    const loader from = {content, bundle, map, error};
    if (!read_spells(&from)) {
        return false;
    }
    if (!hfb_path_is(map->name, ".xml")) {
        return read_level(&from, NULL, NULL);
    }
    hfb_xml *xml = hfb_blob_xml(map, error);
    if (xml == NULL) {
        return false;
    }
    content->level = xml;
    hfb_node *root = hfb_xml_root(xml, "level");
    hfb_xml_text_or(root, "title", ""); // These four are for the list of maps.
    hfb_xml_text_or(root, "about", "");
    hfb_xml_text_or(root, "difficulty", "");
    hfb_xml_int_or(root, "order", INT32_MIN, INT32_MAX, 0);
    hfb_xml_skip(hfb_xml_optional_child(hfb_xml_optional_child(root, "sky"), "look"));
    hfb_node *terrain = hfb_xml_child(root, "terrain");
    hfb_xml_text(terrain, "heights");
    return hfb_xml_check(xml, error) && read_level(&from, root, terrain) &&
           hfb_xml_finish(xml, error);
}
