#include "world/light/face_light.h"

#include "world/light/patch_light.h"

// A face that is narrower than this gets the light of its middle at both edges.
#define NARROW_METRES 0.3F

// The samples to bake along one axis of a face. Each stands for `repeats` of the lightmap's.
typedef struct sample_run {
    int32_t first, end, repeats;
    float scale, length;
} sample_run;

typedef struct sample {
    int32_t column, row;
} sample;

static sample_run whole_run(int32_t count, float scale) {
    const int32_t repeats = (float)(count - 1) < NARROW_METRES * scale ? count : 1;
    return (sample_run){0, repeats > 1 ? 1 : count, repeats, scale, (float)(count - 1) / scale};
}

// Leaves out the samples that cannot lie over `part`, where the run starts at `origin` and goes
// along `axis`.
static void trim_run(sample_run *run, const bounds *part, asc_vec2 origin, asc_vec2 axis) {
    const asc_vec2 half = vec2_scale(vec3_plan(vec3_subtract(part->high, part->low)), 0.5F);
    const float middle =
        vec2_dot(vec2_subtract(vec2_add(vec3_plan(part->low), half), origin), axis);
    const float reach = fabsf(axis.x) * half.x + fabsf(axis.y) * half.y + 2 * STAND_OFF_METRES;
    if (run->repeats == 1) {
        run->first = (int32_t)glm_clamp((middle - reach) * run->scale + 1, 0, (float)run->end);
        run->end = (int32_t)glm_clamp((middle + reach) * run->scale + 1, 0, (float)run->end);
    }
}

// Where a sample lies along its axis: evenly spread, but in from the ends.
static float sample_offset(const sample_run *run, int32_t index) {
    return run->repeats > 1 ? run->length / 2
                            : glm_clamp((float)index / run->scale, STAND_OFF_METRES,
                                        run->length - STAND_OFF_METRES);
}

static asc_vec3 sample_point(const target *surface, float u, float v) {
    const asc_vec2 offset =
        asc_turn((asc_vec2){u, surface->flat != NULL ? v : -STAND_OFF_METRES}, surface->frame.axis);
    asc_vec3 point = {surface->frame.origin.x + offset.x, surface->frame.origin.y + offset.y, v};
    if (surface->flat != NULL) {
        point.z =
            plane_height(surface->flat, point.x, point.y) + surface->normal.z * STAND_OFF_METRES;
    } else if (surface->within != NULL) {
        point.z =
            glm_clamp(v, plane_height(&surface->within->floor, point.x, point.y) + STAND_OFF_METRES,
                      plane_height(&surface->within->ceiling, point.x, point.y) - STAND_OFF_METRES);
    }
    return point;
}

static void store(asc_map *map, const lightmap *grid, const sample_run runs[2], const sample *at,
                  uint32_t light) {
    for (int32_t row = at->row; row < at->row + runs[1].repeats; row++) {
        light_sample *samples = &map->light_samples.items[grid->first + row * grid->columns];
        for (int32_t column = at->column; column < at->column + runs[0].repeats; column++) {
            set_sampled_light(&samples[column], SAMPLE_HERE, light);
            if (row > 0) {
                set_sampled_light(&samples[column - grid->columns], SAMPLE_ABOVE, light);
            }
        }
    }
}

// Bakes the patch whose first sample is at x, y.
static void bake_patch(baker *work, const target *surface, patch_light *patch,
                       const sample_run runs[2], int32_t x, int32_t y) {
    sample samples[PATCH_SAMPLES];
    int32_t count = 0;
    for (int32_t row = y; row < y + PATCH_SIDE && row < runs[1].end; row++) {
        const float v = surface->grid->low + sample_offset(&runs[1], row);
        for (int32_t column = x; column < x + PATCH_SIDE && column < runs[0].end; column++) {
            const asc_vec3 point = sample_point(surface, sample_offset(&runs[0], column), v);
            if (is_wanted(work, (bounds){point, point})) {
                patch->points[count] = point;
                samples[count++] = (sample){column, row};
            }
        }
    }
    patch->count = count;
    asc_light_patch(patch);
    for (int32_t i = 0; i < count; i++) {
        store(work->map, surface->grid, runs, &samples[i], patch->lights[i]);
    }
    work->cost += count;
}

void asc_bake_face(baker *work, const target *surface) {
    const lightmap *grid = surface->grid;
    if (grid->columns == 0) {
        return;
    }
    const asc_vec2 across = surface->frame.axis;
    const asc_vec3 up =
        surface->flat != NULL ? (asc_vec3){-across.y, across.x, 0} : (asc_vec3){0, 0, 1};
    sample_run runs[2] = {whole_run(grid->columns, grid->scale.x),
                          whole_run(grid->rows, grid->scale.y)};
    if (work->shade != NULL) {
        trim_run(&runs[0], &work->part, surface->frame.origin, across);
        if (surface->flat != NULL) {
            trim_run(&runs[1], &work->part, surface->frame.origin, vec3_plan(up));
        }
    }
    if (runs[0].first >= runs[0].end || runs[1].first >= runs[1].end) {
        return;
    }
    const fan probes = asc_fan(surface->normal, vec2_raise(across, 0), up);
    patch_light patch = {.map = work->map, .towards_sun = work->towards_sun, .probes = &probes};
    for (int32_t y = runs[1].first; y < runs[1].end; y += PATCH_SIDE) {
        for (int32_t x = runs[0].first; x < runs[0].end; x += PATCH_SIDE) {
            bake_patch(work, surface, &patch, runs, x, y);
        }
    }
    work->cost += 1 + patch.rays;
}
