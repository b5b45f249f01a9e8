// Draws a frame strip by strip: shares out the memory, aims the rays and runs the stages in order.
#include "render/kernel/kernel.h"

#include "render/kernel/wardrobe.h"
#include "render/shadow_map.h"

// A ray that runs along an axis is turned by this much, so that it leaves every sector somewhere.
#define LEAST_RAY 1e-12F

// Pieces, and the visits that wait, hold a cell or more each and share none.
// One more is written and dropped.
static size_t visit_capacity(int32_t rows) {
    return (size_t)rows * LANES + 2;
}

// Hands out the scratch memory in order. With no memory, it only counts.
typedef struct carver {
    char *memory;
    size_t used;
} carver;

static void *carve(carver *scratch, size_t count, size_t size) {
    void *part = scratch->memory != NULL ? scratch->memory + scratch->used : NULL;
    scratch->used += (count * size + KERNEL_ALIGNMENT - 1) / KERNEL_ALIGNMENT * KERNEL_ALIGNMENT;
    return part;
}

// A plane has a spare row above and below.
static words *carve_plane(carver *scratch, int32_t rows) {
    words *above = carve(scratch, (size_t)rows + 2, sizeof(words));
    return above != NULL ? above + 1 : NULL;
}

static size_t fixture_count(const asc_map *map) {
    return (size_t)map->placements.count + (size_t)map->panels.count;
}

// The strips that walk together have lists of their own, and take turns with the rest.
static size_t share_out_scratch(strip strips[STRIPS_TOGETHER], const asc_map *map, int32_t rows,
                                void *memory) {
    carver scratch = {memory, 0};
    strip *first = &strips[0];
    words **const planes[] = {&first->colours,  &first->inks,      &first->glyphs,
                              &first->keys,     &first->left_keys, &first->spare[0],
                              &first->spare[1], &first->lamplight};
    for (size_t i = 0; i < sizeof planes / sizeof *planes; i++) {
        *planes[i] = carve_plane(&scratch, rows);
    }
    first->rises = carve(&scratch, (size_t)rows, sizeof(floats));
    first->reaches = carve(&scratch, (size_t)rows, sizeof(float));
    first->line_depths = carve(&scratch, (size_t)rows, sizeof(floats));
    first->sightings = carve(&scratch, (size_t)rows, sizeof(sighting));
    first->walks = carve(&scratch, MAX_EDGES, sizeof(row_walk));
    first->wardrobe = carve(&scratch, 1, sizeof(wardrobe));
    first->panes = carve(&scratch, MAX_PANES, sizeof(pane));
    first->veils = carve(&scratch, (size_t)rows, sizeof(veil));
    first->meetings = carve(&scratch, fixture_count(map), sizeof(meeting));
    first->extents = carve(&scratch, fixture_count(map), sizeof(extent));
    first->queue = carve(&scratch, fixture_count(map) + 1, sizeof(uint64_t));
    first->facing_panels = carve(&scratch, (size_t)map->panels.count, sizeof(facing_panel));
    for (strip *at = first; at < first + STRIPS_TOGETHER; at++) {
        *at = *first;
        at->keys = (at - first) % 2 == 0 ? first->keys : first->left_keys;
        at->left_keys = (at - first) % 2 == 0 ? first->left_keys : first->keys;
        at->left = at > first ? at - 1 : first + STRIPS_TOGETHER - 1;
        at->visits = carve(&scratch, visit_capacity(rows), sizeof(visit));
        at->floors.first = carve(&scratch, visit_capacity(rows), sizeof(piece));
        at->ceilings.first = carve(&scratch, visit_capacity(rows), sizeof(piece));
        at->walls.first = carve(&scratch, visit_capacity(rows), sizeof(piece));
        at->furnished.first = carve(&scratch, MAX_FURNISHED + 1, sizeof(piece));
        at->edges = carve(&scratch, MAX_EDGES + 1, sizeof(edge));
    }
    return scratch.used;
}

static size_t scratch_size(const asc_map *map, int32_t rows) {
    strip strips[STRIPS_TOGETHER];
    strips[0] = (strip){0};
    return share_out_scratch(strips, map, rows, NULL);
}

static void begin_frame(strip strips[STRIPS_TOGETHER], const job *work) {
    const camera *lens = &work->scene->camera;
    strips[0] = (strip){.scene = *work->scene,
                        .screen = {splat_int(lens->rows), splat((float)lens->rows),
                                   splat((float)lens->rows + 0.5F)},
                        .figures = work->figures,
                        .first_veiled = INT32_MAX};
    share_out_scratch(strips, work->scene->map, lens->rows, work->scratch);
    memset(strips->wardrobe->labels, 0, sizeof strips->wardrobe->labels);
    memset(strips->meetings, 0, fixture_count(work->scene->map) * sizeof(meeting));
    for (int32_t row = 0; row < lens->rows; row++) {
        strips->rises[row] = splat(((float)row + 0.5F - lens->horizon) * lens->row_step);
        strips->reaches[row] = 1 / glm_max(fabsf(strips->rises[row][0]), LEAST_RAY);
        strips->line_depths[row] = splat(work->scene->far);
        strips->veils[row].depth = splat(INFINITY);
    }
}

// `side` is the face ahead along the axis, and the one behind comes next.
static ray_axis axis_in_tiles(floats ray, floats inverse, float eye, float tile_size, face side) {
    return (ray_axis){splat(eye), ray * (1 / tile_size), inverse * tile_size,
                      (int32_t)side - (inverse < 0)};
}

static asc_vec2 unit_ray(const strip *at, int32_t lane) {
    const asc_vec2 ray = {at->ray_x[lane], at->ray_y[lane]};
    const float length = sqrtf(vec2_dot(ray, ray));
    return (asc_vec2){ray.x / length, ray.y / length};
}

static void aim_strip(strip *at, const job *work, int32_t first_column) {
    const camera *lens = &at->scene.camera;
    // Lanes past the grid repeat its last column, which costs nothing. Those before a task's share
    // repeat the one next to it.
    const floats column = held(to_floats(LANE_NUMBERS + first_column),
                               (float)work->first_column - 1, (float)lens->columns - 1);
    const floats across = column + (0.5F - lens->centre);
    at->ray_x = lens->forward.x + across * lens->column_step.x;
    at->ray_y = lens->forward.y + across * lens->column_step.y;
    at->inverse_x = 1 / pick(magnitude(at->ray_x) < LEAST_RAY, splat(LEAST_RAY), at->ray_x);
    at->inverse_y = 1 / pick(magnitude(at->ray_y) < LEAST_RAY, splat(LEAST_RAY), at->ray_y);
    at->left_ray = unit_ray(at, 0);
    at->right_ray = unit_ray(at, LANES - 1);
    const float tile_size = at->scene.map->tile_size;
    at->east =
        axis_in_tiles(at->ray_x, at->inverse_x, at->scene.eye_in_tiles.x, tile_size, FACE_EAST);
    at->north =
        axis_in_tiles(at->ray_y, at->inverse_y, at->scene.eye_in_tiles.y, tile_size, FACE_NORTH);
    at->backward = halves_of(at->inverse_x < 0, at->inverse_y < 0);
    at->first_column = first_column;
    at->number = (uint16_t)(first_column / LANES + 1);
    at->needs = 0;
    at->edge_count = 0;
    at->pane_count = 0;
    at->mirror_height = splat(NOWHERE);
}

// The pieces cover the whole strip, unless some rays end in nothing.
static void clear_far_cells(const strip *at) {
    for (int32_t row = 0; row < at->scene.camera.rows; row++) {
        at->depths[row] = splat(at->scene.far);
        at->keys[row] = splat_word(0);
        at->sightings[row] = (sighting){0};
    }
}

static void note_strip(strip *at) {
    at->upright_rows = (row_span){at->scene.camera.rows, 0};
    if (at->has_far_cells) {
        clear_far_cells(at);
    }
    asc_note_pieces(at);
    asc_note_props(at);
    asc_note_panels(at);
}

static void paint_strip(strip *at, const job *work) {
    // Of the strip before a task's first, only the last lane's keys are wanted.
    if (at->first_column < work->first_column) {
        at->depths = (floats *)at->spare[0];
        note_strip(at);
        return;
    }
    at->depths =
        (floats *)work->depths + (ptrdiff_t)(at->number - 1) * (at->scene.camera.rows + 2) + 1;
    note_strip(at);
    asc_shade(at);
    if (at->scene.map->atmosphere.grain > 0) {
        asc_draw_grain(at);
    }
    if ((at->scene.features & ASC_DRAW_EDGES) != 0) {
        asc_draw_edges(at);
    }
    if ((at->scene.features & DRAW_TAPES) != 0) {
        asc_draw_writing(at);
    }
    if (at->scene.mute.a > 0) {
        asc_draw_figures(at, FIGURES_LYING);
        asc_mute(at);
        asc_draw_figures(at, FIGURES_STANDING);
    } else {
        asc_draw_figures(at, FIGURES_LYING | FIGURES_STANDING);
    }
    if ((at->scene.features & ASC_DRAW_REFLECTIONS) != 0) {
        asc_reflect(at);
    }
    for (int32_t i = at->pane_count - 1; i >= 0; i--) {
        asc_draw_glass(at, &at->panes[i].band);
    }
    asc_tint(at);
    asc_write_cells(at, work->cells);
}

static void measure_strip(strip *at, const job *work) {
    at->depths = (floats *)at->spare[0];
    asc_note_piece_depths(at);
    asc_note_props(at);
    asc_note_panels(at);
    for (ptrdiff_t row = 0; row < at->scene.camera.rows; row++) {
        memcpy(&work->depths[row * FACET_COLUMNS + at->first_column], &at->depths[row],
               sizeof(floats));
    }
}

ALWAYS_INLINE void each_strip(const job *work, int32_t first_column,
                              void (*finish)(strip *, const job *)) {
    strip strips[STRIPS_TOGETHER];
    begin_frame(strips, work);
    for (int32_t first = first_column; first < work->end_column; first += STRIPS_TOGETHER * LANES) {
        int32_t count = 0;
        for (; count < STRIPS_TOGETHER && first + count * LANES < work->end_column; count++) {
            aim_strip(&strips[count], work, first + count * LANES);
        }
        asc_walk_sectors(strips, count);
        for (int32_t i = 0; i < count; i++) {
            finish(&strips[i], work);
        }
    }
}

static void draw(const job *work) {
    const bool looks_left = work->first_column > 0 && (work->scene->features & ASC_DRAW_EDGES) != 0;
    each_strip(work, work->first_column - (looks_left ? LANES : 0), paint_strip);
}

static void draw_depths(const job *work) {
    each_strip(work, work->first_column, measure_strip);
}

const kernel KERNEL(kernel) = {KERNEL_NAME, LANES, scratch_size, draw, draw_depths};
