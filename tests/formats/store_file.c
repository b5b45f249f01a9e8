// The store in a file: nothing that goes wrong loses what was there.
#define _POSIX_C_SOURCE 200809L

#include "formats/scratch.h"
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/store.h>

#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define SOUND "kit 1\ncount 1\n"
#define BAD_VALUE "kit 1\ncount many\nother 2\n"

enum { NOBODY = 65534 };

static asc_store *store;
static asc_error failure;

static void set_up(void) {
    scratch_enter();
    store = asc_store_create("kit", 1, NULL, NULL);
}

static void tear_down(void) {
    asc_store_destroy(store);
    scratch_leave();
}

static int64_t load_count(const char *path) {
    ck_assert_msg(asc_store_load_into(store, path, &failure) == ASC_OK, "%s", failure.message);
    return asc_store_get_integer(store, "count", 0, 9, 0);
}

static asc_status save_count(const char *path, int64_t count) {
    asc_store_set_integer(store, "count", count, NULL);
    return asc_store_save(store, path, &failure);
}

START_TEST(folders_are_made_on_the_first_save_and_for_the_user_alone) {
    ck_assert(load_count("a/b/kit") == 0 && asc_store_mend(store, "a/b/kit", NULL) == ASC_OK);
    ck_assert_int_eq(count_files("*"), 0);
    ck_assert_int_eq(save_count("a/b/kit", 1), ASC_OK);
    ck_assert_str_eq(file_text("a/b/kit"), SOUND);
    struct stat about;
    ck_assert(stat("a/b", &about) == 0 && (about.st_mode & 0777) == 0700);
    ck_assert_int_eq(count_files("a/b/*"), 1);
}
END_TEST

START_TEST(a_link_stays_a_link_and_its_file_keeps_its_permissions) {
    ck_assert(mkdir("a", 0700) == 0 && symlink("../b/real", "a/kit") == 0);
    ck_assert_int_eq(save_count("a/kit", 2), ASC_OK);
    ck_assert_int_eq(chmod("b/real", 0640), 0);
    ck_assert_int_eq(save_count("a/kit", 1), ASC_OK);
    struct stat about;
    ck_assert(lstat("a/kit", &about) == 0 && S_ISLNK(about.st_mode));
    ck_assert(stat("b/real", &about) == 0 && (about.st_mode & 0777) == 0640);
    ck_assert_str_eq(file_text("b/real"), SOUND);
}
END_TEST

START_TEST(a_damaged_file_is_kept_aside_under_a_free_name) {
    put_file("kit", BAD_VALUE);
    put_file("kit.damaged-1", "earlier");
    load_count("kit");
    ck_assert_int_eq(asc_store_mend(store, "kit", &failure), ASC_ERROR_FORMAT);
    ck_assert_str_eq(failure.message, "kit:2:7: expected a whole number from 0 to 9, not 'many'; "
                                      "the damaged file is kept as kit.damaged-2");
    ck_assert_str_eq(file_text("kit.damaged-1"), "earlier");
    ck_assert_str_eq(file_text("kit.damaged-2"), BAD_VALUE);
    ck_assert_str_eq(file_text("kit"), "kit 1\nother 2\n");
    ck_assert(save_count("kit", 3) == ASC_OK && count_files("*") == 3);
}
END_TEST

START_TEST(a_file_damaged_since_it_was_loaded_is_kept_aside_too) {
    load_count("kit");
    put_file("kit", "\xFF\xFE");
    ck_assert_int_eq(save_count("kit", 1), ASC_OK);
    ck_assert_str_eq(file_text("kit.damaged-1"), "\xFF\xFE");
}
END_TEST

START_TEST(a_newer_file_is_left_alone) {
    put_file("kit", "kit 2\ncount 1\n");
    ck_assert_int_eq(asc_store_load_into(store, "kit", NULL), ASC_ERROR_STATE);
    ck_assert_int_eq(save_count("kit", 3), ASC_ERROR_STATE);
    ck_assert_str_eq(file_text("kit"), "kit 2\ncount 1\n");
    ck_assert_int_eq(count_files("*"), 1);
}
END_TEST

START_TEST(what_cannot_be_read_is_left_alone) {
    ck_assert(mkdir("folder", 0700) == 0 && mkfifo("pipe", 0600) == 0);
    ck_assert_int_eq(symlink("loop", "loop"), 0);
    put_file("huge", SOUND);
    ck_assert_int_eq(truncate("huge", ASC_STORE_MAX_BYTES + 1), 0);
    const char *const paths[] = {"folder", "pipe", "loop", "huge"};
    for (size_t index = 0; index < sizeof paths / sizeof *paths; index++) {
        ck_assert_int_ne(asc_store_load_into(store, paths[index], NULL), ASC_OK);
        ck_assert_int_ne(save_count(paths[index], 3), ASC_OK);
        ck_assert_ptr_nonnull(strstr(failure.message, paths[index]));
    }
    ck_assert_int_eq(count_files("*"), 4);
}
END_TEST

START_TEST(a_file_in_the_folders_place_is_an_error) {
    put_file("a", SOUND);
    ck_assert(load_count("a/kit") == 0 && save_count("a/kit", 3) == ASC_ERROR_FILE);
    ck_assert_str_eq(failure.message, "cannot write a/kit: Not a directory");
    ck_assert_str_eq(file_text("a"), SOUND);
}
END_TEST

START_TEST(a_full_disk_leaves_the_old_file_whole) {
    put_file("kit", SOUND);
    put_file("bad", BAD_VALUE);
    fill_disk(8);
    const asc_status saved = save_count("kit", 3);
    free_disk();
    ck_assert_int_eq(saved, ASC_ERROR_FILE);
    ck_assert_str_eq(file_text("kit"), SOUND);

    // There is room for what is good in it, but not for the copy.
    load_count("bad");
    fill_disk(strlen(BAD_VALUE) - 1);
    asc_store_mend(store, "bad", &failure);
    free_disk();
    ck_assert_ptr_nonnull(strstr(failure.message, "the file stays as it is: cannot keep a copy"));
    ck_assert_str_eq(file_text("bad"), BAD_VALUE);
    ck_assert_int_eq(count_files("*"), 2);
}
END_TEST

static void await_success(pid_t child) {
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && status == 0);
}

START_TEST(a_read_only_file_is_not_replaced) {
    put_file("kit", SOUND);
    ck_assert(chmod("kit", 0444) == 0 && chmod(".", 0777) == 0);
    const pid_t child = fork();
    if (child == 0) {
        // Root may write anything, so the child gives that up.
        const bool is_plain_user = getuid() != 0 || setuid(NOBODY) == 0;
        _exit(!is_plain_user || save_count("kit", 3) != ASC_ERROR_FILE);
    }
    await_success(child);
    ck_assert_str_eq(file_text("kit"), SOUND);
}
END_TEST

// In the second run one of them locks the file, and the others do not.
START_TEST(writers_at_once_never_show_a_torn_file) {
    enum { WRITERS = 3, SAVES = 30 };
    put_file("kit", SOUND);
    pid_t children[WRITERS];
    for (int writer = 0; writer < WRITERS; writer++) {
        children[writer] = fork();
        if (children[writer] == 0) {
            bool is_whole = true;
            for (int save = 0; save < SAVES; save++) {
                is_whole &= writer >= _i || asc_store_lock(store, "kit", NULL) == ASC_OK;
                is_whole &= save_count("kit", writer + 1) == ASC_OK &&
                            strlen(file_text("kit")) == strlen(SOUND);
            }
            asc_store_unlock(store);
            _exit(!is_whole);
        }
    }
    for (int writer = 0; writer < WRITERS; writer++) {
        await_success(children[writer]);
    }
    ck_assert(load_count("kit") > 0 && count_files("*") == 1);
}
END_TEST

START_TEST(writers_that_lock_lose_none_of_each_others_changes) {
    enum { WRITERS = 3, SAVES = 20 };
    pid_t children[WRITERS];
    for (int writer = 0; writer < WRITERS; writer++) {
        children[writer] = fork();
        if (children[writer] == 0) {
            bool is_done = true;
            for (int save = 0; save < SAVES; save++) {
                while (asc_store_lock(store, "new/kit", NULL) != ASC_OK) {
                }
                is_done &= asc_store_load_into(store, "new/kit", NULL) == ASC_OK &&
                           save_count("new/kit", asc_store_get_integer(store, "count", 0, 99, 0) +
                                                     1) == ASC_OK;
                asc_store_unlock(store);
            }
            _exit(!is_done);
        }
    }
    for (int writer = 0; writer < WRITERS; writer++) {
        await_success(children[writer]);
    }
    ck_assert_str_eq(file_text("new/kit"), "kit 1\ncount 60\n");
    ck_assert_int_eq(count_files("new/*"), 1);
}
END_TEST

START_TEST(a_lock_is_refused_while_it_is_held_under_any_name) {
    asc_store *other = asc_store_create("kit", 1, NULL, NULL);
    ck_assert(symlink("kit", "link") == 0 && asc_store_lock(other, "link", NULL) == ASC_OK);
    ck_assert_int_eq(asc_store_lock(store, "kit", &failure), ASC_ERROR_FILE);
    ck_assert_str_eq(failure.message, "cannot lock kit: another program keeps it locked");
    asc_store_destroy(other);
    ck_assert_int_eq(asc_store_lock(store, "kit", NULL), ASC_OK);
}
END_TEST

START_TEST(a_lock_clears_away_what_a_killed_holder_left) {
    put_file("kit.lock", "");
    put_file("kit.locked-1", "kit 1\ncou");
    put_file("kit.locked-2", "");
    ck_assert_int_eq(asc_store_lock(store, "kit", NULL), ASC_OK);
    asc_store_unlock(store);
    ck_assert_int_eq(count_files("*"), 0);
}
END_TEST

static bool load_and_save(const asc_allocator *allocator, asc_error *error) {
    put_file("kit", "kit 1\n\"\ncount 1 # one\n");
    asc_store *other = asc_store_create("kit", 1, allocator, error);
    const bool is_done = other != NULL && asc_store_load_into(other, "kit", error) == ASC_OK &&
                         asc_store_set_text(other, "name", "a b", error) == ASC_OK &&
                         asc_store_save(other, "kit", error) == ASC_OK;
    asc_store_destroy(other);
    ck_assert_ptr_nonnull(strstr(file_text("kit"), "count 1 # one\n"));
    return is_done;
}

START_TEST(want_of_memory_loses_nothing) {
    refuse_each_request(load_and_save);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, folders_are_made_on_the_first_save_and_for_the_user_alone);
    tcase_add_test(tests, a_link_stays_a_link_and_its_file_keeps_its_permissions);
    tcase_add_test(tests, a_damaged_file_is_kept_aside_under_a_free_name);
    tcase_add_test(tests, a_file_damaged_since_it_was_loaded_is_kept_aside_too);
    tcase_add_test(tests, a_newer_file_is_left_alone);
    tcase_add_test(tests, what_cannot_be_read_is_left_alone);
    tcase_add_test(tests, a_file_in_the_folders_place_is_an_error);
    tcase_add_test(tests, a_full_disk_leaves_the_old_file_whole);
    tcase_add_test(tests, a_read_only_file_is_not_replaced);
    tcase_add_loop_test(tests, writers_at_once_never_show_a_torn_file, 0, 2);
    tcase_add_test(tests, writers_that_lock_lose_none_of_each_others_changes);
    tcase_add_test(tests, a_lock_is_refused_while_it_is_held_under_any_name);
    tcase_add_test(tests, a_lock_clears_away_what_a_killed_holder_left);
    tcase_add_test(tests, want_of_memory_loses_nothing);
    return "store file";
}
