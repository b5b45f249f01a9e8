// A hedge maze from a seed. Step on the blue lawn to sink the blue gate, then find the golden one.
#include <ascast/platform.h>

// A cell is a square of lawn, with a tile of hedge or path to its east and north. A tile is a
// metre.
enum { CELLS = 9, LAWN = 2, PITCH = LAWN + 1, SIDE = CELLS * PITCH + 1, SEED = 4, HAZE = 0x90C0F0 };
static const float hedge_height = 1.2F, sky_height = 12, kite_height = 9;
static const float pace = 0.03F; // the share of its way that the gate or the eye goes in a tick

static asc_maze *maze;
static asc_map *map;
static asc_controller player;
static float openness, lift;

static asc_rect lawn_of(asc_id id) {
    const asc_maze_cell *cell = &asc_maze_read_layout(maze)->cells[id];
    return (asc_rect){1 + cell->x * PITCH, 1 + cell->y * PITCH, LAWN, LAWN};
}

static asc_rect gap_of(asc_id cell, int32_t side) {
    const asc_rect lawn = lawn_of(cell);
    const int32_t shift = side <= ASC_MAZE_NORTH ? LAWN : -1;
    return side % 2 == 0 ? (asc_rect){lawn.x + shift, lawn.y, 1, LAWN}
                         : (asc_rect){lawn.x, lawn.y + shift, LAWN, 1};
}

static asc_id add_material(uint32_t colour, const char *ramp, float glow, asc_error *error) {
    asc_material material;
    asc_material_init(&material, sizeof material);
    material.colour = asc_rgb(colour);
    material.ramp = ramp;
    material.glow = glow;
    return asc_map_add_material(map, &material, error);
}

// All starts as hedge, and the paths are cut out of it.
static bool plant(const asc_maze_layout *layout, asc_error *error) {
    const asc_id blue = add_material(0x3080FF, " .:#", 1, error);
    const asc_id gold = add_material(0xFFD030, " .:#", 1, error);
    const asc_id gravel = add_material(0xF0D8A8, " .,:;", 0, error);
    asc_storey ground;
    asc_storey_init(&ground, sizeof ground);
    ground.floor = hedge_height;
    ground.ceiling = sky_height;
    ground.ceiling_material = asc_map_find_material(map, "sky");
    ground.floor_material = add_material(0x58C040, " .,;\"%", 0, error);
    ground.riser_material = add_material(0x309840, " .:%&", 0, error);
    ground.wall_material = add_material(HAZE, " ", 1, error);
    bool is_sound = !asc_map_add_storey(map, (asc_rect){0, 0, SIDE, SIDE}, &ground, error);
    ground.floor = 0;
    for (asc_id cell = 0; cell < CELLS * CELLS && is_sound; cell++) {
        const asc_id plain = cell == layout->exit ? gold : gravel;
        ground.floor_material = cell == layout->locks[0].key ? blue : plain;
        is_sound = !asc_map_add_storey(map, lawn_of(cell), &ground, error);
        ground.floor_material = gravel;
        for (int32_t side = ASC_MAZE_EAST; side <= ASC_MAZE_NORTH && is_sound; side++) {
            is_sound = asc_maze_neighbour(maze, cell, side) == ASC_NONE ||
                       !asc_map_add_storey(map, gap_of(cell, side), &ground, error);
        }
    }
    const asc_door gate = {sizeof gate, 0, "gate", {0, 0, -2 * hedge_height}};
    ground.floor = 2 * hedge_height;
    ground.floor_material = ground.riser_material = blue;
    ground.door = asc_map_add_door(map, &gate, error);
    ground.door_moves = ASC_DOOR_MOVES_FLOOR;
    const asc_rect gateway = gap_of(layout->locks[0].cell, layout->locks[0].side);
    return is_sound && ground.door != ASC_NONE && !asc_map_add_storey(map, gateway, &ground, error);
}

static asc_status start(asc_app *app, asc_error *error) {
    asc_maze_options options;
    asc_maze_options_init(&options, sizeof options);
    options.seed = SEED;
    options.width = options.depth = CELLS;
    options.loop_count = 3;
    options.lock_count = 1;
    maze = asc_maze_create(&options, error);
    map = maze ? asc_map_create(&(asc_map_options){sizeof(asc_map_options), SIDE, SIDE, 1, NULL},
                                error)
               : NULL;
    if (!map || asc_map_add_builtin_materials(map, error) ||
        !plant(asc_maze_read_layout(maze), error)) {
        return error->status;
    }
    const asc_rect lawn = lawn_of(asc_maze_read_layout(maze)->start);
    const asc_vec3 feet = {(float)lawn.x + 1, (float)lawn.y + 1, 0};
    const float yaw = asc_yaw_of((asc_vec3){SIDE / 2.0F - feet.x, SIDE / 2.0F - feet.y, 0});
    asc_atmosphere air;
    asc_atmosphere_init(&air, sizeof air);
    air.fog = asc_rgb(HAZE);
    air.fog_distance = 120;
    asc_controller_init(&player, sizeof player);
    player.jump_height = 0; // its button lifts the eye instead
    if (asc_map_add_mark(map, &(asc_mark){sizeof(asc_mark), yaw, "spawn", feet}, error) ==
            ASC_NONE ||
        asc_map_set_atmosphere(map, &air, error) || asc_map_build(map, error)) {
        return error->status;
    }
    return asc_app_set_player(app, &player, map, "spawn", error);
}

static void stop(asc_app *app) {
    (void)app;
    asc_map_destroy(map);
    asc_maze_destroy(maze);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)app;
    const asc_vec3 feet = player.body.position;
    const asc_id cell = ((int32_t)feet.y - 1) / PITCH * CELLS + ((int32_t)feet.x - 1) / PITCH;
    lift += pace * (((command->buttons & ASC_BUTTON_JUMP) != 0 ? kite_height : 0) - lift);
    if (openness < 1 && (openness > 0 || cell == asc_maze_read_layout(maze)->locks[0].key)) {
        openness = openness + pace < 1 ? openness + pace : 1;
        if (asc_map_set_door(map, asc_map_find_door(map, "gate"), openness, error)) {
            return error->status;
        }
    }
    return asc_controller_step(&player, map, command, error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    view->eye = asc_controller_eye(&player, asc_app_blend(app), 1);
    view->eye.z += lift;
    return asc_renderer_draw(asc_app_renderer(app), map, view, asc_app_cells(app, 0), error);
}

int main(int count, char **arguments) {
    static const char help[] = "The blue lawn sinks the gate. Hold jump to look from above.";
    const asc_program program = {sizeof program, "Maze", help, start, tick, draw, .stop = stop};
    return asc_main(&program, count, arguments);
}
