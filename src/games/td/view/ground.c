// What does not move: the grid, blocked ground, the roads, and where they start and end.
#include "games/td/rules/maze.h"
#include "games/td/view/view_internal.h"
#include "hfb/base/trig.h"

#define ROAD_EDGE 0x4468e8ffu
#define ROAD_FILL 0x0b1130ffu
#define ROCK_FILL 0x151a2cffu
#define ROCK_HATCH 0x222a44ffu
#define ROCK_EDGE 0x46527cffu

static const float road_width = 0.86f * TD_SPAN;
static const float chevron_gap = 1.5f * TD_SPAN;

// How far the ripples move a point of the grid, and how much they light it.
static hfb_vec2 displace(const td_view *view, hfb_vec2 point, float *light)
{
    hfb_vec2 moved = point;
    for (size_t i = 0; i < TD_MAX_RIPPLES; i++) {
        const td_ripple *ripple = &view->ripples[i];
        if (ripple->life <= 0) {
            continue;
        }
        const hfb_vec2 outward = hfb_v2_sub(point, ripple->at);
        const float crest = ripple->radius * (1 - ripple->life * ripple->life);
        const float near = 1 - fabsf(hfb_v2_length(outward) - crest) / TD_SPAN;
        const float height = fmaxf(near, 0) * ripple->life;
        moved = hfb_v2_along(moved, hfb_v2_unit(outward), 9 * height);
        *light += height;
    }
    return moved;
}

// Straight stretches are drawn whole; only rippled ones are cut into pieces.
static void grid_line(const td_view *view, hfb_draw_list *list, hfb_vec2 from, hfb_vec2 direction,
                      float length, float width)
{
    const float piece = TD_SPAN / 2;
    const int pieces = (int)ceilf(length / piece);
    hfb_vec2 start = from;
    float start_light = 0;
    float light = 0;
    hfb_vec2 end = displace(view, hfb_v2_along(from, direction, piece), &light);
    for (int i = 1; i <= pieces; i++) {
        float next_light = 0;
        const hfb_vec2 next =
            displace(view, hfb_v2_along(from, direction, piece * (float)(i + 1)), &next_light);
        if (i == pieces || start_light + light + next_light > 0) {
            const hfb_color color = hfb_mix(HFB_GRID, ROAD_EDGE, (start_light + light) * 0.4f);
            hfb_draw_line(list, start, end, (hfb_style){.color = color, .width = width});
            start = end;
            start_light = light;
        }
        end = next;
        light = next_light;
    }
}

static void draw_grid(const td_view *view, hfb_draw_list *list, hfb_rect cells, float scale)
{
    const float width = fmaxf(1.2f, 0.7f / scale);
    const hfb_vec2 corner = {cells.x * TD_SPAN, cells.y * TD_SPAN};
    for (int x = 0; x <= (int)cells.w; x++) {
        grid_line(view, list, hfb_v2(corner.x + (float)x * TD_SPAN, corner.y), hfb_v2(0, 1),
                  cells.h * TD_SPAN, width);
    }
    for (int y = 0; y <= (int)cells.h; y++) {
        grid_line(view, list, hfb_v2(corner.x, corner.y + (float)y * TD_SPAN), hfb_v2(1, 0),
                  cells.w * TD_SPAN, width);
    }
}

static bool is_rock(const td_map *map, hfb_point cell)
{
    return td_map_ground(map, cell) == TD_BLOCKED;
}

// Rock is one hatched mass, with a line only along its shore.
static void draw_shore(const td_map *map, hfb_draw_list *list, hfb_point cell)
{
    const hfb_vec2 middle = td_on_field(td_cell_centre(cell));
    const float half = TD_SPAN / 2;
    hfb_draw_line(list, hfb_v2(middle.x - half, middle.y + half),
                  hfb_v2(middle.x + half, middle.y - half),
                  (hfb_style){.color = ROCK_HATCH, .width = 1.5f});
    for (uint32_t heading = 0; heading < TD_HEADING_COUNT; heading++) {
        const hfb_point beside = td_neighbour(cell, heading, 1);
        if (!is_rock(map, beside)) {
            const hfb_vec2 edge = hfb_v2_lerp(middle, td_on_field(td_cell_centre(beside)), 0.5f);
            const hfb_vec2 along =
                hfb_v2(beside.x == cell.x ? half : 0, beside.y == cell.y ? half : 0);
            hfb_draw_line(list, hfb_v2_sub(edge, along), hfb_v2_add(edge, along),
                          (hfb_style){.color = ROCK_EDGE, .width = 1.6f});
        }
    }
}

static void draw_rocks(const td_map *map, hfb_draw_list *list, hfb_rect cells, bool detailed)
{
    const hfb_point low = {(int32_t)cells.x, (int32_t)cells.y};
    const hfb_point end = {(int32_t)(cells.x + cells.w), (int32_t)(cells.y + cells.h)};
    for (int32_t y = low.y; y < end.y; y++) {
        for (int32_t x = low.x; x < end.x; x++) {
            const int32_t first = x;
            while (x < end.x && is_rock(map, (hfb_point){x, y})) {
                x++;
            }
            if (x > first) {
                const hfb_rect run = {(float)first * TD_SPAN, (float)y * TD_SPAN,
                                      (float)(x - first) * TD_SPAN, TD_SPAN};
                hfb_draw_box(list, hfb_rect_inset(run, -1), 0,
                             (hfb_style){.fill = detailed ? ROCK_FILL : ROCK_HATCH});
            }
        }
    }
    for (int32_t y = low.y; y < end.y && detailed; y++) {
        for (int32_t x = low.x; x < end.x; x++) {
            if (is_rock(map, (hfb_point){x, y})) {
                draw_shore(map, list, (hfb_point){x, y});
            }
        }
    }
}

static void stroke_roads(const td_map *map, hfb_draw_list *list, hfb_style style)
{
    for (uint32_t i = 0; i + 1 < map->waypoint_count; i++) {
        if (map->waypoints[i].remaining > 0) {
            hfb_draw_line(list, td_on_field(map->waypoints[i].at),
                          td_on_field(map->waypoints[i + 1].at), style);
        }
    }
}

// They drift toward the exit. Counting from there keeps them in step where paths have merged.
static void draw_chevrons(const td_view *view, hfb_draw_list *list, td_path path, hfb_rect visible)
{
    const td_waypoint *waypoints = view->game->map.waypoints;
    const int32_t gap = (int32_t)(chevron_gap / TD_SPAN * TD_CELL);
    const int32_t phase = gap - (int32_t)(fmodf(view->seconds * 0.3f, 1) * (float)gap);
    const hfb_style style = {.color = hfb_mix(ROAD_FILL, ROAD_EDGE, 0.45f), .width = 2};
    uint32_t waypoint = path.first;
    for (int32_t left = (waypoints[waypoint].remaining - phase) / gap * gap + phase; left > 0;
         left -= gap) {
        const hfb_vec2 at = td_on_field(td_path_follow(waypoints, &waypoint, left));
        if (hfb_rect_holds(visible, at)) {
            const hfb_vec2 ahead = hfb_v2_unit(td_on_field(waypoints[waypoint].heading));
            const hfb_vec2 tip = hfb_v2_along(at, ahead, 3);
            hfb_draw_line(list, tip, hfb_v2_add(at, hfb_v2_turn(hfb_v2(-3, 5), ahead)), style);
            hfb_draw_line(list, tip, hfb_v2_add(at, hfb_v2_turn(hfb_v2(-3, -5), ahead)), style);
        }
    }
}

// A path may end off the map; its gate stands on the nearest cell.
static hfb_vec2 gate_place(const td_camera *camera, hfb_point at)
{
    const hfb_vec2 place = td_on_field(at);
    const float half = TD_SPAN / 2;
    return hfb_v2(HFB_CLAMP(place.x, half, camera->size.x - half),
                  HFB_CLAMP(place.y, half, camera->size.y - half));
}

static void draw_entrance(const td_view *view, hfb_draw_list *list, hfb_vec2 at)
{
    const hfb_style style = {hfb_fade(HFB_RED, 0.8f), 2, 0, 6};
    for (int i = 0; i < 3; i++) {
        hfb_draw_arc(list, at, 12, view->seconds + (float)i * HFB_TAU / 3, 1.3f, style);
    }
    hfb_draw_particle(list, at, 12, hfb_fade(HFB_RED, 0.6f));
}

static void draw_core(const td_view *view, hfb_draw_list *list, hfb_vec2 at)
{
    const td_game *game = view->game;
    const float health = (float)game->state->lives / (float)game->map.difficulty->lives;
    const hfb_color color =
        hfb_mix(hfb_mix(HFB_RED, HFB_GREEN, 2 * health), HFB_WHITE, view->alarm);
    const float beat = 1 + 0.1f * hfb_direction(3 * view->seconds).y;
    hfb_draw_ngon(list, at, 15, 6, 0, (hfb_style){color, 2, hfb_mix(ROAD_FILL, color, 0.2f), 9});
    hfb_draw_ngon(list, at, 8 * beat, 6, view->seconds / 2, (hfb_style){color, 1, color, 5});
}

void td_draw_ground(const td_view *view, hfb_draw_list *list, const td_camera *camera)
{
    const td_map *map = &view->game->map;
    const hfb_rect visible = td_camera_visible(camera);
    hfb_rect cells = {floorf(visible.x / TD_SPAN), floorf(visible.y / TD_SPAN), 0, 0};
    cells.w = ceilf((visible.x + visible.w) / TD_SPAN) - cells.x;
    cells.h = ceilf((visible.y + visible.h) / TD_SPAN) - cells.y;
    const bool detailed = camera->scale > 0.2f;
    if (detailed) {
        draw_grid(view, list, cells, camera->scale);
    }
    draw_rocks(map, list, cells, detailed);
    const float edge = fmaxf(1.5f, 1 / camera->scale);
    stroke_roads(map, list, (hfb_style){ROAD_EDGE, road_width + 2 * edge, 0, 9});
    stroke_roads(map, list, (hfb_style){.color = ROAD_FILL, .width = road_width});
    for (uint32_t i = 0; i < map->path_count && detailed; i++) {
        draw_chevrons(view, list, map->paths[i], visible);
    }
    td_draw_maze_routes(view, list, visible);
    for (uint32_t i = 0; i < map->entrance_count; i++) {
        draw_entrance(view, list, td_on_field(td_cell_centre(map->entrances[i])));
    }
    for (uint32_t i = 0; i < map->exit_count; i++) {
        draw_core(view, list, td_on_field(td_cell_centre(map->exits[i])));
    }
    for (uint32_t i = 0; i < map->path_count; i++) {
        const td_path path = map->paths[i];
        draw_entrance(view, list, gate_place(camera, map->waypoints[path.first].at));
        draw_core(view, list, gate_place(camera, map->waypoints[path.first + path.count - 1].at));
    }
}
