// The public vectors and angles, against the C library's.
#include "support/suite.h"

#include <ascast/random.h>
#include <ascast/vector.h>

#include <math.h>

#define HALF_TURN 3.14159265F

START_TEST(yaw_and_pitch_agree_with_the_c_library_and_undo_an_aim) {
    uint64_t seed = 1;
    for (int32_t i = 0; i < 2000; i++) {
        const float yaw = asc_random_between(&seed, -3.14F, 3.14F);
        const float pitch = asc_random_between(&seed, -1.57F, 1.57F);
        const asc_vec3 way = asc_vec3_scale(asc_aim(yaw, pitch), i % 2 == 0 ? 1e-20F : 1e30F);
        ck_assert_double_eq_tol(asc_yaw_of(way), atan2((double)way.y, (double)way.x), 2e-7);
        ck_assert_float_eq_tol(asc_yaw_of(way), yaw, 1e-6F);
        ck_assert_float_eq_tol(asc_pitch_of(way), pitch, 1e-6F);
    }
}
END_TEST

START_TEST(a_turn_goes_the_shorter_way) {
    ck_assert_float_eq_tol(asc_turn_between(3, -3), 2 * HALF_TURN - 6, 1e-6F);
    ck_assert_float_eq_tol(asc_turn_between(1 + 10 * HALF_TURN, 0), -1, 1e-5F);
}
END_TEST

START_TEST(what_has_no_direction_gives_zero) {
    const asc_vec3 point = {1, 2, 3};
    ck_assert_float_eq(asc_vec3_length(asc_vec3_towards(point, point)), 0);
    ck_assert_float_eq(asc_vec3_length(asc_aim(NAN, 0)), 0);
    ck_assert_float_eq(asc_yaw_of((asc_vec3){0, 0, 1}), 0);
    ck_assert_float_eq(asc_yaw_of((asc_vec3){NAN, 1, 0}), 0);
    ck_assert_float_eq(asc_pitch_of((asc_vec3){0}), 0);
    ck_assert_float_eq(asc_turn_between(0, INFINITY), 0);
    ck_assert_int_eq(asc_random_below(NULL, 5), 0);
}
END_TEST

START_TEST(a_clamp_gives_its_own_zero_whatever_the_numbers_sign) {
    ck_assert(!signbit(asc_clamp(-0.0F, 0, 1)) && !signbit(asc_max(-0.0F, 0)));
    ck_assert(signbit(asc_min(0, -0.0F)));
    ck_assert(asc_clamp(NAN, 2, 3) == 2 && asc_clamp(5, 2, 3) == 3 &&
              asc_clamp(2.5F, 2, 3) == 2.5F);
}
END_TEST

START_TEST(a_half_turn_is_180_degrees) {
    ck_assert_float_eq_tol(asc_radians(180), HALF_TURN, 1e-6F);
    ck_assert_float_eq_tol(asc_degrees(-3 * HALF_TURN), -540, 1e-4F);
    ck_assert_float_eq(asc_aim(asc_radians(90), 0).x, 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, yaw_and_pitch_agree_with_the_c_library_and_undo_an_aim);
    tcase_add_test(tests, a_turn_goes_the_shorter_way);
    tcase_add_test(tests, what_has_no_direction_gives_zero);
    tcase_add_test(tests, a_clamp_gives_its_own_zero_whatever_the_numbers_sign);
    tcase_add_test(tests, a_half_turn_is_180_degrees);
    return "vector";
}
