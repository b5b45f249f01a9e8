// What the bytes from a terminal mean.
#include "platform/terminal/decoder.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_BYTES = 4096 };

static void describe(char *text, const terminal_report *report) {
    static const char *const kinds[] = {"",      "",       "mouse:",     "focus",
                                        "flags", "status", "attributes", "colour"};
    static const char *const changes[] = {"", "", "*", "^"};
    const char *name = asc_key_name(report->key);
    char place[32] = "";
    if (report->kind == REPORT_MOUSE) {
        snprintf(place, sizeof place, "@%d,%d", report->column, report->row);
    } else if (report->kind == REPORT_FOCUS || report->kind == REPORT_KEY_FLAGS) {
        snprintf(place, sizeof place, "=%d", report->value);
    }
    const size_t used = strlen(text);
    snprintf(text + used, TEXT_BYTES - used, "%s%s%s%s%s%s ", kinds[report->kind],
             report->modifiers & WITH_CONTROL ? "ctrl+" : "",
             report->modifiers & WITH_SHIFT ? "shift+" : "",
             report->key == ASC_NONE ? "?" : (name != NULL ? name : ""), changes[report->change],
             place);
}

static void feed(terminal_decoder *decoder, const char *bytes, size_t size, char *text) {
    for (size_t index = 0; index < size; index++) {
        terminal_report reports[MOST_REPORTS_A_BYTE];
        const int32_t count = asc_decode_byte(decoder, (uint8_t)bytes[index], reports);
        for (int32_t report = 0; report < count; report++) {
            describe(text, &reports[report]);
        }
    }
}

#define SEVENTY_DIGITS "1111111111111111111111111111111111111111111111111111111111111111111111"

// A repeat is marked *, and a release ^.
static const char *const samples[][2] = {
    {"w W!\r\t\x7f", "W Space shift+W shift+1 Enter Tab Backspace "},
    {"\x03\x1a\x1c", "ctrl+C ctrl+Z ctrl+\\ "},
    {"\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D", "Up Down shift+Right ctrl+Left "},
    {"\x1b[H\x1b[4~\x1b[3~\x1b[5~\x1b[6;2~", "Home End Delete Page Up shift+Page Down "},
    {"\x1bOP\x1bOR\x1b[15~\x1b[17~\x1b[24~\x1b[[B", "F1 F3 F5 F6 F12 F2 "},
    {"\x1b\x1b[A\x1bq", "Esc Up Esc Q "},
    {"é€😀a", "? ? ? A "},
    {"\xc3w\xff\x80s", "W S "},
    {"\x1b[119u\x1b[119;1:2u\x1b[119;1:3u", "W W* W^ "},
    {"\x1b[122::119u\x1b[122:90:119;2u\x1b[1094::119u", "W shift+W W "},
    {"\x1b[119;193u\x1b[27u\x1b[1;129:3A", "W Esc Up^ "},
    {"\x1b[57441;2u\x1b[57448;1:3u\x1b[57414u", "shift+Left Shift Right Ctrl^ Pad Enter "},
    {"\x1b[<0;1;1M\x1b[<2;80;24m", "mouse:Click@0,0 mouse:Right Click^@79,23 "},
    {"\x1b[<35;300;2M\x1b[<32;3;4M\x1b[<69;1;1M",
     "mouse:?@299,1 mouse:?@2,3 mouse:Wheel Down@0,0 "},
    {"\x1b[I\x1b[O", "focus=1 focus=0 "},
    {"\x1b[?15u\x1b[0n\x1b[?62;1;4;6;22c", "flags=15 status attributes "},
    {"\x1bP1$r0;48:2::1:2:3m\x1b\\\x1bP1$r0;48;5;16m\x1b\\", "colour "},
    {"\x1b[200~wasd\r\x1b[A\x1b[201\x1b\x1b[201~e", "E "},
    {"\x1b[12;40R\x1b[1;1R\x1b[>1;2c\x1b[?2026;2$y\x1b[99~\x1b[<0;0;0M\x1b[Mwwwe", "E "},
    {"\x1b]11;rgb:0/0/0\a\x1b_Gw\x1b\\e", "E "},
    {"\x1b[" SEVENTY_DIGITS "A\x1b[99999999999u\x1bP" SEVENTY_DIGITS "w\x1b\\e", "E "},
    {"\x1b[1;\x1b[B", "Down "},
};
enum { SAMPLE_COUNT = sizeof samples / sizeof *samples };

static uint32_t next_number(uint32_t *seed) {
    *seed = *seed * 1664525U + 1013904223U;
    return *seed >> 16;
}

START_TEST(each_sample_means_what_its_protocol_says) {
    terminal_decoder decoder = {0};
    char text[TEXT_BYTES] = "";
    feed(&decoder, samples[_i][0], strlen(samples[_i][0]), text);
    ck_assert_str_eq(text, samples[_i][1]);
    ck_assert(asc_decoder_patience(&decoder) == 0);
}

// A pause that is shorter than the decoder's patience is all that a split amounts to.
START_TEST(any_run_of_samples_split_at_any_byte_decodes_the_same) {
    uint32_t seed = 1;
    for (int round = 0; round < 100; round++) {
        const char *const *first = samples[next_number(&seed) % SAMPLE_COUNT];
        const char *const *second = samples[next_number(&seed) % SAMPLE_COUNT];
        char bytes[TEXT_BYTES];
        char expected[TEXT_BYTES];
        const size_t size = (size_t)snprintf(bytes, sizeof bytes, "%s%s", first[0], second[0]);
        snprintf(expected, sizeof expected, "%s%s", first[1], second[1]);
        for (size_t split = 0; split <= size; split++) {
            terminal_decoder decoder = {0};
            char text[TEXT_BYTES] = "";
            feed(&decoder, bytes, split, text);
            if (asc_decoder_patience(&decoder) < 0.03) {
                ck_assert_int_eq(asc_decoder_give_up(&decoder).kind, REPORT_NOTHING);
            }
            feed(&decoder, bytes + split, size - split, text);
            ck_assert_str_eq(text, expected);
        }
    }
}

START_TEST(after_a_silence_a_lone_escape_is_the_key_and_half_a_sequence_is_nothing) {
    terminal_decoder decoder = {0};
    char text[TEXT_BYTES] = "";
    feed(&decoder, "\x1b", 1, text);
    ck_assert_int_eq(asc_decoder_give_up(&decoder).key, ASC_KEY_ESCAPE);
    feed(&decoder, "\x1b[1", 3, text);
    ck_assert_int_eq(asc_decoder_give_up(&decoder).kind, REPORT_NOTHING);
    feed(&decoder, "a", 1, text);
    ck_assert_str_eq(text, "A ");
}

START_TEST(noise_gives_only_keys_that_exist) {
    static const char likely[] = "\x1b\x1b\x1b[[[O<?;;::0123456789~uMmAP\\";
    terminal_decoder decoder = {0};
    uint32_t seed = 2;
    int wrong = 0;
    for (int index = 0; index < 1000000; index++) {
        const uint32_t number = next_number(&seed);
        const uint8_t byte = number % 8 == 0 ? (uint8_t)(number >> 3)
                                             : (uint8_t)likely[(number >> 3) % sizeof likely];
        terminal_report reports[MOST_REPORTS_A_BYTE];
        for (int32_t count = asc_decode_byte(&decoder, byte, reports); count-- > 0;) {
            const terminal_report *report = &reports[count];
            wrong += report->kind == REPORT_KEY && report->key != ASC_NONE &&
                     asc_key_name(report->key) == NULL;
            wrong += report->column < 0 || report->row < 0;
        }
        if (index % 500 == 0) {
            asc_decoder_give_up(&decoder);
        }
    }
    ck_assert_int_eq(wrong, 0);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_sample_means_what_its_protocol_says, 0, SAMPLE_COUNT);
    tcase_add_test(tests, any_run_of_samples_split_at_any_byte_decodes_the_same);
    tcase_add_test(tests, after_a_silence_a_lone_escape_is_the_key_and_half_a_sequence_is_nothing);
    tcase_add_test(tests, noise_gives_only_keys_that_exist);
    return "terminal-decoder";
}
