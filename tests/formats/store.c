// The store as text: values, damage, versions and key bindings.
#define _POSIX_C_SOURCE 200809L

#include "formats/test_locale.h"
#include "support/suite.h"

#include <ascast/steering.h>
#include <ascast/store.h>

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const sizes[] = {"small", "large"};

static asc_store *store;
static asc_input *input, *later;
static asc_error failure;

static asc_input *steering_input(void) {
    asc_input *made = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(made, NULL);
    asc_input_keep_defaults(made);
    return made;
}

static void set_up(void) {
    store = asc_store_create("kit", 2, NULL, NULL);
    input = steering_input();
    later = steering_input();
}

static void tear_down(void) {
    asc_store_destroy(store);
    asc_input_destroy(input);
    asc_input_destroy(later);
}

static asc_status read_text(const char *text) {
    return asc_store_parse_into(store, "k", text, strlen(text), &failure);
}

static void write_and_read(void) {
    ck_assert_int_eq(read_text(asc_store_encode(store, NULL)), ASC_OK);
    ck_assert_msg(asc_store_check(store, &failure) == ASC_OK, "%s", failure.message);
}

static const char *const spellings[] = {
    "kit 2\ncount 3\nshare 0.5\nloud yes\nsize large\n",
    "\xEF\xBB\xBFkit 2\r\ncount 3\r\nshare 0.5\r\nloud yes\r\nsize large",
    "kit 2\rcount 3\rshare 0.5\rloud yes\rsize large\r\r",
    "# mine\n\n KIT\t2 # two\nCount\t\t+3.0 \n\tSHARE 5e-1\nLoud YES\nsize\xC2\xA0\"Large\"\n",
    "kit 1\ncount 9\nsize large\nloud yes\nshare .50\ncount 3\nlater a b c\n",
};

START_TEST(text_reads_the_same_however_it_was_saved) {
    ck_assert_int_eq(read_text(spellings[_i]), ASC_OK);
    for (int round = 0; round < 2; round++) {
        ck_assert_int_eq(asc_store_get_integer(store, "count", 0, 9, 0), 3);
        ck_assert_float_eq(asc_store_get_number(store, "share", 0, 1, 0), 0.5F);
        ck_assert(asc_store_get_switch(store, "loud", false));
        ck_assert_int_eq(asc_store_get_choice(store, "size", sizes, 2, 0), 1);
        ck_assert_str_eq(asc_store_get_text(store, "absent", "usual"), "usual");
        ck_assert_int_eq(asc_store_check(store, NULL), ASC_OK);
        write_and_read();
    }
}
END_TEST

START_TEST(thousands_of_keys_keep_their_own_values_as_others_change_or_go) {
    enum { KEYS = 3000, GONE = -1 };
    char key[16];
    for (int32_t pass = 0; pass < 3; pass++) {
        for (int32_t index = 0; index < KEYS; index++) {
            snprintf(key, sizeof key, "key-%d", (int)index);
            const int32_t changed = index % 3 == 0 ? 2 * index : index;
            if (pass == 2) {
                ck_assert_int_eq(asc_store_get_integer(store, key, 0, INT32_MAX, GONE),
                                 index % 100 == 0 ? GONE : changed);
            } else if (pass == 1 && index % 100 == 0) {
                asc_store_remove(store, key);
            } else if (pass == 0 || changed != index) {
                asc_store_set_integer(store, key, pass == 0 ? index : changed, NULL);
            }
        }
    }
}
END_TEST

START_TEST(comments_and_unknown_keys_stay_where_they_were) {
    read_text("# mine\nkit 1 # old\n\nlater  a \"b\"\nCOUNT 1  # few\ngone 1\ngone 2\n");
    ck_assert_int_eq(asc_store_version(store), 1);
    asc_store_set_integer(store, "count", -7, NULL);
    asc_store_set_switch(store, "loud", false, NULL);
    asc_store_remove(store, "gone");
    ck_assert_str_eq(asc_store_encode(store, NULL),
                     "# mine\nkit 2 # old\n\nlater  a \"b\"\ncount -7  # few\nloud no\n");
    asc_store_remove(store, NULL);
    ck_assert_str_eq(asc_store_encode(store, NULL), "# mine\nkit 2 # old\n\n");
}
END_TEST

START_TEST(numbers_come_back_bit_for_bit_under_a_decimal_comma) {
    setenv("LOCPATH", LOCALE_FOLDER, 1);
    ck_assert_ptr_nonnull(setlocale(LC_ALL, "tr_TR"));
    asc_store_set_number(store, "n", 0.1F, NULL);
    ck_assert_str_eq(asc_store_encode(store, NULL), "kit 2\nn 0.1\n");
    for (uint32_t bits = 0; bits < 0x7F800000; bits += 0x7F800000 / 4001) {
        float number = 0;
        memcpy(&number, &bits, sizeof number);
        asc_store_set_number(store, "n", -number, NULL);
        write_and_read();
        ck_assert(asc_store_get_number(store, "n", -INFINITY, INFINITY, 1) == -number);
    }
    const int64_t largest = (INT64_C(1) << 53) - 1;
    asc_store_set_integer(store, "n", largest, NULL);
    ck_assert_int_eq(asc_store_get_integer(store, "n", 0, INT64_MAX, 0), largest);
    setlocale(LC_ALL, "C");
}
END_TEST

static const char *const texts[] = {"",   "a b", "\"", "\\",       "a\\\" \\",
                                    "#1", "a=b", "|",  "\xC2\xA0é"};

START_TEST(any_printable_text_comes_back) {
    char key[16];
    snprintf(key, sizeof key, "%s.", texts[_i]);
    ck_assert_int_eq(asc_store_set_text(store, key, texts[_i], NULL), ASC_OK);
    write_and_read();
    ck_assert_str_eq(asc_store_get_text(store, key, "usual"), texts[_i]);
}
END_TEST

START_TEST(what_could_not_be_read_back_is_refused) {
    ck_assert_int_eq(asc_store_set_text(store, "a", "two\nlines", NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_store_set_text(store, "\xFF", "b", NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_store_set_text(store, "KIT", "3", NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_store_set_number(store, "a", NAN, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_store_set_integer(store, "a", INT64_MAX, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_store_set_switch(NULL, "a", true, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_store_get_integer(NULL, "a", 0, 9, 4), 4);
    ck_assert_str_eq(asc_store_encode(store, NULL), "kit 2\n");
}
END_TEST

static const struct {
    const char *line, *start;
} damage[] = {
    {"count 10", "k:2:7: expected a whole number from 0 to 9, not '10'"},
    {"count", "k:2:1: expected a space and one value"},
    {"count = 4", "k:2:7: expected a space and one value"},
    {"count=4", "k:2:1: expected a name, a space and a value"},
    {"share 0,5", "k:2:7: expected a number, not '0,5' (write decimals with a point"},
    {"share 1.5", "k:2:7: expected a number from 0 to 1"},
    {"loud maybe", "k:2:6: expected yes or no"},
    {"size huge", "k:2:6: expected one of small, large, not 'huge'"},
    {"name \"open", "k:2:6: this quote is never closed"},
    {"name caf\xE9", "k:2:9: byte 0xE9 is not UTF-8"},
    {"bind.run Q Hyper", "k:2:12: there is no key called 'Hyper'"},
    {"bind.run Right Click", "k:2:10: is 'Right Click' one key or two?"},
    {"bind.run 1 2 3 4 5 6 7 8 9", "k:2:1: expected 1 to 8 keys"},
};

START_TEST(damage_has_a_place_and_costs_only_its_own_line) {
    char text[128];
    snprintf(text, sizeof text, "kit 2\r\n%s\r\ngood 1\r\n", damage[_i].line);
    ck_assert_int_eq(read_text(text), ASC_OK);
    ck_assert_int_eq(asc_store_get_integer(store, "count", 0, 9, 5), 5);
    ck_assert_float_eq(asc_store_get_number(store, "share", 0, 1, 1), 1);
    ck_assert(asc_store_get_switch(store, "loud", true));
    ck_assert_int_eq(asc_store_get_choice(store, "size", sizes, 2, 1), 1);
    asc_store_get_bindings(store, input);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_RUN, 0), ASC_KEY_LEFT_SHIFT);
    ck_assert_int_eq(asc_store_check(store, &failure), ASC_ERROR_FORMAT);
    failure.message[strlen(damage[_i].start)] = '\0';
    ck_assert_str_eq(failure.message, damage[_i].start);
    ck_assert_str_eq(asc_store_encode(store, NULL), "kit 2\ngood 1\n");
}
END_TEST

START_TEST(a_lost_header_is_damage_and_the_values_remain) {
    read_text(_i == 0 ? "good 1" : "kit two\ngood 1");
    ck_assert_int_eq(asc_store_check(store, NULL), ASC_ERROR_FORMAT);
    ck_assert_str_eq(asc_store_encode(store, NULL), "kit 2\ngood 1\n");
}
END_TEST

START_TEST(newer_text_is_refused_and_changes_nothing) {
    read_text("kit 2\ncount 1");
    ck_assert_int_eq(read_text("count 2\nkit 3 more\n{\"odd"), ASC_ERROR_STATE);
    ck_assert_ptr_nonnull(strstr(failure.message, "newer release: it is version 3"));
    ck_assert_str_eq(asc_store_encode(store, NULL), "kit 2\ncount 1\n");
}
END_TEST

START_TEST(only_changed_bindings_are_kept_so_later_defaults_arrive) {
    read_text("kit 2\nbind.left Q\nbind.fly F\n");
    asc_input_unbind(input, ASC_ACTION_JUMP, ASC_KEY_SPACE);
    asc_input_unbind(input, ASC_ACTION_JUMP, ASC_GAMEPAD_A);
    asc_input_unbind(input, ASC_ACTION_RIGHT, ASC_LEFT_STICK_RIGHT);
    asc_input_bind(input, ASC_ACTION_RIGHT, ASC_MOUSE_RIGHT, NULL);
    ck_assert_int_eq(asc_store_set_bindings(store, input, NULL), ASC_OK);
    ck_assert_str_eq(asc_store_encode(store, NULL),
                     "kit 2\nbind.fly F\nbind.right \"D\" \"Right Click\"\nbind.jump none\n");
    asc_input_bind(later, ASC_ACTION_LEFT, 'H', NULL);
    asc_store_get_bindings(store, later);
    ck_assert_int_eq(asc_input_binding(later, ASC_ACTION_LEFT, 2), 'H');
    ck_assert_int_eq(asc_input_binding(later, ASC_ACTION_RIGHT, 1), ASC_MOUSE_RIGHT);
    ck_assert_int_eq(asc_input_binding(later, ASC_ACTION_JUMP, 0), ASC_NONE);
}
END_TEST

START_TEST(a_file_cannot_take_a_locked_key) {
    asc_input_lock(input, ASC_ACTION_JUMP);
    read_text("kit 2\nbind.jump q\n");
    asc_store_get_bindings(store, input);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_JUMP, 0), 'Q');
    asc_input_set_key(input, ASC_KEY_SPACE, true);
    asc_input_tick(input);
    ck_assert(asc_input_is_held(input, ASC_ACTION_JUMP));
}
END_TEST

START_TEST(every_key_comes_back_after_the_right_arrow) {
    asc_input_unbind(input, ASC_ACTION_TURN_RIGHT, ASC_RIGHT_STICK_RIGHT);
    asc_input_keep_defaults(input);
    for (asc_key key = 0; key < ASC_KEY_LIMIT; key++) {
        if (key != ASC_KEY_RIGHT &&
            asc_input_bind(input, ASC_ACTION_TURN_RIGHT, key, NULL) == ASC_OK) {
            asc_store_set_bindings(store, input, NULL);
            asc_input_unbind(input, ASC_ACTION_TURN_RIGHT, key);
            write_and_read();
            asc_store_get_bindings(store, input);
            ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_TURN_RIGHT, 1), key);
            asc_input_unbind(input, ASC_ACTION_TURN_RIGHT, key);
        }
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, text_reads_the_same_however_it_was_saved, 0,
                        sizeof spellings / sizeof *spellings);
    tcase_add_test(tests, thousands_of_keys_keep_their_own_values_as_others_change_or_go);
    tcase_add_test(tests, comments_and_unknown_keys_stay_where_they_were);
    tcase_add_test(tests, numbers_come_back_bit_for_bit_under_a_decimal_comma);
    tcase_add_loop_test(tests, any_printable_text_comes_back, 0, sizeof texts / sizeof *texts);
    tcase_add_test(tests, what_could_not_be_read_back_is_refused);
    tcase_add_loop_test(tests, damage_has_a_place_and_costs_only_its_own_line, 0,
                        sizeof damage / sizeof *damage);
    tcase_add_loop_test(tests, a_lost_header_is_damage_and_the_values_remain, 0, 2);
    tcase_add_test(tests, newer_text_is_refused_and_changes_nothing);
    tcase_add_test(tests, only_changed_bindings_are_kept_so_later_defaults_arrive);
    tcase_add_test(tests, a_file_cannot_take_a_locked_key);
    tcase_add_test(tests, every_key_comes_back_after_the_right_arrow);
    return "store";
}
