// Trigonometry against the C library, and random numbers against published values.
#include "support/test.h"

#include "hfb/base/random.h"
#include "hfb/base/trig.h"

enum {
    TRIALS = 100000
};

static const double TOLERANCE = 1e-6;

static void test_directions_agree_with_libm(void **state)
{
    (void)state;
    hfb_random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        const float angle = hfb_random_between(&random, -1000, 1000);
        const hfb_vec2 direction = hfb_direction(angle);
        assert_true(fabs(direction.x - cos((double)angle)) < TOLERANCE);
        assert_true(fabs(direction.y - sin((double)angle)) < TOLERANCE);
        assert_true(fabs(hfb_angle_wrap(angle) - remainder(angle, 2 * M_PI)) < TOLERANCE);
    }
    assert_true(hfb_direction(0).x == 1 && hfb_direction(0).y == 0);
}

static void test_angles_agree_with_libm(void **state)
{
    (void)state;
    hfb_random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        const float x = hfb_random_between(&random, -100, 100);
        const float y = hfb_random_between(&random, -100, 100);
        assert_true(fabs(hfb_angle_of(hfb_v2(x, y)) - atan2((double)y, (double)x)) < TOLERANCE);
    }
    assert_true(hfb_angle_of(hfb_v2(0, 0)) == 0);
    assert_true(hfb_angle_of(hfb_v2(-1, 0)) == HFB_PI);
    assert_true(hfb_angle_of(hfb_v2(0, -1e-30f)) == -HFB_PI / 2);
}

static void test_the_random_stream_is_splitmix64(void **state)
{
    (void)state;
    hfb_random random = {1234567};
    assert_true(hfb_random_next(&random) == UINT64_C(6457827717110365317));
    assert_true(hfb_random_next(&random) == UINT64_C(3203168211198807973));
}

static void test_random_picks_are_even(void **state)
{
    (void)state;
    hfb_random random = {3};
    int counts[10] = {0};
    for (int i = 0; i < TRIALS; i++) {
        const uint32_t pick = hfb_random_below(&random, 10);
        assert_true(pick < 10);
        counts[pick]++;
    }
    for (int i = 0; i < 10; i++) {
        assert_in_range(counts[i], 9600, 10400); // Four standard deviations.
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_directions_agree_with_libm),
        cmocka_unit_test(test_angles_agree_with_libm),
        cmocka_unit_test(test_the_random_stream_is_splitmix64),
        cmocka_unit_test(test_random_picks_are_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
