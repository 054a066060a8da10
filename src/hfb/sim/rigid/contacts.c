// The points of each contact. They are kept for as long as its bodies barely move on each other.
#include "hfb/sim/rigid/world_internal.h"

enum {
    MAX_ADVANCES = 8
};

static const float reuse_distance = 0.01f;
static const float widest_margin = 0.15f;

// The second body as the first one sees it.
typedef struct meeting {
    const hfb_solid *a;
    const hfb_solid *b;
    hfb_vec3 at;
    hfb_quat turn;
    hfb_vec3 travel; // In this step.
    float distance;  // The length of that.
    float margin;
} meeting;

static meeting meet(const hfb_world *world, hfb_pair pair)
{
    const hfb_body *a = &world->bodies[pair.a];
    const hfb_body *b = &world->bodies[pair.b];
    const hfb_stance *first = &world->stances[pair.a];
    const hfb_stance *second = &world->stances[pair.b];
    const hfb_vec3 travel = hfb_v3_scale(hfb_v3_sub(b->velocity, a->velocity), HFB_STEP_SECONDS);
    const float distance = hfb_v3_length(travel);
    const float margin = HFB_CONTACT_MARGIN + HFB_MIN(distance, HFB_CONTACT_MARGIN) +
                         (first->rim_speed + second->rim_speed) * HFB_STEP_SECONDS;
    return (meeting){
        .a = first->solid,
        .b = second->solid,
        .at = hfb_mat3_undo(&first->turn, hfb_v3_sub(b->position, a->position)),
        .turn = hfb_quat_mul((hfb_quat){a->turn.v, -a->turn.w}, b->turn),
        .travel = hfb_mat3_undo(&first->turn, travel),
        .distance = distance,
        .margin = HFB_MIN(margin, widest_margin),
    };
}

static bool still_holds(const hfb_contact *contact, const meeting *now)
{
    if (now->a->kind == HFB_TERRAIN) {
        return false; // It may have been reshaped.
    }
    const hfb_vec3 turned = hfb_v3_sub(now->turn.v, contact->turn.v);
    const float turned_w = now->turn.w - contact->turn.w;
    const float drift =
        hfb_v3_distance(now->at, contact->at) +
        2 * now->b->radius * sqrtf(hfb_v3_dot(turned, turned) + turned_w * turned_w);
    if (contact->count == 0) {
        return contact->gap - drift - now->distance > now->margin;
    }
    // A sphere's point is cheap to find, and must keep up as it rolls.
    return now->b->kind != HFB_SPHERE && drift + now->distance < reuse_distance;
}

// Moves the second body along its path until it touches. The points are those of that moment, so
// the solver stops a fast body at the surface, and a near miss stays a miss.
static void sweep(const meeting *now, hfb_placing *placing, hfb_manifold *manifold)
{
    float fraction = 0;
    for (uint32_t i = 0; i < MAX_ADVANCES && manifold->count == 0; i++) {
        const float closing = -hfb_v3_dot(now->travel, manifold->normal);
        if (closing * (1 - fraction) <= manifold->gap - HFB_CONTACT_MARGIN / 2) {
            return;
        }
        fraction += (manifold->gap - HFB_CONTACT_MARGIN / 2) / closing;
        placing->at = hfb_v3_along(now->at, now->travel, fraction);
        hfb_collide(now->a, now->b, placing, now->margin, manifold);
    }
}

// Each old impulse goes to the nearest new point, so that the load carried stays the same.
static void hand_on_impulses(const hfb_contact *old, hfb_touch *touches, uint32_t count)
{
    for (uint32_t i = 0; i < old->count; i++) {
        uint32_t nearest = 0;
        float least = INFINITY;
        for (uint32_t j = 0; j < count; j++) {
            const hfb_vec3 between = hfb_v3_sub(touches[j].on_a, old->touches[i].on_a);
            nearest = hfb_v3_dot(between, between) < least ? j : nearest;
            least = HFB_MIN(least, hfb_v3_dot(between, between));
        }
        touches[nearest].impulse += old->touches[i].impulse;
    }
}

static void find_touches(hfb_contact *contact, const meeting *now)
{
    hfb_placing placing = {now->at, hfb_mat3_of(now->turn)};
    hfb_manifold manifold;
    hfb_collide(now->a, now->b, &placing, now->margin, &manifold);
    contact->at = now->at;
    contact->turn = now->turn;
    contact->gap = manifold.gap;
    sweep(now, &placing, &manifold);

    hfb_touch touches[HFB_MAX_TOUCHES] = {0};
    for (uint32_t i = 0; i < manifold.count; i++) {
        const hfb_vec3 point = manifold.points[i];
        touches[i].on_a = hfb_v3_along(point, manifold.normal, -manifold.gaps[i]);
        touches[i].on_b = hfb_mat3_undo(&placing.turn, hfb_v3_sub(point, placing.at));
    }
    hand_on_impulses(contact, touches, manifold.count);
    for (uint32_t i = 0; i < manifold.count; i++) {
        contact->touches[i] = touches[i];
    }
    if (contact->count == 0) {
        contact->grip = hfb_v3(0, 0, 0);
        contact->twist = 0;
        contact->pressing = false;
    }
    contact->count = (uint16_t)manifold.count;
    contact->normal = manifold.normal;
}

void hfb_update_contacts(hfb_world *world)
{
    world->touching_count = 0;
    for (uint32_t i = 0; i < *world->contact_count; i++) {
        hfb_contact *contact = &world->contacts[i];
        const hfb_pair pair = world->pairs[i];
        if (!world->bodies[pair.a].asleep || !world->bodies[pair.b].asleep) {
            const meeting now = meet(world, pair);
            if (!still_holds(contact, &now)) {
                find_touches(contact, &now);
            }
        }
        world->touching[world->touching_count] = i;
        world->touching_count += contact->count > 0;
    }
}
