// Files that are cut short, corrupt, of another kind or too large, and memory that runs out.
#define _XOPEN_SOURCE 700

#include "art/fixtures.h"

#include "formats/scratch.h"
#include "support/budget.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// zlib's window and state, which reading a REXPaint header needs.
enum { SMALL_BLOCK_BYTES = 65536 };

static uint32_t stripes(int32_t x, int32_t y) {
    return (uint32_t)(x * 37 + y) << 16 | 0xFF;
}

static file sound_file(bool is_png) {
    return is_png ? png_drawn(5, 4, stripes) : gzip_file(rexpaint_plain(3, 2, 2, "abcdef.h.j.l"));
}

START_TEST(a_file_cut_anywhere_after_its_signature_is_said_to_be_cut_short) {
    const file whole = sound_file(_i);
    for (size_t length = 4; length < whole.length; length++) {
        // A block of the exact size lets the sanitizers see a read past its end.
        const file part = {memcpy(malloc(length), whole.bytes, length), length};
        assert_image_refused(part, NULL, ASC_ERROR_FORMAT, "cut short");
        free(part.bytes);
    }
}
END_TEST

START_TEST(a_changed_bit_is_refused_or_changes_nothing) {
    const file image = sound_file(_i);
    const asc_cells *sound = asc_art_read_frame(read_image(image, NULL), 0);
    const size_t bytes = sizeof(asc_cell) * asc_cells_columns(sound) * asc_cells_rows(sound);
    for (size_t bit = 0; bit < 8 * image.length; bit++) {
        image.bytes[bit / 8] ^= 1 << bit % 8;
        asc_error error = {0};
        asc_art *art = asc_image_parse(image.bytes, image.length, NULL, &error);
        ck_assert(art != NULL
                      ? memcmp(asc_cells_read_data(asc_art_read_frame(art, 0)),
                               asc_cells_read_data(sound), bytes) == 0
                      : error.status == ASC_ERROR_FORMAT || error.status == ASC_ERROR_LIMIT);
        asc_art_destroy(art);
        image.bytes[bit / 8] ^= 1 << bit % 8;
    }
}
END_TEST

static const struct {
    const char *start, *cause;
    bool is_image;
} strangers[] = {
    {"\xFF\xD8\xFF\xE0", "this is a JPEG", true},
    {"GIF89a", "this is a GIF", true},
    {"RIFF1234WEBPVP8 ", "this is a WebP", true},
    {"\x89PNG\n\x1A\n\1\1", "copying it as text", true},
    {"ascast 1\nroom\n", "this is text", false},
    {"\1\2\3", "an unknown kind", false},
    {"", "an empty file", false},
};

START_TEST(a_file_of_another_kind_is_named) {
    file stranger = {0};
    append(&stranger, strangers[_i].start, strlen(strangers[_i].start));
    assert_image_refused(stranger, NULL, ASC_ERROR_FORMAT, strangers[_i].cause);
    ck_assert_int_eq(asc_image_recognise(stranger.bytes, stranger.length), strangers[_i].is_image);
    assert_image_refused(gzip_file(stranger), NULL, ASC_ERROR_FORMAT,
                         "gzip, but holds no REXPaint");
}
END_TEST

static void *only_small_blocks(void *user, void *block, size_t size) {
    (void)user;
    ck_assert_uint_le(size, SMALL_BLOCK_BYTES);
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

static const asc_allocator frugal = {only_small_blocks, NULL};

// With no layers it is a PNG.
static const struct {
    int32_t width, height, layers, across;
    const char *cause;
} giants[] = {
    {4097, 4096, 0, 1, "16777216 in all"},
    {16385, 1, 0, 1, "16384 pixels a side"},
    {INT32_MAX, INT32_MAX, 0, 1, "a side"},
    {INT32_MAX, INT32_MAX, 9, 1, "a side"},
    {256, 256, 65, 1, "4194304 in all its layers"},
    {257, 1, 1, 1, "cut it into frames"},
    {200, 1, 2, 200, "400 frames"},
};

START_TEST(an_image_past_a_limit_is_refused_from_its_header_alone) {
    const int32_t width = giants[_i].width;
    const int32_t height = giants[_i].height;
    const file image = giants[_i].layers == 0
                           ? png_begin(width, height, (png_kind){8, GREY, false})
                           : gzip_file(rexpaint_plain(width, height, giants[_i].layers, NULL));
    asc_image_options options = usual_options();
    options.frames_across = giants[_i].across;
    options.layers_as_frames = true;
    assert_image_refused(image, &options, ASC_ERROR_LIMIT, giants[_i].cause);
    options.allocator = &frugal;
    ck_assert_ptr_null(asc_image_parse(image.bytes, image.length, &options, NULL));
}
END_TEST

static void assert_load_refused(const char *path, const asc_allocator *allocator, asc_status status,
                                const char *message) {
    asc_error error = {0};
    asc_image_options options = usual_options();
    options.allocator = allocator;
    ck_assert_ptr_null(asc_image_load(path, &options, &error));
    ck_assert_msg(error.status == status && strstr(error.message, message) != NULL, "%s",
                  error.message);
}

START_TEST(a_file_that_cannot_be_loaded_is_named_with_the_cause) {
    scratch_enter();
    put_file("notes.png", "hello");
    assert_load_refused("notes.png", NULL, ASC_ERROR_FORMAT, "notes.png: this is text");
    assert_load_refused("none.xp", NULL, ASC_ERROR_FILE, "cannot read 'none.xp'");
    assert_load_refused(".", NULL, ASC_ERROR_FILE, "cannot read '.'");
    assert_load_refused(NULL, NULL, ASC_ERROR_ARGUMENT, "NULL");
    assert_image_refused((file){0}, NULL, ASC_ERROR_ARGUMENT, "NULL");
    ck_assert_int_eq(truncate("notes.png", ASC_IMAGE_MAX_BYTES + 1), 0);
    assert_load_refused("notes.png", &frugal, ASC_ERROR_LIMIT, "'notes.png' has 33554433 bytes");
    scratch_leave();
}
END_TEST

static bool load_image(const asc_allocator *allocator, asc_error *error) {
    asc_image_options options = usual_options();
    options.allocator = allocator;
    asc_art *art = asc_image_load("image", &options, error);
    asc_art_destroy(art);
    return art != NULL;
}

START_TEST(each_allocation_of_a_load_may_fail_without_a_leak) {
    scratch_enter();
    save_image("image", sound_file(_i));
    refuse_each_request(load_image);
    scratch_leave();
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, free_fixtures);
    tcase_add_loop_test(tests, a_file_cut_anywhere_after_its_signature_is_said_to_be_cut_short, 0,
                        2);
    tcase_add_loop_test(tests, a_changed_bit_is_refused_or_changes_nothing, 0, 2);
    tcase_add_loop_test(tests, a_file_of_another_kind_is_named, 0, COUNT(strangers));
    tcase_add_loop_test(tests, an_image_past_a_limit_is_refused_from_its_header_alone, 0,
                        COUNT(giants));
    tcase_add_test(tests, a_file_that_cannot_be_loaded_is_named_with_the_cause);
    tcase_add_loop_test(tests, each_allocation_of_a_load_may_fail_without_a_leak, 0, 2);
    return "image damage";
}
