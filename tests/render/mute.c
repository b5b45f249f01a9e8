// A view's mute: what belongs to the map gives way, and what is submitted for the frame does not.
#include "support/studio.h"
#include "support/suite.h"

#define HALL                                                                                       \
    "material red colour=#f00\nmaterial white colour=#fff\n"                                       \
    "art slab\n key @ colour=#f00\n glyphs\n |@@@@|\n |@@@@|\nend\n"                               \
    "sheet slab art=slab size=2,2 glow=1 shadow=0\n"                                               \
    "area size=12,20 height=9 floor=white ceiling=white wall="
#define EYE ((asc_vec3){1, 10, 1.5F})
#define AHEAD ((asc_vec3){11, 10, 1.5F})
#define GREY ((asc_colour){255, 255, 255, 255})

static asc_cell seen_under(studio *set, asc_colour mute) {
    set->view.mute = mute;
    studio_draw(set);
    return studio_cell_at(set, AHEAD);
}

static bool is_grey(asc_colour colour) {
    return colour.r == colour.g && colour.g == colour.b;
}

static asc_sprite slab_of(const studio *set) {
    asc_sprite sprite;
    asc_sprite_init(&sprite, sizeof sprite);
    sprite.sheet = asc_map_find_sheet(set->map, "slab");
    sprite.position = (asc_vec3){6, 10, 0.5F};
    return sprite;
}

START_TEST(a_full_white_mute_leaves_no_colour_in_the_map_and_keeps_its_glyphs) {
    studio set = studio_of_level(HALL "red\nmaterial pane colour=#0f0 opacity=0.5\n"
                                      "panel from=7,8 to=7,4 height=6 material=pane cap=#00f\n"
                                      "sign SALE at=9,13@3 yaw=west height=1 colour=#ff0\n",
                                 EYE);
    const asc_sprite slab = slab_of(&set);
    ck_assert_int_ne(asc_map_add_sprite(set.map, &slab, NULL), ASC_NONE);
    ck_assert_int_eq(asc_map_build(set.map, NULL), ASC_OK);
    ck_assert(!is_grey(seen_under(&set, (asc_colour){0}).background));
    const int32_t dense = studio_count(&set, "@#SALE");
    seen_under(&set, GREY);
    ck_assert_int_eq(studio_count(&set, "@#SALE"), dense);
    const asc_cell *cells = asc_cells_read_data(set.cells);
    for (int32_t i = 0; i < asc_cells_columns(set.cells) * asc_cells_rows(set.cells); i++) {
        ck_assert_msg(is_grey(cells[i].foreground) && is_grey(cells[i].background), "cell %d", i);
    }
    studio_close(&set);
}

START_TEST(colour_and_contrast_fall_steadily_with_the_alpha) {
    studio set = studio_of_level(HALL "red\n", EYE);
    asc_cell last = seen_under(&set, (asc_colour){0});
    for (int32_t alpha = 51; alpha <= UINT8_MAX; alpha += 51) {
        const asc_cell next = seen_under(&set, (asc_colour){255, 255, 255, (uint8_t)alpha});
        ck_assert_int_lt(next.background.r, last.background.r);
        ck_assert_int_gt(next.background.g, last.background.g);
        ck_assert_int_lt(next.foreground.r - next.background.r,
                         last.foreground.r - last.background.r);
        last = next;
    }
    studio_close(&set);
}

START_TEST(a_submitted_sprite_is_not_muted) {
    studio set = studio_of_level(HALL "white\n", EYE);
    const asc_sprite slab = slab_of(&set);
    asc_cell seen[2];
    for (int32_t i = 0; i < 2; i++) {
        ck_assert_int_eq(asc_renderer_add_sprite(set.renderer, &slab, NULL), ASC_OK);
        seen[i] = seen_under(&set, i == 0 ? (asc_colour){0} : GREY);
    }
    ck_assert(!is_grey(seen[0].background));
    ck_assert_mem_eq(&seen[0], &seen[1], sizeof *seen);
    studio_close(&set);
}

START_TEST(a_moving_light_shows_its_colour_through_a_black_mute) {
    studio set = studio_of_level(HALL "white\n", EYE);
    const asc_colour black = {0, 0, 0, 255};
    ck_assert_int_eq(seen_under(&set, black).background.r, 0);
    asc_light lamp;
    asc_light_init(&lamp, sizeof lamp);
    lamp.position = (asc_vec3){10, 10, 1.5F};
    lamp.colour = asc_rgb(0xFF0000);
    lamp.radius = 8;
    ck_assert_int_eq(asc_renderer_add_light(set.renderer, &lamp, NULL), ASC_OK);
    const asc_colour lit = seen_under(&set, black).background;
    ck_assert(lit.r > 50 && lit.g == 0 && lit.b == 0);
    studio_close(&set);
}

START_TEST(every_kernel_mutes_alike) {
    studio set = studio_of_level(HALL "brick\n", EYE);
    asc_renderer_options options;
    asc_renderer_options_init(&options, sizeof options);
    options.max_lanes = 4;
    asc_light lamp;
    asc_light_init(&lamp, sizeof lamp);
    lamp.position = (asc_vec3){9, 10, 1};
    const size_t bytes =
        sizeof(asc_cell) * (size_t)asc_cells_columns(set.cells) * (size_t)asc_cells_rows(set.cells);
    uint64_t hashes[2];
    for (int32_t i = 0; i < 2; i++) {
        ck_assert_int_eq(asc_renderer_add_light(set.renderer, &lamp, NULL), ASC_OK);
        seen_under(&set, (asc_colour){100, 150, 250, 160});
        hashes[i] = asc_hash(0, asc_cells_read_data(set.cells), bytes);
        asc_renderer_destroy(set.renderer);
        set.renderer = asc_renderer_create(&options, NULL);
    }
    ck_assert(hashes[0] == hashes[1]);
    studio_close(&set);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_full_white_mute_leaves_no_colour_in_the_map_and_keeps_its_glyphs);
    tcase_add_test(tests, colour_and_contrast_fall_steadily_with_the_alpha);
    tcase_add_test(tests, a_submitted_sprite_is_not_muted);
    tcase_add_test(tests, a_moving_light_shows_its_colour_through_a_black_mute);
    tcase_add_test(tests, every_kernel_mutes_alike);
    return "mute";
}
