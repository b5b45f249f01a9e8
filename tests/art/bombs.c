// Small files that would unpack to a great deal, under a cap on memory and time.
#include "art/fixtures.h"
#include "support/budget.h"

#include <ascast/level.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MEBIBYTE = 1 << 20, UNPACKED_BYTES = 16 * MEBIBYTE, MOST_SECONDS = 5 };

static uint8_t zeroes[UNPACKED_BYTES];

static void assert_defused(file bomb, const char *cause) {
    budget counts;
    const asc_allocator capped = capped_allocator(&counts, MEBIBYTE, MOST_SECONDS);
    asc_error error = {0};
    asc_image_options options = usual_options();
    options.allocator = &capped;
    ck_assert_ptr_null(asc_image_parse(bomb.bytes, bomb.length, &options, &error));
    ck_assert_msg(strstr(error.message, cause) != NULL, "%s", error.message);
}

START_TEST(a_rexpaint_image_is_unpacked_no_further_than_its_header_says) {
    file plain = rexpaint_plain(1, 1, 1, "a");
    append(&plain, zeroes, sizeof zeroes);
    assert_defused(gzip_file(plain), "goes on after its last layer");
}
END_TEST

START_TEST(a_png_is_unpacked_no_further_than_its_header_says) {
    file png = png_begin(4, 4, (png_kind){8, GREY, false});
    png_end(&png, (file){zeroes, sizeof zeroes});
    assert_defused(png, "more pixels than its header says");
}
END_TEST

static const char *supply(void *user, const char *path, size_t *length) {
    (void)path;
    const file *image = user;
    *length = image->length;
    return (const char *)image->bytes;
}

static asc_error name_often(file image, const char *options, size_t mebibytes) {
    static char text[1 << 16] = "ascast 1\narea size=4,4\n";
    for (int i = 0; i <= ASC_LEVEL_MAX_INCLUDES; i++) {
        const size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "image a file=a.png %s\n", options);
    }
    budget counts;
    const asc_allocator capped = capped_allocator(&counts, mebibytes * MEBIBYTE, 4 * MOST_SECONDS);
    const asc_level_text level = {sizeof level, "t", text, 0, supply, &image, &capped};
    asc_error error = {0};
    ck_assert_ptr_null(asc_level_parse(&level, &error));
    ck_assert_msg(error.status == ASC_ERROR_LIMIT, "%s", error.message);
    return error;
}

START_TEST(an_image_is_paid_for_each_time_that_it_is_named) {
    enum { SIDE = 4096 };
    const int32_t side = _i == 0 ? 1 : SIDE;
    file png = png_begin(side, side, (png_kind){1, GREY, false});
    png_end(&png, (file){zeroes, (size_t)side * (1 + (side + 7) / 8)});
    const asc_error error = name_often(png, "columns=1", _i == 0 ? 4 : 100);
    ck_assert_msg(strstr(error.message, _i == 0 ? "1024 includes and images" : "pixels of images"),
                  "%s", error.message);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, free_fixtures);
    tcase_add_test(tests, a_rexpaint_image_is_unpacked_no_further_than_its_header_says);
    tcase_add_test(tests, a_png_is_unpacked_no_further_than_its_header_says);
    tcase_add_loop_test(tests, an_image_is_paid_for_each_time_that_it_is_named, 0, 2);
    return "image bombs";
}
