// Errors, option structs and memory.
#include "base/error.h"
#include "base/memory.h"
#include "base/options.h"
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/random.h>

#include <string.h>

typedef struct older {
    uint32_t size;
    int32_t first;
} older;

typedef struct current {
    uint32_t size;
    int32_t first, second;
} current;

typedef struct newer {
    current known;
    int32_t third;
} newer;

static void current_init(void *options, size_t size) {
    const current defaults = {0, 1, 2};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

START_TEST(an_older_struct_is_not_overrun_and_gets_defaults_for_the_rest) {
    older theirs[2] = {{0}, {77, 77}};
    current_init(&theirs[0], sizeof(older));
    ck_assert(theirs[0].size == sizeof(older) && theirs[0].first == 1 && theirs[1].size == 77);
    theirs[0].first = 5;
    current ours;
    ck_assert(ASC_READ_OPTIONS(current, ours, &theirs[0], NULL));
    ck_assert(ours.size == sizeof ours && ours.first == 5 && ours.second == 2);
}
END_TEST

START_TEST(a_newer_struct_is_filled_but_refused_with_advice) {
    newer theirs = {.third = 77};
    current_init(&theirs, sizeof theirs);
    ck_assert(theirs.known.size == sizeof theirs && theirs.known.second == 2 && theirs.third == 0);
    current ours;
    asc_error error;
    ck_assert(!ASC_READ_OPTIONS(current, ours, &theirs, &error));
    ck_assert_int_eq(error.status, ASC_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "current_init()"));
}
END_TEST

START_TEST(null_and_unfilled_structs_are_refused) {
    const current zeroes = {0};
    current ours;
    current_init(NULL, sizeof ours);
    ck_assert(!ASC_READ_OPTIONS(current, ours, NULL, NULL));
    ck_assert(!ASC_READ_OPTIONS(current, ours, &zeroes, NULL));
}
END_TEST

START_TEST(a_long_message_is_cut_and_ended) {
    asc_error error;
    ck_assert_int_eq(asc_fail(&error, ASC_ERROR_FILE, "%900s", "x"), ASC_ERROR_FILE);
    ck_assert_uint_eq(strlen(error.message), sizeof error.message - 1);
}
END_TEST

START_TEST(blocks_are_zeroed_and_even_empty_ones_exist) {
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    for (size_t count = 0; count < 40; count++) {
        char *block = asc_allocate(&allocator, count, 3, NULL);
        ck_assert_mem_eq(block, (char[120]){0}, count * 3);
        ck_assert_int_eq(counts.live, 1);
        memset(block, 1, count * 3);
        asc_release(&allocator, block);
    }
}
END_TEST

START_TEST(a_size_that_overflows_never_reaches_the_allocator) {
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    asc_error error;
    ASC_ARRAY(int32_t) array = {0};
    ck_assert_ptr_null(asc_allocate(&allocator, SIZE_MAX / 2 + 2, 2, &error));
    ck_assert_int_eq(error.status, ASC_ERROR_MEMORY);
    ck_assert(!ASC_RESERVE(&allocator, array, INT32_MAX, NULL));
    ck_assert_int_eq(counts.requests, 0);
}
END_TEST

START_TEST(an_array_doubles_and_keeps_its_items_when_refused) {
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    ASC_ARRAY(int32_t) array = {0};
    for (int32_t item = 0; item < 1024; item++) {
        ck_assert(ASC_RESERVE(&allocator, array, 1, NULL));
        array.items[array.count++] = item;
    }
    ck_assert_int_le(counts.requests, 11);
    counts.refuse_one = counts.requests + 1;
    ck_assert(!ASC_RESERVE(&allocator, array, 5000, NULL));
    for (int32_t item = 0; item < 1024; item++) {
        ck_assert_int_eq(array.items[item], item);
    }
    asc_release(&allocator, array.items);
}
END_TEST

// The generator's published outputs for seed 0 start E220A8397B1DCDAF and 6E789E6AA1B965F4.
START_TEST(random_bits_are_the_top_half_of_splitmix64) {
    uint64_t state = 0;
    ck_assert_uint_eq(asc_random_bits(&state), 0xE220A839U);
    ck_assert_uint_eq(asc_random_bits(&state), 0x6E789E6AU);
}
END_TEST

START_TEST(a_callbacks_message_is_copied_unformatted_and_cut_between_characters) {
    asc_error error;
    ck_assert_int_eq(asc_error_set(NULL, ASC_ERROR_FILE, "lost"), ASC_ERROR_FILE);
    ck_assert_int_eq(asc_error_set(&error, ASC_ERROR_STATE, "no 100%s"), ASC_ERROR_STATE);
    ck_assert_int_eq(error.status, ASC_ERROR_STATE);
    asc_error_set(&error, ASC_ERROR_FILE, error.message + 3);
    ck_assert_str_eq(error.message, "100%s");
    asc_error_set(&error, ASC_ERROR_FILE, NULL);
    ck_assert_str_eq(error.message, "");
    char accents[sizeof error.message + 1] = "";
    for (size_t at = 0; at < sizeof error.message; at += 2) {
        memcpy(accents + at, "é", sizeof "é");
    }
    asc_error_set(&error, ASC_ERROR_FILE, accents);
    ck_assert_uint_eq(strlen(error.message), sizeof error.message - 2);
}
END_TEST

START_TEST(no_message_carries_a_control_character_to_the_terminal) {
    static const char name[] = "é\x1b[2J\n\xc2\x9b.level";
    asc_error error;
    asc_fail(&error, ASC_ERROR_FILE, "cannot read '%s'", name);
    ck_assert_str_eq(error.message, "cannot read 'é?[2J?\?.level'");
    asc_error_set(&error, ASC_ERROR_FILE, name);
    ck_assert_str_eq(error.message, "é?[2J?\?.level");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, random_bits_are_the_top_half_of_splitmix64);
    tcase_add_test(tests, an_older_struct_is_not_overrun_and_gets_defaults_for_the_rest);
    tcase_add_test(tests, a_newer_struct_is_filled_but_refused_with_advice);
    tcase_add_test(tests, null_and_unfilled_structs_are_refused);
    tcase_add_test(tests, no_message_carries_a_control_character_to_the_terminal);
    tcase_add_test(tests, a_long_message_is_cut_and_ended);
    tcase_add_test(tests, blocks_are_zeroed_and_even_empty_ones_exist);
    tcase_add_test(tests, a_size_that_overflows_never_reaches_the_allocator);
    tcase_add_test(tests, an_array_doubles_and_keeps_its_items_when_refused);
    tcase_add_test(tests, a_callbacks_message_is_copied_unformatted_and_cut_between_characters);
    return "plumbing";
}
