// Sprites, layers and cameras, and when the picture has changed.
#include "boards.h"

#include <math.h>

START_TEST(newer_sprites_cover_older_ones_except_where_transparent) {
    const asc_id gone = show(ART("x"), 0, 0);
    const asc_id under = show(ART("abcd"), -1, 0);
    asc_stage_add_sprite(stage, under, ART("1 2"), (asc_vec2){1, 0}, NULL);
    expect_picture("1c2 \n");
    asc_stage_remove_entity(stage, gone);
    show(ART("#"), 1.6F, 0.4F);
    expect_picture("1c# \n");
    entity(under)->is_hidden = true;
    expect_picture("  # \n");
}
END_TEST

START_TEST(flipping_mirrors_glyphs_and_the_places_of_sprites) {
    const asc_id id = show(ART("/a(▌"), 2, 0);
    const asc_id arm = asc_stage_add_sprite(stage, id, ART("->"), (asc_vec2){4, 0}, NULL);
    expect_picture("  /a(▌->\n");
    entity(id)->is_flipped = true;
    expect_picture("<-▐)a\\  \n");
    asc_stage_sprite(stage, arm)->is_flipped = true;
    expect_picture("->▐)a\\  \n");
}
END_TEST

START_TEST(a_block_tiles_its_art_to_a_size_or_for_ever) {
    const asc_id id = show(ART("abc\ndef"), 1, 0);
    sprite_of(id)->repeat = (asc_vec2){5, 3};
    expect_picture(" abcab \n defde \n abcab \n       \n");
    sprite_of(id)->is_flipped = true;
    expect_picture(" bacba \n");
    sprite_of(id)->is_flipped = false;
    sprite_of(id)->repeat = (asc_vec2){ASC_REPEAT_ENDLESS, 0};
    entity(id)->position.x = 3001;
    expect_picture("cabca\nfdefd\n     \n");
}
END_TEST

START_TEST(tint_and_opacity_mix_colours_by_their_shares) {
    asc_art *art = ART("a");
    asc_cells_data(asc_art_frame(art, 0))->background = asc_rgb(0x0000FF);
    asc_entity_sprite *sprite = sprite_of(show(art, 0, 0));
    sprite->tint = (asc_colour){255, 0, 0, 51};
    sprite->opacity = 0.2F;
    asc_cells *cells = asc_cells_create(1, 1, NULL, NULL);
    asc_stage_draw(stage, cells);
    ck_assert_uint_eq(packed(asc_cells_read_data(cells)->foreground), 0xFFCCCC33);
    ck_assert_uint_eq(packed(asc_cells_read_data(cells)->background), 0x3300CC33);
    asc_cells_destroy(cells);
}
END_TEST

static void show_at_depth(const asc_art *art, float x, float depth) {
    entity(show(art, x, 0))->layer = asc_stage_add_layer(stage, depth, NULL);
}

START_TEST(a_layer_shifts_by_the_cameras_move_over_its_depth) {
    show_at_depth(ART("h"), 9, 0);
    show_at_depth(ART("n"), 9, 0.5F);
    show_at_depth(ART("m"), 9, 1);
    show_at_depth(ART("f"), 9, 4);
    expect_picture("         h\n");
    asc_stage_camera(stage, ASC_STAGE_MAIN_CAMERA)->position.x = 5 + 4;
    expect_picture(" n   m  fh\n");
}
END_TEST

START_TEST(each_camera_keeps_to_its_viewport_and_its_layers) {
    show(ART("abcdefgh\nijklmnop"), 0, 0);
    show_at_depth(ART("!"), 0, 0);
    asc_camera *inset = asc_stage_camera(stage, asc_stage_add_camera(stage, NULL));
    inset->viewport = (asc_rect){1, 1, 2, 1};
    inset->position = (asc_vec2){6, 0};
    expect_picture("!bcd\ni!gl\n");
    inset->layers = 1U << ASC_STAGE_MAIN_LAYER;
    expect_picture("!bcd\nifgl\n");
    inset->is_hidden = true;
    expect_picture("!bcd\nijkl\n");
}
END_TEST

START_TEST(a_camera_follows_within_its_slack_speed_and_bounds) {
    const asc_id hero = show(ART("@@"), 50, 0);
    asc_camera *camera = asc_stage_camera(stage, ASC_STAGE_MAIN_CAMERA);
    camera->follows = hero;
    entity(hero)->velocity.x = 23;
    for (int32_t tick = 0; tick < 30; tick++) {
        run_ticks(1);
        expect_picture("   @@   \n");
    }
    camera->slack.x = 2;
    run_ticks(30);
    expect_picture("     @@ \n");
    camera->speed = 60;
    const float before = camera->position.x;
    entity(hero)->position.x = 998;
    entity(hero)->velocity.x = 0;
    run_ticks(10);
    ck_assert_float_eq_tol(camera->position.x, before + 10, 1e-3);
    camera->bounds = (asc_rect){996, 0, 4, 1};
    expect_picture("  @\n");
    expect_picture("    @@  \n");
}
END_TEST

START_TEST(a_pointer_finds_the_entity_drawn_under_it) {
    asc_cells *cells = asc_cells_create(20, 10, NULL, NULL);
    const asc_id far = asc_stage_add_layer(stage, 2, NULL), id = show(ART("#"), 101, 49);
    asc_camera *camera = asc_stage_camera(stage, ASC_STAGE_MAIN_CAMERA);
    camera->viewport = (asc_rect){10, 2, 8, 4};
    camera->position = (asc_vec2){100, 50};
    asc_stage_draw(stage, cells);
    ck_assert_uint_eq(asc_cells_read_data(cells)[3 * 20 + 15].glyph, '#');
    const asc_vec2 pointer = {15.5F / 20, 3.5F / 10};
    asc_vec2 point;
    ck_assert(asc_stage_locate(stage, ASC_STAGE_MAIN_CAMERA, ASC_STAGE_MAIN_LAYER, cells, pointer,
                               &point));
    ck_assert_int_eq(asc_stage_entity_at(stage, point, 1), id);
    ck_assert_int_eq(asc_stage_entity_at(stage, point, 2), ASC_NONE);
    ck_assert(
        !asc_stage_locate(stage, ASC_STAGE_MAIN_CAMERA, far, cells, (asc_vec2){0, 0}, &point));
    ck_assert(point.x == 96.0F / 2 - 10 && point.y == 48.0F / 2 - 2);
    ck_assert(
        !asc_stage_locate(stage, ASC_STAGE_MAIN_CAMERA, far, cells, (asc_vec2){NAN, 0}, &point));
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(only_what_can_be_seen_is_a_change) {
    asc_cells *cells = asc_cells_create(8, 2, NULL, NULL);
    const asc_id seen = show(ART("a/", "b/"), 0, 0), unseen = show(ART("c"), 20, 0);
    ck_assert(asc_stage_has_changed(stage, cells));
    entity(unseen)->velocity.x = 60;
    entity(seen)->velocity.x = 1;
    run_ticks(29);
    ck_assert(!asc_stage_has_changed(stage, cells));
    run_ticks(2);
    ck_assert(asc_stage_has_changed(stage, cells));
    sprite_of(seen)->frame = 1;
    ck_assert(asc_stage_has_changed(stage, cells));
    sprite_of(seen)->tint.a = 9;
    ck_assert(asc_stage_has_changed(stage, cells));
    entity(seen)->is_flipped = true;
    ck_assert(asc_stage_has_changed(stage, cells));
    asc_cells_resize(cells, 9, 2, NULL);
    ck_assert(asc_stage_has_changed(stage, cells));
    asc_stage_remove_entity(stage, seen);
    ck_assert(asc_stage_has_changed(stage, cells));
    ck_assert(!asc_stage_has_changed(stage, cells));
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(wild_numbers_draw_nothing) {
    static const float wild[] = {NAN, INFINITY, -INFINITY, 3e38F};
    const asc_id id = show(ART("ab"), 0, 0);
    sprite_of(id)->offset.x = wild[_i];
    sprite_of(id)->repeat.y = wild[_i];
    expect_picture("  \n");
    asc_camera *camera = asc_stage_camera(stage, ASC_STAGE_MAIN_CAMERA);
    camera->position.x = entity(id)->position.y = wild[_i];
    camera->viewport = camera->bounds = (asc_rect){INT32_MIN, INT32_MAX, INT32_MAX, INT32_MAX};
    expect_picture("  \n");
}
END_TEST

const char *add_tests(TCase *tests) {
    use_fresh_stage(tests);
    tcase_add_test(tests, newer_sprites_cover_older_ones_except_where_transparent);
    tcase_add_test(tests, flipping_mirrors_glyphs_and_the_places_of_sprites);
    tcase_add_test(tests, a_block_tiles_its_art_to_a_size_or_for_ever);
    tcase_add_test(tests, tint_and_opacity_mix_colours_by_their_shares);
    tcase_add_test(tests, a_layer_shifts_by_the_cameras_move_over_its_depth);
    tcase_add_test(tests, each_camera_keeps_to_its_viewport_and_its_layers);
    tcase_add_test(tests, a_camera_follows_within_its_slack_speed_and_bounds);
    tcase_add_test(tests, a_pointer_finds_the_entity_drawn_under_it);
    tcase_add_test(tests, only_what_can_be_seen_is_a_change);
    tcase_add_loop_test(tests, wild_numbers_draw_nothing, 0, 4);
    return "stage drawing";
}
