// The line reader and its values.
#include "support/suite.h"

#include "base/lines.h"
#include "base/trig.h"
#include "base/values.h"

#include <ascast/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// Lists what was read: each word as `line:column key=text`, or the error.
static const char *list_words(const char *text, size_t length) {
    static asc_error listed;
    asc_lines file;
    if (asc_lines_read(&file, "t", text, length, NULL, &listed)) {
        size_t used = 0;
        listed.message[0] = '\0';
        for (int32_t i = 0; i < file.words.count; i++) {
            const asc_word *word = &file.words.items[i];
            used += snprintf(listed.message + used, sizeof listed.message - used, "[%d:%d %s%s%s]",
                             word->start.line, word->start.column, word->key ? word->key : "",
                             word->key ? "=" : "", word->text);
        }
        asc_lines_free(&file);
    }
    return listed.message;
}

static const char *const texts[][2] = {
    {"", ""},
    {"\xEF\xBB\xBF"
     "a\r\n\r\n\tb \rc",
     "[1:1 a][3:2 b][4:1 c]"},
    {"a#b c=#f # d\n#e", "[1:1 a#b][1:5 c=#f]"},
    {"\"a \\\"b\\\\ \\c #\" \"\"", "[1:1 a \"b\\ \\c #][1:16 ]"},
    {"\"a b\"=\"c d\" e=f=g = h=\"\"", "[1:1 a b=c d][1:13 e=f=g][1:19 =][1:21 h=]"},
    {"\xC3\xA9\xE2\x82\xAC\xC2\xA0x", "[1:1 \xC3\xA9\xE2\x82\xAC][1:4 x]"},
    {"  |\"# | |  # note\r\n||", "[1:3 \"# | ][2:1 ]"},
    {"a \"b\nc\"", "t:1:3: this quote is never closed"},
    {"\"a\\", "t:1:1: this quote is never closed"},
    {"\"a\"b", "t:1:4: expected a space after the closing quote"},
    {"a= 1", "t:1:3: expected a value straight after 'a=', with no space"},
    {" |ab\n|", "t:1:2: this row has no closing |"},
    {"|a| b", "t:1:5: only a comment may follow a row's last |"},
    {"|a\tb|", "t:1:3: a tab in a row has no certain width: use spaces"},
    {"a\n# \xC3\xA9\xE9 ", "t:2:4: byte 0xE9 is not UTF-8 text: save the file as UTF-8"},
    {"\xFF\xFE"
     "a",
     "t:1:1: byte 0xFF is not UTF-8 text: save the file as UTF-8"},
    {"a\xC3", "t:1:2: byte 0xC3 is not UTF-8 text: save the file as UTF-8"},
    {"\"\x1B[2J\"", "t:1:2: control character U+001B is not allowed"},
    {"\xC2\x9B", "t:1:1: control character U+009B is not allowed"},
};

START_TEST(text_splits_into_words_or_is_refused_at_the_fault) {
    ck_assert_str_eq(list_words(texts[_i][0], strlen(texts[_i][0])), texts[_i][1]);
}
END_TEST

START_TEST(utf16_without_a_byte_order_mark_is_refused) {
    ck_assert_str_eq(list_words("a\0b\0", 4),
                     "t:1:2: byte 0x00 is not UTF-8 text: save the file as UTF-8");
}
END_TEST

START_TEST(a_message_keeps_its_cause_and_is_safe_to_print) {
    char name[1000] = {0};
    memset(name, '\x1B', sizeof name - 1);
    asc_error error;
    asc_fail_at(&error, (asc_position){name, 2, 3}, "cut %.1s", "\xC3\xA9");
    ck_assert_ptr_nonnull(strstr(error.message, "?:2:3: cut ?"));
    ck_assert_ptr_null(strchr(error.message, '\x1B'));
}
END_TEST

static const asc_word *word(const char *text) {
    static asc_word made = {.start = {"t", 1, 1}, .text_column = 1};
    made.text = text;
    return &made;
}

START_TEST(a_printed_float_reads_back_exactly) {
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        const uint32_t bits =
            asc_random_bits(&seed) & ~(UINT32_C(1) << 23); // never NaN or infinite
        float written = 0;
        float read = 0;
        char text[32];
        memcpy(&written, &bits, sizeof written);
        snprintf(text, sizeof text, "%.9g", written);
        ck_assert_msg(asc_word_number(word(text), &read, NULL) && read == written, "%s", text);
    }
}
END_TEST

START_TEST(what_is_not_a_finite_number_is_refused) {
    static const char *const bad[] = {"",      "-",   ".",   "1,5",  "1.2.3", "1e",  "e1", "1e39",
                                      "1e999", "nan", "inf", "0x10", "2m",    "--1", "1,"};
    float number = 0;
    for (int i = 0; i < COUNT(bad); i++) {
        ck_assert_msg(!asc_word_number(word(bad[i]), &number, NULL), "%s", bad[i]);
    }
    ck_assert(asc_word_number(word("+.5E+1"), &number, NULL) && number == 5);
}
END_TEST

START_TEST(vectors_and_whole_numbers_keep_to_their_bounds) {
    float numbers[3] = {0, 0, 7};
    ck_assert(asc_word_vector(word("1,-2."), numbers, 2, 3, NULL));
    ck_assert(numbers[0] == 1 && numbers[1] == -2 && numbers[2] == 7);
    ck_assert(!asc_word_vector(word("1"), numbers, 2, 3, NULL));
    ck_assert(!asc_word_vector(word("1,5,2,5"), numbers, 2, 3, NULL));
    ck_assert(!asc_word_vector(word("1,,2"), numbers, 2, 3, NULL));
    int32_t whole = 0;
    ck_assert(asc_word_integer(word("2147483647"), 0, INT32_MAX, &whole, NULL) &&
              whole == INT32_MAX);
    ck_assert(!asc_word_integer(word("2147483648"), 0, INT32_MAX, &whole, NULL));
    ck_assert(!asc_word_integer(word("-1"), 0, 9, &whole, NULL));
    ck_assert(!asc_word_integer(word("1.5"), 0, 9, &whole, NULL));
}
END_TEST

START_TEST(colours_angles_and_keywords_have_their_spellings) {
    asc_colour colour;
    ck_assert(asc_word_colour(word("#1aF"), &colour, NULL));
    ck_assert(colour.r == 0x11 && colour.g == 0xAA && colour.b == 0xFF && colour.a == 0xFF);
    ck_assert(asc_word_colour(word("#12345678"), &colour, NULL));
    ck_assert(colour.r == 0x12 && colour.g == 0x34 && colour.b == 0x56 && colour.a == 0x78);
    static const char *const bad[] = {"",         "#",     "#12", "#12345",
                                      "#1234567", "#123g", "fff", "#123456789"};
    for (int i = 0; i < COUNT(bad); i++) {
        ck_assert_msg(!asc_word_colour(word(bad[i]), &colour, NULL), "%s", bad[i]);
    }
    float radians = 0;
    ck_assert(asc_word_angle(word("South"), &radians, NULL) && asc_direction(radians).y == -1);
    ck_assert(asc_is_keyword("Joint-COLOR", "joint-colour") && asc_is_keyword("colors", "colours"));
    ck_assert(!asc_is_keyword("sn", "sun") && !asc_is_keyword("suns", "sun") &&
              !asc_is_keyword("su", "sun"));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, text_splits_into_words_or_is_refused_at_the_fault, 0, COUNT(texts));
    tcase_add_test(tests, utf16_without_a_byte_order_mark_is_refused);
    tcase_add_test(tests, a_message_keeps_its_cause_and_is_safe_to_print);
    tcase_add_test(tests, a_printed_float_reads_back_exactly);
    tcase_add_test(tests, what_is_not_a_finite_number_is_refused);
    tcase_add_test(tests, vectors_and_whole_numbers_keep_to_their_bounds);
    tcase_add_test(tests, colours_angles_and_keywords_have_their_spellings);
    return "lines";
}
