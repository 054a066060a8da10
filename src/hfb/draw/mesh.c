#include "hfb/draw/mesh_internal.h"

#include "hfb/base/memory.h"
#include "hfb/base/vec3.h"
#include "hfb/draw/resources_internal.h"

#define DEFAULT_SMOOTHNESS 0.05f
#define COPLANAR 0.99999f // The least product of two normals of one face.

// One side of one triangle.
typedef struct side {
    uint32_t low;
    uint32_t high;
    hfb_vec3 normal;
} side;

static int compare_sides(const void *left, const void *right)
{
    const side *a = left;
    const side *b = right;
    if (a->low != b->low) {
        return a->low < b->low ? -1 : 1;
    }
    return (a->high > b->high) - (a->high < b->high);
}

static hfb_mesh_vertex *flat_vertices(const hfb_mesh_desc *desc, size_t count)
{
    hfb_mesh_vertex *vertices = hfb_alloc(count, sizeof *vertices);
    for (size_t i = 0; i < count; i++) {
        const uint32_t *corners = &desc->corners[i - i % 3];
        const hfb_vec3 first = desc->points[corners[0]];
        const hfb_vec3 normal = hfb_v3_cross(hfb_v3_sub(desc->points[corners[1]], first),
                                             hfb_v3_sub(desc->points[corners[2]], first));
        vertices[i] = (hfb_mesh_vertex){desc->points[desc->corners[i]], hfb_v3_unit(normal)};
    }
    return vertices;
}

// Sorted, so that the two sides of a crease lie together.
static side *sorted_sides(const hfb_mesh_desc *desc, const hfb_mesh_vertex *vertices, size_t count)
{
    side *sides = hfb_alloc(count, sizeof *sides);
    for (size_t i = 0; i < count; i++) {
        const uint32_t from = desc->corners[i];
        const uint32_t to = desc->corners[i % 3 == 2 ? i - 2 : i + 1];
        sides[i] = (side){HFB_MIN(from, to), HFB_MAX(from, to), vertices[i].normal};
    }
    qsort(sides, count, sizeof *sides, compare_sides);
    return sides;
}

static hfb_outline *outline_of(const hfb_mesh_desc *desc, const hfb_mesh_vertex *vertices,
                               size_t count)
{
    const float smooth = cosf(desc->smoothness > 0 ? desc->smoothness : DEFAULT_SMOOTHNESS);
    side *sides = sorted_sides(desc, vertices, count);
    hfb_outline *outline = hfb_alloc(1, sizeof *outline + count * sizeof(hfb_crease));
    for (size_t i = 0; i < count; i++) {
        const side *one = &sides[i];
        const bool shared = i + 1 < count && compare_sides(one, one + 1) == 0;
        const hfb_vec3 other = shared ? sides[++i].normal : one->normal;
        const float likeness = shared ? hfb_v3_dot(one->normal, other) : -1;
        if (likeness < COPLANAR) {
            outline->creases[outline->crease_count++] = (hfb_crease){
                {desc->points[one->low], desc->points[one->high]},
                {one->normal, other},
                likeness < smooth,
            };
        }
    }
    for (size_t i = 0; i < count; i++) {
        outline->radius = fmaxf(outline->radius, hfb_v3_length(vertices[i].position));
    }
    free(sides);
    return outline;
}

hfb_mesh hfb_mesh_create(hfb_resources *resources, const hfb_mesh_desc *desc)
{
    const size_t count = (size_t)desc->triangle_count * 3;
    hfb_mesh_vertex *vertices = flat_vertices(desc, count);
    hfb_outline *outline = outline_of(desc, vertices, count);
    const hfb_texture handle = hfb_resources_queue(
        resources,
        (hfb_upload){.kind = HFB_UPLOAD_MESH, .width = (int)count, .pixels = (uint8_t *)vertices});
    hfb_resources_attach(resources, handle, outline);
    return (hfb_mesh){handle.slot, handle.generation};
}

hfb_mesh hfb_mesh_create_cube(hfb_resources *resources)
{
    static const uint32_t corners[] = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                       2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
    hfb_vec3 points[8];
    for (int i = 0; i < 8; i++) {
        points[i] = hfb_v3(i & 1 ? 0.5f : -0.5f, i & 2 ? 0.5f : -0.5f, i & 4 ? 0.5f : -0.5f);
    }
    return hfb_mesh_create(resources, &(hfb_mesh_desc){.points = points,
                                                       .corners = corners,
                                                       .triangle_count = HFB_COUNT(corners) / 3});
}

void hfb_mesh_destroy(hfb_resources *resources, hfb_mesh mesh)
{
    hfb_texture_destroy(resources, (hfb_texture){mesh.slot, mesh.generation});
}

const hfb_outline *hfb_mesh_outline(const hfb_resources *resources, hfb_mesh mesh)
{
    return hfb_resources_attached(resources, (hfb_texture){mesh.slot, mesh.generation});
}
