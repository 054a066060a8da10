// What a press, a drag and a release do with each tool.
#include "games/elemental/editor/editor_internal.h"

static const float first_dab = 0.1f; // The seconds that the briefest click counts for.
static const float paint_a_metre = 2;

float elem_brush_radius(const elem_editor *editor)
{
    const elem_content *content = &editor->stage->game->content;
    const float span = fmaxf(content->size.x, content->size.y);
    const float radius = content->spacing + 0.28f * span * editor->size * editor->size;
    return editor->tool == ELEM_HILL_TOOL ? HFB_CLAMP(radius, 1, 50) : fmaxf(radius, 0.5f);
}

static void sculpt(elem_editor *editor)
{
    elem_game *game = editor->stage->game;
    const elem_hand *hand = &editor->hand;
    const float rate = game->content.top * (0.03f + 1.6f * editor->strength * editor->strength);
    const float seconds = hand->pressed ? first_dab : hand->seconds;
    hfb_brush brush = {(hfb_brush_kind)editor->options[ELEM_SCULPT_TOOL], hand->aim,
                       elem_brush_radius(editor),
                       rate * seconds * (hand->reversed != editor->lowers ? -1 : 1)};
    brush.centre.y = editor->stroke_start.y;
    hfb_terrain_sculpt(&game->terrain, &brush);
}

// Along the line from the last dab, so that a quick stroke has no gaps.
static void paint(elem_editor *editor)
{
    const elem_content *content = &editor->stage->game->content;
    const hfb_samples picture = hfb_samples_in(hfb_buffer_span(&editor->paint));
    uint8_t *pixels = elem_pixels_of(&editor->paint);
    const uint32_t texture = editor->hand.reversed ? 0 : (editor->options[ELEM_PAINT_TOOL] + 1) % 4;
    const hfb_vec2 pixel = {content->size.x / (float)picture.width,
                            content->size.y / (float)picture.height};
    const hfb_vec2 from = elem_from_above(editor->stroke_start);
    const hfb_vec2 line = hfb_v2_sub(elem_from_above(editor->hand.aim), from);
    const float radius = elem_brush_radius(editor);
    const float reach = radius + hfb_v2_length(line);
    for (uint32_t y = (uint32_t)fmaxf((from.y - reach) / pixel.y, 0);
         y < picture.height && (float)y * pixel.y < from.y + reach; y++) {
        for (uint32_t x = (uint32_t)fmaxf((from.x - reach) / pixel.x, 0);
             x < picture.width && (float)x * pixel.x < from.x + reach; x++) {
            const hfb_vec2 out = {((float)x + 0.5f) * pixel.x - from.x,
                                  ((float)y + 0.5f) * pixel.y - from.y};
            const float along = hfb_v2_dot(out, line) / (hfb_v2_dot(line, line) + 1e-9f);
            if (hfb_v2_length(hfb_v2_along(out, line, -HFB_CLAMP(along, 0, 1))) < radius) {
                hfb_sample_put(pixels, (size_t)y * picture.width + x,
                               (uint16_t)(texture * HFB_PAINT_STEP));
            }
        }
    }
    editor->stroke_start = editor->hand.aim;
    hfb_terrain_scene_paint(editor->stage->view->terrain, picture);
}

static void begin_stroke(elem_editor *editor, hfb_desk *desk)
{
    elem_content *content = &editor->stage->game->content;
    const bool on_marker = editor->hovered.kind != ELEM_TOOLS;
    editor->stroke_start = editor->hand.aim;
    editor->stroking = editor->tool == ELEM_SCULPT_TOOL || editor->tool == ELEM_PAINT_TOOL;
    if (editor->tool == ELEM_PAINT_TOOL) {
        elem_copy_picture(content, content->paint, paint_a_metre, &editor->paint);
    } else if (editor->tool == ELEM_MOVE_TOOL && on_marker && editor->hand.aimed) {
        editor->stroking = true;
        editor->carried = editor->hovered;
        editor->carried_from = *elem_marker_place(content, editor->carried);
    } else if (editor->tool == ELEM_ERASE_TOOL && on_marker) {
        elem_remove_marker(editor->stage, desk, editor->hovered);
    } else if (editor->tool <= ELEM_HILL_TOOL) {
        elem_add_marker(editor, desk, elem_from_above(editor->hand.aim));
    }
}

static void continue_stroke(elem_editor *editor)
{
    if (editor->tool == ELEM_SCULPT_TOOL) {
        sculpt(editor);
    } else if (editor->tool == ELEM_PAINT_TOOL) {
        paint(editor);
    } else {
        elem_game *game = editor->stage->game;
        const hfb_vec2 moved = elem_from_above(hfb_v3_sub(editor->hand.aim, editor->stroke_start));
        *elem_marker_place(&game->content, editor->carried) =
            elem_from_above(elem_ground_at(game, hfb_v2_add(editor->carried_from, moved)));
    }
}

static void end_stroke(elem_editor *editor, hfb_desk *desk)
{
    editor->stroking = false;
    if (editor->tool == ELEM_SCULPT_TOOL) {
        hfb_buffer heights = {0};
        elem_write_heights(&editor->stage->game->terrain, &heights);
        hfb_desk_commit_picture(desk, ELEM_HEIGHTS_PICTURE, &heights);
    } else if (editor->tool == ELEM_PAINT_TOOL) {
        const elem_stage *stage = editor->stage; // Its scene must let go of the buffer.
        hfb_terrain_scene_paint(stage->view->terrain, stage->game->content.paint);
        hfb_desk_commit_picture(desk, ELEM_PAINT_PICTURE, &editor->paint);
    } else {
        elem_move_marker(editor->stage, desk, editor->carried, editor->carried_from);
    }
}

void elem_use_tool(elem_editor *editor, hfb_desk *desk)
{
    const elem_hand *hand = &editor->hand;
    const bool on_marker = editor->hovered.kind != ELEM_TOOLS;
    if (hand->pressed && (hand->aimed || on_marker) && !editor->stroking) {
        begin_stroke(editor, desk);
    }
    if (editor->stroking && hand->aimed && (hand->held || hand->pressed)) {
        continue_stroke(editor);
        hfb_desk_keep_drawing(desk);
    }
    if (editor->stroking && !hand->held) {
        end_stroke(editor, desk);
    }
}
