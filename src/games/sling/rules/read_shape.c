#include "games/sling/rules/readers_internal.h"

#include "hfb/base/memory.h"

enum {
    SPHERE,
    CUBE,
    PYRAMID,
    OCTAHEDRON,
    CYLINDER,
    COLUMN,
    GEM,
    HULL,
    PLANE
};

static const char *const kinds[] = {"sphere", "cube", "pyramid", "octahedron", "cylinder",
                                    "column", "gem",  "hull",    "plane",      NULL};

// Rings of corners about the upright axis, at a size of 1.
typedef struct ring {
    uint32_t corners;
    float radius;
    float height;
    float twist; // In steps from one corner to the next.
} ring;

static const ring outlines[HULL][4] = {
    [CUBE] = {{4, 0.7071068f, -0.5f, 0.5f}, {4, 0.7071068f, 0.5f, 0.5f}},
    [PYRAMID] = {{4, 0.7071068f, -0.5f, 0.5f}, {1, 0, 0.5f, 0}},
    [OCTAHEDRON] = {{1, 0, -0.65f, 0}, {4, 0.65f, 0, 0}, {1, 0, 0.65f, 0}},
    [CYLINDER] = {{12, 0.5f, -0.5f, 0}, {12, 0.5f, 0.5f, 0}},
    [COLUMN] = {{8, 0.5f, -0.5f, 0.5f}, {8, 0.32f, 0.5f, 0.5f}},
    [GEM] = {{1, 0, -0.56f, 0}, {5, 0.5f, -0.25f, 0}, {5, 0.5f, 0.25f, 0.5f}, {1, 0, 0.56f, 0}},
};

static void trace_outline(sling_form *form)
{
    form->point_count = 0;
    for (size_t i = 0; i < HFB_COUNT(outlines[0]); i++) {
        const ring *row = &outlines[form->kind][i];
        for (uint32_t corner = 0; corner < row->corners; corner++) {
            const float angle = HFB_TAU * ((float)corner + row->twist) / (float)row->corners;
            const hfb_vec2 out = hfb_v2_scale(hfb_direction(angle), row->radius);
            form->points[form->point_count++] = hfb_v3(out.x, row->height, out.y);
        }
    }
}

static void read_points(sling_form *form, hfb_node *node)
{
    float numbers[3 * HFB_HULL_MAX_CORNERS];
    const uint32_t count = hfb_xml_floats(node, "points", numbers, HFB_COUNT(numbers));
    if (count % 3 != 0) {
        hfb_xml_fault(node, "points has %u numbers; give x, y and z for each corner", count);
    }
    form->point_count = count / 3;
    for (size_t i = 0; i < form->point_count; i++) {
        form->points[i] = hfb_v3(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]);
    }
}

static bool make_solid(hfb_solid *solid, const sling_form *form, hfb_error *error)
{
    if (form->kind == PLANE) {
        hfb_solid_plane(solid);
        return true;
    }
    if (form->kind == SPHERE) {
        return hfb_solid_sphere(solid, form->size / 2, error);
    }
    hfb_vec3 points[HFB_HULL_MAX_CORNERS] = {0};
    for (uint32_t i = 0; i < form->point_count; i++) {
        hfb_vec3 point = hfb_v3_scale(form->points[i], form->size);
        point.y *= form->stretch;
        points[i] = form->kind == CYLINDER ? hfb_v3(point.y, point.x, point.z) : point;
    }
    return hfb_solid_hull(solid, points, form->point_count, error);
}

void sling_read_shape(void *context, hfb_node *node, void *component, bool inherited)
{
    sling_content *content = context;
    sling_shape *shape = component;
    sling_form form =
        inherited ? content->forms[shape->solid] : (sling_form){.size = 1, .stretch = 1};
    form.kind = hfb_xml_choice_or(node, "form", kinds, form.kind);
    form.size = hfb_xml_float_or(node, "size", 0.2f, 20, form.size);
    form.stretch = hfb_xml_float_or(node, "stretch", 0.1f, 10, form.stretch);
    if (form.kind < HULL) {
        trace_outline(&form);
    } else if (form.kind == HULL && hfb_xml_has(node, "points")) {
        read_points(&form, node);
    }
    if (content->solid_count == SLING_MAX_SOLIDS) {
        return; // Only doubled shapes, which are at fault already, can fill the table.
    }
    shape->solid = content->solid_count++;
    content->forms[shape->solid] = form;
    hfb_error error;
    if (!make_solid(&content->solids[shape->solid], &form, &error)) {
        hfb_xml_fault(node, "%s", error.message);
    }
}
