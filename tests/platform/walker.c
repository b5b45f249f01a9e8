// The callbacks are those of any program, with the counting added.
#include "walker.h"

#include "support/level_text.h"

#include <check.h>

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    walker *walk = asc_app_user(app);
    walk->ticks++;
    walk->shots += asc_input_was_pressed(asc_app_input(app), walk->fire);
    if (walk->ticks == walk->last_tick) {
        asc_app_quit(app);
    }
    return asc_controller_step(&walk->player, walk->ticks == walk->failing_tick ? NULL : walk->map,
                               command, error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    walker *walk = asc_app_user(app);
    view->eye = asc_controller_eye(&walk->player, asc_app_blend(app), 1);
    walk->frames++;
    walk->last_view = *view;
    return asc_renderer_draw(asc_app_renderer(app), walk->map, view,
                             asc_app_cells(app, ASC_VIEW_LAYER), error);
}

void walker_start(walker *walk, int32_t kind, int32_t width, int32_t height) {
    asc_error error = {0};
    asc_display_options options;
    asc_display_options_init(&options, sizeof options);
    options.kind = kind;
    options.width = width;
    options.height = height;
    options.title = "walker";
    *walk = (walker){
        .map = map_of("ascast 1\nmap tile=4\narea size=100,100\nmark spawn at=50,50 yaw=east\n"),
        .app = asc_app_create(tick, draw, walk, &options, &error)};
    ck_assert_msg(walk->map != NULL && walk->app != NULL, "%s", error.message);
    asc_controller_init(&walk->player, sizeof walk->player);
    asc_steering_go_to(asc_app_steering(walk->app), &walk->player, walk->map, "spawn", &error);
    walk->fire =
        asc_input_add_actions(asc_app_input(walk->app), &(asc_action){.name = "fire"}, 1, &error);
    asc_input_bind(asc_app_input(walk->app), walk->fire, ASC_MOUSE_LEFT, &error);
    ck_assert_msg(error.status == ASC_OK, "%s", error.message);
}

void walker_end(walker *walk) {
    asc_app_destroy(walk->app);
    asc_map_destroy(walk->map);
}
