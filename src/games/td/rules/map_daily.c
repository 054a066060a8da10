// The level of the day. It is written as a Tiled map, and read like any other.
#include "games/td/rules/map_internal.h"
#include "games/td/rules/maze.h"
#include "hfb/base/date.h"
#include "hfb/base/random.h"
#include "hfb/base/text.h"

enum {
    WIDTH = 24,
    HEIGHT = 14,
    COLUMNS = 8, // The road turns only at the nodes of this lattice.
    ROWS = 4,
    NODE_GAP = 3,
    FEWEST_NODES = 20,
    MOST_NODES = 26,
    ROCKS = 9,
    PILLARS = 16,
    MAZE_ODDS = 4,    // One day in so many.
    MAZE_GROWTH = 60, // Percent, since its route starts out short.
    FIXED_WAVES = 4,  // The opening is the same every day.
    MILESTONE = 5,    // And so is each wave whose number is a multiple of this.
    TEXT_SIZE = 4096,
};

typedef struct writer {
    hfb_random random;
    char text[TEXT_SIZE];
} writer;

static int32_t below(writer *out, int32_t limit)
{
    return (int32_t)hfb_random_below(&out->random, limit);
}

// A random walk from the left edge, that never meets itself, until it seems stuck. Returns
// the number of nodes.
static uint32_t wander(writer *out, hfb_point nodes[MOST_NODES])
{
    bool visited[COLUMNS][ROWS] = {{false}};
    nodes[0] = (hfb_point){0, below(out, ROWS)};
    uint32_t count = 1;
    for (uint32_t misses = 0; count < MOST_NODES && misses < 2 * TD_HEADING_COUNT; misses++) {
        visited[nodes[count - 1].x][nodes[count - 1].y] = true;
        const hfb_point next = td_neighbour(nodes[count - 1], below(out, TD_HEADING_COUNT), 1);
        if (next.x >= 0 && next.x < COLUMNS && next.y >= 0 && next.y < ROWS &&
            !visited[next.x][next.y]) {
            nodes[count++] = next;
            misses = 0;
        }
    }
    return count;
}

static void write_road(writer *out)
{
    hfb_point nodes[MOST_NODES];
    uint32_t count = 0;
    while (count < FEWEST_NODES || nodes[count - 1].x != COLUMNS - 1) {
        count = wander(out, nodes);
    }
    int32_t rows[ROWS];
    for (int32_t i = 0; i < ROWS; i++) {
        rows[i] = 2 + NODE_GAP * i - below(out, 2) + (i >= ROWS / 2);
    }
    hfb_text_append(out->text, TEXT_SIZE, "<object y='0.5'><polyline points='0,%d",
                    rows[nodes[0].y]);
    for (uint32_t i = 0; i < count; i++) {
        hfb_text_append(out->text, TEXT_SIZE, " %d.5,%d", 1 + NODE_GAP * nodes[i].x,
                        rows[nodes[i].y]);
    }
    hfb_text_append(out->text, TEXT_SIZE, " %d,%d'/></object>", WIDTH, rows[nodes[count - 1].y]);
}

static void write_rock(writer *out, hfb_point cell, int32_t side)
{
    hfb_text_append(out->text, TEXT_SIZE,
                    "<object name='blocked' x='%d' y='%d' width='%d' height='%d'/>", cell.x, cell.y,
                    side, side);
}

static void write_rocks(writer *out)
{
    for (int i = 0; i < ROCKS; i++) {
        const int32_t x = below(out, WIDTH - 1);
        const int32_t y = below(out, HEIGHT - 1);
        write_rock(out, (hfb_point){x, y}, 1 + below(out, 2));
    }
}

// Pillars stand two cells apart, so they never close a route.
static void write_maze(writer *out)
{
    const int32_t row = 3 + below(out, HEIGHT - 6);
    hfb_text_append(
        out->text, TEXT_SIZE,
        "<object name='spawn' x='0.5' y='%d.5'/><object name='exit' x='%d.5' y='%d.5'/>", row,
        WIDTH - 1, row);
    for (int i = 0; i < PILLARS; i++) {
        const int32_t x = 2 + 2 * below(out, WIDTH / 2 - 2);
        write_rock(out, (hfb_point){x, 2 * below(out, HEIGHT / 2)}, 1);
    }
}

// Swaps some waves with the next, so that each day asks for its towers in another order.
static void shuffle_waves(td_map *map, writer *out)
{
    td_wave *waves = td_own_waves(map, map->difficulty->wave_count);
    for (uint32_t i = FIXED_WAVES; i + 1 < map->difficulty->wave_count; i++) {
        if ((i + 1) % MILESTONE != 0 && (i + 2) % MILESTONE != 0 && below(out, 2) == 0) {
            const td_wave first = waves[i];
            waves[i] = waves[i + 1];
            waves[++i] = first;
        }
    }
}

bool td_map_generate(td_map *map, const td_content *content, uint64_t day, hfb_error *error)
{
    writer out = {.random = {day}};
    hfb_text_format(out.text, TEXT_SIZE,
                    "<map orientation='orthogonal' width='%d' height='%d' tilewidth='1' "
                    "tileheight='1'><objectgroup>",
                    WIDTH, HEIGHT);
    const bool maze = below(&out, MAZE_ODDS) == 0;
    if (maze) {
        write_maze(&out);
    } else {
        write_road(&out);
        write_rocks(&out);
    }
    hfb_text_append(out.text, TEXT_SIZE,
                    "</objectgroup><properties><property name='growth' value='%d'/></properties>"
                    "</map>",
                    maze ? MAZE_GROWTH : TD_WHOLE);

    td_content daily = *content;
    daily.default_difficulty = content->daily_difficulty;
    char date[HFB_DAY_TEXT_SIZE];
    const char *title = hfb_day_text(day, date);
    hfb_bundle *bundle = hfb_bundle_create();
    const hfb_blob *blob = hfb_bundle_add(bundle, "daily.tmx", hfb_span_of_text(out.text), error);
    const bool loaded = blob != NULL && td_map_load(map, &daily, bundle, blob, title, error);
    hfb_bundle_release(bundle);
    if (loaded) {
        shuffle_waves(map, &out);
    }
    return loaded;
}
