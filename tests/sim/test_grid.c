#include <stdbool.h>

#include "hfb/base/random.h"
#include "hfb/sim/grid.h"
#include "support/test.h"

enum {
    CAPACITY = 300
};

static const hfb_grid_desc desc = {.extent = {1000, 400}, .bucket = 64, .capacity = CAPACITY};

typedef struct item {
    uint32_t other;
    hfb_point at;
} item;

// Many lie outside the grid's extent.
static hfb_point random_point(hfb_random *random)
{
    const int32_t x = (int32_t)hfb_random_below(random, 1400) - 200;
    const int32_t y = (int32_t)hfb_random_below(random, 800) - 200;
    return (hfb_point){x, y};
}

static void assert_same_as_scan(hfb_grid *grid, const item *items, uint32_t count, hfb_point centre,
                                int32_t radius)
{
    const hfb_found found = hfb_grid_within(grid, centre, radius);
    uint32_t times_found[CAPACITY] = {0};
    for (uint32_t i = 0; i < found.count; i++) {
        times_found[found.indices[i]]++;
    }
    for (uint32_t i = 0; i < CAPACITY; i++) {
        const int32_t x = items[i].at.x - centre.x;
        const int32_t y = items[i].at.y - centre.y;
        assert_int_equal(times_found[i], i < count && x * x + y * y <= radius * radius);
    }
}

static void test_a_search_finds_what_scanning_every_point_finds(void **state)
{
    (void)state;
    hfb_grid *grid = hfb_grid_create(&desc);
    hfb_random random = {1};
    for (int32_t count = CAPACITY; count >= 0; count -= 10) {
        item items[CAPACITY] = {0};
        for (int32_t i = 0; i < count; i++) {
            items[i].at = random_point(&random);
        }
        hfb_grid_fill(grid, &items->at, sizeof *items, count);
        for (int32_t radius = 0; radius < 2000; radius += 1 + radius / 8) {
            assert_same_as_scan(grid, items, count, random_point(&random), radius);
        }
    }
    hfb_grid_destroy(grid);
}

static void test_a_point_on_the_rim_is_within(void **state)
{
    (void)state;
    hfb_grid *grid = hfb_grid_create(&desc);
    const hfb_point point = {64, 128};
    hfb_grid_fill(grid, &point, sizeof point, 1);
    assert_int_equal(hfb_grid_within(grid, (hfb_point){34, 88}, 50).count, 1);
    assert_int_equal(hfb_grid_within(grid, (hfb_point){34, 88}, 49).count, 0);
    assert_int_equal(hfb_grid_within(grid, point, 0).count, 1);
    hfb_grid_destroy(grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_search_finds_what_scanning_every_point_finds),
        cmocka_unit_test(test_a_point_on_the_rim_is_within),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
