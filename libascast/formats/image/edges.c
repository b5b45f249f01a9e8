// Each cell sums the products of its samples' gradients (the structure tensor), over the colours
// and the cover. That gives the direction in which the picture changes most, also for a thin line,
// whose two sides would cancel in a plain sum; and texture, which changes every way, gives none.
//
// Directions are measured in cells, so that a slash is at 45 degrees whatever a cell's shape.
#include "formats/image/edges.h"

#include <cglm/util.h>

static const float least_strength = 0.13F;

// Of the change along the edge to that across it, both squared: with more it is texture.
static const float most_disorder = 0.45F;

// In degrees from level: flat glyphs below the first, then slashes, then a bar.
static const float flat_limit = 27, slash_limit = 69;

// From the top of a cell to its bottom.
static const char flat_glyphs[] = "\"--__";

typedef struct tensor {
    float across, down, both;
    float moment; // `down` times the height in the cell at which it is found, from the top
} tensor;

// Steps are judged as the eye sees them, and the root is near enough to the sRGB curve.
static void make_perceptual(const sample_grid *fine) {
    for (ptrdiff_t i = 0; i < (ptrdiff_t)fine->columns * fine->rows; i++) {
        sample *each = &fine->samples[i];
        *each = (sample){sqrtf(each->red * each->cover), sqrtf(each->green * each->cover),
                         sqrtf(each->blue * each->cover), each->cover};
    }
}

static sample difference(const sample *to, const sample *from) {
    return (sample){to->red - from->red, to->green - from->green, to->blue - from->blue,
                    to->cover - from->cover};
}

static float product(sample a, sample b) {
    return (a.red * b.red + a.green * b.green + a.blue * b.blue) / 3 + a.cover * b.cover;
}

static tensor sum_cell(const sample_grid *fine, int32_t column, int32_t row) {
    tensor sum = {0};
    for (int32_t y = row * EDGE_SAMPLES; y < (row + 1) * EDGE_SAMPLES; y++) {
        const ptrdiff_t above = y > 0 ? fine->columns : 0;
        const ptrdiff_t below = y + 1 < fine->rows ? fine->columns : 0;
        for (int32_t x = column * EDGE_SAMPLES; x < (column + 1) * EDGE_SAMPLES; x++) {
            const sample *here = &fine->samples[(ptrdiff_t)y * fine->columns + x];
            const sample across = difference(here + (x + 1 < fine->columns), here - (x > 0));
            const sample down = difference(here + below, here - above);
            sum.across += product(across, across);
            sum.down += product(down, down);
            sum.both += product(across, down);
            sum.moment += product(down, down) * ((float)(y % EDGE_SAMPLES) + 0.5F) / EDGE_SAMPLES;
        }
    }
    return sum;
}

static cell_edge judge(tensor sum) {
    const float spread = hypotf(sum.across - sum.down, 2 * sum.both);
    const float total = sum.across + sum.down;
    // A step shows in two samples of each line that crosses it.
    const float strength = sqrtf(spread / (2 * EDGE_SAMPLES));
    if (strength < least_strength || total - spread > most_disorder * (total + spread)) {
        return (cell_edge){0};
    }
    const float slope = glm_deg(atan2f(2 * fabsf(sum.both), sum.down - sum.across) / 2);
    if (slope < flat_limit) {
        const int32_t height = (int32_t)(sum.moment / sum.down * (sizeof flat_glyphs - 1));
        return (cell_edge){strength, flat_glyphs[height], true};
    }
    if (slope > slash_limit) {
        return (cell_edge){strength, '|', false};
    }
    return (cell_edge){strength, sum.both > 0 ? '/' : '\\', false};
}

// An edge near a border shows in both cells. The stronger keeps it, or else the earlier, so a flat
// one has one glyph in each column and any other has one in each row.
static void thin(cell_edge *edges, int32_t columns, int32_t rows) {
    const float tie = 1.001F;
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < columns; column++) {
            cell_edge *here = &edges[(ptrdiff_t)row * columns + column];
            const ptrdiff_t step = here->is_flat ? columns : 1;
            const int32_t place = here->is_flat ? row : column;
            const int32_t count = here->is_flat ? rows : columns;
            if ((place > 0 && here[-step].strength * tie >= here->strength) ||
                (place + 1 < count && here[step].strength > here->strength * tie)) {
                here->glyph = 0;
            }
        }
    }
}

void asc_find_edges(const sample_grid *fine, cell_edge *edges) {
    const int32_t columns = fine->columns / EDGE_SAMPLES;
    const int32_t rows = fine->rows / EDGE_SAMPLES;
    make_perceptual(fine);
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < columns; column++) {
            edges[row * columns + column] = judge(sum_cell(fine, column, row));
        }
    }
    thin(edges, columns, rows);
}
