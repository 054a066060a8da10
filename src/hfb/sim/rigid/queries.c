#include "hfb/sim/rigid/queries.h"

#include "hfb/sim/rigid/world_internal.h"

static const float miss = 2;

static float ray_sphere(float radius, hfb_vec3 from, hfb_vec3 along, hfb_vec3 *normal)
{
    const float squared = hfb_v3_dot(along, along);
    const float toward = -hfb_v3_dot(from, along);
    const float outside = hfb_v3_dot(from, from) - radius * radius;
    const float discriminant = toward * toward - squared * outside;
    if (outside < 0 || toward <= 0 || discriminant < 0) {
        return miss;
    }
    const float fraction = outside / (toward + sqrtf(discriminant));
    *normal = hfb_v3_unit(hfb_v3_along(from, along, fraction));
    return fraction;
}

// The segment is inside after the last face that it enters, and until the first that it leaves.
static float ray_faces(const hfb_hull_face *faces, uint32_t count, hfb_vec3 from, hfb_vec3 along,
                       hfb_vec3 *normal)
{
    float enters = -1;
    float leaves = 1;
    for (uint32_t i = 0; i < count; i++) {
        const float start = hfb_v3_dot(faces[i].normal, from) - faces[i].offset;
        const float end = start + hfb_v3_dot(faces[i].normal, along);
        if (start > 0 && end > 0) {
            return miss;
        }
        if (start > 0 && start / (start - end) > enters) {
            enters = start / (start - end);
            *normal = faces[i].normal;
        } else if (end > 0) {
            leaves = HFB_MIN(leaves, start / (start - end));
        }
    }
    return enters >= 0 && enters <= leaves ? enters : miss;
}

float hfb_ray_body(const hfb_solid *solid, const hfb_body *body, hfb_vec3 from, hfb_vec3 to,
                   hfb_vec3 *normal)
{
    if (solid->kind == HFB_TERRAIN) {
        const float fraction = hfb_terrain_ray(solid->terrain, from, to);
        const hfb_vec3 at = hfb_v3_lerp(from, to, fraction);
        *normal = hfb_terrain_at(solid->terrain, at.x, at.z).normal;
        return fraction > 0 ? fraction : miss;
    }
    const hfb_mat3 turn = hfb_mat3_of(body->turn);
    const hfb_vec3 start = hfb_mat3_undo(&turn, hfb_v3_sub(from, body->position));
    const hfb_vec3 along = hfb_mat3_undo(&turn, hfb_v3_sub(to, from));
    const hfb_hull_face ground = {.normal = {0, 1, 0}};
    const bool is_hull = solid->kind == HFB_HULL;
    hfb_vec3 local = {0};
    const float fraction = solid->kind == HFB_SPHERE
                               ? ray_sphere(solid->radius, start, along, &local)
                               : ray_faces(is_hull ? solid->faces : &ground,
                                           is_hull ? solid->face_count : 1, start, along, &local);
    *normal = hfb_mat3_apply(&turn, local);
    return fraction;
}

static hfb_body *bodies_of(const hfb_world *world, uint32_t *count)
{
    *count = hfb_store_count(world->desc.store, world->desc.family);
    return hfb_store_all(world->desc.store, world->desc.family);
}

bool hfb_world_ray(const hfb_world *world, hfb_vec3 from, hfb_vec3 to, uint32_t ignores,
                   hfb_body_hit *hit)
{
    uint32_t count = 0;
    const hfb_body *bodies = bodies_of(world, &count);
    float nearest = miss;
    for (uint32_t i = 0; i < count; i++) {
        if ((bodies[i].groups & ignores) != 0) {
            continue;
        }
        hfb_vec3 normal;
        const float fraction =
            hfb_ray_body(hfb_solid_of(world, &bodies[i]), &bodies[i], from, to, &normal);
        if (fraction <= 1 && fraction < nearest) {
            nearest = fraction;
            *hit = (hfb_body_hit){hfb_store_owner(world->desc.store, world->desc.family, i),
                                  hfb_v3_lerp(from, to, fraction), normal,
                                  hfb_v3_distance(from, to) * fraction};
        }
    }
    return nearest <= 1;
}

// Fills in all of the hit but its id.
static bool reaches(const hfb_world *world, const hfb_body *body, hfb_vec3 centre, float radius,
                    uint32_t ignores, hfb_body_hit *hit)
{
    const hfb_solid *solid = hfb_solid_of(world, body);
    const hfb_vec3 offset = hfb_v3_sub(centre, body->position);
    if ((body->groups & ignores) != 0 || !(hfb_v3_length(offset) < radius + solid->radius)) {
        return false;
    }
    const hfb_mat3 turn = hfb_mat3_of(body->turn);
    const hfb_standoff found = hfb_standoff_from(solid, hfb_mat3_undo(&turn, offset), radius);
    hit->normal = hfb_mat3_apply(&turn, found.normal);
    hit->at = hfb_v3_along(centre, hit->normal, -found.distance);
    hit->distance = HFB_MAX(found.distance, 0);
    return found.distance < radius;
}

uint32_t hfb_world_overlap(const hfb_world *world, hfb_vec3 centre, float radius, uint32_t ignores,
                           hfb_body_hit *hits, uint32_t capacity)
{
    uint32_t count = 0;
    const hfb_body *bodies = bodies_of(world, &count);
    uint32_t found = 0;
    for (uint32_t i = 0; i < count && found < capacity; i++) {
        if (reaches(world, &bodies[i], centre, radius, ignores, &hits[found])) {
            hits[found++].id = hfb_store_owner(world->desc.store, world->desc.family, i);
        }
    }
    return found;
}

void hfb_world_blast(hfb_world *world, hfb_vec3 centre, float radius, float impulse,
                     uint32_t ignores)
{
    uint32_t count = 0;
    hfb_body *bodies = bodies_of(world, &count);
    for (uint32_t i = 0; i < count && radius > 0; i++) {
        hfb_body_hit hit;
        if (reaches(world, &bodies[i], centre, radius, ignores, &hit)) {
            const hfb_vec3 away = hfb_v3_unit(hfb_v3_sub(bodies[i].position, centre));
            hfb_world_push(world, &bodies[i],
                           hfb_v3_scale(away, impulse * (1 - hit.distance / radius)), hit.at);
        }
    }
}

float hfb_world_depth(const hfb_world *world, const hfb_body *a, const hfb_body *b)
{
    const hfb_solid *first = hfb_solid_of(world, a);
    const hfb_solid *second = hfb_solid_of(world, b);
    if (first->kind > second->kind) {
        return hfb_world_depth(world, b, a);
    }
    const hfb_vec3 offset = hfb_v3_sub(b->position, a->position);
    if (second->kind < HFB_HULL || hfb_v3_length(offset) > first->radius + second->radius) {
        return 0;
    }
    const hfb_quat undo = hfb_quat_unit((hfb_quat){a->turn.v, -a->turn.w});
    const hfb_placing placing = {hfb_quat_turn(undo, offset),
                                 hfb_mat3_of(hfb_quat_mul(undo, hfb_quat_unit(b->turn)))};
    hfb_manifold manifold;
    hfb_collide(first, second, &placing, 0, &manifold);
    return HFB_MAX(-manifold.gap, 0);
}
