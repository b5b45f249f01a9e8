// Outdoors under a sky: a lake shore at sunset, with leaves on the wind.
// Sky, sun and haze are all in outdoors.level. The program adds the leaves.
#include <ascast/platform.h>

static const asc_burst leaves = {
    sizeof leaves,
    ASC_SHAPE_FLAKE,
    ASC_BURST_MOTLEY | ASC_BURST_DIES,
    .count = 1,
    .glyphs = "%&*~",
    .scatter = 9,
    .life = {4, 7},
    .radius = {0.04F, 0.04F},
    .gravity = 1.5F,
    .drag = 1.5F,
    .wander = 2,
    .glow = 0.7F,
    .colours = {{255, 150, 30, 255}, {230, 60, 30, 255}, {255, 220, 70, 255}}};

static asc_map *map;
static asc_particles *particles;
static asc_id leaf;
static asc_controller player;

static asc_status start(asc_app *app, asc_error *error) {
    asc_controller_init(&player, sizeof player);
    map = asc_app_load_level(app, "outdoors.level", error);
    particles = map ? asc_particles_create(map, NULL, error) : NULL;
    leaf = particles ? asc_particles_add_burst(particles, &leaves, error) : ASC_NONE;
    return leaf != ASC_NONE ? asc_app_set_player(app, &player, map, "spawn", error) : error->status;
}

static void stop(asc_app *app) {
    (void)app;
    asc_particles_destroy(particles);
}

// Leaves start round a point over the player's head, wherever that is, so a few fill the world.
static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)app;
    asc_particles_emit(particles, leaf, asc_vec3_add(player.eye, (asc_vec3){0, 0, 4}),
                       (asc_vec3){0});
    asc_particles_step(particles, ASC_TICK_SECONDS);
    return asc_controller_step(&player, map, command, error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    asc_renderer *renderer = asc_app_renderer(app);
    view->eye = asc_controller_eye(&player, asc_app_blend(app), 1);
    view->background = 0.75F; // More colour behind each glyph suits daylight.
    if (asc_renderer_add_particles(renderer, particles, asc_app_blend(app), 1, error)) {
        return error->status;
    }
    return asc_renderer_draw(renderer, map, view, asc_app_cells(app, 0), error);
}

int main(int count, char **arguments) {
    static const char help[] =
        "WASD walks, and the mouse looks. The lake is shallow enough to wade.";
    const asc_program program = {sizeof program, "Outdoors", help, start, tick, draw, .stop = stop};
    return asc_main(&program, count, arguments);
}
