// A map with the power off, and the grain that keeps its dark readable.
#include "support/studio.h"
#include "support/suite.h"

#include <stdio.h>

static const asc_vec3 eye = {1, 5, 1.6F};

static studio room_with(const char *more) {
    char text[1024];
    snprintf(text, sizeof text,
             "atmosphere ambient=#000\nmaterial white ramp=\" #\"\n"
             "area size=8,10 height=4 floor=white wall=white ceiling=white\n%s",
             more);
    studio set = studio_of_level(text, eye);
    set.view.features = ASC_DRAW_LIGHT;
    studio_draw(&set);
    return set;
}

static int32_t brightest_red(const studio *set) {
    int32_t most = 0;
    for (int32_t i = 0; i < 200 * 56; i++) {
        const int32_t red = asc_cells_read_data(set->cells)[i].background.r;
        most = red > most ? red : most;
    }
    return most;
}

START_TEST(a_power_cut_puts_out_all_that_has_no_battery) {
    static const struct {
        const char *text;
        bool stays_lit;
    } cases[] = {
        {"light at=6,5@2\n", false},
        {"light at=6,5@2 group=1\n", true},
        {"material neon glow=1\nbox at=6,5 material=neon\n", false},
        {"material neon glow=1 battery\nbox at=6,5 material=neon\n", true},
        {"sign OPEN at=6,5@2 yaw=west height=1\n", false},
        {"sign OPEN at=6,5@2 yaw=west height=1 battery\n", true},
        {"zone SHOP ambient=#fff\narea at=4,0 size=4,10 height=4 zone=SHOP\n", false},
        {"art bulb\n glyphs\n |##|\n |##|\nend\nsheet bulb art=bulb glow=1\nsprite bulb at=6,5\n",
         false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        studio set = room_with(cases[i].text);
        ck_assert_int_gt(brightest_red(&set), 60);
        asc_atmosphere cut = *asc_map_atmosphere(set.map);
        cut.power = 0;
        ck_assert_int_eq(asc_map_set_atmosphere(set.map, &cut, NULL), ASC_OK);
        ck_assert_int_eq(asc_map_build(set.map, NULL), ASC_OK);
        studio_draw(&set);
        ck_assert_msg(cases[i].stays_lit ? brightest_red(&set) > 60 : brightest_red(&set) == 0,
                      "%s", cases[i].text);
        studio_close(&set);
    }
}
END_TEST

START_TEST(a_power_cut_stops_patterns_that_have_no_battery) {
    static const char *const cases[] = {
        "atmosphere power=0\nmaterial belt from=checker scroll=1,0\n",
        "atmosphere power=0\nmaterial belt from=checker scroll=1,0 battery\n",
        "material belt from=checker scroll=1,0\n"};
    char text[256];
    snprintf(text, sizeof text, "%satmosphere ambient=#fff\narea size=8,10 floor=belt\n",
             cases[_i]);
    studio set = room_with(text);
    const asc_vec3 square = {5.5F, 5.5F, 0};
    const int32_t before = studio_cell_at(&set, square).background.r;
    set.view.time = 1;
    studio_draw(&set);
    ck_assert_int_eq(studio_cell_at(&set, square).background.r != before, _i > 0);
    studio_close(&set);
}
END_TEST

START_TEST(the_sky_has_a_brightness_of_its_own) {
    studio day = room_with("area size=8,10 height=4 ceiling=sky\natmosphere power=0\n");
    studio night = room_with("area size=8,10 height=4 ceiling=sky\natmosphere sky-brightness=0\n");
    ck_assert_int_gt(brightest_red(&day), 20);
    ck_assert_int_eq(brightest_red(&night), 0);
    studio_close(&day);
    studio_close(&night);
}
END_TEST

// The wall is 7 m off, where a step of 0.7 m to the left moves it 10 columns to the right.
START_TEST(grain_is_sparse_and_sticks_to_the_world) {
    studio bare = room_with("atmosphere ambient=#282828\n");
    ck_assert(studio_count(&bare, " ") == 200 * 56);
    studio set = room_with("atmosphere ambient=#282828 grain=0.5\n");
    const int32_t specks = studio_count(&set, ".`");
    ck_assert(specks > 200 * 56 / 50 && specks < 200 * 56 / 5);
    studio moved = room_with("atmosphere ambient=#282828 grain=0.5\n");
    moved.view.eye.y += 0.7F;
    studio_draw(&moved);
    for (int32_t row = 15; row < 35; row++) {
        for (int32_t column = 60; column < 130; column++) {
            ck_assert(studio_cell(&set, column, row).glyph ==
                      studio_cell(&moved, column + 10, row).glyph);
        }
    }
    studio_close(&bare);
    studio_close(&set);
    studio_close(&moved);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_power_cut_puts_out_all_that_has_no_battery);
    tcase_add_loop_test(tests, a_power_cut_stops_patterns_that_have_no_battery, 0, 3);
    tcase_add_test(tests, the_sky_has_a_brightness_of_its_own);
    tcase_add_test(tests, grain_is_sparse_and_sticks_to_the_world);
    return "darkness";
}
