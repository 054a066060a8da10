#include "hfb/sim/hyper.h"

#include <stdlib.h>
#include <string.h>

#include "hfb/base/trig.h"

const uint8_t hfb_plane_axes[HFB_PLANE_COUNT][2] = {
    {HFB_X, HFB_Y}, {HFB_Y, HFB_Z}, {HFB_Z, HFB_X}, {HFB_X, HFB_W}, {HFB_Y, HFB_W}, {HFB_Z, HFB_W},
};

hfb_vec4 hfb_vec4_turn(hfb_vec4 v, hfb_plane plane, float angle)
{
    const uint8_t *axes = hfb_plane_axes[plane];
    const hfb_vec2 turned = hfb_v2_turn(hfb_v2(v.at[axes[0]], v.at[axes[1]]), hfb_direction(angle));
    v.at[axes[0]] = turned.x;
    v.at[axes[1]] = turned.y;
    return v;
}

hfb_vec3 hfb_vec4_project(hfb_vec4 v, float eye_w)
{
    const float scale = eye_w / (eye_w - v.at[HFB_W]);
    return (hfb_vec3){v.at[HFB_X] * scale, v.at[HFB_Y] * scale, v.at[HFB_Z] * scale};
}

hfb_cell4 hfb_cell4_turn(hfb_cell4 cell, hfb_plane plane, int direction)
{
    const uint8_t *axes = hfb_plane_axes[plane];
    hfb_cell4 turned = cell;
    turned.at[axes[0]] = (int8_t)(-direction * cell.at[axes[1]]);
    turned.at[axes[1]] = (int8_t)(direction * cell.at[axes[0]]);
    return turned;
}

hfb_cell4 hfb_cell4_rotate(hfb_cell4 cell, hfb_rotation4 rotation)
{
    hfb_cell4 rotated;
    for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        const int8_t from = rotation.from.at[axis];
        rotated.at[axis] = (int8_t)(from > 0 ? cell.at[from - 1] : -cell.at[-from - 1]);
    }
    return rotated;
}

uint32_t hfb_rotations4(hfb_rotation4 out[HFB_ROTATION_LIMIT])
{
    uint32_t count = 0;
    out[count++] = (hfb_rotation4){{{1, 2, 3, 4}}};
    for (uint32_t next = 0; next < count; next++) {
        for (hfb_plane plane = 0; plane < HFB_PLANE_COUNT; plane++) {
            const hfb_rotation4 found = {hfb_cell4_turn(out[next].from, plane, 1)};
            uint32_t known = 0;
            while (known < count && memcmp(&out[known], &found, sizeof found) != 0) {
                known++;
            }
            if (known == count) {
                out[count++] = found;
            }
        }
    }
    return count;
}
