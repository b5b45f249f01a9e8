// What follows game time: animations, timers, impulses and lifetimes.
#include "boards.h"

#include <string.h>

static char calls[32];

static void note(void *letter, asc_id timer) {
    (void)timer;
    calls[strlen(calls)] = *(const char *)letter;
}

static void note_and_cancel(void *letter, asc_id timer) {
    note(letter, timer);
    ck_assert(asc_stage_cancel(stage, timer));
    ck_assert_int_eq(asc_stage_step(stage, TICK, NULL), ASC_ERROR_STATE);
    asc_stage_add_timer(stage, 0, 0, note, "n", NULL);
}

static asc_id add_letters(void) {
    return asc_stage_add_animation(stage, ART("a", "b", "c"), (float[]){0.1F, 0.2F}, 2, NULL);
}

START_TEST(each_frame_shows_for_its_own_delay_and_a_loop_comes_round) {
    const asc_id letters = add_letters(), sprite = entity(show(ART("x"), 0, 0))->sprite;
    for (int32_t tick = 0; tick < 300; tick++) {
        asc_stage_play(stage, sprite, letters, ASC_PLAY_LOOP);
        const char expected[] = {"abbcc"[tick / 6 % 5], '\n', 0};
        expect_picture(expected);
        run_ticks(1);
    }
    asc_stage_step(stage, 20.35F, NULL);
    expect_picture("c\n");
}
END_TEST

START_TEST(played_once_it_ends_on_its_last_frame) {
    const asc_id letters = add_letters(), sprite = entity(show(ART("x"), 0, 0))->sprite;
    asc_stage_play(stage, sprite, letters, ASC_PLAY_ONCE);
    run_ticks(29);
    ck_assert_int_eq(asc_stage_current_animation(stage, sprite), letters);
    run_ticks(1);
    ck_assert_int_eq(asc_stage_current_animation(stage, sprite), ASC_NONE);
    expect_picture("c\n");
}
END_TEST

START_TEST(an_animation_can_be_cancelled_carried_on_and_restarted) {
    const asc_id letters = add_letters(), sprite = entity(show(ART("x"), 0, 0))->sprite;
    const asc_id capitals =
        asc_stage_add_animation(stage, ART("A", "B", "C"), &(float){0.2F}, 1, NULL);
    asc_stage_play(stage, sprite, letters, ASC_PLAY_LOOP);
    run_ticks(6 + 10);
    asc_stage_stop(stage, sprite);
    run_ticks(100);
    expect_picture("b\n");
    asc_stage_play(stage, sprite, capitals, ASC_PLAY_CARRY_ON);
    run_ticks(1);
    expect_picture("B\n");
    run_ticks(1);
    expect_picture("C\n");
    asc_stage_play(stage, sprite, capitals, ASC_PLAY_RESTART);
    expect_picture("A\n");
}
END_TEST

START_TEST(timers_run_in_time_order_however_the_time_is_divided) {
    static const int32_t step_counts[] = {1, 7, 60, 1000};
    memset(calls, 0, sizeof calls);
    asc_stage_add_timer(stage, 0.25F, 0.25F, note, "r", NULL);
    asc_stage_add_timer(stage, 0.6F, 0, note, "b", NULL);
    asc_stage_add_timer(stage, 0.1F, 0, note, "a", NULL);
    asc_stage_cancel(stage, asc_stage_add_timer(stage, 0.2F, 0, note, "x", NULL));
    for (int32_t step = 0; step < step_counts[_i]; step++) {
        asc_stage_step(stage, 1.0F / (float)step_counts[_i], NULL);
    }
    ck_assert_str_eq(calls, "arrbrr");
    ck_assert_double_eq_tol(asc_stage_time(stage), 1, 1e-6);
}
END_TEST

START_TEST(a_callback_may_cancel_itself_and_add_a_timer_for_the_next_step) {
    memset(calls, 0, sizeof calls);
    const asc_id timer = asc_stage_add_timer(stage, 0, 0.001F, note_and_cancel, "c", NULL);
    run_ticks(1);
    ck_assert_str_eq(calls, "c");
    ck_assert(!asc_stage_cancel(stage, timer));
    run_ticks(5);
    ck_assert_str_eq(calls, "cn");
}
END_TEST

START_TEST(an_impulse_waits_spreads_and_can_be_cut_short) {
    const asc_id id = show(NULL, 0, 0);
    asc_stage_push(stage, id, (asc_vec2){5, 0}, 0.1F, 0, NULL);
    const asc_id spread = asc_stage_push(stage, id, (asc_vec2){0, 60}, 0.1F, 1, NULL);
    run_ticks(5);
    ck_assert(entity(id)->velocity.x == 0 && entity(id)->velocity.y == 0);
    run_ticks(1 + 20);
    ck_assert(asc_stage_cancel(stage, spread));
    run_ticks(60);
    ck_assert_float_eq(entity(id)->velocity.x, 5);
    ck_assert_float_eq_tol(entity(id)->velocity.y, 20, 1e-3);
}
END_TEST

START_TEST(an_entity_ends_with_its_lifetime_and_takes_its_impulses_along) {
    const asc_id id = show(NULL, 0, 0);
    const asc_id impulse = asc_stage_push(stage, id, (asc_vec2){5, 0}, 1, 0, NULL);
    entity(id)->lifetime = 0.5F;
    run_ticks(29);
    ck_assert_ptr_nonnull(entity(id));
    run_ticks(1);
    ck_assert_ptr_null(entity(id));
    const asc_id successor = show(NULL, 0, 0);
    run_ticks(60);
    ck_assert_float_eq(entity(successor)->velocity.x, 0);
    ck_assert(!asc_stage_cancel(stage, impulse));
}
END_TEST

const char *add_tests(TCase *tests) {
    use_fresh_stage(tests);
    tcase_add_test(tests, each_frame_shows_for_its_own_delay_and_a_loop_comes_round);
    tcase_add_test(tests, played_once_it_ends_on_its_last_frame);
    tcase_add_test(tests, an_animation_can_be_cancelled_carried_on_and_restarted);
    tcase_add_loop_test(tests, timers_run_in_time_order_however_the_time_is_divided, 0, 4);
    tcase_add_test(tests, a_callback_may_cancel_itself_and_add_a_timer_for_the_next_step);
    tcase_add_test(tests, an_impulse_waits_spreads_and_can_be_cut_short);
    tcase_add_test(tests, an_entity_ends_with_its_lifetime_and_takes_its_impulses_along);
    return "stage time";
}
