#include "hfb/draw/camera.h"

#define DEFAULT_FIELD_OF_VIEW 0.8f
#define DEFAULT_NEAREST 0.1f
#define DEFAULT_FARTHEST 1000.0f

hfb_camera hfb_camera_orbit(hfb_vec3 target, float yaw, float pitch, float distance)
{
    const hfb_vec2 swing = hfb_direction(yaw);
    const hfb_vec2 rise = hfb_direction(pitch);
    const hfb_vec3 back = {swing.y * rise.x, rise.y, swing.x * rise.x};
    return (hfb_camera){.eye = hfb_v3_along(target, back, distance), .target = target};
}

static hfb_mat3 look_along(hfb_vec3 forward)
{
    const hfb_vec3 level = hfb_v3_cross(forward, hfb_v3(0, 1, 0));
    const bool vertical = hfb_v3_dot(level, level) < 1e-10f;
    const hfb_vec3 right = vertical ? hfb_v3(1, 0, 0) : hfb_v3_unit(level);
    return (hfb_mat3){right, hfb_v3_cross(right, forward), forward};
}

static float or_default(float value, float fallback)
{
    return value > 0 ? value : fallback;
}

hfb_lens hfb_lens_of(const hfb_camera *camera, hfb_rect viewport)
{
    const hfb_vec3 sight = hfb_v3_sub(camera->target, camera->eye);
    const hfb_mat3 axes = look_along(hfb_v3_unit(sight));
    const float field_of_view = or_default(camera->field_of_view, DEFAULT_FIELD_OF_VIEW);
    const float focal = viewport.h / 2 / tanf(field_of_view / 2);
    const float shift = camera->eye_offset * focal / hfb_v3_length(sight);
    return (hfb_lens){
        .eye = hfb_v3_along(camera->eye, axes.x, camera->eye_offset),
        .axes = axes,
        .centre = {viewport.x + viewport.w / 2 + shift, viewport.y + viewport.h / 2},
        .focal = focal,
        .nearest = or_default(camera->nearest, DEFAULT_NEAREST),
        .farthest = or_default(camera->farthest, DEFAULT_FARTHEST),
    };
}

bool hfb_lens_project(const hfb_lens *lens, hfb_vec3 point, hfb_vec2 *out)
{
    const hfb_vec3 seen = hfb_lens_see(lens, point);
    if (seen.z < lens->nearest) {
        return false;
    }
    *out = hfb_lens_flatten(lens, seen);
    return true;
}

hfb_ray hfb_lens_ray(const hfb_lens *lens, hfb_vec2 point)
{
    const hfb_vec3 seen = {point.x - lens->centre.x, lens->centre.y - point.y, lens->focal};
    return (hfb_ray){lens->eye, hfb_v3_unit(hfb_mat3_apply(&lens->axes, seen))};
}

// Makes the row measure along `direction` from the eye, plus `constant`.
static void set_row(hfb_mat4 *matrix, int row, hfb_vec3 direction, hfb_vec3 eye, float constant)
{
    matrix->columns[0][row] = direction.x;
    matrix->columns[1][row] = direction.y;
    matrix->columns[2][row] = direction.z;
    matrix->columns[3][row] = constant - hfb_v3_dot(direction, eye);
}

hfb_mat4 hfb_lens_matrix(const hfb_lens *lens, hfb_vec2 picture_size)
{
    const hfb_vec2 unit = {2 / picture_size.x, 2 / picture_size.y};
    const hfb_vec3 across = {lens->focal * unit.x, 0, lens->centre.x * unit.x - 1};
    const hfb_vec3 up = {0, lens->focal * unit.y, 1 - lens->centre.y * unit.y};
    const float span = lens->farthest - lens->nearest;
    const hfb_vec3 deep = hfb_v3_scale(lens->axes.z, (lens->farthest + lens->nearest) / span);
    hfb_mat4 matrix;
    set_row(&matrix, 0, hfb_mat3_apply(&lens->axes, across), lens->eye, 0);
    set_row(&matrix, 1, hfb_mat3_apply(&lens->axes, up), lens->eye, 0);
    set_row(&matrix, 2, deep, lens->eye, -2 * lens->farthest * lens->nearest / span);
    set_row(&matrix, 3, lens->axes.z, lens->eye, 0);
    return matrix;
}
