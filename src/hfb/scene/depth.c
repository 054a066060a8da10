// A box's outline is a hexagon, so two overlap in the picture if they overlap along three axes. A
// plane between them says which is in front, and a topological sort does the rest.
#include "hfb/scene/depth.h"

#include "hfb/base/arena.h"
#include "hfb/base/memory.h"

#define TOUCHING 1e-4f

enum {
    AXES = 3
};

typedef struct outline {
    float low[AXES]; // The first axis runs across the picture.
    float high[AXES];
    uint32_t index;
} outline;

typedef struct vertex {
    float distance;
    uint32_t index;
} vertex;

// One of the boxes that another hides. Links are indices plus one.
typedef struct edge {
    uint32_t behind;
    uint32_t next;
} edge;

typedef enum progress {
    WAITING,
    OPEN,
    PAINTED,
} progress;

struct hfb_sorter {
    float slant; // How far the line of sight goes in x, for 1 in y.
    hfb_arena scratch;
    edge *edges;
    size_t edge_count;
    size_t edge_capacity;
};

hfb_sorter *hfb_sorter_create(bool isometric)
{
    hfb_sorter *sorter = hfb_alloc(1, sizeof *sorter);
    sorter->slant = isometric ? 1 : 0;
    return sorter;
}

void hfb_sorter_destroy(hfb_sorter *sorter)
{
    if (sorter != NULL) {
        hfb_arena_free(&sorter->scratch);
        free(sorter->edges);
        free(sorter);
    }
}

static outline outline_of(float slant, hfb_box box, uint32_t index)
{
    const hfb_vec3 low = box.low;
    const hfb_vec3 high = box.high;
    return (outline){{low.x - slant * high.y, low.x + slant * low.z, low.y + low.z},
                     {high.x - slant * low.y, high.x + slant * high.z, high.y + high.z},
                     index};
}

static float overlap(const outline *a, const outline *b)
{
    float least = INFINITY;
    for (int i = 0; i < AXES; i++) {
        least = HFB_MIN(least, HFB_MIN(a->high[i] - b->low[i], b->high[i] - a->low[i]));
    }
    return least;
}

// The widest gap that puts `front` before `back`; below 0 if there is none.
static float lead(float slant, hfb_box front, hfb_box back)
{
    const float gap = HFB_MAX(back.low.y - front.high.y, front.low.z - back.high.z);
    return slant > 0 ? HFB_MAX(gap, back.low.x - front.high.x) : gap;
}

// Boxes that run into each other are parted where they do so least.
static bool in_front(float slant, hfb_box a, hfb_box b)
{
    return lead(slant, a, b) > lead(slant, b, a);
}

float hfb_box_cover(const hfb_sorter *sorter, hfb_box front, hfb_box back)
{
    const outline a = outline_of(sorter->slant, front, 0);
    const outline b = outline_of(sorter->slant, back, 0);
    return in_front(sorter->slant, front, back) ? overlap(&a, &b) : 0;
}

static int leftmost_first(const void *a, const void *b)
{
    const outline *first = a;
    const outline *second = b;
    return (first->low[0] > second->low[0]) - (first->low[0] < second->low[0]);
}

static int farthest_first(const void *a, const void *b)
{
    const vertex *first = a;
    const vertex *second = b;
    const int order = (first->distance < second->distance) - (first->distance > second->distance);
    return order != 0 ? order : (first->index > second->index) - (first->index < second->index);
}

// For each box, the link to the first that it hides.
static uint32_t *find_edges(hfb_sorter *sorter, const hfb_box *boxes, uint32_t count)
{
    uint32_t *hidden = hfb_arena_alloc(&sorter->scratch, count, sizeof *hidden);
    outline *outlines = hfb_arena_alloc(&sorter->scratch, count, sizeof *outlines);
    for (uint32_t i = 0; i < count; i++) {
        outlines[i] = outline_of(sorter->slant, boxes[i], i);
    }
    qsort(outlines, count, sizeof *outlines, leftmost_first);
    sorter->edge_count = 0;
    for (const outline *a = outlines; a < outlines + count; a++) {
        for (const outline *b = a + 1; b < outlines + count && b->low[0] < a->high[0]; b++) {
            if (overlap(a, b) > TOUCHING) {
                const bool a_hides = in_front(sorter->slant, boxes[a->index], boxes[b->index]);
                uint32_t *first = &hidden[a_hides ? a->index : b->index];
                sorter->edges = hfb_grow(sorter->edges, &sorter->edge_capacity,
                                         sorter->edge_count + 1, sizeof(edge));
                sorter->edges[sorter->edge_count++] = (edge){a_hides ? b->index : a->index, *first};
                *first = (uint32_t)sorter->edge_count;
            }
        }
    }
    return hidden;
}

// Where nothing else decides, farther boxes go first. That suits pictures that outgrow their boxes.
static vertex *by_distance(hfb_sorter *sorter, const hfb_box *boxes, uint32_t count)
{
    vertex *vertices = hfb_arena_alloc(&sorter->scratch, count, sizeof *vertices);
    for (uint32_t i = 0; i < count; i++) {
        const hfb_box box = boxes[i];
        vertices[i] =
            (vertex){sorter->slant * (box.low.x + box.high.x) + box.low.y + box.high.y, i};
    }
    qsort(vertices, count, sizeof *vertices, farthest_first);
    return vertices;
}

hfb_depth_order hfb_sort_boxes(hfb_sorter *sorter, const hfb_box *boxes, uint32_t count)
{
    hfb_arena_free(&sorter->scratch);
    uint32_t *hidden = find_edges(sorter, boxes, count);
    const vertex *starts = by_distance(sorter, boxes, count);
    progress *states = hfb_arena_alloc(&sorter->scratch, count, sizeof *states);
    uint32_t *stack = hfb_arena_alloc(&sorter->scratch, count, sizeof *stack);
    uint32_t *painted = hfb_arena_alloc(&sorter->scratch, count, sizeof *painted);
    hfb_depth_order order = {.indices = painted};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t depth = states[starts[i].index] == WAITING;
        stack[0] = starts[i].index;
        while (depth > 0) {
            const uint32_t top = stack[depth - 1];
            states[top] = hidden[top] != 0 ? OPEN : PAINTED;
            if (states[top] == PAINTED) {
                *painted++ = stack[--depth];
                continue;
            }
            const edge next = sorter->edges[hidden[top] - 1];
            hidden[top] = next.next;
            order.tangled |= states[next.behind] == OPEN;
            if (states[next.behind] == WAITING) {
                stack[depth++] = next.behind;
            }
        }
    }
    return order;
}
