// The renderer's public face: checks the call, sets up the scene and hands it to a kernel.
#include "base/error.h"
#include "base/options.h"
#include "render/effects/particles.h"
#include "render/figures/silhouette.h"
#include "render/kernel/kernel.h"
#include "render/moving_light.h"
#include "world/light.h"
#include "world/sheet.h"
#include "world/validate.h"

#include <string.h>

typedef ASC_ARRAY(uint8_t) bytes;

struct asc_renderer {
    asc_allocator allocator;
    const kernel *kernel;
    asc_task_runner run_tasks;
    void *user;
    int32_t task_count;
    ASC_ARRAY(asc_sprite) sprites;
    asc_light lights[ASC_FRAME_MAX_LIGHTS];
    moving_light moving[ASC_FRAME_MAX_LIGHTS]; // the same, ready to draw
    int32_t light_count, shadow_count;
    shadow_map shadow_maps[ASC_FRAME_MAX_SHADOWS];
    effects effects;

    figures *figures;
    bytes scratch, depths, shadow_depths;
    size_t task_scratch;   // the bytes of it that each task has
    int32_t columns, rows; // of the last frame
    float far;
};

void asc_renderer_options_init(asc_renderer_options *options, size_t size) {
    const asc_renderer_options defaults = {0};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

static const kernel *fastest_kernel(int32_t max_lanes) {
#ifdef ASC_HAS_WIDE_KERNELS
    const int32_t allowed = max_lanes > 0 ? max_lanes : INT32_MAX;
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                          __builtin_cpu_supports("bmi2");
    // VBMI2 is not used. It rules out the first processors with AVX-512, which slow their clocks
    // for it.
    if (allowed >= asc_kernel_avx512.lanes && has_avx2 && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512vbmi2")) {
        return &asc_kernel_avx512;
    }
    if (allowed >= asc_kernel_avx2.lanes && has_avx2) {
        return &asc_kernel_avx2;
    }
#else
    (void)max_lanes;
#endif
    return &asc_kernel_baseline;
}

asc_renderer *asc_renderer_create(const asc_renderer_options *options, asc_error *error) {
    asc_renderer_options given = {0};
    if (options != NULL && !ASC_READ_OPTIONS(asc_renderer_options, given, options, error)) {
        return NULL;
    }
    if (given.max_lanes < 0) {
        asc_fail(error, INVALID, "the most lanes must be 0 or more, not %d", (int)given.max_lanes);
        return NULL;
    }
    if (given.run_tasks != NULL &&
        (given.task_count < 1 || given.task_count > ASC_FRAME_MAX_TASKS)) {
        asc_fail(error, INVALID, "the task count must be from 1 to %d, not %d", ASC_FRAME_MAX_TASKS,
                 (int)given.task_count);
        return NULL;
    }
    const asc_allocator allocator = asc_allocator_or_heap(given.allocator);
    asc_renderer *renderer = asc_allocate(&allocator, 1, sizeof *renderer, error);
    if (renderer != NULL) {
        renderer->allocator = allocator;
        renderer->kernel = fastest_kernel(given.max_lanes);
        renderer->run_tasks = given.run_tasks;
        renderer->user = given.user;
        renderer->task_count = given.run_tasks != NULL ? given.task_count : 1;
        renderer->figures = asc_figures_create(&allocator, error);
        if (renderer->figures == NULL) {
            asc_renderer_destroy(renderer);
            return NULL;
        }
    }
    return renderer;
}

void asc_renderer_destroy(asc_renderer *renderer) {
    if (renderer != NULL) {
        const asc_allocator allocator = renderer->allocator;
        asc_figures_destroy(renderer->figures);
        asc_release(&allocator, renderer->sprites.items);
        asc_release(&allocator, renderer->scratch.items);
        asc_release(&allocator, renderer->depths.items);
        asc_release(&allocator, renderer->shadow_depths.items);
        asc_release(&allocator, renderer);
    }
}

const char *asc_renderer_kernel(const asc_renderer *renderer) {
    return (renderer != NULL ? renderer->kernel : fastest_kernel(0))->name;
}

asc_status asc_renderer_add_sprite(asc_renderer *renderer, const asc_sprite *sprite,
                                   asc_error *error) {
    asc_sprite given;
    if (renderer == NULL) {
        return asc_fail(error, INVALID, "the renderer is NULL");
    }
    if (!asc_read_sprite(&given, sprite, error)) {
        return INVALID;
    }
    if (renderer->sprites.count == ASC_FRAME_MAX_SPRITES) {
        return asc_fail(error, ASC_ERROR_LIMIT, "a frame may have at most %d sprites",
                        ASC_FRAME_MAX_SPRITES);
    }
    if (!ASC_RESERVE(&renderer->allocator, renderer->sprites, 1, error)) {
        return ASC_ERROR_MEMORY;
    }
    renderer->sprites.items[renderer->sprites.count++] = given;
    return ASC_OK;
}

asc_status asc_renderer_add_light(asc_renderer *renderer, const asc_light *light,
                                  asc_error *error) {
    asc_light given;
    if (renderer == NULL) {
        return asc_fail(error, INVALID, "the renderer is NULL");
    }
    if (!asc_read_light(&given, light, error)) {
        return INVALID;
    }
    if (renderer->light_count == ASC_FRAME_MAX_LIGHTS) {
        return asc_fail(error, ASC_ERROR_LIMIT, "a frame may have at most %d moving lights",
                        ASC_FRAME_MAX_LIGHTS);
    }
    if ((given.flags & ASC_LIGHT_SHADOWS) != 0) {
        if (renderer->shadow_count == ASC_FRAME_MAX_SHADOWS) {
            return asc_fail(error, ASC_ERROR_LIMIT,
                            "a frame may have at most %d lights that cast shadows",
                            ASC_FRAME_MAX_SHADOWS);
        }
        renderer->shadow_count++;
    }
    renderer->lights[renderer->light_count++] = given;
    return ASC_OK;
}

asc_status asc_renderer_add_particles(asc_renderer *renderer, const asc_particles *pool,
                                      float blend, float light, asc_error *error) {
    if (renderer == NULL || pool == NULL) {
        return asc_fail(error, INVALID, "the renderer or the pool is NULL");
    }
    if (!asc_valid_range(blend, 0, 1, "the particles' blend", error) ||
        !asc_valid_range(light, 0, 1, "the particles' light", error)) {
        return INVALID;
    }
    effects *submitted = &renderer->effects;
    if (submitted->pool_count == ASC_FRAME_MAX_POOLS) {
        return asc_fail(error, ASC_ERROR_LIMIT, "a frame may have at most %d pools of particles",
                        ASC_FRAME_MAX_POOLS);
    }
    submitted->pools[submitted->pool_count] = pool;
    submitted->blends[submitted->pool_count++] = blend;
    renderer->light_count +=
        asc_particles_lights(pool, blend, light, renderer->lights + renderer->light_count,
                             ASC_FRAME_MAX_LIGHTS - renderer->light_count);
    return ASC_OK;
}

void asc_beam_init(asc_beam *beam, size_t size) {
    const asc_beam defaults = {.colour = asc_rgb(0xFFFFFF)};
    asc_options_fill(beam, size, &defaults, sizeof defaults);
}

asc_status asc_renderer_add_beam(asc_renderer *renderer, const asc_beam *beam, asc_error *error) {
    asc_beam given;
    if (renderer == NULL) {
        return asc_fail(error, INVALID, "the renderer is NULL");
    }
    if (!ASC_READ_OPTIONS(asc_beam, given, beam, error) ||
        !asc_valid_vec3(given.from, "a beam's start", error) ||
        !asc_valid_vec3(given.to, "a beam's end", error) ||
        !asc_valid_range(given.radius, 0, ASC_MAP_MAX_REACH, "a beam's radius", error)) {
        return INVALID;
    }
    if (renderer->effects.beam_count == ASC_FRAME_MAX_BEAMS) {
        return asc_fail(error, ASC_ERROR_LIMIT, "a frame may have at most %d beams",
                        ASC_FRAME_MAX_BEAMS);
    }
    renderer->effects.beams[renderer->effects.beam_count++] = given;
    return ASC_OK;
}

static void *aligned(const bytes *block) {
    return block->items + (-(uintptr_t)block->items & (KERNEL_ALIGNMENT - 1));
}

// Shadow maps get room for any aim, so that turning a torch allocates nothing.
static bool reserve_for(asc_renderer *renderer, const scene *world, asc_error *error) {
    const kernel *chosen = renderer->kernel;
    const int64_t depths =
        (int64_t)(world->camera.columns + chosen->lanes) * (world->camera.rows + 2);
    const bool has_shadows = renderer->shadow_count > 0;
    const int32_t rows =
        has_shadows && world->camera.rows < FACET_ROWS ? FACET_ROWS : world->camera.rows;
    const int64_t shadow_depths = (int64_t)renderer->shadow_count * MAX_FACETS * FACET_DEPTHS;
    renderer->task_scratch = chosen->scratch_size(world->map, rows);
    return ASC_RESERVE(&renderer->allocator, renderer->scratch,
                       (int64_t)renderer->task_scratch * renderer->task_count + KERNEL_ALIGNMENT,
                       error) &&
           ASC_RESERVE(&renderer->allocator, renderer->depths,
                       depths * (int64_t)sizeof(float) + KERNEL_ALIGNMENT, error) &&
           (!has_shadows ||
            ASC_RESERVE(&renderer->allocator, renderer->shadow_depths,
                        shadow_depths * (int64_t)sizeof(float) + KERNEL_ALIGNMENT, error));
}

static void draw_shadow_map(asc_renderer *renderer, const scene *world, const asc_light *light,
                            shadow_map *shadows) {
    const asc_map *map = world->map;
    for (facet *side = shadows->facets; side < shadows->facets + shadows->count; side++) {
        const scene lit = asc_shadow_scene_of(map, &side->lens, light->radius);
        const job work = {.scene = &lit,
                          .end_column = lit.camera.columns,
                          .depths = side->depths,
                          .scratch = aligned(&renderer->scratch)};
        side->lens = lit.camera;
        renderer->kernel->draw_depths(&work);
        asc_silhouettes_draw(side, world, map->sprites.items, map->sprites.count);
        asc_silhouettes_draw(side, world, renderer->sprites.items, renderer->sprites.count);
    }
}

static void prepare_lights(asc_renderer *renderer, scene *world) {
    const bool is_lit = (world->features & ASC_DRAW_LIGHT) != 0;
    ptrdiff_t used = 0;
    for (int32_t i = 0; i < renderer->light_count; i++) {
        const asc_light *light = &renderer->lights[i];
        shadow_map *shadows = NULL;
        if ((light->flags & ASC_LIGHT_SHADOWS) != 0 && is_lit) {
            shadows = &renderer->shadow_maps[used];
            float *depths = aligned(&renderer->shadow_depths);
            asc_shadow_map_lay_out(shadows, light, depths + used++ * MAX_FACETS * FACET_DEPTHS);
            draw_shadow_map(renderer, world, light, shadows);
        }
        renderer->moving[i] = (moving_light){light, asc_cone_of(light), shadows,
                                             shadows != NULL || !vec3_is_zero(light->direction)};
        world->has_shaped_light |= is_lit && renderer->moving[i].is_shaped;
    }
}

// A frame, as its tasks see it. Each has an equal share of the strips.
typedef struct frame {
    const asc_renderer *renderer;
    const scene *world;
    asc_cell *cells;
    int32_t strips, tasks;
} frame;

static int32_t first_column_of(const frame *whole, int32_t task) {
    return whole->strips * task / whole->tasks * whole->renderer->kernel->lanes;
}

static void draw_task(void *work, int32_t index) {
    const frame *whole = work;
    const asc_renderer *renderer = whole->renderer;
    const job share = {.scene = whole->world,
                       .first_column = first_column_of(whole, index),
                       .end_column = first_column_of(whole, index + 1),
                       .cells = whole->cells,
                       .depths = aligned(&renderer->depths),
                       .scratch =
                           (char *)aligned(&renderer->scratch) + renderer->task_scratch * index,
                       .figures = renderer->figures};
    renderer->kernel->draw(&share);
}

static void draw_strips(const asc_renderer *renderer, const scene *world, asc_cell *cells) {
    const int32_t strips = (world->camera.columns - 1) / renderer->kernel->lanes + 1;
    frame whole = {renderer, world, cells, strips,
                   strips < renderer->task_count ? strips : renderer->task_count};
    for (int32_t task = 1; task < whole.tasks; task++) {
        asc_figures_settle(renderer->figures, first_column_of(&whole, task));
    }
    if (whole.tasks > 1) {
        renderer->run_tasks(renderer->user, draw_task, &whole, whole.tasks);
    } else {
        draw_task(&whole, 0);
    }
}

static asc_status draw_frame(asc_renderer *renderer, const asc_map *map, const asc_view *view,
                             asc_cells *cells, asc_error *error) {
    asc_view given;
    if (cells == NULL) {
        return asc_fail(error, INVALID, "the cell buffer is NULL");
    }
    if (!asc_valid_map(map, error) || !ASC_READ_OPTIONS(asc_view, given, view, error) ||
        !asc_valid_view(&given, error)) {
        return INVALID;
    }
    if (!asc_map_check_built(map, error)) {
        return ASC_ERROR_STATE;
    }
    scene world = asc_scene_of(map, &given, cells);
    world.lights = renderer->moving;
    world.light_count = renderer->light_count;
    renderer->columns = 0;
    if (!reserve_for(renderer, &world, error)) {
        return ASC_ERROR_MEMORY;
    }
    const asc_status projected = asc_figures_project(
        renderer->figures, &world, renderer->sprites.items, renderer->sprites.count,
        &renderer->effects, renderer->kernel->lanes, error);
    if (projected != ASC_OK) {
        return projected;
    }
    prepare_lights(renderer, &world);
    draw_strips(renderer, &world, asc_cells_data(cells));
    renderer->columns = world.camera.columns;
    renderer->rows = world.camera.rows;
    renderer->far = world.far;
    return ASC_OK;
}

asc_status asc_renderer_draw(asc_renderer *renderer, const asc_map *map, const asc_view *view,
                             asc_cells *cells, asc_error *error) {
    if (renderer == NULL) {
        return asc_fail(error, INVALID, "the renderer is NULL");
    }
    const asc_status status = draw_frame(renderer, map, view, cells, error);
    renderer->sprites.count = 0;
    renderer->light_count = renderer->shadow_count = 0;
    renderer->effects.pool_count = renderer->effects.beam_count = 0;
    return status;
}

float asc_renderer_depth(const asc_renderer *renderer, int32_t column, int32_t row) {
    if (renderer == NULL) {
        return 0;
    }
    if (column < 0 || column >= renderer->columns || row < 0 || row >= renderer->rows) {
        return renderer->far;
    }
    const int32_t lanes = renderer->kernel->lanes;
    const float *depths = aligned(&renderer->depths);
    return depths[(column / lanes * (renderer->rows + 2) + row + 1) * lanes + column % lanes];
}
