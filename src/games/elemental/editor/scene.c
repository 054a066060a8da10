// The level as the editor shows it, with its markers, the brush, and the editor's own HUD.
#include "games/elemental/editor/editor_internal.h"

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

typedef struct hint {
    const char *control;
    const char *text;
} hint;

static const hint mouse_hints[] = {{"WASD QE", "Fly"}, {"Right drag", "Look"},
                                   {"Wheel", "Zoom"},  {"Shift", "Reverse"},
                                   {"[ ]", "Size"},    {"Arrows", "Aim by keys"}};
static const hint key_hints[] = {{"WASD QE", "Fly"},   {"Arrows", "Look"}, {"Space", "Use"},
                                 {"Shift", "Reverse"}, {"[ ]", "Size"},    {"Tab", "Panel"}};
static const hint pad_hints[] = {{"Sticks", "Fly"}, {"RT", "Use"},      {"LT", "Reverse"},
                                 {"LB RB", "Tool"}, {"X", "Next kind"}, {"Y", "Panel"}};

static const float lift = 2.6f; // Of a label, over the ground.

// Props rest where they are marked, on the ground as it is now.
static void settle_props(elem_game *game)
{
    const elem_content *content = &game->content;
    for (uint32_t i = 0; i < content->place_count; i++) {
        hfb_body *body = hfb_store_sibling(&game->store, ELEM_PROPS, i, ELEM_BODIES);
        body->position = elem_ground_at(game, content->places[i].at);
        body->position.y += content->kinds[content->places[i].kind].size.y / 2;
    }
}

static void draw_markers(const elem_shot *shot)
{
    const elem_game *game = shot->view->game;
    const elem_content *content = &game->content;
    for (uint32_t i = 0; i < content->spawn_count; i++) {
        const hfb_vec2 inward = hfb_v2_sub(hfb_v2_scale(content->size, 0.5f), content->spawns[i]);
        elem_draw_statue(shot, elem_ground_at(game, content->spawns[i]), hfb_angle_of(inward),
                         hfb_player_colors[elem_side_of(game, content->spawns[i])]);
    }
    for (uint32_t team = 0; team < ELEM_TEAMS; team++) {
        elem_draw_banner(shot, elem_ground_at(game, content->bases[team]), team);
    }
    for (uint32_t i = 0; i < content->hill_count; i++) {
        elem_draw_fence(shot, content->hills[i].at, content->hills[i].radius, HFB_YELLOW);
    }
}

static void draw_cursor(const elem_editor *editor, const elem_shot *shot)
{
    const elem_tool tool = editor->tool;
    const bool spike = tool == ELEM_SCULPT_TOOL && editor->options[tool] == HFB_BRUSH_SPIKE;
    const bool wide = tool == ELEM_HILL_TOOL || (tool >= ELEM_SCULPT_TOOL && !spike);
    if (editor->hovered.kind != ELEM_TOOLS) {
        elem_draw_fence(shot, *elem_marker_place(&editor->stage->game->content, editor->hovered),
                        1.4f, tool == ELEM_ERASE_TOOL ? HFB_RED : HFB_GREEN);
    } else if (editor->hand.aimed && (tool <= ELEM_HILL_TOOL || tool >= ELEM_SCULPT_TOOL)) {
        elem_draw_fence(shot, elem_from_above(editor->hand.aim),
                        wide ? elem_brush_radius(editor) : 0.7f, HFB_VIOLET);
    }
}

void elem_draw_stage(void *self, hfb_draw_list *list)
{
    const elem_editor *editor = self;
    const elem_stage *stage = editor->stage;
    if (editor->viewport.w == 0) {
        return; // It has not been laid out yet.
    }
    elem_shot shot = {stage->view, list, elem_flight_camera(&editor->flight),
                      elem_preferred_quality(stage->view), .clear_air = 2 * editor->flight.eye.y};
    settle_props(stage->game);
    elem_begin_world(&shot, editor->viewport);
    draw_markers(&shot);
    draw_cursor(editor, &shot);
    hfb_space_end(list);
    if (editor->sky_viewport.w > 0) {
        const elem_content *content = &stage->game->content;
        const hfb_vec3 eye = {0, content->top, content->size.y};
        shot.camera = elem_flight_camera(&(elem_flight){eye, -HFB_PI / 4, 0.1f});
        shot.clear_air = 0;
        elem_begin_world(&shot, editor->sky_viewport);
        hfb_space_end(list);
    }
}

static void draw_label(hfb_draw_list *list, hfb_vec2 at, hfb_color color, const char *text)
{
    const hfb_text_style style = {12, color, true, .align = HFB_CENTRE};
    const float width = hfb_text_width(list, style, text) + 12;
    hfb_draw_box(list, (hfb_rect){at.x - width / 2, at.y - 18, width, 18}, 4, elem_plate);
    hfb_draw_text(list, hfb_v2(at.x, at.y - 9), style, text);
}

// Only while placing, so that they do not hide the ground from a brush.
static void draw_labels(const elem_editor *editor, hfb_draw_list *list)
{
    elem_game *game = editor->stage->game;
    const hfb_camera camera = elem_flight_camera(&editor->flight);
    const hfb_lens lens = hfb_lens_of(&camera, editor->viewport);
    for (elem_tool kind = ELEM_SPAWN_TOOL; kind <= ELEM_HILL_TOOL; kind++) {
        for (elem_marker each = {kind, 0}; each.index < elem_marker_count(&game->content, kind);
             each.index++) {
            hfb_vec3 top = elem_ground_at(game, *elem_marker_place(&game->content, each));
            top.y += kind == ELEM_FLAG_TOOL ? lift + 1 : kind == ELEM_HILL_TOOL ? 0 : lift;
            hfb_vec2 at;
            char name[ELEM_NAME_SIZE];
            if (hfb_lens_project(&lens, top, &at)) {
                draw_label(list, at,
                           elem_marker_node(editor->stage, each) != NULL ? HFB_TEXT : HFB_DIM,
                           kind == ELEM_SPAWN_TOOL
                               ? hfb_text_format(name, sizeof name, "%u", each.index + 1)
                               : elem_marker_name(each, name));
            }
        }
    }
}

static void draw_hints(const elem_editor *editor, hfb_ui *ui, hfb_rect strip)
{
    const hint *hints = hfb_ui_input(ui)->last_used == HFB_PAD ? pad_hints
                        : editor->aims_at_centre               ? key_hints
                                                               : mouse_hints;
    hfb_draw_box(hfb_ui_list(ui), strip, 0, elem_plate);
    hfb_vec2 at = {strip.x + 10, hfb_rect_centre(strip).y};
    for (size_t i = 0; i < HFB_COUNT(mouse_hints); i++) {
        at.x += hfb_ui_hint(ui, at, hints[i].control, hints[i].text) + 18;
    }
}

void elem_draw_overlay(const elem_editor *editor, hfb_ui *ui)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_rect area = editor->viewport;
    hfb_draw_save(list);
    hfb_draw_clip(list, area);
    if (editor->tool <= ELEM_ERASE_TOOL || editor->shows_form) {
        draw_labels(editor, list);
    }
    if (editor->aims_at_centre) {
        hfb_draw_circle(list, hfb_rect_centre(area), 3,
                        (hfb_style){HFB_BACKGROUND, 1, HFB_WHITE, 0});
    }
    if (editor->hand.aimed) {
        const hfb_vec3 at = elem_ground_under(editor->stage->game, editor->hand.aim);
        hfb_draw_box(list, (hfb_rect){area.x + 8, area.y + 8, 210, 24}, 5, elem_plate);
        hfb_draw_textf(list, hfb_v2(area.x + 18, area.y + 20), (hfb_text_style){.size = 13},
                       "x %.1f    z %.1f    height %.1f m", (double)at.x, (double)at.z,
                       (double)at.y);
    }
    draw_hints(editor, ui, hfb_cut_bottom(&area, 34, 0));
    hfb_draw_restore(list);
    const bool lit = editor->focused && editor->aims_at_centre;
    hfb_draw_box(list, editor->viewport, 0,
                 (hfb_style){.color = lit ? HFB_CYAN : HFB_EDGE, .width = 1.5f});
}
