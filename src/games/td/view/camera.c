#include "games/td/view/camera.h"

#include "games/td/view/looks.h"
#include "hfb/ui/layout.h"

static const float smallest_playable = 0.45f;
static const float large_map_scale = 0.75f;
static const float largest_scale = 1.8f;

td_layout td_lay_out(hfb_rect area)
{
    // On very wide or tall screens the parts stay together, round a field of the usual shape.
    const float usual_shape = 24.0f / 14;
    area = hfb_centred(area, fminf(area.w, fmaxf(1280, (area.h - 160) * usual_shape + 320)),
                       fminf(area.h, (area.w - 320) / usual_shape + 220));
    area =
        (hfb_rect){roundf(area.x) + 16, roundf(area.y), roundf(area.w) - 32, roundf(area.h) - 16};
    td_layout layout = {.side = hfb_cut_right(&area, 272, 16)};
    hfb_cut_top(&layout.side, 14, 0);
    layout.speeds = hfb_cut_top(&layout.side, 34, 12);
    layout.top = hfb_cut_top(&area, 60, 0);
    layout.waves = hfb_cut_bottom(&area, 70, 14);
    layout.field = area;
    return layout;
}

static float fitting_scale(const td_camera *camera)
{
    return fminf(camera->field.w / camera->size.x, camera->field.h / camera->size.y);
}

static float keep_inside(float centre, float half_view, float size)
{
    return half_view * 2 >= size ? size / 2 : HFB_CLAMP(centre, half_view, size - half_view);
}

static void settle(td_camera *camera)
{
    const float fit = fitting_scale(camera);
    camera->zoom = HFB_CLAMP(camera->zoom, 1, fmaxf(largest_scale / fit, 1));
    camera->scale = fit * camera->zoom;
    const float half = 0.5f / camera->scale;
    camera->centre.x = keep_inside(camera->centre.x, camera->field.w * half, camera->size.x);
    camera->centre.y = keep_inside(camera->centre.y, camera->field.h * half, camera->size.y);
}

void td_camera_frame(td_camera *camera, const td_map *map, hfb_rect field)
{
    camera->field = field;
    camera->size = hfb_v2((float)map->width * TD_SPAN, (float)map->height * TD_SPAN);
    if (camera->zoom == 0 && fitting_scale(camera) < smallest_playable) {
        camera->zoom = large_map_scale / fitting_scale(camera);
        camera->centre = td_on_field(map->waypoints[0].at);
    }
    settle(camera);
}

static hfb_vec2 unproject(const td_camera *camera, hfb_vec2 point)
{
    const hfb_vec2 from_middle = hfb_v2_sub(point, hfb_rect_centre(camera->field));
    return hfb_v2_along(camera->centre, from_middle, 1 / camera->scale);
}

void td_camera_zoom(td_camera *camera, float factor, hfb_vec2 anchor)
{
    const hfb_vec2 before = unproject(camera, anchor);
    camera->zoom *= factor;
    settle(camera);
    const hfb_vec2 drift = hfb_v2_sub(unproject(camera, anchor), before);
    td_camera_pan(camera, hfb_v2_scale(drift, camera->scale));
}

void td_camera_pan(td_camera *camera, hfb_vec2 canvas_distance)
{
    camera->centre = hfb_v2_along(camera->centre, canvas_distance, -1 / camera->scale);
    settle(camera);
}

void td_camera_reveal(td_camera *camera, hfb_point cell)
{
    const hfb_vec2 at = td_on_field(td_cell_centre(cell));
    const float reach_x = camera->field.w / 2 / camera->scale - 2.5f * TD_SPAN;
    const float reach_y = camera->field.h / 2 / camera->scale - 2.5f * TD_SPAN;
    camera->centre.x = HFB_CLAMP(camera->centre.x, at.x - reach_x, at.x + reach_x);
    camera->centre.y = HFB_CLAMP(camera->centre.y, at.y - reach_y, at.y + reach_y);
    settle(camera);
}

hfb_transform td_camera_transform(const td_camera *camera)
{
    return (hfb_transform){
        .offset = hfb_v2_along(hfb_rect_centre(camera->field), camera->centre, -camera->scale),
        .scale = camera->scale,
    };
}

hfb_point td_camera_cell(const td_camera *camera, hfb_vec2 point)
{
    const hfb_vec2 at = unproject(camera, point);
    return (hfb_point){(int32_t)floorf(at.x / TD_SPAN), (int32_t)floorf(at.y / TD_SPAN)};
}

hfb_rect td_camera_visible(const td_camera *camera)
{
    const float width = fminf(camera->field.w / camera->scale, camera->size.x);
    const float height = fminf(camera->field.h / camera->scale, camera->size.y);
    return (hfb_rect){camera->centre.x - width / 2, camera->centre.y - height / 2, width, height};
}

hfb_vec2 td_on_field(hfb_point at)
{
    return hfb_v2_scale(td_in_cells(at), TD_SPAN);
}
