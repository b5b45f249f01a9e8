#include <ascast/platform.h>

static asc_map *map;
static asc_controller player;

static asc_status start(asc_app *app, asc_error *error) {
    asc_controller_init(&player, sizeof player);
    map = asc_app_load_level(app, "room.level", error);
    return map ? asc_app_set_player(app, &player, map, "spawn", error) : error->status;
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)app;
    return asc_controller_step(&player, map, command, error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    view->eye = asc_controller_eye(&player, asc_app_blend(app), 1);
    return asc_renderer_draw(asc_app_renderer(app), map, view, asc_app_cells(app, 0), error);
}

int main(int count, char **arguments) {
    const asc_program walk = {sizeof walk, .start = start, .tick = tick, .draw = draw};
    return asc_main(&walk, count, arguments);
}
