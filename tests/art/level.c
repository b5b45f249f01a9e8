// Images in levels: their options, their paths and their cost, and the files that a level tells of.
#define _XOPEN_SOURCE 700

#include "art/fixtures.h"

#include "formats/scratch.h"
#include "support/budget.h"
#include "world/map.h"

#include <ascast/level.h>

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIELD "ascast 1\narea size=4,4\n"

static file strip, logo, spare;
static char heard[1024];

static uint32_t reds(int32_t x, int32_t y) {
    (void)y;
    return (uint32_t)(x + 1) << 29 | 0xFF;
}

static void make_images(void) {
    strip = png_drawn(6, 2, reds);
    logo = gzip_file(rexpaint_plain(2, 1, 2,
                                    "ab"
                                    ".c"));
    spare = (file){(uint8_t *)"\xFF\xD8\xFF", 3};
}

static const char *supply(void *user, const char *path, size_t *length) {
    static const char part[] = "sheet near art=logo.xp\nsheet far art=..\\strip.png";
    (void)user;
    const file found = strcmp(path, "strip.png") == 0     ? strip
                       : strcmp(path, "art/logo.xp") == 0 ? logo
                       : strcmp(path, "spare.jpg") == 0   ? spare
                       : strcmp(path, "art/part.level") == 0
                           ? (file){(uint8_t *)part, sizeof part - 1}
                           : (file){0};
    *length = found.length;
    return (const char *)found.bytes;
}

static asc_level_text level_of(const char *text, const asc_allocator *allocator) {
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.name = "t";
    level.text = text;
    level.include = supply;
    level.allocator = allocator;
    return level;
}

static asc_map *read_text(const char *text) {
    const asc_level_text level = level_of(text, NULL);
    asc_error error = {0};
    asc_map *map = asc_level_parse(&level, &error);
    ck_assert_msg(map != NULL, "%s", error.message);
    return map;
}

static void assert_message(const asc_map *map, const asc_error *error, const char *message) {
    ck_assert_msg(map == NULL && strstr(error->message, message) != NULL, "expected %s, got %s",
                  message, error->message);
}

static void assert_text_refused(const char *text, const char *message) {
    const asc_level_text level = level_of(text, NULL);
    asc_error error = {0};
    assert_message(asc_level_parse(&level, &error), &error, message);
}

static const asc_sheet *sheet_named(const asc_map *map, const char *name) {
    return &map->sheets.items[asc_map_find_sheet(map, name)].given;
}

START_TEST(one_line_makes_a_sheet_or_a_material_of_an_image) {
    asc_map *map = read_text(FIELD "sheet s art=strip.png frames=2 key=#200000 style=pixels\n"
                                   "material m pattern=art/logo.xp layers-as-frames\n"
                                   "image i file=strip.png columns=3 style=ramp glyphs=x aspect=2\n"
                                   "image l file=art/logo.xp layer=1\n");
    ck_assert_str_eq(frame_text(sheet_named(map, "s")->art, 0), "~  ;~  ;");
    ck_assert_uint_eq(packed(cell_at(sheet_named(map, "s")->art, 1, 0, 0).background), reds(3, 0));
    ck_assert_str_eq(frame_text(asc_map_material(map, asc_map_find_material(map, "m"))->pattern, 1),
                     "~c;");
    ck_assert_str_eq(frame_text(asc_map_art(map, "i", NULL), 0), "xxx;xxx;");
    ck_assert_str_eq(frame_text(asc_map_art(map, "l", NULL), 0), "ab;");
    asc_map_destroy(map);
}
END_TEST

static const struct {
    const char *text;
    asc_vec2 size;
} shapes[] = {
    {FIELD "sheet s art=strip.png", {3, 1}},
    {FIELD "sheet s art=strip.png frames=3 size=0,2", {2, 2}},
    {FIELD "sheet s art=strip.png size=6,0", {6, 2}},
    {FIELD "sheet s art=strip.png size=1,4", {1, 4}},
    {FIELD "sheet s art=art/logo.xp", {1, 1}},
    {FIELD "sheet s art=art/logo.xp aspect=1", {2, 1}},
};

START_TEST(an_image_keeps_its_shape_unless_both_sides_are_given) {
    asc_map *map = read_text(shapes[_i].text);
    ck_assert_float_eq_tol(sheet_named(map, "s")->extent.x, shapes[_i].size.x, 1e-5F);
    ck_assert_float_eq_tol(sheet_named(map, "s")->extent.y, shapes[_i].size.y, 1e-5F);
    asc_map_destroy(map);
}
END_TEST

START_TEST(added_text_finds_images_beside_the_file_that_names_them) {
    asc_map *map = read_text(FIELD);
    const asc_level_text added =
        level_of("ascast 1\ninclude art/part.level\nimage hud file=strip.png", NULL);
    ck_assert_int_eq(asc_level_parse_into(map, &added, NULL), ASC_OK);
    ck_assert_str_eq(frame_text(sheet_named(map, "near")->art, 0), "ac;");
    ck_assert_ptr_nonnull(asc_map_art(map, "hud", NULL));
    asc_map_destroy(map);
}
END_TEST

static const char *const faults[][2] = {
    {FIELD "sheet s art=spare.jpg", "t:3:13: spare.jpg: this is a JPEG"},
    {FIELD "sheet s art=strip.png small=none.png", "t:3:29: there is no file 'none.png'"},
    {FIELD "sheet s art=../strip.png", "t:3:13: '../strip.png' is outside"},
    {FIELD "material m pattern=/strip.png", "t:3:20: '/strip.png' is outside"},
    {FIELD "image i file=strip.png frames=4", "t:3:14: strip.png: 6 by 2 pixels cannot be cut"},
    {FIELD "image i file=strip.png frames=1.5", "t:3:31: frames takes"},
    {FIELD "image i file=strip.png style=oil", "t:3:30: unknown style 'oil'; an image takes: auto"},
    {FIELD "image i", "t:3:1: 'image' needs the option file="},
    {FIELD "image i file=strip.png\nsheet s art=i frames=2", "t:4:15: 'frames' says how to read"},
};

START_TEST(a_fault_is_placed_at_its_word) {
    assert_text_refused(faults[_i][0], faults[_i][1]);
}
END_TEST

// Each image is within its own limits; only together are they too much.
START_TEST(images_are_paid_for_before_they_are_unpacked) {
    static char padded[ASC_IMAGE_MAX_BYTES];
    spare = png_begin(256, 256, (png_kind){8, GREY, false});
    assert_text_refused(FIELD "image a file=strip.png\n"
                              "image b file=spare.jpg columns=256 aspect=1 frames=8,8",
                        "t:4:14: a level may have at most 4194304 cells");
    spare = (file){memcpy(padded, strip.bytes, strip.length), sizeof padded};
    assert_text_refused(FIELD
                        "image a file=strip.png\nimage b file=spare.jpg\nimage c file=spare.jpg",
                        "t:5:14: a level may have at most 67108864 bytes of images");
}
END_TEST

static bool read_with_images(const asc_allocator *allocator, asc_error *error) {
    const asc_level_text level =
        level_of(FIELD "image i file=strip.png\nmaterial m pattern=strip.png\n"
                       "sheet s art=art/logo.xp small=strip.png tiny=i",
                 allocator);
    asc_map *map = asc_level_parse(&level, error);
    asc_map_destroy(map);
    return map != NULL;
}

START_TEST(each_allocation_may_fail_without_a_leak) {
    refuse_each_request(read_with_images);
}
END_TEST

START_TEST(the_guides_gallery_loads) {
    asc_error error = {0};
    asc_map *map = asc_level_load(SOURCE_ROOT "/docs/gallery/gallery.level", NULL, &error);
    ck_assert_msg(map != NULL, "%s", error.message);
    ck_assert_int_eq(asc_art_frame_count(sheet_named(map, "slime")->art), 2);
    asc_map_destroy(map);
}
END_TEST

static void note_file(void *user, const char *path) {
    const size_t used = strlen(user);
    snprintf((char *)user + used, sizeof heard - used, "%s;", path);
}

static asc_map *load_text(const char *text, asc_error *error) {
    heard[0] = '\0';
    put_file("in/main.level", text);
    return asc_level_load(
        "in/main.level",
        &(asc_level_options){sizeof(asc_level_options), .watch = note_file, .user = heard}, error);
}

START_TEST(a_link_cannot_lead_an_image_out_of_the_folder) {
    scratch_enter();
    save_image("outside.png", strip);
    ck_assert(mkdir("in", S_IRWXU) == 0 && symlink("../outside.png", "in/link.png") == 0 &&
              symlink("..", "in/up") == 0);
    asc_error error = {0};
    assert_message(load_text(FIELD "sheet s art=link.png", &error), &error, "is outside");
    assert_message(load_text(FIELD "sheet s art=up/outside.png", &error), &error, "is outside");
    scratch_leave();
}
END_TEST

START_TEST(the_watcher_hears_of_each_file_even_if_it_is_missing) {
    static const char text[] = FIELD "include part.level\nsheet s art=./strip.png";
    scratch_enter();
    heard[0] = '\0';
    ck_assert_ptr_null(asc_level_load(
        "in/main.level",
        &(asc_level_options){sizeof(asc_level_options), .watch = note_file, .user = heard}, NULL));
    ck_assert_str_eq(heard, "in/main.level;");
    ck_assert_int_eq(mkdir("in", S_IRWXU), 0);
    ck_assert_ptr_null(load_text(text, NULL));
    ck_assert_str_eq(heard, "in/main.level;in/part.level;");
    put_file("in/part.level", "");
    ck_assert_ptr_null(load_text(text, NULL));
    ck_assert_str_eq(heard, "in/main.level;in/part.level;in/strip.png;");
    save_image("in/strip.png", strip);
    asc_map *map = load_text(text, NULL);
    ck_assert_ptr_nonnull(map);
    ck_assert_str_eq(heard, "in/main.level;in/part.level;in/strip.png;");
    asc_map_destroy(map);
    scratch_leave();
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_images, free_fixtures);
    tcase_add_test(tests, one_line_makes_a_sheet_or_a_material_of_an_image);
    tcase_add_loop_test(tests, an_image_keeps_its_shape_unless_both_sides_are_given, 0,
                        COUNT(shapes));
    tcase_add_test(tests, added_text_finds_images_beside_the_file_that_names_them);
    tcase_add_loop_test(tests, a_fault_is_placed_at_its_word, 0, COUNT(faults));
    tcase_add_test(tests, images_are_paid_for_before_they_are_unpacked);
    tcase_add_test(tests, each_allocation_may_fail_without_a_leak);
    tcase_add_test(tests, a_link_cannot_lead_an_image_out_of_the_folder);
    tcase_add_test(tests, the_watcher_hears_of_each_file_even_if_it_is_missing);
    tcase_add_test(tests, the_guides_gallery_loads);
    return "image level";
}
