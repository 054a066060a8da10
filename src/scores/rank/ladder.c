// Nodes split when they fill and never merge. Each split is paid for by an earlier row, so empty
// leaves cost no more than the rows that once filled them.
#include "scores/rank/ladder.h"

#include <assert.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/vec.h"

enum {
    WIDTH = 64,
    HALF = WIDTH / 2,
    STRIDE = 8,
    CACHE_LINE = 64,
    WORTH_SHARING = 4, // Free places in a neighbouring leaf.
};

typedef struct ladder_leaf {
    uint32_t count;
    struct ladder_leaf *above;
    struct ladder_leaf *below;
    rung rungs[WIDTH];
} leaf;

// No rung of child i precedes bounds[i], and all of child i - 1 do. bounds[0] is not consulted.
typedef struct branch {
    uint32_t count;
    uint32_t sizes[WIDTH];
    rung bounds[WIDTH];
    void *children[WIDTH];
} branch;

// The lower half of a node that has split. `node` is NULL if it has not.
typedef struct offshoot {
    void *node;
    rung bound;
    uint32_t size;
} offshoot;

static uint32_t count_preceding(const rung *rungs, uint32_t count, rung sought)
{
    // Counting whole strides and then within one has no load that waits for another, and no branch
    // to guess. A binary search has six of each.
    uint32_t low = 0;
    for (uint32_t i = STRIDE - 1; i < count; i += STRIDE) {
        low += STRIDE * rung_precedes(rungs[i], sought);
    }
    const uint32_t end = HFB_MIN(low + STRIDE - 1, count);
    for (uint32_t i = low; i < end; i++) {
        low += rung_precedes(rungs[i], sought);
    }
    return low;
}

// A large ladder's nodes are seldom in the cache, and fetching all of one at once costs little more
// than one line.
static void prefetch(const void *node, size_t size)
{
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
        __builtin_prefetch((const char *)node + offset);
    }
}

static uint32_t child_for(const branch *node, rung sought)
{
    const uint32_t child = count_preceding(node->bounds + 1, node->count - 1, sought);
    const bool is_bound =
        child + 1 < node->count && !rung_precedes(sought, node->bounds[child + 1]);
    return child + is_bound;
}

static uint32_t size_before(const branch *node, uint32_t child)
{
    uint32_t size = 0;
    for (uint32_t i = 0; i < child; i++) {
        size += node->sizes[i];
    }
    return size;
}

static offshoot split_leaf(leaf *node)
{
    leaf *lower = hfb_alloc(1, sizeof *lower);
    memcpy(lower->rungs, node->rungs + HALF, HALF * sizeof(rung));
    lower->count = node->count = HALF;
    lower->above = node;
    lower->below = node->below;
    if (node->below != NULL) {
        node->below->above = lower;
    }
    node->below = lower;
    return (offshoot){lower, lower->rungs[0], HALF};
}

static offshoot split_branch(branch *node)
{
    branch *lower = hfb_alloc(1, sizeof *lower);
    memcpy(lower->sizes, node->sizes + HALF, HALF * sizeof(uint32_t));
    memcpy(lower->bounds, node->bounds + HALF, HALF * sizeof(rung));
    memcpy(lower->children, node->children + HALF, HALF * sizeof(void *));
    lower->count = node->count = HALF;
    return (offshoot){lower, lower->bounds[0], size_before(lower, HALF)};
}

// Takes in what has split from child `child`.
static void adopt(branch *node, uint32_t child, offshoot shoot)
{
    for (uint32_t i = node->count++; i > child + 1; i--) {
        node->sizes[i] = node->sizes[i - 1];
        node->bounds[i] = node->bounds[i - 1];
        node->children[i] = node->children[i - 1];
    }
    node->sizes[child] -= shoot.size;
    node->sizes[child + 1] = shoot.size;
    node->bounds[child + 1] = shoot.bound;
    node->children[child + 1] = shoot.node;
}

// Evens out the leaves that are children `upper` and `upper` + 1.
static void even_out(branch *node, uint32_t upper)
{
    leaf *first = node->children[upper];
    leaf *second = node->children[upper + 1];
    rung all[2 * WIDTH];
    const uint32_t count = first->count + second->count;
    memcpy(all, first->rungs, first->count * sizeof(rung));
    memcpy(all + first->count, second->rungs, second->count * sizeof(rung));
    node->sizes[upper] = first->count = count / 2;
    node->sizes[upper + 1] = second->count = count - count / 2;
    memcpy(first->rungs, all, first->count * sizeof(rung));
    memcpy(second->rungs, all + first->count, second->count * sizeof(rung));
    node->bounds[upper + 1] = second->rungs[0];
}

// Splitting alone leaves a third of all leaves' room empty. Filling neighbours first halves that.
static void make_room(branch *node, uint32_t child)
{
    if (node->sizes[child] < WIDTH - 1) {
        return;
    }
    if (child > 0 && node->sizes[child - 1] < WIDTH - WORTH_SHARING) {
        even_out(node, child - 1);
    } else if (child + 1 < node->count && node->sizes[child + 1] < WIDTH - WORTH_SHARING) {
        even_out(node, child);
    }
}

static offshoot insert_in_leaf(leaf *node, rung added, uint32_t *position)
{
    const uint32_t at = count_preceding(node->rungs, node->count, added);
    memmove(node->rungs + at + 1, node->rungs + at, (node->count - at) * sizeof(rung));
    node->rungs[at] = added;
    *position += at;
    return ++node->count == WIDTH ? split_leaf(node) : (offshoot){0};
}

static offshoot insert_under(void *top, uint32_t height, rung added, uint32_t *position)
{
    if (height == 0) {
        return insert_in_leaf(top, added, position);
    }
    branch *node = top;
    const uint32_t child = child_for(node, added);
    prefetch(node->children[child], height == 1 ? sizeof(leaf) : sizeof(branch));
    *position += size_before(node, child);
    node->sizes[child]++;
    const offshoot shoot = insert_under(node->children[child], height - 1, added, position);
    if (shoot.node != NULL) {
        adopt(node, child, shoot);
    } else if (height == 1) {
        make_room(node, child);
    }
    return node->count == WIDTH ? split_branch(node) : (offshoot){0};
}

uint32_t ladder_insert(ladder *rungs, rung added)
{
    if (rungs->root == NULL) {
        rungs->root = hfb_alloc(1, sizeof(leaf));
    }
    uint32_t position = 0;
    const offshoot shoot = insert_under(rungs->root, rungs->height, added, &position);
    rungs->count++;
    if (shoot.node != NULL) {
        branch *root = hfb_alloc(1, sizeof *root);
        *root = (branch){.count = 1, .sizes = {rungs->count}, .children = {rungs->root}};
        adopt(root, 0, shoot);
        rungs->root = root;
        rungs->height++;
    }
    return position;
}

void ladder_remove(ladder *rungs, rung removed)
{
    void *top = rungs->root;
    for (uint32_t height = rungs->height; height > 0; height--) {
        branch *node = top;
        const uint32_t child = child_for(node, removed);
        node->sizes[child]--;
        top = node->children[child];
    }
    leaf *node = top;
    const uint32_t at = count_preceding(node->rungs, node->count, removed);
    assert(at < node->count && node->rungs[at].id == removed.id);
    node->count--;
    memmove(node->rungs + at, node->rungs + at + 1, (node->count - at) * sizeof(rung));
    rungs->count--;
}

static void free_under(void *top, uint32_t height)
{
    const branch *node = top;
    for (uint32_t i = 0; height > 0 && i < node->count; i++) {
        free_under(node->children[i], height - 1);
    }
    free(top);
}

void ladder_free(ladder *rungs)
{
    free_under(rungs->root, rungs->height);
    *rungs = (ladder){0};
}

uint32_t ladder_position(const ladder *rungs, rung sought)
{
    uint32_t position = 0;
    const void *top = rungs->root;
    for (uint32_t height = rungs->height; height > 0; height--) {
        const branch *node = top;
        const uint32_t child = child_for(node, sought);
        position += size_before(node, child);
        top = node->children[child];
    }
    const leaf *node = top;
    return node != NULL ? position + count_preceding(node->rungs, node->count, sought) : 0;
}

static ladder_cursor cursor_in(const leaf *node, uint32_t at)
{
    return (ladder_cursor){node, &node->rungs[at], node->rungs, &node->rungs[node->count - 1]};
}

ladder_cursor ladder_at(const ladder *rungs, uint32_t position)
{
    assert(position < rungs->count);
    const void *top = rungs->root;
    for (uint32_t height = rungs->height; height > 0; height--) {
        const branch *node = top;
        uint32_t child = 0;
        for (; position >= node->sizes[child]; child++) {
            position -= node->sizes[child];
        }
        top = node->children[child];
    }
    return cursor_in(top, position);
}

bool ladder_leave_leaf(ladder_cursor *cursor, bool upwards)
{
    const leaf *node = cursor->leaf;
    do {
        node = upwards ? node->above : node->below;
    } while (node != NULL && node->count == 0);
    if (node != NULL) {
        *cursor = cursor_in(node, upwards ? node->count - 1 : 0);
    }
    return node != NULL;
}
