// Stretches a glyph's outline to fill a cell, with the baseline, the x-height and the height of
// capitals on pixel boundaries, and then hints it.
#include "formats/font/outline.h"

#include "formats/font/hint.h"

#include <math.h>
#include <stdlib.h>

// Shares of the cell's height. Type for reading leaves more room between its lines.
#define CAPITAL_SHARE 0.70F
#define DESCENT_SHARE 0.20F

// Shares of the cell along the axis being hinted.
#define EDGE_TOLERANCE 0.015F
#define THICKEST_STROKE_ACROSS 0.36F
#define THICKEST_STROKE_UP 0.22F

#define STROKE_WEIGHT 1.05F

enum { ACROSS, UP };

enum {
    OUTLINE_RANGE = 16384, // Outlines are in 16-bit numbers: this many span the cell's longer side.
    EDGE_SLOPE = 12,       // A segment this many times longer than it leans is an edge.
};

// Gives a vertex's coordinates on one axis, its control points first, and returns their number.
static int32_t coordinates(stbtt_vertex *vertex, int32_t axis, int16_t *found[3]) {
    int32_t count = 0;
    if (vertex->type == STBTT_vcurve || vertex->type == STBTT_vcubic) {
        found[count++] = axis == ACROSS ? &vertex->cx : &vertex->cy;
    }
    if (vertex->type == STBTT_vcubic) {
        found[count++] = axis == ACROSS ? &vertex->cx1 : &vertex->cy1;
    }
    found[count++] = axis == ACROSS ? &vertex->x : &vertex->y;
    return count;
}

// Takes coordinates, times `scale`, through a warp to pixels, and holds them within the cell.
static void bend(const asc_outline *shape, int32_t axis, float scale, const asc_warp *warp,
                 int32_t side) {
    for (int32_t index = 0; index < shape->count; index++) {
        int16_t *values[3];
        for (int32_t count = coordinates(&shape->vertices[index], axis, values); count-- > 0;) {
            const float pixels = asc_warp_apply(warp, (float)*values[count] * scale);
            *values[count] =
                (int16_t)lroundf(fminf(fmaxf(pixels, 0), (float)side) * shape->units_per_pixel);
        }
    }
}

// A curve's extreme has its control points square to the axis, so round letters have edges too.
static asc_edges find_edges(const asc_outline *shape, int32_t axis, float tolerance) {
    asc_edges edges = {0};
    int32_t last_position = 0, last_along = 0;
    for (int32_t index = 0; index < shape->count; index++) {
        stbtt_vertex *vertex = &shape->vertices[index];
        int16_t *positions[3], *alongs[3];
        const int32_t count = coordinates(vertex, axis, positions);
        coordinates(vertex, axis == ACROSS ? UP : ACROSS, alongs);
        for (int32_t point = 0; point < count; point++) {
            const int32_t length = *alongs[point] - last_along;
            const int32_t lean = *positions[point] - last_position;
            if (vertex->type != STBTT_vmove && abs(lean) * EDGE_SLOPE < abs(length)) {
                asc_edges_add(&edges, (float)last_position / shape->units_per_pixel, (float)length,
                              tolerance);
            }
            last_position += lean;
            last_along += length;
        }
    }
    return edges;
}

// `weight` makes strokes as thick as they are in the layer's smallest cells.
static void hint(const asc_outline *shape, int32_t axis, int32_t side, float weight) {
    const float thickest = axis == ACROSS ? THICKEST_STROKE_ACROSS : THICKEST_STROKE_UP;
    const asc_edges edges = find_edges(shape, axis, EDGE_TOLERANCE * (float)side);
    const asc_warp warp = asc_edges_snap(edges, STROKE_WEIGHT * weight, thickest * (float)side);
    bend(shape, axis, 1 / shape->units_per_pixel, &warp, side);
}

// The pixels that a letter needs across to be told from H, if it has more than two strokes.
static float least_span(uint32_t glyph) {
    if (glyph == 'M' || glyph == 'W' || glyph == 'm' || glyph == 'w') {
        return 5;
    }
    return glyph == 'N' ? 4 : 1;
}

// Leaves the cell's last column blank where it can, so that a run of glyphs does not merge.
static void fit_across(const asc_outline *shape, const asc_font_metrics *font, int32_t width) {
    const float left = (float)shape->left, right = (float)shape->right;
    const float scale = (float)width / font->advance;
    const float least = fminf(least_span(shape->glyph), (float)width);
    const float room = fmaxf((float)width - 1, least);
    const float span = fminf(fmaxf((right - left) * scale, least), room);
    const float wanted = (room - span) / 2 + (left + right - (float)shape->advance) / 2 * scale;
    const float start = fminf(fmaxf(wanted, 0), room - span);
    asc_warp warp = {0};
    asc_warp_add(&warp, left, start);
    asc_warp_add(&warp, right, start + span);
    bend(shape, ACROSS, 1, &warp, width);
}

static float capital_pixels(int32_t height) {
    return roundf(CAPITAL_SHARE * (float)height);
}

// A glyph that would stick out, such as an accented capital, is made shorter.
static void fit_up(const asc_outline *shape, const asc_font_metrics *font, int32_t height) {
    const float bottom = (float)shape->bottom, top = (float)shape->top;
    const float baseline = floorf(DESCENT_SHARE * (float)height);
    const float capital = capital_pixels(height);
    const float scale = capital / font->capital_height;
    asc_warp warp = {0};
    asc_warp_add(&warp, 0, baseline);
    asc_warp_add(&warp, fminf(bottom, 0), fmaxf(baseline + bottom * scale, 0));
    if (baseline + top * scale > (float)height) {
        asc_warp_add(&warp, top, (float)height);
    } else {
        asc_warp_add(&warp, font->x_height, baseline + roundf(font->x_height * scale));
        asc_warp_add(&warp, font->capital_height, baseline + capital);
        asc_warp_add(&warp, fmaxf(top, font->capital_height), baseline + top * scale);
    }
    bend(shape, UP, 1, &warp, height);
}

void asc_outline_fit(asc_outline *shape, const asc_font_metrics *font, const asc_bitmap *cell) {
    shape->units_per_pixel = floorf(OUTLINE_RANGE / fmaxf((float)cell->width, (float)cell->height));
    fit_across(shape, font, cell->width);
    fit_up(shape, font, cell->height);
    hint(shape, ACROSS, cell->width, (float)cell->least_width / (float)cell->width);
    hint(shape, UP, cell->height,
         CAPITAL_SHARE * (float)cell->least_height / capital_pixels(cell->height));
}
