#include <ascast/platform.h>
#include <stdio.h>
static asc_map *map;

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    return asc_controller_step(asc_app_user(app), map, command, error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    view->eye = asc_controller_eye(asc_app_user(app), asc_app_blend(app), 1);
    return asc_renderer_draw(asc_app_renderer(app), map, view, asc_app_cells(app, 0), error);
}

int main(int count, char **arguments) {
    asc_error error = {0};
    asc_controller player;
    asc_controller_init(&player, sizeof player);
    map = asc_level_load(count > 1 ? arguments[1] : "room.level", NULL, &error);
    asc_app *app = map ? asc_app_create(tick, draw, &player, NULL, &error) : NULL;
    if (!app || asc_steering_go_to(asc_app_steering(app), &player, map, "spawn", &error) ||
        asc_app_run(app, &error)) {
        fprintf(stderr, "%s\n", error.message);
    }
    return error.status != ASC_OK;
}
