// The renderer's public face: checks the call, sets up the scene and hands it to a kernel.
#include "base/error.h"
#include "base/options.h"
#include "render/dispatch.h"
#include "render/effects/particles.h"
#include "render/figures/silhouette.h"
#include "render/moving_light.h"
#include "world/light/light.h"
#include "world/looks/sheet.h"
#include "world/validate.h"

typedef ASC_ARRAY(uint8_t) bytes;

struct asc_renderer {
    asc_allocator allocator;
    dispatch tasks;
    ASC_ARRAY(asc_sprite) sprites;
    asc_light lights[ASC_FRAME_MAX_LIGHTS];
    moving_light moving[ASC_FRAME_MAX_LIGHTS]; // the same, ready to draw
    int32_t light_count, shadow_count;
    shadow_map shadow_maps[ASC_FRAME_MAX_SHADOWS];
    effects effects;

    figures *figures;
    bytes scratch, depths, shadow_depths;
    int32_t columns, rows; // of the last frame
    float far;
};

void asc_renderer_options_init(asc_renderer_options *options, size_t size) {
    const asc_renderer_options defaults = {0};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

asc_renderer *asc_renderer_create(const asc_renderer_options *options, asc_error *error) {
    asc_renderer_options given = {0};
    if (options != NULL && !ASC_READ_OPTIONS(asc_renderer_options, given, options, error)) {
        return NULL;
    }
    dispatch tasks;
    if (!asc_dispatch_init(&tasks, &given, error)) {
        return NULL;
    }
    const asc_allocator allocator = asc_allocator_or_heap(given.allocator);
    asc_renderer *renderer = asc_allocate(&allocator, 1, sizeof *renderer, error);
    if (renderer != NULL) {
        renderer->allocator = allocator;
        renderer->tasks = tasks;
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
    return (renderer != NULL ? renderer->tasks.kernel : asc_fastest_kernel(0))->name;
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
    const kernel *chosen = renderer->tasks.kernel;
    const int64_t depths =
        (int64_t)(world->camera.columns + chosen->lanes) * (world->camera.rows + 2);
    const bool has_shadows = renderer->shadow_count > 0;
    const int32_t rows =
        has_shadows && world->camera.rows < FACET_ROWS ? FACET_ROWS : world->camera.rows;
    const int64_t shadow_depths = (int64_t)renderer->shadow_count * MAX_FACETS * FACET_DEPTHS;
    renderer->tasks.scratch_size = chosen->scratch_size(world->map, rows);
    return ASC_RESERVE(&renderer->allocator, renderer->scratch,
                       (int64_t)renderer->tasks.scratch_size * renderer->tasks.count +
                           KERNEL_ALIGNMENT,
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
        renderer->tasks.kernel->draw_depths(&work);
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
            asc_shadow_map_lay_out(shadows, light, &world->camera,
                                   depths + used++ * MAX_FACETS * FACET_DEPTHS);
            draw_shadow_map(renderer, world, light, shadows);
        }
        renderer->moving[i] =
            (moving_light){light, asc_cone_of(light), 1 / (light->radius * light->radius), shadows,
                           shadows != NULL || !vec3_is_zero(light->direction)};
        world->has_shaped_light |= is_lit && renderer->moving[i].is_shaped;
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
        &renderer->effects, renderer->tasks.kernel->lanes, error);
    if (projected != ASC_OK) {
        return projected;
    }
    prepare_lights(renderer, &world);
    const job whole = {.scene = &world,
                       .end_column = world.camera.columns,
                       .cells = asc_cells_data(cells),
                       .depths = aligned(&renderer->depths),
                       .scratch = aligned(&renderer->scratch),
                       .figures = renderer->figures};
    asc_dispatch_frame(&renderer->tasks, &whole);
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
    const int32_t lanes = renderer->tasks.kernel->lanes;
    const float *depths = aligned(&renderer->depths);
    return depths[(column / lanes * (renderer->rows + 2) + row + 1) * lanes + column % lanes];
}
