#include "hfb/draw/list.h"

#include <assert.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/trig.h"
#include "hfb/draw/list_internal.h"

#define CANVAS_WIDTH 1280.0f
#define CANVAS_HEIGHT 720.0f

hfb_draw_list *hfb_draw_list_create(hfb_resources *resources)
{
    hfb_draw_list *list = hfb_alloc(1, sizeof *list);
    list->resources = resources;
    hfb_draw_begin(list, (int)CANVAS_WIDTH, (int)CANVAS_HEIGHT);
    return list;
}

void hfb_draw_list_destroy(hfb_draw_list *list)
{
    if (list != NULL) {
        free(list->frame.batches);
        free(list->frame.primitives);
        free(list->frame.spaces);
        free(list->frame.solids);
        free(list->scene.primitives);
        free(list->scene.keys);
        free(list->scene.solids);
        free(list->frame.surfaces);
        free(list->frame.grains);
        free(list->scene.surfaces);
        free(list->scene.grains[0]);
        free(list->scene.grains[1]);
        free(list);
    }
}

float hfb_canvas_scale(int pixel_width, int pixel_height)
{
    return fminf((float)pixel_width / CANVAS_WIDTH, (float)pixel_height / CANVAS_HEIGHT);
}

void hfb_draw_begin(hfb_draw_list *list, int pixel_width, int pixel_height)
{
    assert(pixel_width > 0 && pixel_height > 0);
    list->frame.width = pixel_width;
    list->frame.height = pixel_height;
    list->frame.background = HFB_BACKGROUND;
    list->frame.batch_count = 0;
    list->frame.primitive_count = 0;
    list->frame.space_count = 0;
    list->frame.solid_count = 0;
    list->frame.surface_count = 0;
    list->frame.grain_count = 0;
    list->scene.open = false;
    list->save_count = 0;
    list->state = (hfb_draw_state){
        .axis = {1, 0},
        .scale = hfb_canvas_scale(pixel_width, pixel_height),
        .opacity = 1,
        .clip = {0, 0, (float)pixel_width, (float)pixel_height},
    };
}

void hfb_draw_background(hfb_draw_list *list, hfb_color color)
{
    list->frame.background = color;
}

hfb_rect hfb_draw_canvas(const hfb_draw_list *list)
{
    const float scale = hfb_draw_pixel_scale(list);
    return (hfb_rect){0, 0, fmaxf((float)list->frame.width / scale, CANVAS_WIDTH),
                      fmaxf((float)list->frame.height / scale, CANVAS_HEIGHT)};
}

float hfb_draw_pixel_scale(const hfb_draw_list *list)
{
    return hfb_canvas_scale(list->frame.width, list->frame.height);
}

hfb_resources *hfb_draw_resources(const hfb_draw_list *list)
{
    return list->resources;
}

const hfb_frame *hfb_draw_frame(const hfb_draw_list *list)
{
    return &list->frame;
}

void hfb_draw_save(hfb_draw_list *list)
{
    assert(list->save_count < HFB_MAX_SAVES);
    list->saved[list->save_count++] = list->state;
}

void hfb_draw_restore(hfb_draw_list *list)
{
    assert(list->save_count > 0);
    list->state = list->saved[--list->save_count];
}

void hfb_draw_transform(hfb_draw_list *list, hfb_transform transform)
{
    hfb_draw_state *state = &list->state;
    state->offset = hfb_to_pixels(list, transform.offset);
    if (transform.angle != 0) {
        state->axis = hfb_v2_turn(state->axis, hfb_direction(transform.angle));
    }
    if (transform.scale < 0) {
        state->axis = hfb_v2_scale(state->axis, -1);
    }
    if (transform.scale != 0) {
        state->scale *= fabsf(transform.scale);
    }
}

static inline hfb_bounds bounds_of(const hfb_vec2 corners[4])
{
    hfb_bounds bounds = {corners[0].x, corners[0].y, corners[0].x, corners[0].y};
    for (int i = 1; i < 4; i++) {
        bounds.left = HFB_MIN(bounds.left, corners[i].x);
        bounds.top = HFB_MIN(bounds.top, corners[i].y);
        bounds.right = HFB_MAX(bounds.right, corners[i].x);
        bounds.bottom = HFB_MAX(bounds.bottom, corners[i].y);
    }
    return bounds;
}

void hfb_draw_clip(hfb_draw_list *list, hfb_rect rect)
{
    const float scale = list->state.scale;
    hfb_primitive area = {.origin = hfb_to_pixels(list, hfb_v2(rect.x, rect.y)),
                          .axis = list->state.axis};
    hfb_primitive_cover(&area,
                        (hfb_bounds){0, 0, fmaxf(rect.w, 0) * scale, fmaxf(rect.h, 0) * scale});
    const hfb_bounds wanted = bounds_of(area.corners);
    hfb_bounds *clip = &list->state.clip;
    clip->left = fminf(fmaxf(roundf(wanted.left), clip->left), clip->right);
    clip->top = fminf(fmaxf(roundf(wanted.top), clip->top), clip->bottom);
    clip->right = fmaxf(fminf(roundf(wanted.right), clip->right), clip->left);
    clip->bottom = fmaxf(fminf(roundf(wanted.bottom), clip->bottom), clip->top);
}

void hfb_draw_opacity(hfb_draw_list *list, float opacity)
{
    list->state.opacity *= HFB_CLAMP(opacity, 0.0f, 1.0f);
}

static hfb_color shown(hfb_color color, float opacity)
{
    const hfb_color faded = opacity >= 1 ? color : hfb_fade(color, opacity);
    return (faded & 0xff) != 0 ? faded : 0;
}

hfb_pen hfb_pen_of(const hfb_draw_list *list, hfb_style style)
{
    const hfb_draw_state *state = &list->state;
    const float width = style.width * state->scale;
    hfb_pen pen = {.half_width = HFB_NO_STROKE, .fill = shown(style.fill, state->opacity)};
    if (width > 0) {
        // A line under a pixel wide is drawn fainter instead of thinner, so it cannot break up.
        pen.color = shown(style.color, state->opacity * HFB_MIN(width, 1.0f));
    } else if (style.glow > 0) {
        pen.color = shown(style.color, state->opacity);
    }
    if (pen.color != 0) {
        pen.half_width = width > 0 ? HFB_MAX(width, 1.0f) / 2 : HFB_NO_STROKE;
        pen.glow = HFB_MAX(style.glow * state->scale, 0.0f);
    }
    return pen;
}

static bool same_bounds(hfb_bounds a, hfb_bounds b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static bool can_share(hfb_texture a, hfb_texture b)
{
    return a.generation == 0 || b.generation == 0 ||
           (a.slot == b.slot && a.generation == b.generation);
}

static hfb_batch *add_batch(hfb_draw_list *list, hfb_bounds clip)
{
    hfb_frame *frame = &list->frame;
    frame->batches =
        hfb_grow(frame->batches, &list->batch_capacity, frame->batch_count + 1, sizeof(hfb_batch));
    hfb_batch *batch = &frame->batches[frame->batch_count++];
    *batch = (hfb_batch){.clip = clip, .first = (uint32_t)frame->primitive_count};
    return batch;
}

static hfb_primitive *lengthen(hfb_draw_list *list, hfb_batch *last, uint32_t count)
{
    hfb_frame *frame = &list->frame;
    last->count += count;
    frame->primitive_count += count;
    // One to spare, so that even an empty scene has somewhere to point.
    frame->primitives = hfb_grow(frame->primitives, &list->primitive_capacity,
                                 frame->primitive_count + 1, sizeof(hfb_primitive));
    return &frame->primitives[frame->primitive_count - count];
}

// Adds `count` primitives, in the last batch if that suits, and returns them to be filled.
static hfb_primitive *extend(hfb_draw_list *list, hfb_bounds clip, hfb_texture texture,
                             uint32_t count)
{
    hfb_frame *frame = &list->frame;
    hfb_batch *batch = frame->batch_count > 0 ? &frame->batches[frame->batch_count - 1] : NULL;
    if (batch == NULL || batch->space != 0 || !same_bounds(batch->clip, clip) ||
        !can_share(batch->texture, texture)) {
        batch = add_batch(list, clip);
    }
    if (texture.generation != 0) {
        batch->texture = texture;
    }
    return lengthen(list, batch, count);
}

// Returns `array`, moved if need be, with `added` more items. It is never NULL.
static void *append(void *array, size_t *count, size_t *capacity, const void *items, size_t added,
                    size_t size)
{
    char *grown = hfb_grow(array, capacity, *count + added + 1, size);
    if (added > 0) {
        memcpy(grown + *count * size, items, added * size);
    }
    *count += added;
    return grown;
}

hfb_primitive *hfb_draw_add_space(hfb_draw_list *list, hfb_space space, hfb_bounds clip,
                                  const hfb_space_items *items, uint32_t primitive_count)
{
    hfb_frame *frame = &list->frame;
    space.first_solid = (uint32_t)frame->solid_count;
    space.first_surface = (uint32_t)frame->surface_count;
    space.first_grain = (uint32_t)frame->grain_count;
    frame->solids = append(frame->solids, &frame->solid_count, &list->solid_capacity, items->solids,
                           space.solid_count, sizeof(hfb_solid));
    frame->surfaces = append(frame->surfaces, &frame->surface_count, &list->surface_capacity,
                             items->surfaces, space.surface_count, sizeof(hfb_placed_surface));
    for (int i = 0; i < 2; i++) {
        frame->grains = append(frame->grains, &frame->grain_count, &list->grain_capacity,
                               items->grains[i], space.grain_counts[i], sizeof(hfb_grain));
    }
    frame->spaces =
        hfb_grow(frame->spaces, &list->space_capacity, frame->space_count + 1, sizeof space);
    frame->spaces[frame->space_count++] = space;
    hfb_batch *batch = add_batch(list, clip);
    batch->space = (uint32_t)frame->space_count;
    return lengthen(list, batch, primitive_count);
}

// Room in `list` for the primitives of a batch of another frame.
static hfb_primitive *room_for(hfb_draw_list *list, const hfb_frame *from, const hfb_batch *batch)
{
    if (batch->space == 0) {
        return extend(list, batch->clip, batch->texture, batch->count);
    }
    const hfb_space *space = &from->spaces[batch->space - 1];
    const hfb_grain *grains = &from->grains[space->first_grain];
    const hfb_space_items items = {&from->solids[space->first_solid],
                                   &from->surfaces[space->first_surface],
                                   {grains, grains + space->grain_counts[0]}};
    return hfb_draw_add_space(list, *space, batch->clip, &items, batch->count);
}

void hfb_draw_textured(hfb_draw_list *list, const hfb_primitive *primitive, hfb_texture texture)
{
    const hfb_bounds clip = list->state.clip;
    const hfb_bounds bounds = bounds_of(primitive->corners);
    const bool in_view = bounds.left < clip.right && bounds.right > clip.left &&
                         bounds.top < clip.bottom && bounds.bottom > clip.top;
    if (in_view && ((primitive->pen.color | primitive->pen.fill) & 0xff) != 0) {
        *extend(list, clip, texture, 1) = *primitive;
    }
}

void hfb_draw_primitive(hfb_draw_list *list, const hfb_primitive *primitive)
{
    hfb_draw_textured(list, primitive, (hfb_texture){0});
}

void hfb_draw_append(hfb_draw_list *list, const hfb_draw_list *other)
{
    assert(list != other && list->resources == other->resources);
    for (size_t i = 0; i < other->frame.batch_count; i++) {
        const hfb_batch *batch = &other->frame.batches[i];
        memcpy(room_for(list, &other->frame, batch), &other->frame.primitives[batch->first],
               batch->count * sizeof(hfb_primitive));
    }
}
