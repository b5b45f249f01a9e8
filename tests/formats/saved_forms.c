// Each kind of text as people really save it: it means what the clean file does, or where it could
// mean two things, the message names the cause.
#define _POSIX_C_SOURCE 200809L

#include "formats/level_support.h"
#include "formats/saved_kinds.h"
#include "formats/scratch.h"
#include "formats/test_locale.h"

#include <ctype.h>
#include <iconv.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_BYTES = 16384 };

static char *clean;
static int kind;

static void set_up(void) {
    scratch_enter();
}

static void tear_down(void) {
    free(clean);
    scratch_leave();
}

static void choose(int chosen) {
    kind = chosen;
    clean = sample_of(kind);
}

static uint64_t meaning(const char *text) {
    asc_error error;
    const uint64_t hash = meaning_of(kind, text, strlen(text), &error);
    ck_assert_msg(hash != 0, "%s", error.message);
    return hash;
}

static void assert_told(const char *bytes, size_t length, const char *cause) {
    asc_error error;
    ck_assert_msg(meaning_of(kind, bytes, length, &error) == 0, "this was read: %.900s", bytes);
    ck_assert_msg(strstr(error.message, cause) != NULL && strstr(error.message, "№1.txt:") != NULL,
                  "%s", error.message);
}

// Each goes before the text, and replaces the second string by the third throughout.
static const char *const savings[][3] = {
    {"", "\n", "\r\n"},
    {"", "\n", "\r"},
    {"", "\n  ", "\r\n  "},
    {"\xEF\xBB\xBF", "\n", "\n"},
    {"\xEF\xBB\xBF", "\n", "\r\n"},
    {"", "\n", "  \t\n"},
    {"\n \n", "\n", "\n\n \n"},
    {"", "\n  ", "\n\t"},
    {"", "\n  ", "\n"},
    {"", "\n  ", "\n\xC2\xA0\xC2\xA0"},
    {"# note\n", "\n", " # note\n"},
    {"", "colour", "color"},
};

START_TEST(line_endings_marks_and_spare_space_change_nothing) {
    choose(_i % KIND_COUNT);
    const char *const *saving = savings[_i / KIND_COUNT];
    char saved[TEXT_BYTES] = "";
    char *end = stpcpy(saved, saving[0]);
    for (const char *next = clean; *next != '\0';) {
        if (strncmp(next, saving[1], strlen(saving[1])) == 0) {
            end = stpcpy(end, saving[2]);
            next += strlen(saving[1]);
        } else {
            *end++ = *next++;
        }
    }
    ck_assert_uint_eq(meaning(saved), meaning(clean));
}
END_TEST

START_TEST(the_final_newline_changes_nothing) {
    choose(_i);
    const uint64_t expected = meaning(clean);
    *strrchr(clean, '\n') = '\0';
    ck_assert_uint_eq(meaning(clean), expected);
}
END_TEST

// Whether a byte of the sample is outside quotes, rows and comments.
static bool is_bare(const char *byte) {
    const char *start = byte;
    while (start > clean && start[-1] != '\n') {
        start--;
    }
    bool is_quoted = false;
    for (const char *next = start; next < byte; next++) {
        is_quoted ^= *next == '"';
        if (!is_quoted && next[0] == '#' && next[1] == ' ') {
            return false;
        }
    }
    return !is_quoted && start[strspn(start, " \t")] != '|';
}

START_TEST(capitals_and_tabs_between_words_change_nothing) {
    choose(_i);
    char saved[TEXT_BYTES] = "";
    for (size_t i = 0; clean[i] != '\0'; i++) {
        const int changed = clean[i] == ' ' ? '\t' : toupper((unsigned char)clean[i]);
        saved[i] = (char)(is_bare(&clean[i]) ? changed : clean[i]);
    }
    ck_assert_uint_eq(meaning(saved), meaning(clean));
}
END_TEST

// Turkish has a decimal comma, and a capital I that is not the capital of i.
START_TEST(the_hosts_locale_changes_nothing) {
    choose(_i);
    const uint64_t expected = meaning(clean);
    setenv("LOCPATH", LOCALE_FOLDER, 1);
    ck_assert_msg(
        setlocale(LC_ALL, "tr_TR") != NULL,
        "there is no tr_TR locale: install `locales`, then run `meson setup --reconfigure`");
    ck_assert_str_eq(localeconv()->decimal_point, ",");
    ck_assert_uint_eq(meaning(clean), expected);
    asc_map_destroy(read_level(FIELD "LIGHT RADIUS=2.5"));
    assert_refused(FIELD "map tile=8.5", ASC_ERROR_FORMAT, "t:3:1: ", "from 0.1 to 8, not 8.5");
    setlocale(LC_ALL, "C");
}
END_TEST

START_TEST(any_one_decimal_comma_is_named) {
    choose(_i);
    int tried = 0;
    for (char *point = strchr(clean, '.'); point != NULL; point = strchr(point + 1, '.')) {
        if (isdigit((unsigned char)point[1]) && is_bare(point)) {
            *point = ',';
            assert_told(clean, strlen(clean), "not a comma");
            *point = '.';
            tried++;
        }
    }
    ck_assert_int_gt(tried, 0);
}
END_TEST

static const char *const encodings[] = {
    "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "WINDOWS-1252//TRANSLIT", "MACINTOSH//TRANSLIT"};

START_TEST(another_encoding_is_named) {
    choose(_i % KIND_COUNT);
    char saved[TEXT_BYTES] = "";
    char *from = clean, *to = saved;
    size_t left = strlen(clean), room = sizeof saved;
    iconv_t converter = iconv_open(encodings[_i / KIND_COUNT], "UTF-8");
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    ck_assert_uint_eq(left, 0);
    assert_told(saved, sizeof saved - room, "save the file as UTF-8");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, line_endings_marks_and_spare_space_change_nothing, 0,
                        KIND_COUNT * COUNT(savings));
    tcase_add_loop_test(tests, the_final_newline_changes_nothing, 0, KIND_COUNT);
    tcase_add_loop_test(tests, capitals_and_tabs_between_words_change_nothing, 0, KIND_COUNT);
    tcase_add_loop_test(tests, the_hosts_locale_changes_nothing, 0, KIND_COUNT);
    tcase_add_loop_test(tests, any_one_decimal_comma_is_named, 0, KIND_COUNT);
    tcase_add_loop_test(tests, another_encoding_is_named, 0, KIND_COUNT * COUNT(encodings));
    return "saved forms";
}
