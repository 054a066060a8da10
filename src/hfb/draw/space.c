// Opening and closing scenes, and their solids.
#include <assert.h>

#include "hfb/base/memory.h"
#include "hfb/draw/list_internal.h"
#include "hfb/draw/mesh_internal.h"

#define DEFAULT_AMBIENT 0.35f
#define MARGIN 32.0f // Pixels kept round the clip, so that glow from outside still reaches in.

hfb_placement hfb_place(hfb_vec3 position, hfb_quat turn, float scale)
{
    const hfb_mat3 axes = hfb_mat3_of(turn);
    return (hfb_placement){
        position,
        {hfb_v3_scale(axes.x, scale), hfb_v3_scale(axes.y, scale), hfb_v3_scale(axes.z, scale)}};
}

hfb_color hfb_space_tint(const hfb_space *space, hfb_color color)
{
    if (space->channels == HFB_ALL_CHANNELS) {
        return color;
    }
    const uint32_t grey =
        (77 * (color >> 24) + 150 * (color >> 16 & 0xff) + 29 * (color >> 8 & 0xff)) >> 8;
    return grey * 0x01010100u | (color & 0xff);
}

static hfb_view_plane side_plane(float x, float y, float ahead)
{
    return (hfb_view_plane){hfb_v3_unit(hfb_v3(x, y, ahead)), 0};
}

static void set_planes(hfb_open_space *scene)
{
    const hfb_lens *lens = &scene->space.lens;
    const hfb_bounds clip = scene->clip;
    scene->planes[0] = (hfb_view_plane){{0, 0, 1}, -lens->nearest};
    scene->planes[1] = (hfb_view_plane){{0, 0, -1}, lens->farthest};
    scene->planes[2] = side_plane(lens->focal, 0, lens->centre.x - clip.left + MARGIN);
    scene->planes[3] = side_plane(-lens->focal, 0, clip.right - lens->centre.x + MARGIN);
    scene->planes[4] = side_plane(0, -lens->focal, lens->centre.y - clip.top + MARGIN);
    scene->planes[5] = side_plane(0, lens->focal, clip.bottom - lens->centre.y + MARGIN);
}

static hfb_light light_of(hfb_light wanted, const hfb_lens *lens)
{
    const bool aimed = hfb_v3_dot(wanted.toward, wanted.toward) > 0;
    const hfb_vec3 shoulder = hfb_mat3_apply(&lens->axes, hfb_v3(-0.4f, 0.7f, -0.6f));
    return (hfb_light){hfb_v3_unit(aimed ? wanted.toward : shoulder),
                       wanted.ambient > 0 ? wanted.ambient : DEFAULT_AMBIENT};
}

void hfb_space_begin(hfb_draw_list *list, const hfb_space_desc *desc)
{
    hfb_open_space *scene = &list->scene;
    assert(!scene->open);
    scene->open = true;
    scene->count = 0;
    hfb_draw_save(list);
    hfb_draw_clip(list, desc->viewport);
    scene->clip = list->state.clip;
    hfb_draw_restore(list);

    const hfb_vec2 corner = hfb_to_pixels(list, hfb_v2(desc->viewport.x, desc->viewport.y));
    const float scale = list->state.scale;
    const hfb_rect pixels = {corner.x, corner.y, desc->viewport.w * scale,
                             desc->viewport.h * scale};
    hfb_space *space = &scene->space;
    *space =
        (hfb_space){.lens = hfb_lens_of(&desc->camera, pixels),
                    .fog = desc->fog,
                    .channels = desc->channels,
                    .opacity = list->state.opacity,
                    .resolution = desc->resolution > 0 ? HFB_CLAMP(desc->resolution, 0.25f, 1) : 1};
    space->light = light_of(desc->light, &space->lens);
    space->fog.color = hfb_space_tint(space, desc->fog.color);
    space->sky =
        (hfb_sky){hfb_space_tint(space, desc->sky.above), hfb_space_tint(space, desc->sky.horizon),
                  hfb_space_tint(space, desc->sky.below)};
    set_planes(scene);
}

static int compare_meshes(const void *left, const void *right)
{
    const uint32_t a = ((const hfb_solid *)left)->mesh.slot;
    const uint32_t b = ((const hfb_solid *)right)->mesh.slot;
    return (a > b) - (a < b);
}

static int compare_farthest_first(const void *left, const void *right)
{
    const hfb_sort_key *a = left;
    const hfb_sort_key *b = right;
    if (a->ahead != b->ahead) {
        return a->ahead > b->ahead ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

void hfb_space_end(hfb_draw_list *list)
{
    hfb_open_space *scene = &list->scene;
    assert(scene->open);
    scene->open = false;
    if (scene->clip.right <= scene->clip.left || scene->clip.bottom <= scene->clip.top) {
        return;
    }
    if (scene->space.solid_count > 0) {
        qsort(scene->solids, scene->space.solid_count, sizeof(hfb_solid), compare_meshes);
    }
    if (scene->count > 0) {
        qsort(scene->keys, scene->count, sizeof(hfb_sort_key), compare_farthest_first);
    }
    const hfb_space_items items = {
        scene->solids, scene->surfaces, {scene->grains[0], scene->grains[1]}};
    hfb_primitive *sorted =
        hfb_draw_add_space(list, scene->space, scene->clip, &items, (uint32_t)scene->count);
    for (size_t i = 0; i < scene->count; i++) {
        sorted[i] = scene->primitives[scene->keys[i].index];
    }
}

bool hfb_space_shows(const hfb_open_space *scene, hfb_vec3 seen, float radius)
{
    bool inside = true;
    for (int i = 0; inside && i < HFB_VIEW_PLANES; i++) {
        inside = hfb_plane_height(scene->planes[i], seen) >= -radius;
    }
    return inside;
}

// The point in the mesh's own space, by Cramer's rule.
static hfb_vec3 unplace(const hfb_placement *placement, hfb_vec3 point)
{
    const hfb_mat3 *m = &placement->axes;
    const hfb_mat3 cofactors = {hfb_v3_cross(m->y, m->z), hfb_v3_cross(m->z, m->x),
                                hfb_v3_cross(m->x, m->y)};
    return hfb_v3_scale(hfb_mat3_undo(&cofactors, hfb_v3_sub(point, placement->position)),
                        1 / hfb_v3_dot(m->x, cofactors.x));
}

static hfb_vec3 place(const hfb_placement *placement, hfb_vec3 point)
{
    return hfb_v3_add(placement->position, hfb_mat3_apply(&placement->axes, point));
}

static void draw_creases(hfb_draw_list *list, const hfb_outline *outline,
                         const hfb_placement *placement, hfb_style style)
{
    const hfb_vec3 eye = unplace(placement, list->scene.space.lens.eye);
    for (uint32_t i = 0; i < outline->crease_count; i++) {
        const hfb_crease *crease = &outline->creases[i];
        const hfb_vec3 to_eye = hfb_v3_sub(eye, crease->ends[0]);
        const int facing = (hfb_v3_dot(crease->normals[0], to_eye) > 0) +
                           (hfb_v3_dot(crease->normals[1], to_eye) > 0);
        if (facing == 1 || (crease->sharp && (facing == 2 || style.fill == 0))) {
            hfb_space_edge(list, place(placement, crease->ends[0]),
                           place(placement, crease->ends[1]), style);
        }
    }
}

// No less than the most that the axes lengthen anything.
static float stretch_of(const hfb_mat3 *m)
{
    return sqrtf(hfb_v3_dot(m->x, m->x) + hfb_v3_dot(m->y, m->y) + hfb_v3_dot(m->z, m->z));
}

bool hfb_space_shows_placed(const hfb_open_space *scene, const hfb_placement *placement,
                            hfb_vec3 centre, float radius)
{
    return hfb_space_shows(scene, hfb_lens_see(&scene->space.lens, place(placement, centre)),
                           radius * stretch_of(&placement->axes));
}

void hfb_space_solid(hfb_draw_list *list, hfb_mesh mesh, hfb_placement placement, hfb_style style)
{
    hfb_open_space *scene = &list->scene;
    hfb_space *space = &scene->space;
    assert(scene->open);
    const hfb_outline *outline = hfb_mesh_outline(list->resources, mesh);
    if (outline == NULL ||
        !hfb_space_shows_placed(scene, &placement, hfb_v3(0, 0, 0), outline->radius)) {
        return;
    }
    if (style.fill != 0) {
        scene->solids = hfb_grow(scene->solids, &scene->solid_capacity, space->solid_count + 1,
                                 sizeof(hfb_solid));
        scene->solids[space->solid_count++] =
            (hfb_solid){placement, hfb_space_tint(space, style.fill), mesh};
    }
    if (style.color != 0) {
        draw_creases(list, outline, &placement, style);
    }
}
