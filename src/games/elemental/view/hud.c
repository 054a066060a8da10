// What lies over each player's picture.
#include "games/elemental/view/view_internal.h"

#include "hfb/ui/layout.h"

const hfb_style elem_plate = {.fill = 0x070a14b8};
static const float margin = 12;
static const float tag_range = 40;

// The alchemists' signs: a triangle, barred for earth and air.
void elem_draw_symbol(hfb_draw_list *list, hfb_vec2 at, float radius, elem_element element,
                      hfb_color color)
{
    const float way = element == ELEM_AIR ? -1 : 1;
    const hfb_style style = {.color = color, .width = radius / 6};
    const hfb_vec2 centre = {at.x, at.y - way * radius / 5};
    hfb_draw_ngon(list, centre, radius, 3, way * HFB_PI / 2, style);
    if (element != ELEM_WATER) {
        const float y = centre.y + way * radius / 4;
        hfb_draw_line(list, hfb_v2(at.x - 0.8f * radius, y), hfb_v2(at.x + 0.8f * radius, y),
                      style);
    }
}

static void draw_bar(hfb_draw_list *list, hfb_rect bar, float share, hfb_color color)
{
    hfb_draw_box(list, bar, 2, (hfb_style){.fill = 0x1a2340e0});
    bar.w *= share;
    if (bar.w > 1) {
        hfb_draw_box(list, bar, 2, (hfb_style){.fill = color});
    }
}

static void draw_gauge(hfb_draw_list *list, hfb_rect row, const char *label, float value,
                       hfb_color color)
{
    const float y = hfb_rect_centre(row).y;
    hfb_draw_text(list, hfb_v2(hfb_cut_left(&row, 48, 0).x, y), (hfb_text_style){.size = 13},
                  label);
    hfb_draw_textf(list, hfb_v2(row.x + row.w, y),
                   (hfb_text_style){14, .bold = true, .align = HFB_RIGHT}, "%.0f",
                   (double)ceilf(value));
    hfb_cut_right(&row, 32, 0);
    draw_bar(list, row, value / 100, color);
}

static void draw_vitals(const elem_view *view, hfb_draw_list *list, uint32_t seat, hfb_rect panel)
{
    const elem_player *player = &view->game->state->players[seat];
    hfb_draw_box(list, panel, 6, elem_plate);
    hfb_draw_box(list, (hfb_rect){panel.x, panel.y, 4, panel.h}, 2,
                 (hfb_style){.fill = elem_player_color(view, seat)});
    panel = hfb_rect_inset(panel, 12);
    draw_gauge(list, hfb_cut_top(&panel, 12, 8), "Health", player->health,
               player->health < 30 ? HFB_RED : HFB_GREEN);
    draw_gauge(list, hfb_cut_top(&panel, 12, 0), "Manna", player->manna,
               player->spent ? HFB_DIM : HFB_VIOLET);
}

static void draw_elements(const elem_view *view, hfb_draw_list *list, uint32_t seat, hfb_rect panel)
{
    static const char *const streams[ELEM_ELEMENTS][3] = {
        {"Cold sand", "Sand", "Lava"}, {"Ice", "Water", "Steam"}, {"Frost", "Wind", "Flame"}};
    static const char *const areas[ELEM_ELEMENTS] = {"Sandstorm", "Whirlpool", "Lightning"};
    static const char *const brushes[HFB_BRUSH_COUNT] = {"Spike", "Mound", "Flatten", "Smooth"};
    const elem_player *player = &view->game->state->players[seat];
    const elem_element chosen = (elem_element)player->harness.element;
    const hfb_color color = elem_heated(elem_element_colors[chosen], player->heat);
    hfb_draw_box(list, panel, 6, elem_plate);
    panel = hfb_rect_inset(panel, 8);
    for (elem_element i = 0; i < ELEM_ELEMENTS; i++) {
        const hfb_rect chip = hfb_cut_left(&panel, 38, 3);
        if (i == chosen) {
            hfb_draw_box(list, chip, 5, (hfb_style){color, 1.5f, hfb_fade(color, 0.2f), 0});
        }
        elem_draw_symbol(list, hfb_rect_centre(chip), 12, i,
                         hfb_fade(elem_element_colors[i], i == chosen ? 1 : 0.55f));
    }
    const bool ready =
        player->area_wait == 0 && player->manna >= view->game->content.spells[chosen].area_cost;
    const float left = panel.x + 6;
    hfb_draw_text(list, hfb_v2(left, panel.y + 8), (hfb_text_style){15, color, .bold = true},
                  streams[chosen][1 + lroundf(player->heat)]);
    hfb_draw_text(list, hfb_v2(left, panel.y + 26),
                  (hfb_text_style){12, .color = ready ? HFB_TEXT : HFB_DIM}, areas[chosen]);
    draw_bar(list, (hfb_rect){left, panel.y + 35, 62, 4},
             1 - (float)player->area_wait / ELEM_AREA_WAIT, ready ? HFB_YELLOW : HFB_DIM);
    const float right = panel.x + panel.w;
    hfb_draw_text(list, hfb_v2(right, panel.y + 9),
                  (hfb_text_style){11, HFB_DIM, .align = HFB_RIGHT}, "Brush");
    hfb_draw_text(list, hfb_v2(right, panel.y + 26), (hfb_text_style){12, .align = HFB_RIGHT},
                  brushes[player->harness.brush]);
}

// It shows hits by a cross, and the way to an attacker by an arc.
static void draw_reticle(const elem_view *view, hfb_draw_list *list, uint32_t seat, hfb_vec2 at)
{
    const elem_state *state = view->game->state;
    const elem_player *player = &state->players[seat];
    const elem_memory *memory = &view->effects.players[seat];
    hfb_draw_circle(list, at, 10, (hfb_style){.color = 0x00000080, .width = 4});
    hfb_draw_circle(list, at, 10, (hfb_style){.color = HFB_WHITE, .width = 1.5f});
    hfb_draw_circle(list, at, 1.5f, (hfb_style){.fill = HFB_WHITE});
    for (int i = 0; memory->hit_until > state->tick && i < 4; i++) {
        const hfb_vec2 way = hfb_direction(HFB_PI * ((float)i + 0.5f) / 2);
        hfb_draw_line(list, hfb_v2_along(at, way, 14), hfb_v2_along(at, way, 21),
                      (hfb_style){.color = HFB_YELLOW, .width = 2.5f});
    }
    if (memory->hurt_until > state->tick) {
        const hfb_vec3 way =
            hfb_v3_sub(state->players[memory->attacker].position, player->position);
        const float angle = atan2f(way.z, way.x) - elem_radians(player->harness.yaw) - HFB_PI / 2;
        hfb_draw_arc(list, at, 64, angle - 0.4f, 0.8f, (hfb_style){HFB_RED, 5, 0, 4});
    }
}

// Over each player in sight: health, and the element that a shield would need, or an ally's star.
static void draw_tags(const elem_view *view, hfb_draw_list *list, uint32_t seat, hfb_rect viewport,
                      float fraction)
{
    const hfb_camera camera = elem_camera(view, seat, fraction);
    const hfb_lens lens = hfb_lens_of(&camera, viewport);
    for (uint32_t i = 0; i < view->game->player_count; i++) {
        const elem_player *other = &view->game->state->players[i];
        const hfb_vec3 top = hfb_v3_add(elem_drawn_at(view, i, fraction), hfb_v3(0, 2.5f, 0));
        hfb_vec2 at;
        if (i == seat || !elem_alive(other) || hfb_v3_distance(top, camera.eye) > tag_range ||
            !hfb_lens_project(&lens, top, &at) ||
            !hfb_rect_holds(hfb_rect_inset(viewport, 30), at) ||
            hfb_terrain_ray(&view->game->terrain, camera.eye, top) <= 1) {
            continue;
        }
        const elem_element element = (elem_element)other->harness.element;
        hfb_draw_box(list, (hfb_rect){at.x - 29, at.y - 16, 58, 16}, 4, elem_plate);
        if (elem_allied(view->game, i, seat)) {
            hfb_draw_star(list, hfb_v2(at.x - 20, at.y - 8), 7, 3, 5, -HFB_PI / 2,
                          (hfb_style){.fill = elem_player_color(view, i)});
        } else {
            elem_draw_symbol(list, hfb_v2(at.x - 20, at.y - 8), 6.5f, element,
                             elem_element_colors[element]);
        }
        draw_bar(list, (hfb_rect){at.x - 11, at.y - 11, 36, 6}, other->health / ELEM_MAX_HEALTH,
                 elem_player_color(view, i));
    }
    elem_draw_waypoints(view, list, seat, &camera, viewport, fraction);
}

static void draw_fate(const elem_view *view, hfb_draw_list *list, uint32_t seat, hfb_rect viewport)
{
    const hfb_rect panel = hfb_centred(viewport, 320, 66);
    const hfb_vec2 at = hfb_rect_centre(panel);
    const uint32_t killer = view->effects.players[seat].attacker;
    const hfb_text_style title = {20, elem_player_color(view, killer), true, .align = HFB_CENTRE};
    const hfb_text_style line = {14, .align = HFB_CENTRE};
    char name[ELEM_NAME_SIZE];
    hfb_draw_box(list, panel, 8, elem_plate);
    hfb_draw_textf(list, hfb_v2(at.x, at.y - 11), title,
                   killer != seat ? "Undone by %s" : "%s is undone",
                   elem_player_name(view, killer, name));
    if (elem_is_out(view->game, seat)) {
        hfb_draw_text(list, hfb_v2(at.x, at.y + 15), line, "No lives left");
    } else {
        hfb_draw_textf(list, hfb_v2(at.x, at.y + 15), line, "Back in %u",
                       view->game->state->players[seat].spawn_wait / HFB_TICK_RATE + 1);
    }
}

static void draw_news(const elem_view *view, hfb_draw_list *list, hfb_rect area)
{
    for (uint32_t i = 0;
         i < ELEM_NEWS_LINES && view->effects.news[i].until > view->game->state->tick; i++) {
        const hfb_event *kill = &view->effects.news[i].event;
        const hfb_rect row = {area.x + area.w - 212, area.y + 8 + 25 * (float)i, 200, 22};
        const hfb_vec2 at = hfb_rect_centre(row);
        char name[ELEM_NAME_SIZE];
        hfb_draw_box(list, row, 4, elem_plate);
        hfb_draw_text(list, hfb_v2(at.x - 14, at.y),
                      (hfb_text_style){13, elem_player_color(view, (uint32_t)kill->value),
                                       .align = HFB_RIGHT},
                      elem_player_name(view, (uint32_t)kill->value, name));
        elem_draw_symbol(list, at, 8, kill->kind, elem_element_colors[kill->kind]);
        hfb_draw_text(list, hfb_v2(at.x + 14, at.y),
                      (hfb_text_style){13, .color = elem_player_color(view, kill->subject)},
                      elem_player_name(view, kill->subject, name));
    }
}

void elem_hud(void *self, hfb_ui *ui, const hfb_frame *frame)
{
    elem_view *view = self;
    hfb_draw_list *list = hfb_ui_list(ui);
    for (uint32_t seat = view->first_seat; seat < view->first_seat + view->seats; seat++) {
        const hfb_rect viewport = elem_viewport(view, frame->area, seat);
        hfb_rect inside = hfb_rect_inset(viewport, margin);
        hfb_rect foot = hfb_cut_bottom(&inside, 56, 8);
        draw_tags(view, list, seat, viewport, frame->fraction);
        draw_vitals(view, list, seat, hfb_cut_left(&foot, 240, 0));
        draw_elements(view, list, seat, hfb_cut_right(&foot, 270, 0));
        if (!elem_alive(&view->game->state->players[seat])) {
            draw_fate(view, list, seat, viewport);
            continue;
        }
        draw_reticle(view, list, seat, hfb_rect_centre(viewport));
        if (view->role == HFB_PLAYING && frame->controllers != NULL) {
            elem_coach(view, ui, &frame->controllers[seat - view->first_seat], seat, inside);
        }
    }
    if (view->seats == 3) {
        elem_draw_standings(
            view, list,
            hfb_rect_inset(elem_viewport(view, frame->area, view->first_seat + 3), 2 * margin));
    }
    elem_draw_scores(view, list, frame->area);
    draw_news(view, list, frame->area);
}
