// A map built in code: a stepped pyramid in a ring of pillars, each with a coloured lamp. A plan
// in the corner fills in as it is seen.
#include <ascast/platform.h>

enum { SIDE = 33, MIDDLE = SIDE / 2, TIERS = 6, PILLARS = 12 }; // A tile is a metre.
enum { PLAN_COLUMNS = 36, PLAN_ROWS = 18, LAYER_ROWS = 48, LOOK_TICKS = 6 };
static const float hall_height = 9, tier_height = 0.4F, ring_radius = 10;
static const uint32_t lamp_colours[] = {0xFF4060, 0xFFB030, 0x40E0FF, 0xA060FF};

static asc_map *map;
static asc_plan *plan;
static asc_id plan_layer;
static asc_controller player;

static asc_id add_material(uint32_t colour, const char *ramp, asc_vec2 joints, float gloss,
                           asc_error *error) {
    asc_material material;
    asc_material_init(&material, sizeof material);
    material.colour = asc_rgb(colour);
    material.ramp = ramp;
    material.joints = joints;
    material.gloss = gloss;
    return asc_map_add_material(map, &material, error);
}

// A new map is solid rock. A storey opens air in it, in place of the storey that was there.
static asc_status add_hall(asc_error *error) {
    asc_storey storey;
    asc_storey_init(&storey, sizeof storey);
    storey.ceiling = hall_height;
    storey.floor_material = add_material(0x9098B8, " ..:+", (asc_vec2){2, 2}, 0.5F, error);
    storey.wall_material = add_material(0xE0E0F0, " .:=#", (asc_vec2){0, 1}, 0, error);
    storey.ceiling_material = add_material(0x505070, " .:", (asc_vec2){3, 3}, 0, error);
    asc_status status = asc_map_add_storey(map, (asc_rect){0, 0, SIDE, SIDE}, &storey, error);

    storey.floor_material = add_material(0xFFC850, " .-=#", (asc_vec2){0, 0}, 0, error);
    storey.riser_material = storey.floor_material;
    storey.cap = asc_rgb(0xFFF0C0);
    for (int32_t reach = TIERS - 1; reach >= 0 && status == ASC_OK; reach--) {
        const asc_rect tier = {MIDDLE - reach, MIDDLE - reach, 2 * reach + 1, 2 * reach + 1};
        storey.floor += tier_height;
        status = asc_map_add_storey(map, tier, &storey, error);
    }
    return status;
}

static bool add_lamp(asc_vec3 position, uint32_t colour, float radius, asc_error *error) {
    asc_light lamp;
    asc_light_init(&lamp, sizeof lamp);
    lamp.position = position;
    lamp.colour = asc_rgb(colour);
    lamp.radius = radius;
    lamp.intensity = 1.5F;
    return asc_map_add_light(map, &lamp, error) != ASC_NONE;
}

static bool add_pillars(asc_error *error) {
    const asc_vec3 middle = {MIDDLE + 0.5F, MIDDLE + 0.5F, 3};
    bool is_sound = add_lamp((asc_vec3){middle.x, middle.y, 7.5F}, 0xFFF0D0, 14, error);
    for (int32_t index = 0; index < PILLARS && is_sound; index++) {
        const asc_vec3 way = asc_aim(asc_radians(360) * ((float)index + 0.5F) / PILLARS, 0);
        const asc_vec3 place = asc_vec3_along(middle, way, ring_radius);
        const asc_rect tile = {(int32_t)place.x, (int32_t)place.y, 1, 1};
        is_sound = asc_map_add_solid(map, tile, 0, hall_height, ASC_NONE, error) == ASC_OK &&
                   add_lamp(asc_vec3_along(place, way, -2), lamp_colours[index % 4], 6.5F, error);
    }
    return is_sound;
}

static asc_status start(asc_app *app, asc_error *error) {
    asc_map_options options;
    asc_map_options_init(&options, sizeof options);
    options.width = options.depth = SIDE;
    asc_atmosphere air;
    asc_atmosphere_init(&air, sizeof air);
    air.ambient = asc_rgb(0x606088);
    const asc_mark spawn = {sizeof spawn, 0, "spawn", {5.5F, MIDDLE + 0.5F, 0}};
    asc_controller_init(&player, sizeof player);

    // Building bakes the light, and comes before any drawing or walking.
    map = asc_map_create(&options, error);
    if (!map || add_hall(error) || !add_pillars(error) ||
        asc_map_add_mark(map, &spawn, error) == ASC_NONE ||
        asc_map_set_atmosphere(map, &air, error) || asc_map_build(map, error)) {
        return error->status;
    }
    asc_plan_options flat; // One storey, however high the player climbs.
    asc_plan_options_init(&flat, sizeof flat);
    flat.storey_count = 1;
    flat.heights = (const float[]){0};
    plan = asc_plan_create(map, &flat, error);
    plan_layer = plan ? asc_app_add_layer(app, 0, LAYER_ROWS, error) : ASC_NONE;
    if (plan_layer == ASC_NONE) {
        return error->status;
    }
    return asc_app_set_player(app, &player, map, "spawn", error);
}

static void stop(asc_app *app) {
    (void)app;
    asc_plan_destroy(plan);
    asc_map_destroy(map);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    static uint32_t ticks;
    (void)app;
    const asc_status status = asc_controller_step(&player, map, command, error);
    if (status != ASC_OK || ticks++ % LOOK_TICKS != 0) {
        return status;
    }
    return asc_plan_see(plan, player.eye, player.yaw, asc_radians(90), SIDE, error);
}

static asc_status draw_plan(asc_cells *cells, float yaw, asc_error *error) {
    asc_plan_view view;
    asc_plan_view_init(&view, sizeof view);
    const int32_t shrink = asc_cells_rows(cells) < LAYER_ROWS ? 2 : 1; // in a small terminal
    view.area = (asc_rect){1, 1, PLAN_COLUMNS / shrink, PLAN_ROWS / shrink};
    view.flags = ASC_PLAN_SEEN_ONLY;
    asc_plan_marker arrow;
    asc_plan_marker_init(&arrow, sizeof arrow);
    arrow.position = (asc_vec2){player.eye.x, player.eye.y};
    arrow.yaw = yaw;
    asc_cells_clear(cells);
    if (asc_plan_view_fit(&view, (asc_vec2){0, 0}, asc_map_extent(map), error) ||
        asc_plan_draw(plan, &view, NULL, cells, error)) {
        return error->status;
    }
    asc_plan_draw_marker(&view, &arrow, cells);
    return ASC_OK;
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    view->eye = asc_controller_eye(&player, asc_app_blend(app), 1);
    if (asc_renderer_draw(asc_app_renderer(app), map, view, asc_app_cells(app, 0), error)) {
        return error->status;
    }
    return draw_plan(asc_app_cells(app, plan_layer), view->yaw, error);
}

int main(int count, char **arguments) {
    static const char help[] = "Climb the pyramid: WASD walks, and the mouse looks.";
    const asc_program program = {sizeof program, "Map", help, start, tick, draw, .stop = stop};
    return asc_main(&program, count, arguments);
}
