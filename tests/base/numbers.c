// Trigonometry and random numbers.
#include "base/trig.h"
#include "support/suite.h"

#include <ascast/random.h>

#include <float.h>
#include <math.h>

START_TEST(directions_agree_with_libm) {
    uint64_t seed = 1;
    double worst = 0;
    for (int32_t trial = 0; trial < 100000; trial++) {
        const float range = trial % 2 == 0 ? 7 : 1e5F;
        const float angle = asc_random_between(&seed, -range, range);
        const asc_vec2 direction = asc_direction(angle);
        worst =
            fmax(worst, hypot(direction.x - cos((double)angle), direction.y - sin((double)angle)));
    }
    // Angles within 4e-7 of a quarter turn are taken as on it.
    ck_assert_double_lt(worst, 4e-7 + FLT_EPSILON);
}
END_TEST

START_TEST(quarter_turns_are_exact) {
    const asc_vec2 expected[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int32_t quarter = -4; quarter <= 4; quarter++) {
        const asc_vec2 direction = asc_direction((float)quarter * 90 * ASC_RADIANS_PER_DEGREE);
        ck_assert_float_eq(direction.x, expected[quarter & 3].x);
        ck_assert_float_eq(direction.y, expected[quarter & 3].y);
    }
}
END_TEST

START_TEST(huge_angles_still_give_unit_vectors) {
    const asc_vec2 direction = asc_direction(-FLT_MAX);
    ck_assert_float_eq_tol(hypotf(direction.x, direction.y), 1, 1e-6F);
}
END_TEST

START_TEST(turning_goes_counter_clockwise_and_back) {
    const asc_vec2 turned = asc_turn((asc_vec2){2, 1}, (asc_vec2){0, 1});
    const asc_vec2 back = asc_turn_back(turned, (asc_vec2){0, 1});
    ck_assert(turned.x == -1 && turned.y == 2 && back.x == 2 && back.y == 1);
}
END_TEST

START_TEST(the_stream_is_the_top_31_bits_of_splitmix64) {
    uint64_t seed = 0;
    ck_assert_uint_eq(asc_random_bits(&seed) >> 1, 0xE220A839 >> 1);
    ck_assert_uint_eq(asc_random_bits(&seed) >> 1, 0x6E789E6A >> 1);
    ck_assert_uint_eq(asc_random_bits(&seed) >> 1, 0x06C45D18 >> 1);
}
END_TEST

START_TEST(random_numbers_spread_evenly_over_their_range) {
    enum { BINS = 10, EACH = 1000, FIVE_DEVIATIONS = 150 };
    uint64_t seed = 2;
    int32_t whole[BINS] = {0}, real[BINS] = {0};
    for (int32_t trial = 0; trial < BINS * EACH; trial++) {
        const int32_t below = asc_random_below(&seed, BINS);
        const float between = asc_random_between(&seed, -3, BINS - 3);
        ck_assert(below >= 0 && below < BINS && between >= -3 && between < BINS - 3);
        whole[below]++;
        real[(int32_t)floorf(between) + 3]++;
    }
    for (int32_t bin = 0; bin < BINS; bin++) {
        ck_assert_double_eq_tol(whole[bin], EACH, FIVE_DEVIATIONS);
        ck_assert_double_eq_tol(real[bin], EACH, FIVE_DEVIATIONS);
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, directions_agree_with_libm);
    tcase_add_test(tests, quarter_turns_are_exact);
    tcase_add_test(tests, huge_angles_still_give_unit_vectors);
    tcase_add_test(tests, turning_goes_counter_clockwise_and_back);
    tcase_add_test(tests, the_stream_is_the_top_31_bits_of_splitmix64);
    tcase_add_test(tests, random_numbers_spread_evenly_over_their_range);
    return "numbers";
}
