// The limits on text: past each there is a refusal, under a cap on memory and time, and below them
// memory grows with the job.
#define _POSIX_C_SOURCE 200809L

#include "formats/level_support.h"
#include "support/budget.h"

#include <ascast/script.h>
#include <ascast/store.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ART FIELD "art a\n"
#define ROOM "ascast 1\nroom\n"
#define SHEET ART "glyphs\n|a|\nend\nsheet s art=a\n"
#define X16 "xxxxxxxxxxxxxxxx"
#define X256 X16 X16 X16 X16 X16 X16 X16 X16 X16 X16 X16 X16 X16 X16 X16 X16

enum { MEBIBYTE = 1 << 20, MOST_SECONDS = 5 };

// `head`, then `line` `count` times with its number for any %d, then `tail`.
typedef struct recipe {
    const char *head, *line;
    int count;
    const char *tail;
} recipe;

static char *write_text(recipe made) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    fputs(made.head, stream);
    for (int i = 0; i < made.count; i++) {
        fprintf(stream, made.line, i);
    }
    fputs(made.tail, stream);
    fclose(stream);
    return text;
}

static const struct {
    recipe level;
    const char *where, *cause;
    size_t mebibytes; // the cap: 4, unless the limit is passed only after sound work
} excesses[] = {
    {{FIELD, "#" X256 "\n", ASC_LEVEL_MAX_BYTES / 256, ""}, "t:1:1: ", "bytes of text", 4},
    {{FIELD "thing t", " a=b", 255, ""}, "t:3:1025: ", "256 words", 4},
    {{FIELD "thing ", "a", 513, ""}, "t:3:7: ", "512 bytes", 4},
    {{FIELD "thing t ", "a", 65, "=1"}, "t:3:9: ", "name may have at most 64 bytes", 4},
    {{FIELD, "include self.level", 1, ""}, "self.level:1:9: ", "nested at most 16", 4},
    {{FIELD, "include empty.level\n", 1025, ""}, "t:1027:9: ", "1024 includes", 4},
    {{FIELD, "include fan.level", 1, ""}, "fan3.level:", "1024 includes", 4},
    {{FIELD, "group\n", 17, ""}, "t:19:1: ", "blocks may be nested at most 16", 4},
    {{FIELD "prop p\nend\n", "prop p\nplace p\nend\n", 17, ""}, "t:54:1: ", "props may be", 4},
    {{FIELD, "zone z%d\n", 4097, ""}, "t:4099:1: ", "4096 definitions", 4},
    {{FIELD, "thing t repeat=1e30,1e30 step=0,0", 1, ""}, "t:3:1: ", "200000 pieces", 4},
    {{SHEET, "sprite s repeat=200001 step=0,0", 1, ""}, "t:8:1: ", "200000 pieces", 4},
    {{FIELD "prop p\nend\n", "prop p\nplace p repeat=99 step=0,0\nend\n", 9, ""},
     "t:12:1: ",
     "pieces",
     4},
    {{ROOM "put . thing t repeat=150000 step=0,0\n", "|..|\n", 1, "end"}, "t:3:7: ", "pieces", 32},
    {{FIELD "thing t repeat=199990 step=0,0\nroom\n", "put a box\n", 11, "end"},
     "t:14:7: ",
     "pieces",
     32},
    {{FIELD, "area at=1e30,0 size=1,1", 1, ""}, "t:3:1: ", "2048 tiles", 4},
    {{FIELD, "area size=2049,1", 1, ""}, "t:3:1: ", "2048 tiles", 4},
    {{FIELD, "map size=1e9,1e9", 1, ""}, "t:3:1: ", "2048", 4},
    {{ROOM "|", ".", 2049, "|\nend"}, "t:3:1: ", "2048 tiles", 4},
    {{ROOM, "|.|\n", 2049, "end"}, "t:3:1: ", "2048 tiles", 4},
    {{"ascast 1\n", "area at=0,0@%d0 size=1,1\n", 5, ""}, "t:6:1: ", "storeys", 4},
    {{"ascast 1\n", "area size=2048,2048\n", 5, ""}, "t:6:1: ", "tiles in its rooms", 4},
    {{"ascast 1\narea size=99,99\n", "light at=50,50@2 radius=99\n", 50000, ""},
     "t:1:1: ",
     "baking the light",
     64},
    {{ART, "glyphs\n|a|\n", 257, "end"}, "t:516:1: ", "256 frames", 4},
    {{ART "glyphs\n|x", X256, 1, "|\nend"}, "t:5:1: ", "256 columns and rows", 4},
    {{ART "glyphs\n", "|a|\n", 257, "end"}, "t:5:1: ", "256 columns and rows", 4},
    {{ART "glyphs\n|a", "\xCC\xB8", 8, "|\nend"}, "t:5:2: ", "16 bytes, with its accents", 4},
};

static void assert_past_limit(const char *text, const char *where, const char *cause,
                              size_t mebibytes) {
    budget counts;
    const asc_allocator capped = capped_allocator(&counts, mebibytes * MEBIBYTE, MOST_SECONDS);
    asc_error error = {0};
    ck_assert_ptr_null(try_level(text, &capped, &error));
    ck_assert_msg(error.status == ASC_ERROR_LIMIT && strstr(error.message, cause) != NULL &&
                      strncmp(error.message, where, strlen(where)) == 0,
                  "expected %s %s, got %s (%d)", where, cause, error.message, error.status);
    ck_assert_int_eq(counts.live, 0);
}

START_TEST(a_level_that_asks_for_too_much_is_refused) {
    char *text = write_text(excesses[_i].level);
    assert_past_limit(text, excesses[_i].where, excesses[_i].cause, excesses[_i].mebibytes);
    free(text);
}
END_TEST

// The art is just over half of the limit.
START_TEST(each_use_of_art_counts_towards_the_limit) {
    enum { SIDE = ASC_ART_MAX_SIDE, FRAMES = ASC_LEVEL_MAX_CELLS / (2 * SIDE * SIDE) + 1 };
    const char *use = _i == 0 ? "end\nsheet s art=a" : "end\nmaterial m pattern=a";
    char *frame = write_text((recipe){"glyphs\n", "|" X256 "|\n", SIDE, ""});
    char *text = write_text((recipe){ART, frame, FRAMES, use});
    assert_past_limit(text, "t:8486:1: ", "cells of art", 64);
    free(text);
    free(frame);
}
END_TEST

START_TEST(a_script_or_settings_that_never_end_are_refused) {
    budget counts;
    const asc_allocator capped = capped_allocator(&counts, (size_t)33 * MEBIBYTE, MOST_SECONDS);
    asc_error error = {0};
    ck_assert_ptr_null(asc_script_load("/dev/zero", &capped, &error));
    ck_assert_msg(strstr(error.message, "longer than 16777216 bytes"), "%s", error.message);
    const asc_level_options options = {sizeof options, .allocator = &capped};
    ck_assert_ptr_null(asc_level_load("/dev/zero", &options, &error));
    ck_assert_msg(strstr(error.message, "8388608 bytes of text"), "%s", error.message);
    char *text = write_text((recipe){"", X256, ASC_STORE_MAX_BYTES / 256, "\n"});
    asc_store *store = asc_store_create("kind", 1, &capped, NULL);
    ck_assert_int_eq(asc_store_parse_into(store, "t", text, strlen(text), NULL), ASC_ERROR_LIMIT);
    asc_store_destroy(store);
    free(text);
}
END_TEST

START_TEST(settings_full_of_bad_values_are_passed_over_once) {
    char *text = write_text((recipe){"kind 1\nx 7\n", "x\n", ASC_STORE_MAX_BYTES / 2 - 9, ""});
    budget counts;
    const asc_allocator capped = capped_allocator(&counts, (size_t)128 * MEBIBYTE, MOST_SECONDS);
    asc_store *store = asc_store_create("kind", 1, &capped, NULL);
    ck_assert_int_eq(asc_store_parse_into(store, "t", text, strlen(text), NULL), ASC_OK);
    ck_assert_int_eq(asc_store_get_integer(store, "x", 0, 9, 0), 7);
    asc_store_destroy(store);
    free(text);
}
END_TEST

// Each is at its usual size.
static const recipe jobs[] = {
    {"ascast 1\n", "area at=%d,0 size=1,64\n", 100, ""},
    {ROOM, "|..##....##......|\n", 100, "end"},
    {SHEET, "sprite s at=5,5\n", 1000, ""},
    {FIELD, "thing t at=5,5 number=%d\n", 1000, ""},
    {FIELD, "light at=5,5@3\n", 10, ""},
    {FIELD, "include top.level\n", 100, ""},
    {ART, "glyphs\n|" X256 "|\n", 25, "end"},
};

static size_t peak_of(recipe level) {
    char *text = write_text(level);
    budget counts = {0};
    const asc_allocator counted = budget_allocator(&counts);
    asc_error error = {0};
    asc_map *map = try_level(text, &counted, &error);
    ck_assert_msg(map != NULL, "%s", error.message);
    asc_map_destroy(map);
    free(text);
    return counts.peak;
}

// Arrays double, so one of ten times the items may have 16 times the room.
START_TEST(memory_grows_with_the_job) {
    recipe tenfold = jobs[_i];
    tenfold.count *= 10;
    ck_assert_uint_le(peak_of(tenfold), 16 * peak_of(jobs[_i]));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_level_that_asks_for_too_much_is_refused, 0, COUNT(excesses));
    tcase_add_loop_test(tests, each_use_of_art_counts_towards_the_limit, 0, 2);
    tcase_add_test(tests, a_script_or_settings_that_never_end_are_refused);
    tcase_add_test(tests, settings_full_of_bad_values_are_passed_over_once);
    tcase_add_loop_test(tests, memory_grows_with_the_job, 0, COUNT(jobs));
    return "level limits";
}
