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

static asc_id fire;

static asc_status start_armed(asc_app *app, asc_error *error) {
    const asc_action action = {"fire", 0, {ASC_MOUSE_LEFT, 'X'}};
    fire = asc_input_add_actions(asc_app_input(app), &action, 1, error);
    return fire != ASC_NONE ? start(app, error) : error->status;
}

static asc_status tick_armed(asc_app *app, const asc_command *command, asc_error *error) {
    asc_status status = tick(app, command, error);
    if (status == ASC_OK && asc_input_was_pressed(asc_app_input(app), fire)) {
        const asc_controller *player = asc_simulation_player(world);
        const asc_attack shot = {ASC_PLAYER, .damage = 40, .push = 8};
        status = asc_simulation_shoot(world, &shot, player->eye,
                                      asc_aim(player->yaw, player->pitch), 50, NULL, error);
    }
    for (int32_t index = 0; asc_simulation_event(world, index); index++) {
        const asc_event *event = asc_simulation_event(world, index);
        if (event->kind == ASC_EVENT_KILLED) {
            asc_simulation_remove_actor(world, event->actor);
        }
    }
    return status;
}

static asc_status draw_armed(asc_app *app, asc_view *view, asc_error *error) {
    const asc_status status = draw(app, view, error);
    asc_cells *cells = asc_app_cells(app, 0);
    const char *cross = asc_input_is_held(asc_app_input(app), fire) ? "(>*<)" : "( + )";
    const char *sight = asc_simulation_foe_count(world, ASC_PLAYER) > 0 ? cross : "CLEAR";
    asc_cells_print(cells, asc_cells_columns(cells) / 2 - 2, asc_cells_rows(cells) / 2, sight,
                    asc_rgb(0xFFFFFF), asc_rgb(0));
    return status;
}

int main(int count, char **arguments) {
    const asc_program game = {sizeof game, .start = start_armed, .tick = tick_armed,
                              .draw = draw_armed, .stop = stop};
    return asc_main(&game, count, arguments);
}
