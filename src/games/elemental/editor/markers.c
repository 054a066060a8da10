// Placing things. Props are pixels of a picture, and the rest are elements of the XML.
#include "games/elemental/editor/editor_internal.h"

#include <stdlib.h>

#include "hfb/base/text.h"

static const float marks_a_metre = 1;

static const struct {
    const char *parent;
    const char *element;
    uint32_t most;
} kinds[] = {
    [ELEM_PROP_TOOL] = {"props", "prop", ELEM_MAX_PROPS},
    [ELEM_SPAWN_TOOL] = {"players", "spawn", ELEM_MAX_SPAWNS},
    [ELEM_FLAG_TOOL] = {"objectives", "flag", ELEM_TEAMS},
    [ELEM_HILL_TOOL] = {"objectives", "hill", ELEM_MAX_HILLS},
};

uint32_t elem_marker_count(const elem_content *content, elem_tool kind)
{
    const uint32_t counts[] = {content->place_count, content->spawn_count, ELEM_TEAMS,
                               content->hill_count};
    return counts[kind];
}

hfb_vec2 *elem_marker_place(elem_content *content, elem_marker marker)
{
    switch (marker.kind) {
    case ELEM_PROP_TOOL:
        return &content->places[marker.index].at;
    case ELEM_SPAWN_TOOL:
        return &content->spawns[marker.index];
    case ELEM_FLAG_TOOL:
        return &content->bases[marker.index];
    default:
        return &content->hills[marker.index].at;
    }
}

hfb_node *elem_marker_node(const elem_stage *stage, elem_marker marker)
{
    hfb_node *parent = hfb_xml_first(stage->root, kinds[marker.kind].parent);
    if (marker.kind == ELEM_SPAWN_TOOL || marker.kind == ELEM_HILL_TOOL) {
        return elem_nth_child(parent, kinds[marker.kind].element, marker.index);
    }
    HFB_XML_EACH (flag, parent, "flag") {
        if (hfb_xml_int(flag, "team", 1, ELEM_TEAMS) == (int32_t)marker.index + 1) {
            return flag;
        }
    }
    return NULL;
}

const char *elem_marker_name(elem_marker marker, char out[ELEM_NAME_SIZE])
{
    if (marker.kind == ELEM_FLAG_TOOL) {
        return hfb_text_format(out, ELEM_NAME_SIZE, "%s flag",
                               hfb_player_color_names[marker.index]);
    }
    return hfb_text_format(out, ELEM_NAME_SIZE, "%s %u",
                           marker.kind == ELEM_HILL_TOOL ? "Hill" : "Spawn", marker.index + 1);
}

// Rounded down, so that it stays on the map.
static void set_place(hfb_node *node, hfb_vec2 at)
{
    hfb_xml_set(node, "x", "%g", floor(10.0 * at.x) / 10);
    hfb_xml_set(node, "z", "%g", floor(10.0 * at.y) / 10);
}

static hfb_node *add_node(const elem_stage *stage, elem_marker marker, hfb_vec2 at)
{
    hfb_node *node =
        hfb_xml_add(elem_child(stage->root, kinds[marker.kind].parent), kinds[marker.kind].element);
    if (marker.kind == ELEM_FLAG_TOOL) {
        hfb_xml_set(node, "team", "%u", marker.index + 1);
    }
    set_place(node, at);
    return node;
}

// What the game had placed becomes the level's own, so that changing one leaves the others.
static hfb_node *adopt(const elem_stage *stage, elem_marker wanted)
{
    elem_content *content = &stage->game->content;
    for (elem_marker each = {wanted.kind, 0}; each.index < elem_marker_count(content, each.kind);
         each.index++) {
        if (elem_marker_node(stage, each) == NULL) {
            add_node(stage, each, *elem_marker_place(content, each));
        }
    }
    return elem_marker_node(stage, wanted);
}

// Gives a prop's grey, or black, to the pixel at a place. Returns whether it was black.
static bool mark(const elem_content *content, hfb_buffer *picture, hfb_vec2 at, int32_t grey)
{
    const hfb_samples marks = hfb_samples_in(hfb_buffer_span(picture));
    const uint32_t x =
        HFB_MIN((uint32_t)(at.x / content->size.x * (float)marks.width), marks.width - 1);
    const uint32_t y =
        HFB_MIN((uint32_t)(at.y / content->size.y * (float)marks.height), marks.height - 1);
    const bool was_free = hfb_sample_at(&marks, x, y) < ELEM_GREY_STEP;
    hfb_sample_put(elem_pixels_of(picture), (size_t)y * marks.width + x,
                   (uint16_t)(grey * ELEM_GREY_STEP));
    return was_free;
}

// Takes a prop from one place, or puts one at another, or both. Either may be NULL.
static bool shift_prop(const elem_content *content, hfb_desk *desk, uint32_t kind,
                       const hfb_vec2 *from, const hfb_vec2 *to)
{
    hfb_buffer picture = {0};
    elem_copy_picture(content, content->marks, marks_a_metre, &picture);
    if (from != NULL) {
        mark(content, &picture, *from, 0);
    }
    const bool fits = to == NULL || mark(content, &picture, *to, content->kinds[kind].grey);
    if (fits) {
        hfb_desk_commit_picture(desk, ELEM_PLACES_PICTURE, &picture);
    } else {
        hfb_desk_refuse(desk, "There is a prop there already");
    }
    hfb_buffer_free(&picture);
    return fits;
}

void elem_add_marker(elem_editor *editor, hfb_desk *desk, hfb_vec2 at)
{
    const elem_stage *stage = editor->stage;
    const elem_content *content = &stage->game->content;
    const elem_marker marker = {editor->tool, editor->options[editor->tool]};
    char reason[64];
    if (marker.kind == ELEM_FLAG_TOOL) {
        set_place(adopt(stage, marker), at);
        hfb_desk_commit(desk);
    } else if (elem_marker_count(content, marker.kind) == kinds[marker.kind].most) {
        hfb_desk_refuse(desk, hfb_text_format(reason, sizeof reason, "A level has at most %u %ss",
                                              kinds[marker.kind].most, kinds[marker.kind].element));
    } else if (marker.kind != ELEM_PROP_TOOL) {
        hfb_node *node = add_node(stage, marker, at);
        if (marker.kind == ELEM_HILL_TOOL) {
            hfb_xml_set(node, "radius", "%.1f", (double)elem_brush_radius(editor));
        }
        hfb_desk_commit(desk);
    } else if (marker.index < content->kind_count) {
        shift_prop(content, desk, marker.index, NULL, &at);
    } else {
        hfb_desk_refuse(desk, "Add a kind of prop first, under Details");
    }
}

void elem_move_marker(elem_stage *stage, hfb_desk *desk, elem_marker marker, hfb_vec2 from)
{
    elem_content *content = &stage->game->content;
    hfb_vec2 *at = elem_marker_place(content, marker);
    if (marker.kind != ELEM_PROP_TOOL) {
        set_place(adopt(stage, marker), *at);
        hfb_desk_commit(desk);
    } else if (!shift_prop(content, desk, content->places[marker.index].kind, &from, at)) {
        *at = from;
    }
}

void elem_remove_marker(elem_stage *stage, hfb_desk *desk, elem_marker marker)
{
    elem_content *content = &stage->game->content;
    if (marker.kind == ELEM_PROP_TOOL) {
        shift_prop(content, desk, 0, elem_marker_place(content, marker), NULL);
    } else if (marker.kind != ELEM_SPAWN_TOOL && elem_marker_node(stage, marker) == NULL) {
        hfb_desk_refuse(desk, "A level needs this, so it can only be moved");
    } else {
        hfb_xml_remove(adopt(stage, marker));
        hfb_desk_commit(desk);
    }
}

void elem_scale_markers(elem_stage *stage, float factor)
{
    elem_content *content = &stage->game->content;
    for (elem_tool kind = ELEM_SPAWN_TOOL; kind <= ELEM_HILL_TOOL; kind++) {
        for (elem_marker each = {kind, 0}; each.index < elem_marker_count(content, kind);
             each.index++) {
            hfb_node *node = elem_marker_node(stage, each);
            if (node != NULL) {
                set_place(node, hfb_v2_scale(*elem_marker_place(content, each), factor));
            }
        }
    }
}

// The one that is easiest to tell from black and from the others.
static int32_t free_grey(const elem_content *content)
{
    int32_t best = 0;
    int32_t most = 0;
    for (int32_t grey = 1; grey <= UINT8_MAX; grey++) {
        int32_t room = grey;
        for (uint32_t i = 0; i < content->kind_count; i++) {
            room = HFB_MIN(room, abs(content->kinds[i].grey - grey));
        }
        best = room > most ? grey : best;
        most = HFB_MAX(most, room);
    }
    return best;
}

void elem_add_prop_kind(elem_stage *stage, hfb_desk *desk)
{
    hfb_node *prop = hfb_xml_add(elem_child(stage->root, "props"), "prop");
    hfb_xml_set(prop, "grey", "%d", free_grey(&stage->game->content));
    hfb_xml_set(prop, "mass", "40");
    hfb_desk_commit(desk);
}

void elem_remove_prop_kind(elem_stage *stage, hfb_desk *desk, uint32_t kind)
{
    const elem_content *content = &stage->game->content;
    hfb_buffer picture = {0};
    elem_copy_picture(content, content->marks, marks_a_metre, &picture);
    for (uint32_t i = 0; i < content->place_count; i++) {
        if (content->places[i].kind == kind) {
            mark(content, &picture, content->places[i].at, 0);
        }
    }
    hfb_xml_remove(elem_nth_child(hfb_xml_first(stage->root, "props"), "prop", kind));
    hfb_desk_commit_picture(desk, ELEM_PLACES_PICTURE, &picture);
}

const char *elem_prop_kind_name(const elem_stage *stage, uint32_t kind, char out[ELEM_NAME_SIZE])
{
    hfb_node *look =
        hfb_xml_first(elem_nth_child(hfb_xml_first(stage->root, "props"), "prop", kind), "look");
    const hfb_path art =
        hfb_path_stem(hfb_xml_text_or(look, "model", hfb_xml_text_or(look, "texture", "")));
    return hfb_text_format(out, ELEM_NAME_SIZE, "%s%s%s",
                           stage->game->content.kinds[kind].round ? "Ball" : "Box",
                           art.text[0] != '\0' ? " · " : "", art.text);
}
