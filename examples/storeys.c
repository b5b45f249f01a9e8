// Storeys, glass and doors: a shop under a gallery, a door that opens as you near it, and a lift.
// The building is in storeys.level. A simulation moves its doors, and carries the player on them.
#include <ascast/platform.h>

static asc_map *map;
static asc_simulation *world;

static asc_status move(const char *door, asc_door_motion motion, asc_error *error) {
    motion.size = sizeof motion;
    return asc_simulation_move_door(world, asc_map_find_door(map, door), &motion, error);
}

static asc_status start(asc_app *app, asc_error *error) {
    asc_trigger doormat;
    asc_trigger_init(&doormat, sizeof doormat);
    doormat.low = (asc_vec3){9, 5, 0};
    doormat.high = (asc_vec3){15, 9, 3};
    map = asc_app_load_level(app, "storeys.level", error);
    world = map ? asc_simulation_create(map, NULL, error) : NULL;
    if (!world || asc_simulation_add_trigger(world, &doormat, error) == ASC_NONE ||
        asc_app_set_simulation(app, world, "spawn", error)) {
        return error->status;
    }
    return move("lift", (asc_door_motion){.openness = 1, .seconds = 3, .wait = 2, .repeats = true},
                error);
}

static void stop(asc_app *app) {
    (void)app;
    asc_simulation_destroy(world);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)app;
    asc_status status = asc_simulation_step(world, command, error);
    for (int32_t index = 0; status == ASC_OK && asc_simulation_event(world, index); index++) {
        const int32_t kind = asc_simulation_event(world, index)->kind;
        if (kind == ASC_EVENT_ENTERED || kind == ASC_EVENT_LEFT) {
            const float openness = kind == ASC_EVENT_ENTERED ? 1 : 0;
            status = move("shop", (asc_door_motion){.openness = openness, .seconds = 0.5F}, error);
        }
    }
    return status;
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    view->eye = asc_controller_eye(asc_simulation_player(world), asc_app_blend(app), 1);
    return asc_renderer_draw(asc_app_renderer(app), map, view, asc_app_cells(app, 0), error);
}

int main(int count, char **arguments) {
    static const char help[] =
        "The stairs are on the left, the shop ahead and the lift on the right.";
    const asc_program program = {sizeof program, "Storeys", help, start, tick, draw, .stop = stop};
    return asc_main(&program, count, arguments);
}
