// A torch in the dark: a cone of light that casts shadows, and writing that spreads over the walls.
// A figure stands still while the light is on it, and creeps closer when it is not.
#include <ascast/platform.h>

#include <math.h>

static const asc_action torch_action = {"torch", 0, {'E', ASC_GAMEPAD_X}};
static const float creep_metres_per_tick = 0.008F, nearest_metres = 2.5F;
static const float noticed_light = 0.05F, coverage_per_tick = 0.0003F;

static asc_map *map;
static asc_controller player;
static asc_id torch_switch;
static asc_light torch;
static asc_sprite figure;
static asc_tape spreading;
static bool is_on = true;

static asc_status start(asc_app *app, asc_error *error) {
    asc_controller_init(&player, sizeof player);
    torch_switch = asc_input_add_actions(asc_app_input(app), &torch_action, 1, error);
    map = torch_switch != ASC_NONE ? asc_app_load_level(app, "torch.level", error) : NULL;
    if (map == NULL) {
        return error->status;
    }
    asc_light_init_torch(&torch, sizeof torch);
    asc_sprite_init(&figure, sizeof figure);
    figure.sheet = asc_map_find_sheet(map, "figure");
    figure.position = (asc_vec3){6.4F, 3.9F, 0};
    asc_tape_init(&spreading, sizeof spreading);
    spreading.text = "IT WAS NOT THERE BEFORE|KEEP THE LIGHT ON IT|CLOSER NOW";
    spreading.coverage = 0;
    return asc_app_set_player(app, &player, map, "spawn", error);
}

static void creep(asc_vec3 eye) {
    const asc_vec3 chest = {figure.position.x, figure.position.y, 1.3F};
    const asc_vec2 way = {eye.x - chest.x, eye.y - chest.y};
    const float distance = sqrtf(way.x * way.x + way.y * way.y);
    const bool is_lit = is_on && asc_light_strength_at(&torch, map, chest) > noticed_light;
    if (!is_lit && distance > nearest_metres &&
        asc_map_line_is_clear(map, chest, eye, ASC_BLOCKS_BODIES)) {
        figure.position.x += way.x / distance * creep_metres_per_tick;
        figure.position.y += way.y / distance * creep_metres_per_tick;
    }
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    is_on = is_on != asc_input_was_pressed(asc_app_input(app), torch_switch);
    const asc_vec3 eye = asc_controller_eye(&player, 1, 1);
    spreading.coverage = fminf(spreading.coverage + coverage_per_tick, 1);
    if (asc_light_hold(&torch, map, eye, command->yaw, command->pitch, error) ||
        asc_map_set_wall_tape(map, &spreading, error)) {
        return error->status;
    }
    creep(eye);
    return asc_controller_step(&player, map, command, error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    asc_renderer *renderer = asc_app_renderer(app);
    view->eye = asc_controller_eye(&player, asc_app_blend(app), 1);
    if (is_on && (asc_light_hold(&torch, map, view->eye, view->yaw, view->pitch, error) ||
                  asc_renderer_add_light(renderer, &torch, error))) {
        return error->status;
    }
    if (asc_renderer_add_sprite(renderer, &figure, error)) {
        return error->status;
    }
    return asc_renderer_draw(renderer, map, view, asc_app_cells(app, 0), error);
}

int main(int count, char **arguments) {
    static const char help[] = "E switches the torch.";
    const asc_program program = {sizeof program, "Torch", help, start, tick, .draw = draw};
    return asc_main(&program, count, arguments);
}
