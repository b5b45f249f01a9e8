// Sprites and lights: three ghosts of one sheet circle a cellar, each with its own dye and glow.
// What stands still is in sprites.level, with its light baked. What moves is submitted each frame.
#include <ascast/platform.h>

#include <math.h>

enum { GHOSTS = 3, CANDLES = 1 }; // The level's candles are in this group of lights.
static const uint32_t ghost_colours[GHOSTS] = {0x40E8FF, 0xFF50C0, 0x90FF50};
static const asc_vec3 middle = {8, 6, 0};
static const float ring_radius = 2.6F, radians_per_second = 0.5F;
static const asc_action switch_action = {"switch", 0, {'E', ASC_GAMEPAD_X}};

static asc_map *map;
static asc_controller player;
static asc_id light_switch;
static bool is_lit = true;

static asc_status start(asc_app *app, asc_error *error) {
    asc_controller_init(&player, sizeof player);
    light_switch = asc_input_add_actions(asc_app_input(app), &switch_action, 1, error);
    map = light_switch != ASC_NONE ? asc_app_load_level(app, "sprites.level", error) : NULL;
    return map ? asc_app_set_player(app, &player, map, "spawn", error) : error->status;
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    if (asc_input_was_pressed(asc_app_input(app), light_switch)) {
        is_lit = !is_lit;
        if (asc_map_switch_lights(map, CANDLES, is_lit, error)) {
            return error->status;
        }
    }
    return asc_controller_step(&player, map, command, error);
}

static asc_status add_ghost(asc_renderer *renderer, float angle, asc_colour colour,
                            asc_error *error) {
    asc_sprite ghost;
    asc_sprite_init(&ghost, sizeof ghost);
    ghost.sheet = asc_map_find_sheet(map, "ghost");
    ghost.position = asc_vec3_along(middle, asc_aim(angle, 0), ring_radius);
    ghost.position.z = 1.4F + 0.2F * sinf(4 * angle);
    ghost.dye = colour;
    ghost.halo = asc_colour_fade(colour, 0.35F);

    asc_light glow;
    asc_light_init(&glow, sizeof glow);
    glow.position = ghost.position;
    glow.colour = colour;
    glow.radius = 5;
    const asc_status status = asc_renderer_add_sprite(renderer, &ghost, error);
    return status == ASC_OK ? asc_renderer_add_light(renderer, &glow, error) : status;
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    asc_renderer *renderer = asc_app_renderer(app);
    for (int32_t index = 0; index < GHOSTS; index++) {
        const float angle =
            (float)view->time * radians_per_second + asc_radians(360) * (float)index / GHOSTS;
        if (add_ghost(renderer, angle, asc_rgb(ghost_colours[index]), error)) {
            return error->status;
        }
    }
    view->eye = asc_controller_eye(&player, asc_app_blend(app), 1);
    return asc_renderer_draw(renderer, map, view, asc_app_cells(app, 0), error);
}

int main(int count, char **arguments) {
    static const char help[] = "E switches the candles' light.";
    const asc_program program = {sizeof program, "Sprites", help, start, tick, .draw = draw};
    return asc_main(&program, count, arguments);
}
