// The dusk sky, the hills and the plain.
#include "games/sling/view/view_internal.h"

#define PLAIN 0x1c1842ffu
#define FAR 500.0f
#define CELL 6.0f

enum {
    STARS = 140,
    PEAKS = 56,
    HAZE_BANDS = 22,
    CELLS = 15, // From the tower to the edge of the grid.
    PIECE = 3,  // Cells to a stroke, so that lines fade as they go.
    RING_SIDES = 36,
};

static hfb_vec3 in_sky(const hfb_lens *lens, float bearing, float elevation)
{
    const hfb_vec3 level = hfb_v3_along(lens->eye, sling_toward(bearing), FAR * cosf(elevation));
    return hfb_v3(level.x, level.y + FAR * sinf(elevation), level.z);
}

static void draw_heavens(const hfb_lens *lens, hfb_draw_list *list, const sling_light *light,
                         hfb_color color)
{
    hfb_random random = {7};
    hfb_vec2 at;
    for (int i = 0; i < STARS; i++) {
        const float bearing = hfb_random_between(&random, 0, HFB_TAU);
        const float elevation = hfb_random_between(&random, 0.07f, 0.25f);
        if (hfb_lens_project(lens, in_sky(lens, bearing, elevation), &at)) {
            hfb_draw_particle(list, at, 2.2f, hfb_fade(HFB_WHITE, 4 * elevation));
        }
    }
    if (hfb_lens_project(lens, in_sky(lens, light->bearing, light->elevation), &at)) {
        const float radius = 0.075f * lens->focal;
        hfb_draw_particle(list, at, 4 * radius, hfb_fade(color, 0.4f));
        hfb_draw_circle(list, at, radius, (hfb_style){.fill = hfb_mix(color, HFB_WHITE, 0.35f)});
    }
}

static void draw_hills(const hfb_lens *lens, hfb_draw_list *list, const sling_look *look)
{
    hfb_random random = {3};
    for (int i = 0; i < PEAKS; i++) {
        const float bearing = hfb_random_between(&random, 0, HFB_TAU);
        const float height = hfb_random_between(&random, 0.018f, 0.07f - 0.0007f * (float)i);
        const hfb_color shade = hfb_mix(look->horizon, look->sky, 0.45f + 0.4f * (float)i / PEAKS);
        hfb_vec2 corners[3];
        if (hfb_v3_dot(sling_toward(bearing), lens->axes.z) > 0.3f &&
            hfb_lens_project(lens, in_sky(lens, bearing - 3 * height, -0.003f), &corners[0]) &&
            hfb_lens_project(lens, in_sky(lens, bearing, height), &corners[1]) &&
            hfb_lens_project(lens, in_sky(lens, bearing + 3 * height, -0.003f), &corners[2])) {
            hfb_draw_triangle(list, corners[0], corners[1], corners[2], (hfb_style){.fill = shade});
        }
    }
}

void sling_draw_sky(const sling_view *view, hfb_draw_list *list, const hfb_space_desc *space,
                    const sling_light *light)
{
    const sling_look *look = &view->looks[view->game->content.fixtures[SLING_THE_LIGHT]];
    const hfb_rect area = space->viewport;
    hfb_vec2 horizon = {area.x, area.y};
    hfb_lens_project(&view->lens, in_sky(&view->lens, view->heading, 0), &horizon);
    hfb_draw_box(list, area, 0, (hfb_style){.fill = PLAIN});
    hfb_draw_save(list);
    hfb_draw_clip(list, (hfb_rect){area.x, area.y, area.w, fmaxf(horizon.y - area.y + 1, 0)});
    hfb_space_begin(list, &(hfb_space_desc){.viewport = area,
                                            .camera = space->camera,
                                            .sky = {look->sky, look->horizon, look->horizon}});
    hfb_space_end(list);
    draw_heavens(&view->lens, list, light, look->color);
    draw_hills(&view->lens, list, look);
    hfb_draw_restore(list);
    const float band = area.h / 144;
    for (int i = HAZE_BANDS - 1; i >= 0; i--) {
        const float near = 1 - (float)i / HAZE_BANDS;
        hfb_draw_box(list, (hfb_rect){area.x, horizon.y + band * (float)i - 1, area.w, band + 2}, 0,
                     (hfb_style){.fill = hfb_mix(PLAIN, look->horizon, 0.4f * near * near)});
    }
}

void sling_draw_ring(hfb_draw_list *list, hfb_vec3 centre, float radius, hfb_style style)
{
    hfb_vec3 from = hfb_v3_along(centre, sling_toward(0), radius);
    for (int i = 1; i <= RING_SIDES; i++) {
        const hfb_vec3 to =
            hfb_v3_along(centre, sling_toward(HFB_TAU * (float)i / RING_SIDES), radius);
        hfb_space_edge(list, from, to, style);
        from = to;
    }
}

void sling_draw_plain(hfb_draw_list *list)
{
    const hfb_style style = {.color = 0x5550b8ff, .width = 1};
    for (int line = -CELLS; line <= CELLS; line++) {
        for (int cell = -CELLS; cell < CELLS; cell += PIECE) {
            const float across = CELL * (float)line;
            const float from = CELL * (float)cell;
            const float to = from + CELL * PIECE;
            hfb_space_edge(list, hfb_v3(across, 0, from), hfb_v3(across, 0, to), style);
            hfb_space_edge(list, hfb_v3(from, 0, across), hfb_v3(to, 0, across), style);
        }
    }
    sling_draw_ring(list, hfb_v3(0, 0, 0), 5, (hfb_style){hfb_fade(HFB_CYAN, 0.45f), 1.5f, 0, 0});
}
