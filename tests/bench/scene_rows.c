// Times the renderer on scenes that each have a great deal of one thing. Their levels are in
// scenes/.
#include "row.h"
#include "sprites.h"
#include "tour.h"

#include <stdio.h>

enum { FRAMES = 36, PASSES = 3, PARTICLES = 10000 };

// Of the ring of moving lights round the eye.
#define LIGHT_RING_METRES 7.0F
// The giant's middle is this far ahead of the eye, and it is this many times a shopper's size.
#define GIANT_METRES 1.0F
#define GIANT_SCALE 2.5F

static bool add_ring(const asc_view *view, int32_t shadows, asc_renderer *renderer,
                     asc_error *error) {
    asc_light lamp;
    asc_light_init(&lamp, sizeof lamp);
    lamp.intensity = 0.3F;
    for (int32_t i = 0; i < ASC_FRAME_MAX_LIGHTS; i++) {
        const asc_vec3 way = asc_aim(asc_radians(360) * (float)i / ASC_FRAME_MAX_LIGHTS, 0.1F);
        lamp.position = asc_vec3_add(
            view->eye, asc_vec3_scale(way, LIGHT_RING_METRES * (float)(1 + i % 3) / 2));
        lamp.colour = asc_rgb(i % 2 == 0 ? 0xFF9060 : 0x60A0FF);
        lamp.flags = i % 8 == 0 && i / 8 < shadows ? ASC_LIGHT_SHADOWS : 0;
        if (asc_renderer_add_light(renderer, &lamp, error) != ASC_OK) {
            return false;
        }
    }
    return true;
}

static bool add_lights(const tour *route, const asc_view *view, asc_renderer *renderer,
                       asc_error *error) {
    (void)route;
    return add_ring(view, 0, renderer, error);
}

static bool add_shadowed_lights(const tour *route, const asc_view *view, asc_renderer *renderer,
                                asc_error *error) {
    (void)route;
    return add_ring(view, ASC_FRAME_MAX_SHADOWS, renderer, error);
}

static bool add_giant(const tour *route, const asc_view *view, asc_renderer *renderer,
                      asc_error *error) {
    asc_sprite giant;
    asc_sprite_init(&giant, sizeof giant);
    giant.sheet = asc_map_find_sheet(route->map, "spender");
    giant.position = asc_vec3_add(view->eye, asc_vec3_scale(asc_aim(view->yaw, 0), GIANT_METRES));
    giant.position.z -= GIANT_SCALE;
    giant.scale = GIANT_SCALE;
    giant.halo = asc_rgb(0x200030);
    return asc_renderer_add_sprite(renderer, &giant, error) == ASC_OK;
}

static bool add_particles(const tour *route, const asc_view *view, asc_renderer *renderer,
                          asc_error *error) {
    (void)view;
    return asc_renderer_add_particles(renderer, route->state, 1, 1, error) == ASC_OK;
}

// A quarter of each shape, in a cloud all round the first mark.
static asc_particles *make_cloud(const asc_map *map, asc_error *error) {
    static const float radii[] = {[ASC_SHAPE_PUFF] = 0.25F,
                                  [ASC_SHAPE_FLAKE] = 0.04F,
                                  [ASC_SHAPE_SPARK] = 0.02F,
                                  [ASC_SHAPE_STAR] = 0.1F};
    const int32_t shapes = sizeof radii / sizeof *radii;
    asc_particles_options options;
    asc_particles_options_init(&options, sizeof options);
    options.capacity = PARTICLES;
    asc_particles *pool = asc_particles_create(map, &options, error);
    for (int32_t shape = 0; pool != NULL && shape < shapes; shape++) {
        const asc_burst burst = {.size = sizeof burst,
                                 .shape = shape,
                                 .count = PARTICLES / shapes,
                                 .cone = asc_radians(180),
                                 .scatter = 8,
                                 .speed = {1, 5},
                                 .radius = {radii[shape], radii[shape]},
                                 .glow = 1};
        const asc_id id = asc_particles_add_burst(pool, &burst, error);
        if (id == ASC_NONE) {
            asc_particles_destroy(pool);
            return NULL;
        }
        asc_particles_emit(pool, id, asc_map_mark(map, 0)->position, (asc_vec3){0, 0, 1});
    }
    asc_particles_step(pool, 0.1F);
    return pool;
}

typedef struct scene {
    const char *name, *level;
    bool (*submit)(const tour *route, const asc_view *view, asc_renderer *renderer,
                   asc_error *error);
} scene;

static const scene scenes[] = {
    {"field", "field", NULL},       {"storeys", "storeys", NULL},
    {"glass", "glass", NULL},       {"props", "props", NULL},
    {"signs", "signs", NULL},       {"hall", "hall", NULL},
    {"giant", "hall", add_giant},   {"particles", "hall", add_particles},
    {"lights", "hall", add_lights}, {"shadows", "hall", add_shadowed_lights},
};

static const struct { int32_t columns, rows; } grids[] = {{100, 28}, {300, 84}, {480, 135}};

static bool run_scene(const scene *shown, asc_error *error) {
    asc_map *map = NULL;
    asc_particles *cloud = NULL;
    bool is_well = true;
    for (size_t i = 0; is_well && i < sizeof grids / sizeof *grids; i++) {
        char name[64];
        snprintf(name, sizeof name, "scene %s %dx%d", shown->name, grids[i].columns, grids[i].rows);
        if (!row_is_wanted(name)) {
            continue;
        }
        if (map == NULL) {
            char path[sizeof SOURCE_ROOT + 64];
            snprintf(path, sizeof path, SOURCE_ROOT "/tests/bench/scenes/%s.level", shown->level);
            map = asc_level_load(path, NULL, error);
            cloud = map != NULL && add_shopper_sheet(map, error) ? make_cloud(map, error) : NULL;
        }
        const tour route = {.name = name,
                            .map = map,
                            .columns = grids[i].columns,
                            .rows = grids[i].rows,
                            .features = ASC_DRAW_ALL,
                            .frames = FRAMES,
                            .passes = PASSES,
                            .aim = tour_aim_at_marks,
                            .submit = shown->submit,
                            .state = cloud};
        is_well = cloud != NULL && tour_time(&route, error);
    }
    asc_particles_destroy(cloud);
    asc_map_destroy(map);
    return is_well;
}

bool scene_rows(asc_error *error) {
    bool is_well = true;
    for (size_t i = 0; is_well && i < sizeof scenes / sizeof *scenes; i++) {
        is_well = run_scene(&scenes[i], error);
    }
    return is_well;
}
