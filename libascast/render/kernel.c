// Draws a frame strip by strip, and turns each strip's canvas into cells.
#include "render/strip.h"
#include "render/tones.h"

// A ramp's glyphs fade by this much of the background's share, so that lines stand out from them.
#define RAMP_FADE 0.4F
enum { GLYPH_LIFT = 10 };
// How much, in 256ths, of a background goes with the square of its colour.
enum { CURVE = 128 };

// The canvas's planes but depth, the keys of two strips, and the spares.
enum { SCRATCH_PLANES = 7 };

// A ray that runs along an axis is turned by this much, so that it leaves every sector somewhere.
#define LEAST_RAY 1e-12F

// The visits that wait hold a cell or more each, and share none. One more is written and dropped.
static size_t visit_capacity(int32_t rows) {
    return (size_t)rows * LANES + 2;
}

static size_t scratch_size(int32_t rows) {
    return SCRATCH_PLANES * ((size_t)rows + 2) * sizeof(words) +
           visit_capacity(rows) * sizeof(visit) + MAX_EDGES * sizeof(edge) +
           MAX_PANES * sizeof(pane);
}

static void share_out_scratch(strip *at, void *scratch) {
    const int32_t rows = at->scene.camera.rows;
    words **const planes[SCRATCH_PLANES] = {&at->colours,   &at->inks,     &at->glyphs,  &at->keys,
                                            &at->left_keys, &at->spare[0], &at->spare[1]};
    words *next = scratch;
    for (int32_t i = 0; i < SCRATCH_PLANES; i++) {
        *planes[i] = next + 1;
        next += rows + 2;
    }
    at->edges = (edge *)next;
    at->panes = (pane *)(at->edges + MAX_EDGES);
    at->visits = (visit *)(at->panes + MAX_PANES);
}

static asc_vec2 unit_ray(const strip *at, int32_t lane) {
    const asc_vec2 ray = {at->ray_x[lane], at->ray_y[lane]};
    const float length = sqrtf(dot2(ray, ray));
    return (asc_vec2){ray.x / length, ray.y / length};
}

static void begin_strip(strip *at, int32_t first_column) {
    const camera *lens = &at->scene.camera;
    // Lanes past the grid repeat its last column, which costs nothing.
    const floats column =
        least(to_floats(LANE_NUMBERS + first_column), splat((float)lens->columns - 1));
    const floats across = column + (0.5F - lens->centre);
    at->ray_x = lens->forward.x + across * lens->column_step.x;
    at->ray_y = lens->forward.y + across * lens->column_step.y;
    at->inverse_x = 1 / pick(magnitude(at->ray_x) < LEAST_RAY, splat(LEAST_RAY), at->ray_x);
    at->inverse_y = 1 / pick(magnitude(at->ray_y) < LEAST_RAY, splat(LEAST_RAY), at->ray_y);
    at->left_ray = unit_ray(at, 0);
    at->right_ray = unit_ray(at, LANES - 1);
    at->number++;
    at->edge_count = 0;
    at->pane_count = 0;
    at->mirror_height = splat(NOWHERE);

    words *const keys = at->left_keys;
    at->left_keys = at->keys;
    at->keys = keys;
    const strip same = *at;
    for (int32_t row = 0; row < same.scene.camera.rows; row++) {
        same.depths[row] = splat(same.scene.far);
        same.colours[row] = splat_word(same.scene.fog);
        same.glyphs[row] = splat_word(' ');
        keys[row] = splat_word(0);
    }
}

// The gain, in 256ths, that turns a canvas colour into a share of the surface's colour.
static halves gain_for(float share) {
    return splat_half((int32_t)(share * 256 * UINT8_MAX / COLOUR_ONE));
}

// A background is `share` of a channel in full light, less below that and more above. The curve
// keeps colours rich in the shade, where a plain share would turn them to mud.
ALWAYS_INLINE halves on_curve(halves fine, halves share) {
    const halves steepened =
        high_product(fine, splat_half(CURVE * 256 / COLOUR_ONE)) + (256 - CURVE);
    return high_product(fine, high_product(steepened << 7, share << 1));
}

static void write_cells(const strip *at, asc_cell *cells, int32_t width) {
    const uint32_t opaque = (uint32_t)UINT8_MAX << PACKED_TOP_SHIFT;
    const halves share = gain_for(at->scene.background);
    const words ramp_gain = (words)gain_for(INK_SHARE - RAMP_FADE * at->scene.background);
    const words *colours = at->colours;
    const words *inks = at->inks;
    const words *glyphs = at->glyphs;
    const int32_t columns = at->scene.camera.columns;
    const int32_t rows = at->scene.camera.rows;
    for (int32_t row = 0; row < rows; row++, cells += columns) {
        const ints inked = (ints)colours[row] >> 31;
        const words ink = pick_words(inked, inks[row], colours[row]);
        const halves gain = (halves)pick_words(inked, (words)gain_for(INK_SHARE), ramp_gain);
        const words foreground = brightened(ink, gain, splat_half(GLYPH_LIFT)) | opaque;
        const tones fine = fine_tones_of(colours[row]);
        const words background =
            packed_of((tones){on_curve(fine.red_blue, share), on_curve(fine.green, share)}) |
            opaque;
        if (width == LANES) {
            store_triples(cells, glyphs[row], foreground, background);
        } else {
            asc_cell whole[LANES];
            store_triples(whole, glyphs[row], foreground, background);
            for (int32_t lane = 0; lane < width; lane++) {
                cells[lane] = whole[lane];
            }
        }
    }
}

static void draw(const job *work) {
    const camera *lens = &work->scene->camera;
    strip at = {.scene = *work->scene, .meetings = work->meetings};
    share_out_scratch(&at, work->scratch);
    for (int32_t first = 0; first < lens->columns; first += LANES) {
        at.depths = (floats *)work->depths + (ptrdiff_t)(first / LANES) * (lens->rows + 2) + 1;
        begin_strip(&at, first);
        asc_walk_sectors(&at);
        if ((at.scene.features & ASC_DRAW_REFLECTIONS) != 0) {
            asc_reflect(&at);
        }
        if ((at.scene.features & ASC_DRAW_EDGES) != 0) {
            asc_draw_edges(&at);
        }
        asc_figures_draw(work->figures,
                         &(canvas){first, LANES, (uint32_t *)at.colours, (uint32_t *)at.inks,
                                   (uint32_t *)at.glyphs, (float *)at.depths});
        for (int32_t i = at.pane_count - 1; i >= 0; i--) {
            asc_shade_glass(&at, &at.panes[i].band);
        }
        const int32_t left = lens->columns - first;
        write_cells(&at, work->cells + first, left < LANES ? left : LANES);
    }
}

const kernel KERNEL(kernel) = {LANES == 8 ? "avx2" : "baseline", LANES, scratch_size, draw};
