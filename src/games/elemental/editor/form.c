// A field for every attribute of a level. The rules judge what is typed, when they load it.
#include "games/elemental/editor/editor_internal.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

#define ART(name) "../art/" name ".png"

typedef enum part {
    LEVEL,
    GROUND,
    SKY,
    PHYSICS,
    MATCH,
    PLAYERS,
    PROPS,
    PLACES,
    PARTS
} part;

// Which element has an attribute. The item is a kind of prop, a spawn, a flag or a hill.
typedef enum owner {
    PART,
    ITEM,
    LOOK, // The item's if there is one, and otherwise the part's.
} owner;

typedef struct row {
    const char *label;
    owner owner;
    const char *attribute;
    const char *usual;
    const char *const *choices; // Optional. Ends with NULL.
} row;

static const char *const grounds[] = {
    ART("grass"),     ART("sand"),   ART("snow"),     ART("ash"),     ART("clay"),   ART("granite"),
    ART("sandstone"), ART("basalt"), ART("shallows"), ART("glacier"), ART("embers"), NULL};
static const char *const skies[] = {ART("sky-morning"), ART("sky-noon"), ART("sky-dusk"),
                                    ART("sky-ash"), NULL};
static const char *const fogs[] = {"#bfe6f2", "#f3d9b1", "#f0b9b4", "#b04a2a",
                                   NULL}; // Their horizons.
static const char *const skins[] = {ART("crate"),  ART("granite"), ART("sandstone"),
                                    ART("basalt"), ART("glacier"), ART("cloth"),
                                    NULL};
static const char *const land_effects[] = {"bump", "plain", NULL};
static const char *const effects[] = {"lit", "unlit", "translucent", NULL};
static const char *const shapes[] = {"box", "ball", NULL};
static const char *const difficulties[] = {"beginner", "intermediate", "advanced", NULL};

static const struct {
    const char *label;
    const char *element; // NULL for the root.
    row rows[ELEM_FORM_ROWS];
} parts[PARTS] = {
    [LEVEL] = {"Level",
               NULL,
               {
                   {"Title", PART, "title", "The file's name", NULL},
                   {"About", PART, "about", "", NULL},
                   {"Difficulty", PART, "difficulty", "Not given", difficulties},
                   {"Place in the menu", PART, "order", "Last", NULL},
               }},
    [GROUND] = {"Ground",
                "terrain",
                {
                    {"Size, m", PART, "size", "By its picture", NULL},
                    {"Greatest height, m", PART, "height", "Size / 6", NULL},
                    {"Flat", LOOK, "flat", "Grass", grounds},
                    {"Steep", LOOK, "steep", "Granite", grounds},
                    {"Low", LOOK, "low", "Sand", grounds},
                    {"Low is under, m", LOOK, "low-level", "Height / 6", NULL},
                    {"Tint", LOOK, "color", "#ffffff", NULL},
                    {"Effect", LOOK, "effect", "bump", land_effects},
                    {"Heights", PART, "heights", "", NULL},
                    {"Paint", PART, "paint", "None", NULL},
                }},
    [SKY] = {"Sky",
             "sky",
             {
                 {"Sky", LOOK, "texture", "Morning", skies},
                 {"Fog", LOOK, "fog", "#bfe6f2", fogs},
             }},
    [PHYSICS] = {"Physics",
                 "physics",
                 {
                     {"Gravity", PART, "gravity", "9.81", NULL},
                     {"Air, °C", PART, "temperature", "20", NULL},
                     {"Particles", PART, "particles", "20000", NULL},
                 }},
    [MATCH] = {"Match",
               "match",
               {
                   {"Minutes", PART, "minutes", "4", NULL},
                   {"Kills to win", PART, "kills", "7", NULL},
                   {"Lives", PART, "lives", "3", NULL},
                   {"A team's kills", PART, "team-kills", "15", NULL},
                   {"Captures", PART, "captures", "3", NULL},
                   {"Seconds on the hill", PART, "hill-seconds", "60", NULL},
               }},
    [PLAYERS] = {"Players",
                 "players",
                 {
                     {"Model", LOOK, "model", "A cloak and hat", NULL},
                     {"Its size, m", LOOK, "size", "1.9", NULL},
                     {"Texture", LOOK, "texture", "Its own", skins},
                     {"Tint", LOOK, "color", "#ffffff", NULL},
                     {"Effect", LOOK, "effect", "lit", effects},
                 }},
    [PROPS] = {"Props",
               "props",
               {
                   {"Shape", ITEM, "shape", "box", shapes},
                   {"Width, m", ITEM, "width", "1", NULL},
                   {"Height, m", ITEM, "height", "Its width", NULL},
                   {"Mass, kg", ITEM, "mass", "", NULL},
                   {"Health", ITEM, "health", "100", NULL},
                   {"Ignites at, °C", ITEM, "ignites", "Never", NULL},
                   {"Texture", LOOK, "texture", "The usual", skins},
                   {"Tint", LOOK, "color", "#ffffff", NULL},
                   {"Effect", LOOK, "effect", "lit", effects},
                   {"Model", LOOK, "model", "None", NULL},
                   {"Its size, m", LOOK, "size", "The prop's", NULL},
                   {"Its grey", ITEM, "grey", "255", NULL},
                   {"All places", PART, "places", "None", NULL},
               }},
    [PLACES] = {"Places",
                NULL,
                {
                    {"x", ITEM, "x", "", NULL},
                    {"z", ITEM, "z", "", NULL},
                    {"Radius, m", ITEM, "radius", "5", NULL},
                    {"Team", ITEM, "team", "", NULL},
                }},
};

// The element for a row. NULL if it is missing, unless it is to be made.
static hfb_node *node_of(const elem_editor *editor, hfb_node *item, owner wanted, bool make)
{
    hfb_node *(*const child)(hfb_node *, const char *) = make ? elem_child : hfb_xml_first;
    const char *element = parts[editor->part].element;
    hfb_node *node = item != NULL && wanted != PART ? item
                     : element != NULL              ? child(editor->stage->root, element)
                                                    : editor->stage->root;
    return wanted == LOOK ? child(node, "look") : node;
}

static void set_value(elem_editor *editor, hfb_desk *desk, hfb_node *item, const row *field,
                      const char *text)
{
    const elem_content *content = &editor->stage->game->content;
    hfb_node *node = node_of(editor, item, field->owner, true);
    float size = 0;
    if (text[0] == '\0') {
        hfb_xml_unset(node, field->attribute);
    } else {
        hfb_xml_set(node, field->attribute, "%s", text);
    }
    if (hfb_xml_is(node, "terrain") && strcmp(field->attribute, "size") == 0 &&
        hfb_parse_float(text, &size)) {
        elem_scale_markers(editor->stage, size / fmaxf(content->size.x, content->size.y));
    } else if (field->choices == shapes && hfb_text_matches(text, "ball")) {
        hfb_xml_unset(node, "height"); // A ball has none.
    }
    for (size_t i = 0; field->choices == skies && skies[i] != NULL; i++) {
        if (strcmp(text, skies[i]) == 0) {
            hfb_xml_set(node, "fog", "%s", fogs[i]);
        }
    }
    hfb_desk_commit(desk);
}

// The choice after this value, or before it.
static const char *next_choice(const char *const *choices, const char *value, bool back)
{
    size_t count = 0;
    size_t now = 0;
    for (; choices[count] != NULL; count++) {
        now = hfb_text_matches(choices[count], value) ? count : now;
    }
    return count > 0 ? choices[(now + (back ? count - 1 : 1)) % count] : value;
}

static void edit_row(elem_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect rect, hfb_node *item,
                     uint32_t index)
{
    const row *field = &parts[editor->part].rows[index];
    const char *value =
        hfb_xml_text_or(node_of(editor, item, field->owner, false), field->attribute, "");
    hfb_entry *entry = &editor->entries[index];
    const char *chosen = NULL;
    for (int back = 0; field->choices != NULL && back < 2; back++) {
        const hfb_button_desc arrow = {.label = back ? "‹" : "›", .index = (int)index};
        if (hfb_ui_button(ui, hfb_cut_right(&rect, 30, 3), &arrow)) {
            chosen = next_choice(field->choices, value, back);
        }
    }
    entry->field.label = field->label;
    entry->field.placeholder = field->usual;
    if (hfb_ui_entry(ui, hfb_desk_menus(desk), rect, entry, value) || chosen != NULL) {
        set_value(editor, desk, item, field, chosen != NULL ? chosen : entry->field.text);
    }
}

static bool applies(const elem_editor *editor, const row *field, const hfb_node *item)
{
    if (field->label == NULL || (editor->part >= PROPS && item == NULL)) {
        return false;
    }
    const char *name = field->attribute;
    if (editor->part == PROPS && strcmp(name, "height") == 0) {
        return !editor->stage->game->content.kinds[editor->item].round;
    }
    return (strcmp(name, "radius") != 0 || hfb_xml_is(item, "hill")) &&
           (strcmp(name, "team") != 0 || hfb_xml_is(item, "flag"));
}

// These two return the item that the rows are of, or NULL, and set the one to show next.
static hfb_node *choose_prop(elem_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect rect,
                             uint32_t *next)
{
    elem_stage *stage = editor->stage;
    const uint32_t count = stage->game->content.kind_count;
    const hfb_button_desc remove = {.label = "Remove", .size = 13, .disabled = count == 0};
    const hfb_button_desc add = {
        .label = "Add", .size = 13, .disabled = count == ELEM_MAX_PROP_KINDS};
    char name[ELEM_NAME_SIZE] = "None";
    *next = editor->item = editor->item < count ? editor->item : 0;
    hfb_node *item = elem_nth_child(hfb_xml_first(stage->root, "props"), "prop", editor->item);
    if (hfb_ui_button(ui, hfb_cut_right(&rect, 68, 3), &remove)) {
        elem_remove_prop_kind(stage, desk, editor->item);
    }
    if (hfb_ui_button(ui, hfb_cut_right(&rect, 50, 3), &add)) {
        elem_add_prop_kind(stage, desk);
        *next = count;
    }
    hfb_ui_choice(ui, rect, "Kind",
                  count > 0 ? elem_prop_kind_name(stage, editor->item, name) : name, count, next);
    return item;
}

static hfb_node *choose_place(elem_editor *editor, hfb_ui *ui, hfb_rect rect, uint32_t *next)
{
    const elem_stage *stage = editor->stage;
    elem_marker placed[ELEM_MAX_SPAWNS + ELEM_TEAMS + ELEM_MAX_HILLS];
    uint32_t count = 0;
    for (elem_tool kind = ELEM_SPAWN_TOOL; kind <= ELEM_HILL_TOOL; kind++) {
        for (elem_marker each = {kind, 0};
             each.index < elem_marker_count(&stage->game->content, kind); each.index++) {
            if (elem_marker_node(stage, each) != NULL) {
                placed[count++] = each;
            }
        }
    }
    char name[ELEM_NAME_SIZE] = "None placed yet";
    *next = editor->item = editor->item < count ? editor->item : 0;
    hfb_ui_choice(ui, rect, "Place",
                  count > 0 ? elem_marker_name(placed[editor->item], name) : name, count, next);
    return count > 0 ? elem_marker_node(stage, placed[editor->item]) : NULL;
}

// The old part and item run once more, so that a field that has just lost the focus is taken.
void elem_form(elem_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect side)
{
    const hfb_rect grid = hfb_cut_top(&side, 66, 10);
    part next_part = editor->part;
    for (part i = 0; i < PARTS; i++) {
        const hfb_button_desc button = {.label = parts[i].label,
                                        .id = "part",
                                        .index = (int)i,
                                        .color = i == editor->part ? HFB_GREEN : 0,
                                        .size = 14,
                                        .lit = i == editor->part};
        next_part = hfb_ui_button(ui, hfb_grid_cell(grid, 4, 2, 4, i), &button) ? i : next_part;
    }
    const float height = fminf(side.h / (editor->part == PROPS ? ELEM_FORM_ROWS + 1 : 10), 44) - 3;
    uint32_t next_item = 0;
    hfb_node *item = NULL;
    if (editor->part >= PROPS) {
        const hfb_rect rect = hfb_cut_top(&side, height, 3);
        item = editor->part == PROPS ? choose_prop(editor, desk, ui, rect, &next_item)
                                     : choose_place(editor, ui, rect, &next_item);
    }
    for (uint32_t i = 0; i < ELEM_FORM_ROWS; i++) {
        if (applies(editor, &parts[editor->part].rows[i], item)) {
            edit_row(editor, desk, ui, hfb_cut_top(&side, height, 3), item, i);
        }
    }
    if (editor->part == SKY) {
        hfb_cut_top(&side, 6, 0);
        editor->sky_viewport = hfb_cut_top(&side, 280, 0);
    }
    editor->item = next_part == editor->part ? next_item : 0;
    editor->part = next_part;
}
