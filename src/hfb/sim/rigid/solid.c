#include "hfb/sim/rigid/solid_internal.h"

static const float smallest = 0.01f;
static const float largest = 1000;
static const float boundless = 1e9f;

static bool fail_size(hfb_error *error)
{
    return hfb_fail(error, NULL, 0, "a solid's size must be from 0.01 to 1000 metres");
}

void hfb_solid_plane(hfb_solid *solid)
{
    *solid = (hfb_solid){HFB_PLANE, boundless, .extent = {boundless, boundless, boundless}};
}

void hfb_solid_terrain(hfb_solid *solid, const hfb_terrain *terrain)
{
    hfb_solid_plane(solid);
    solid->kind = HFB_TERRAIN;
    solid->terrain = terrain;
}

bool hfb_solid_sphere(hfb_solid *solid, float radius, hfb_error *error)
{
    if (!(radius >= smallest && radius <= largest)) {
        return fail_size(error);
    }
    const float ease = 2.5f / (radius * radius);
    *solid = (hfb_solid){
        .kind = HFB_SPHERE,
        .radius = radius,
        .inner_radius = radius,
        .extent = {radius, radius, radius},
        .volume = 4 * HFB_PI / 3 * radius * radius * radius,
        .inverse_inertia = {{ease, 0, 0}, {0, ease, 0}, {0, 0, ease}},
    };
    return true;
}

bool hfb_solid_box(hfb_solid *solid, hfb_vec3 size, hfb_error *error)
{
    hfb_vec3 corners[8];
    for (uint32_t i = 0; i < 8; i++) {
        corners[i] =
            hfb_v3((i & 1) != 0 ? size.x / 2 : -size.x / 2, (i & 2) != 0 ? size.y / 2 : -size.y / 2,
                   (i & 4) != 0 ? size.z / 2 : -size.z / 2);
    }
    return hfb_solid_hull(solid, corners, 8, error);
}

// The integrals of 1, x and x xᵀ over the hull, as a sum of tetrahedra from the origin.
typedef struct moments {
    float volume;
    hfb_vec3 first;
    hfb_mat3 second;
} moments;

static void add_outer_product(hfb_mat3 *sum, hfb_vec3 v, float weight)
{
    sum->x = hfb_v3_along(sum->x, v, v.x * weight);
    sum->y = hfb_v3_along(sum->y, v, v.y * weight);
    sum->z = hfb_v3_along(sum->z, v, v.z * weight);
}

static moments integrate(const hfb_solid *hull)
{
    moments total = {0};
    for (uint32_t i = 0; i < hull->face_count; i++) {
        const hfb_hull_face *face = &hull->faces[i];
        for (uint32_t j = 2; j < face->count; j++) {
            const hfb_vec3 a = hfb_face_corner(hull, face, 0);
            const hfb_vec3 b = hfb_face_corner(hull, face, j - 1);
            const hfb_vec3 c = hfb_face_corner(hull, face, j);
            const hfb_vec3 sum = hfb_v3_add(hfb_v3_add(a, b), c);
            const float volume = hfb_v3_dot(a, hfb_v3_cross(b, c)) / 6;
            total.volume += volume;
            total.first = hfb_v3_along(total.first, sum, volume / 4);
            add_outer_product(&total.second, a, volume / 20);
            add_outer_product(&total.second, b, volume / 20);
            add_outer_product(&total.second, c, volume / 20);
            add_outer_product(&total.second, sum, volume / 20);
        }
    }
    return total;
}

static void move_origin(hfb_solid *hull, hfb_vec3 to)
{
    hull->shift = hfb_v3_add(hull->shift, to);
    for (uint32_t i = 0; i < hull->corner_count; i++) {
        hull->corners[i] = hfb_v3_sub(hull->corners[i], to);
    }
    for (uint32_t i = 0; i < hull->face_count; i++) {
        hull->faces[i].offset -= hfb_v3_dot(hull->faces[i].normal, to);
    }
}

static void find_inertia(hfb_solid *hull)
{
    const moments total = integrate(hull);
    const float scale = -1 / total.volume;
    hfb_mat3 inertia = {hfb_v3_scale(total.second.x, scale), hfb_v3_scale(total.second.y, scale),
                        hfb_v3_scale(total.second.z, scale)};
    const float trace = inertia.x.x + inertia.y.y + inertia.z.z;
    inertia.x.x -= trace;
    inertia.y.y -= trace;
    inertia.z.z -= trace;
    // It is symmetric, so these cross products are the columns of its adjugate.
    const hfb_vec3 first = hfb_v3_cross(inertia.y, inertia.z);
    const float inverse = 1 / hfb_v3_dot(inertia.x, first);
    hull->volume = total.volume;
    hull->inverse_inertia = (hfb_mat3){
        hfb_v3_scale(first, inverse),
        hfb_v3_scale(hfb_v3_cross(inertia.z, inertia.x), inverse),
        hfb_v3_scale(hfb_v3_cross(inertia.x, inertia.y), inverse),
    };
}

static void find_bounds(hfb_solid *hull)
{
    hull->radius = 0;
    hull->extent = hfb_v3(0, 0, 0);
    for (uint32_t i = 0; i < hull->corner_count; i++) {
        const hfb_vec3 corner = hull->corners[i];
        hull->radius = HFB_MAX(hull->radius, hfb_v3_length(corner));
        hull->extent.x = HFB_MAX(hull->extent.x, fabsf(corner.x));
        hull->extent.y = HFB_MAX(hull->extent.y, fabsf(corner.y));
        hull->extent.z = HFB_MAX(hull->extent.z, fabsf(corner.z));
    }
    hull->inner_radius = hull->radius;
    for (uint32_t i = 0; i < hull->face_count; i++) {
        hull->inner_radius = HFB_MIN(hull->inner_radius, hull->faces[i].offset);
    }
}

static bool take_points(hfb_solid *hull, const hfb_vec3 *points, uint32_t count, hfb_error *error)
{
    hfb_vec3 mean = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (!(hfb_v3_length(points[i]) <= 2 * largest)) {
            return fail_size(error);
        }
        for (uint32_t j = 0; j < i; j++) {
            if (hfb_v3_distance(points[i], points[j]) < smallest / 10) {
                return hfb_fail(error, NULL, 0,
                                "points %u and %u of the hull are the same; "
                                "remove one, or give a flat hull some thickness",
                                j + 1, i + 1);
            }
        }
        hull->corners[hull->corner_count++] = points[i];
        mean = hfb_v3_along(mean, points[i], 1 / (float)count);
    }
    move_origin(hull, mean);
    find_bounds(hull);
    return hull->radius >= smallest / 2 || fail_size(error);
}

bool hfb_solid_hull(hfb_solid *solid, const hfb_vec3 *points, uint32_t count, hfb_error *error)
{
    if (count < 4 || count > HFB_HULL_MAX_CORNERS) {
        return hfb_fail(error, NULL, 0, "a hull has 4 to %d points, not %u", HFB_HULL_MAX_CORNERS,
                        count);
    }
    *solid = (hfb_solid){.kind = HFB_HULL};
    if (!take_points(solid, points, count, error) ||
        !hfb_hull_wrap(solid, HFB_MIN(solid->radius / 500, smallest), error)) {
        return false;
    }
    const moments total = integrate(solid);
    move_origin(solid, hfb_v3_scale(total.first, 1 / total.volume));
    find_bounds(solid);
    find_inertia(solid);
    return true;
}
