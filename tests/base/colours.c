// Blending colours.
#include "support/suite.h"

#include <ascast/base.h>

#include <math.h>

static const asc_colour rust = {200, 100, 0, 255};
static const asc_colour mist = {0, 100, 255, 55};

static bool is_same(asc_colour a, asc_colour b) {
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

START_TEST(a_mix_runs_from_one_colour_to_the_other_and_no_further) {
    ck_assert(is_same(asc_colour_mix(rust, mist, 0.25F), (asc_colour){150, 100, 63, 205}));
    ck_assert(is_same(asc_colour_mix(rust, mist, 1), mist));
    ck_assert(is_same(asc_colour_mix(rust, mist, INFINITY), mist));
    ck_assert(is_same(asc_colour_mix(rust, mist, -1), rust));
    ck_assert(is_same(asc_colour_mix(rust, mist, NAN), rust));
}
END_TEST

START_TEST(fading_changes_only_alpha) {
    ck_assert(is_same(asc_colour_fade(rust, 0.5F), (asc_colour){200, 100, 0, 127}));
    ck_assert_int_eq(asc_colour_fade(mist, 9).a, 255);
    ck_assert_int_eq(asc_colour_fade(mist, -1).a, 0);
    ck_assert_int_eq(asc_colour_fade(mist, NAN).a, 0);
}
END_TEST

START_TEST(scaling_keeps_alpha_and_never_wraps) {
    ck_assert(is_same(asc_colour_scale(mist, 0.5F), (asc_colour){0, 50, 127, 55}));
    ck_assert(is_same(asc_colour_scale(rust, 2), (asc_colour){255, 200, 0, 255}));
    ck_assert(is_same(asc_colour_scale(rust, INFINITY), asc_rgb(0xFFFF00)));
    ck_assert(is_same(asc_colour_scale(rust, NAN), asc_rgb(0)));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_mix_runs_from_one_colour_to_the_other_and_no_further);
    tcase_add_test(tests, fading_changes_only_alpha);
    tcase_add_test(tests, scaling_keeps_alpha_and_never_wraps);
    return "colours";
}
