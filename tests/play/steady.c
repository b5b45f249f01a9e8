// Counts what the game's whole frame asks of the heap, by standing in front of glibc's allocator.
#include "flow/flow.h"
#include "rules/model/queries.h"
#include "screens_player.h"
#include "support/suite.h"

#include <stdlib.h>

enum { SECOND = ASC_TICKS_PER_SECOND, SEED = 1 };

void *glibc_malloc(size_t size) __asm__("__libc_malloc");
void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *glibc_realloc(void *block, size_t size) __asm__("__libc_realloc");

static volatile int32_t requests;

void *malloc(size_t size) {
    requests++;
    return glibc_malloc(size);
}

void *calloc(size_t nmemb, size_t size) {
    requests++;
    return glibc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    requests++;
    return glibc_realloc(ptr, size);
}

// Check allocates for each assertion that passes, so there are none in these.
static bool hold(asc_key key, int32_t ticks) {
    asc_input_set_key(asc_app_input(played->app), key, true);
    bool is_well = true;
    for (int32_t tick = 0; tick < 2 * ticks; tick++) {
        if (tick == ticks) {
            asc_input_set_key(asc_app_input(played->app), key, false);
        }
        is_well = is_well && asc_app_step(played->app, 1.0 / SECOND, NULL) == ASC_OK;
    }
    return is_well;
}

// Space fires the weapon or switches the torch, and Tab opens the plan or shuts it.
static bool play_about(void) {
    return hold('W', SECOND) && hold('S', SECOND) && hold(ASC_KEY_SPACE, SECOND) &&
           hold(ASC_KEY_LEFT, 3 * SECOND) && hold(ASC_KEY_SPACE, SECOND) && hold('C', 1) &&
           hold(ASC_KEY_TAB, 2) && hold(ASC_KEY_TAB, 2);
}

// A search that meets new ground may allocate, so nobody is left to make one.
static void send_the_shoppers_home(void) {
    for (asc_id id; (id = run_next(played->run, FAMILY_SHOPPER, ASC_NONE)) != ASC_NONE;) {
        asc_simulation_remove_actor(played->run->simulation, id);
    }
}

START_TEST(doing_the_same_things_again_allocates_nothing) {
    launch(
        &(options){.skips_title = true, .setup = {SEED, DIFFICULTY_NORMAL, true, (game_mode)_i}});
    ck_assert_int_gt(requests, 0);
    ck_assert(play_about());
    send_the_shoppers_home();
    const int32_t tick = played->run->state.tick;
    requests = 0;
    const bool has_played = play_about();
    const int32_t made = requests;
    ck_assert(has_played && played->run->state.tick > tick + 10 * SECOND);
    ck_assert_int_eq(made, 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, home_enter, home_leave);
    tcase_add_loop_test(tests, doing_the_same_things_again_allocates_nothing, 0, MODE_COUNT);
    return "steady";
}
