#include <ascast/platform.h>

enum { PLAYER, GHOUL, KINDS };
static const char *const sheets[KINDS] = {[GHOUL] = "ghoul"};

static asc_map *map;
static asc_simulation *world;
static asc_navigator *navigator;

static asc_status start(asc_app *app, asc_error *error) {
    asc_simulation_options options;
    asc_simulation_options_init(&options, sizeof options);
    options.data_size = sizeof(asc_chase);
    asc_actor ghoul;
    asc_actor_init(&ghoul, sizeof ghoul);
    ghoul.kind = GHOUL;
    ghoul.team = 1;
    ghoul.girth = 0.5F;

    map = asc_app_load_level(app, "room.level", error);
    world = map ? asc_simulation_create(map, &options, error) : NULL;
    navigator = world ? asc_navigator_create(map, NULL, error) : NULL;
    if (!navigator || asc_simulation_add_things(world, "ghoul", &ghoul, error)) {
        return error->status;
    }
    return asc_app_set_simulation(app, world, "spawn", error);
}

static void stop(asc_app *app) {
    (void)app;
    asc_navigator_destroy(navigator);
    asc_simulation_destroy(world);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)app;
    asc_status status = asc_simulation_step(world, command, error);
    for (asc_id id = asc_simulation_next_actor(world, ASC_PLAYER); id != ASC_NONE && !status;
         id = asc_simulation_next_actor(world, id)) {
        asc_chase *chase = asc_simulation_data(world, id);
        status = asc_simulation_chase(world, id, ASC_PLAYER, 1.5F, chase, navigator, error);
    }
    return status;
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    asc_renderer *renderer = asc_app_renderer(app);
    view->eye = asc_controller_eye(asc_simulation_player(world), asc_app_blend(app), 1);
    if (asc_renderer_add_actors(renderer, world, sheets, KINDS, asc_app_blend(app), error)) {
        return error->status;
    }
    return asc_renderer_draw(renderer, map, view, asc_app_cells(app, 0), error);
}

int main(int count, char **arguments) {
    const asc_program game = {sizeof game, .start = start, .tick = tick, .draw = draw,
                              .stop = stop};
    return asc_main(&game, count, arguments);
}
