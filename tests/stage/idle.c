// A still menu whose stage says when to draw.
#include "boards.h"

#include <ascast/platform.h>

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)command;
    const asc_status status = asc_stage_step(stage, TICK, error);
    if (asc_stage_has_changed(stage, asc_app_cells(app, ASC_VIEW_LAYER))) {
        asc_app_redraw(app);
    }
    return status;
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    (void)view;
    (void)error;
    ++*(int32_t *)asc_app_user(app);
    asc_stage_draw(stage, asc_app_cells(app, ASC_VIEW_LAYER));
    return ASC_OK;
}

static void run_frames(asc_app *app, int32_t count) {
    while (count-- > 0) {
        ck_assert_int_eq(asc_app_step(app, 1.0 / 60, NULL), ASC_OK);
    }
}

START_TEST(an_idle_scene_draws_nothing_and_a_blinking_one_draws_each_blink) {
    asc_display_options options;
    asc_display_options_init(&options, sizeof options);
    options.kind = ASC_DISPLAY_NONE;
    int32_t draws = 0;
    asc_app *app = asc_app_create(tick, draw, &draws, &options, NULL);
    asc_app_set_mode(app, ASC_APP_STILL_MENU);
    const asc_art *art = ART(">", "-");
    const asc_id cursor = show(art, 1, 1);
    run_frames(app, 5);
    draws = 0;
    run_frames(app, 600);
    ck_assert_int_eq(draws, 0);
    asc_stage_play(stage, entity(cursor)->sprite,
                   asc_stage_add_animation(stage, art, &(float){0.5F}, 1, NULL), ASC_PLAY_LOOP);
    run_frames(app, 615);
    ck_assert_int_eq(draws, 20);
    asc_app_destroy(app);
}
END_TEST

const char *add_tests(TCase *tests) {
    use_fresh_stage(tests);
    tcase_add_test(tests, an_idle_scene_draws_nothing_and_a_blinking_one_draws_each_blink);
    return "stage idle";
}
