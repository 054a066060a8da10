// A*, over a hash table of the squares reached, so that a search costs the same on any size of map.
#include "hfb/sim/stage/routes.h"

#include "hfb/base/memory.h"
#include "hfb/sim/stage/stage_internal.h"

#define CLEARANCE 0.95f // Of its radius: a walker that touches a wall can still set off.

enum {
    STRAIGHT = 70,
    DIAGONAL = 99,
    NEIGHBOURS = 8,
    LOOKAHEAD = 6,
};

typedef struct node {
    hfb_point square;
    float ground; // HFB_VOID if the walker does not fit.
    uint32_t cost;
    uint32_t parent;
    uint32_t place; // In the table.
    bool done;
} node;

struct hfb_router {
    const hfb_stage *stage;
    const hfb_route_query *query;
    uint32_t capacity;
    uint32_t table_size; // A power of two.
    uint32_t *table;     // A node's index plus one, or 0.
    node *nodes;
    uint32_t node_count;
    uint64_t *heap; // An estimate of the whole cost, above a node's index.
    uint32_t heap_count;
    hfb_point *route;
};

hfb_router *hfb_stage_router(hfb_stage *stage)
{
    return stage->router;
}

hfb_router *hfb_router_create(const hfb_stage *stage)
{
    const hfb_point size = stage->layout.size;
    const int32_t squares = HFB_MIN((size.x + 2) * (size.y + 2), HFB_ROUTE_MAX_SQUARES);
    hfb_router *router = hfb_alloc(1, sizeof *router);
    *router =
        (hfb_router){.stage = stage, .capacity = (uint32_t)squares + NEIGHBOURS, .table_size = 1};
    while (router->table_size < 2 * router->capacity) {
        router->table_size *= 2;
    }
    router->table = hfb_alloc(router->table_size, sizeof *router->table);
    router->nodes = hfb_alloc(router->capacity, sizeof *router->nodes);
    router->heap = hfb_alloc((size_t)router->capacity * NEIGHBOURS, sizeof *router->heap);
    router->route = hfb_alloc(router->capacity, sizeof *router->route);
    return router;
}

void hfb_router_destroy(hfb_router *router)
{
    if (router != NULL) {
        free(router->table);
        free(router->nodes);
        free(router->heap);
        free(router->route);
        free(router);
    }
}

static void push(hfb_router *router, uint64_t entry)
{
    uint32_t at = router->heap_count++;
    for (; at > 0 && router->heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        router->heap[at] = router->heap[(at - 1) / 2];
    }
    router->heap[at] = entry;
}

static node *pop(hfb_router *router)
{
    uint64_t *heap = router->heap;
    node *first = &router->nodes[(uint32_t)heap[0]];
    const uint64_t last = heap[--router->heap_count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < router->heap_count; child = 2 * at + 1) {
        child += child + 1 < router->heap_count && heap[child + 1] < heap[child];
        if (heap[child] >= last) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return first;
}

static hfb_kinds obstacles(const hfb_router *router)
{
    return router->stage->solid & router->stage->fixed & ~router->query->passes;
}

static float ground_at(const hfb_router *router, hfb_point square)
{
    const hfb_stage *stage = router->stage;
    const float radius = stage->kinds[router->query->walker->kind].radius * CLEARANCE;
    const hfb_vec2 middle = hfb_square_middle(square);
    const hfb_squares under = hfb_stage_squares(stage, middle, middle, radius);
    float ground = 0;
    for (hfb_point at = under.low; at.y <= under.high.y; at.y++) {
        for (at.x = under.low.x; at.x <= under.high.x; at.x++) {
            const float height = hfb_stage_height(stage, at);
            if (height < 0) {
                return HFB_VOID;
            }
            ground = HFB_MAX(ground, height);
        }
    }
    return hfb_stage_touching(stage, middle, radius, obstacles(router)) != NULL ? HFB_VOID : ground;
}

static node *node_at(hfb_router *router, hfb_point square)
{
    const uint32_t mask = router->table_size - 1;
    uint32_t place = ((uint32_t)square.x * 0x9e3779b1U + (uint32_t)square.y * 0x85ebca77U) >> 12;
    for (place &= mask; router->table[place] != 0; place = (place + 1) & mask) {
        node *known = &router->nodes[router->table[place] - 1];
        if (known->square.x == square.x && known->square.y == square.y) {
            return known;
        }
    }
    node *made = &router->nodes[router->node_count++];
    *made = (node){square, ground_at(router, square), .cost = UINT32_MAX, .place = place};
    router->table[place] = router->node_count;
    return made;
}

// The least that the rest of the way can cost.
static uint32_t estimate(const hfb_router *router, hfb_point square)
{
    if (router->query->is_goal != NULL) {
        return 0;
    }
    const hfb_vec2 to = router->query->to;
    const hfb_point goal = hfb_stage_squares(router->stage, to, to, 0).low;
    const uint32_t x = (uint32_t)abs(goal.x - square.x);
    const uint32_t y = (uint32_t)abs(goal.y - square.y);
    return STRAIGHT * HFB_MAX(x, y) + (DIAGONAL - STRAIGHT) * HFB_MIN(x, y);
}

static void expand(hfb_router *router, const node *from)
{
    // Diagonal 4 + i lies between sides i and i + 1.
    static const hfb_point steps[NEIGHBOURS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    const hfb_object *walker = router->query->walker;
    const hfb_object_kind *kind = &router->stage->kinds[walker->kind];
    const float climb = (kind->flies ? walker->at.z : from->ground) + kind->step;
    bool open[NEIGHBOURS] = {false};
    for (int i = 0; i < NEIGHBOURS; i++) {
        if (i >= 4 && !(open[i - 4] && open[(i + 1) % 4])) {
            continue;
        }
        node *to =
            node_at(router, (hfb_point){from->square.x + steps[i].x, from->square.y + steps[i].y});
        const uint32_t cost = from->cost + (i < 4 ? STRAIGHT : DIAGONAL);
        open[i] = to->ground >= 0 && to->ground <= climb;
        if (open[i] && cost < to->cost) {
            to->cost = cost;
            to->parent = (uint32_t)(from - router->nodes);
            push(router, (uint64_t)(cost + estimate(router, to->square)) << 32 |
                             (uint64_t)(to - router->nodes));
        }
    }
}

static hfb_vec2 heading_of(const hfb_router *router, const hfb_route *route)
{
    const hfb_object *walker = router->query->walker;
    const hfb_object_kind *kind = &router->stage->kinds[walker->kind];
    const float z = walker->at.z + kind->step;
    hfb_shot drive = {hfb_raised(hfb_flat(walker->at), z), .radius = kind->radius * CLEARANCE,
                      .kinds = obstacles(router), .grounded = true};
    for (uint32_t i = HFB_MIN(route->count - 1, LOOKAHEAD);; i--) {
        const bool exact = i + 1 == route->count && route->arrives && !router->query->is_goal;
        const hfb_vec2 place = exact ? router->query->to : hfb_square_middle(route->squares[i]);
        drive.to = hfb_raised(place, z);
        if (i <= 1 || !hfb_stage_sweep(router->stage, &drive).hit) {
            return place;
        }
    }
}

static hfb_route trace_back(hfb_router *router, const node *end, bool arrives)
{
    hfb_point *first = router->route + router->capacity;
    for (; end != router->nodes; end = &router->nodes[end->parent]) {
        *--first = end->square;
    }
    *--first = end->square;
    hfb_route route = {arrives, first,
                       .count = (uint32_t)(router->route + router->capacity - first)};
    route.heading = heading_of(router, &route);
    return route;
}

hfb_route hfb_route_find(hfb_router *router, const hfb_route_query *query)
{
    while (router->node_count > 0) {
        router->table[router->nodes[--router->node_count].place] = 0;
    }
    router->query = query;
    router->heap_count = 0;
    const uint32_t most = router->capacity - NEIGHBOURS;
    const uint32_t budget = query->budget > 0 ? HFB_MIN(query->budget, most) : most;
    node *nearest = node_at(router, hfb_square_at(hfb_flat(query->walker->at)));
    nearest->cost = 0;
    nearest->ground = query->walker->at.z;
    push(router, 0);
    while (router->heap_count > 0 && router->node_count <= budget) {
        node *next = pop(router);
        if (next->done) {
            continue;
        }
        next->done = true;
        const uint32_t left = estimate(router, next->square);
        if (query->is_goal != NULL ? query->is_goal(next->square, query->context) : left == 0) {
            return trace_back(router, next, true);
        }
        nearest = left < estimate(router, nearest->square) ? next : nearest;
        expand(router, next);
    }
    return trace_back(router, nearest, false);
}

hfb_vec2 hfb_stage_way_to(hfb_stage *stage, const hfb_object *walker, hfb_vec2 to)
{
    const hfb_route route = hfb_route_find(stage->router, &(hfb_route_query){walker, .to = to});
    const bool stuck = !route.arrives && route.count == 1;
    return stuck ? hfb_v2(0, 0) : hfb_v2_unit(hfb_v2_sub(route.heading, hfb_flat(walker->at)));
}
