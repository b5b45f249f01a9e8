// The debug overlay: F3 shows frame times, a label on a circling lamp, and sliders that tune it.
#include <ascast/platform.h>

static asc_map *map;
static asc_controller player;
static asc_light lamp;
static float lamp_angle, lamp_speed = 1; // In radians, and radians a second.

static const asc_vec3 middle = {7.5F, 4.5F, 1.5F};
static const float orbit_metres = 1.2F;

static asc_status start(asc_app *app, asc_error *error) {
    asc_controller_init(&player, sizeof player);
    asc_light_init(&lamp, sizeof lamp);
    lamp.colour = asc_rgb(0xFF40C0);
    map = asc_app_load_level(app, "room.level", error);
    // A value that a tick reads is a rule: moving it would make a recording end differently.
    asc_debug *debug = asc_app_debug(app);
    if (map == NULL ||
        asc_debug_add_slider(debug, "lamp light", &lamp.intensity, 0, 5, ASC_DEBUG_COSMETIC,
                             error) ||
        asc_debug_add_slider(debug, "lamp speed", &lamp_speed, -5, 5, ASC_DEBUG_RULE, error) ||
        asc_debug_add_slider(debug, "walk speed", &player.walk_speed, 1, 11, ASC_DEBUG_RULE,
                             error)) {
        return error->status;
    }
    return asc_app_set_player(app, &player, map, "spawn", error);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)app;
    lamp_angle = asc_turn_between(0, lamp_angle + lamp_speed / ASC_TICKS_PER_SECOND);
    return asc_controller_step(&player, map, command, error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    asc_renderer *renderer = asc_app_renderer(app);
    view->eye = asc_controller_eye(&player, asc_app_blend(app), 1);
    lamp.position = asc_vec3_along(middle, asc_aim(lamp_angle, 0), orbit_metres);
    if (asc_renderer_add_light(renderer, &lamp, error) ||
        asc_renderer_draw(renderer, map, view, asc_app_cells(app, ASC_VIEW_LAYER), error)) {
        return error->status;
    }
    asc_app_lap(app, "room"); // Names the time since the draw began.
    asc_debug_add_label(asc_app_debug(app), lamp.position, lamp_speed != 0 ? "circling" : "still",
                        lamp.colour);
    return ASC_OK;
}

int main(int count, char **arguments) {
    static const char help[] =
        "F3 shows the overlay. [ and ] choose a slider, and - and = move it.";
    const asc_program overlay = {sizeof overlay, "Overlay", help, start, tick, .draw = draw};
    return asc_main(&overlay, count, arguments);
}
