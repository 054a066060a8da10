#include "hfb/draw/surface.h"

#include <assert.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/draw/list_internal.h"
#include "hfb/draw/resources_internal.h"

typedef struct ball {
    hfb_vec3 centre;
    float radius;
} ball;

static ball ball_around(const hfb_surface_desc *desc)
{
    ball bounds = {0};
    for (uint32_t i = 0; i < desc->vertex_count; i++) {
        bounds.centre =
            hfb_v3_along(bounds.centre, desc->vertices[i].position, 1 / (float)desc->vertex_count);
    }
    for (uint32_t i = 0; i < desc->vertex_count; i++) {
        bounds.radius =
            fmaxf(bounds.radius, hfb_v3_distance(bounds.centre, desc->vertices[i].position));
    }
    return bounds;
}

hfb_surface hfb_surface_create(hfb_resources *resources, const hfb_surface_desc *desc)
{
    assert(desc->vertex_count > 0 && desc->triangle_count > 0);
    const size_t vertex_bytes = desc->vertex_count * sizeof(hfb_vertex);
    const size_t corner_bytes = 3 * sizeof(uint32_t) * desc->triangle_count;
    uint8_t *bytes = hfb_alloc(vertex_bytes + corner_bytes, 1);
    memcpy(bytes, desc->vertices, vertex_bytes);
    memcpy(bytes + vertex_bytes, desc->corners, corner_bytes);
    const hfb_texture handle =
        hfb_resources_queue(resources, (hfb_upload){.kind = HFB_UPLOAD_SURFACE,
                                                    .width = (int)desc->vertex_count,
                                                    .height = (int)(3 * desc->triangle_count),
                                                    .pixels = bytes});
    const ball bounds = ball_around(desc);
    hfb_resources_attach(resources, handle, hfb_duplicate(&bounds, sizeof bounds));
    return (hfb_surface){handle.slot, handle.generation};
}

hfb_surface hfb_surface_create_grid(hfb_resources *resources, const hfb_vertex *vertices,
                                    uint32_t columns, uint32_t rows)
{
    const uint32_t squares = (columns - 1) * (rows - 1);
    uint32_t(*corners)[6] = hfb_alloc(squares, sizeof *corners);
    for (uint32_t i = 0; i < squares; i++) {
        const uint32_t first = i + i / (columns - 1);
        const uint32_t last = first + columns + 1;
        memcpy(corners[i], (uint32_t[]){first, last - 1, last, first, last, first + 1},
               sizeof *corners);
    }
    const hfb_surface surface =
        hfb_surface_create(resources, &(hfb_surface_desc){vertices, columns * rows,
                                                          (const uint32_t *)corners, 2 * squares});
    free(corners);
    return surface;
}

void hfb_surface_destroy(hfb_resources *resources, hfb_surface surface)
{
    hfb_texture_destroy(resources, (hfb_texture){surface.slot, surface.generation});
}

void hfb_space_surface(hfb_draw_list *list, hfb_surface surface, hfb_placement placement,
                       const hfb_finish *finish)
{
    hfb_open_space *scene = &list->scene;
    assert(scene->open);
    const ball *bounds =
        hfb_resources_attached(list->resources, (hfb_texture){surface.slot, surface.generation});
    if (bounds != NULL &&
        hfb_space_shows_placed(scene, &placement, bounds->centre, bounds->radius)) {
        scene->surfaces = hfb_grow(scene->surfaces, &scene->surface_capacity,
                                   scene->space.surface_count + 1, sizeof *scene->surfaces);
        scene->surfaces[scene->space.surface_count++] =
            (hfb_placed_surface){surface, placement, *finish};
    }
}

void hfb_space_grain(hfb_draw_list *list, hfb_grain grain)
{
    hfb_open_space *scene = &list->scene;
    assert(scene->open);
    if (hfb_space_shows(scene, hfb_lens_see(&scene->space.lens, grain.position), 0)) {
        const bool soft = (grain.color & 0xff) != 0xff;
        uint32_t *count = &scene->space.grain_counts[soft];
        scene->grains[soft] =
            hfb_grow(scene->grains[soft], &scene->grain_capacities[soft], *count + 1, sizeof grain);
        scene->grains[soft][(*count)++] = grain;
    }
}
