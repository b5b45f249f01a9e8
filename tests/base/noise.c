// asc_noise() and asc_noise_fractal().
#include <ascast/noise.h>
#include <ascast/random.h>

#include "support/suite.h"

#include <float.h>
#include <math.h>

enum { SAMPLES = 20000 };

static asc_vec3 anywhere(uint64_t *stream, float reach) {
    const float x = asc_random_between(stream, -reach, reach);
    const float y = asc_random_between(stream, -reach, reach);
    return (asc_vec3){x, y, asc_random_between(stream, -reach, reach)};
}

// From -1 to 1: how alike one seed's noise is to another's, moved by `shift`.
static double likeness(uint64_t seed, uint64_t other, asc_vec3 shift) {
    uint64_t stream = 1;
    double product = 0;
    double square = 0;
    for (int count = 0; count < SAMPLES; count++) {
        const asc_vec3 at = anywhere(&stream, 100);
        const double value = asc_noise(seed, at);
        product +=
            value * asc_noise(other, (asc_vec3){at.x + shift.x, at.y + shift.y, at.z + shift.z});
        square += value * value;
    }
    return product / square;
}

START_TEST(it_has_the_stated_range_mean_and_spread_even_between_regions) {
    uint64_t stream = 2;
    double sum = 0;
    double square = 0;
    for (int count = 0; count < SAMPLES; count++) {
        asc_vec3 at = anywhere(&stream, 1000);
        at.x = _i == 0 ? at.x : 31.5F;
        const float value = asc_noise(7, at);
        ck_assert(fabsf(value) <= 1 && fabsf(asc_noise_fractal(7, at, 5)) <= 1);
        sum += value;
        square += value * value;
    }
    ck_assert_double_eq_tol(sum / SAMPLES, 0, 0.01);
    ck_assert_double_eq_tol(sqrt(square / SAMPLES), 0.27, 0.02);
}
END_TEST

START_TEST(it_has_no_steps_along_any_axis_or_through_the_corners_of_regions) {
    static const asc_vec3 ways[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}};
    const float step = 1.0F / 128;
    float last = 0;
    for (int count = 0; count < 600 * 128; count++) {
        const float along = (float)count * step - 300;
        const float value =
            asc_noise(3, (asc_vec3){ways[_i].x * along, ways[_i].y * along, ways[_i].z * along});
        if (count > 0 && fabsf(value - last) > 8 * step) {
            ck_abort_msg("a step of %g at %g", value - last, along);
        }
        last = value;
    }
}
END_TEST

START_TEST(it_does_not_repeat) {
    ck_assert_double_eq(likeness(5, 5, (asc_vec3){0, 0, 0}), 1);
    for (int period = 64; period <= 65536; period *= 4) {
        ck_assert_double_eq_tol(likeness(5, 5, (asc_vec3){period, 0, 0}), 0, 0.05);
        ck_assert_double_eq_tol(likeness(5, 5, (asc_vec3){0, period, 0}), 0, 0.05);
        ck_assert_double_eq_tol(likeness(5, 5, (asc_vec3){0, 0, period}), 0, 0.05);
    }
}
END_TEST

START_TEST(every_bit_of_the_seed_counts) {
    for (int bit = 0; bit < 64; bit++) {
        ck_assert_double_eq_tol(likeness(0, UINT64_C(1) << bit, (asc_vec3){0, 0, 0}), 0, 0.05);
    }
}
END_TEST

START_TEST(whole_numbered_points_are_not_flat) {
    float most = 0;
    for (int x = 0; x < 30; x++) {
        most = fmaxf(most, fabsf(asc_noise(1, (asc_vec3){x, 0, 0})));
    }
    ck_assert_float_gt(most, 0.1F);
}
END_TEST

START_TEST(octaves_add_fine_detail_and_are_held_to_their_range) {
    double roughness[2] = {0, 0};
    for (int count = 0; count < 2000; count++) {
        for (int which = 0; which < 2; which++) {
            float values[3];
            for (int side = 0; side < 3; side++) {
                const asc_vec3 at = {(float)(count + side) / 32, 0, 0};
                values[side] = asc_noise_fractal(9, at, 1 + 3 * which);
            }
            roughness[which] += fabsf(values[0] - 2 * values[1] + values[2]);
        }
    }
    ck_assert_double_gt(roughness[1], 3 * roughness[0]);
    const asc_vec3 at = {0.3F, -4.1F, 7.7F};
    ck_assert_float_eq(asc_noise_fractal(9, at, 1), asc_noise(9, at));
    ck_assert_float_eq(asc_noise_fractal(9, at, INT32_MIN), asc_noise(9, at));
    ck_assert_float_eq(asc_noise_fractal(9, at, INT32_MAX),
                       asc_noise_fractal(9, at, ASC_NOISE_MAX_OCTAVES));
}
END_TEST

START_TEST(wild_points_give_tame_values) {
    ck_assert_float_eq(asc_noise(1, (asc_vec3){NAN, 0, 0}), 0);
    ck_assert_float_eq(asc_noise(1, (asc_vec3){0, INFINITY, 0}), 0);
    ck_assert_float_eq(asc_noise_fractal(1, (asc_vec3){0, 0, -INFINITY}, 4), 0);
    ck_assert(fabsf(asc_noise_fractal(1, (asc_vec3){FLT_MAX, -FLT_MAX, 1e12F}, 16)) <= 1);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_has_the_stated_range_mean_and_spread_even_between_regions, 0, 2);
    tcase_add_loop_test(tests, it_has_no_steps_along_any_axis_or_through_the_corners_of_regions, 0,
                        4);
    tcase_add_test(tests, it_does_not_repeat);
    tcase_add_test(tests, every_bit_of_the_seed_counts);
    tcase_add_test(tests, whole_numbered_points_are_not_flat);
    tcase_add_test(tests, octaves_add_fine_detail_and_are_held_to_their_range);
    tcase_add_test(tests, wild_points_give_tame_values);
    return "noise";
}
