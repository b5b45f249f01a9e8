// A cell's background is the mean colour of the pixels under it. On that goes a glyph in a lighter
// ink: one that follows an edge, or else one from the ramp for its brightness.
#include "formats/image/picture.h"

#include "base/memory.h"
#include "cells/utf8.h"
#include "formats/image/edges.h"

#include <cglm/util.h>
#include <string.h>

// A cell is filled from this cover on. An outline is drawn from the first, and alone to the second.
static const float filled_cover = 0.499F, least_outline_cover = 0.1F, most_outline_cover = 0.7F;

// Ink is its ground made lighter. A picture's ground darkens towards white by up to `headroom`, so
// that its ink still shows; pixel art keeps its exact colours, which a sheet's dye must match.
static const float ink_gain = 1.3F, ink_lift = 0.1F, edge_lift = 0.3F, headroom = 0.22F;

// On a ground that is pale in every primary, an edge is drawn dark, as with a pen.
static const float pale_ground = 0.55F, dark_edge_gain = 0.4F;

typedef struct painter {
    sampler source;
    sample_grid means, fine; // `fine` and `edges` are only for ASC_IMAGE_EDGES
    cell_edge *edges;
    uint32_t ramp[MAX_RAMP_GLYPHS];
    int32_t ramp_length;
    float headroom;
} painter;

static void read_ramp(painter *paint, const char *ramp) {
    paint->ramp_length = asc_decode_glyphs(ramp, strlen(ramp), paint->ramp, MAX_RAMP_GLYPHS);
}

static uint8_t to_level(float share) {
    return (uint8_t)(glm_clamp_zo(share) * UINT8_MAX + 0.5F);
}

static asc_colour shade(asc_vec3 colour, float gain, float lift) {
    return (asc_colour){to_level(colour.x * gain + lift), to_level(colour.y * gain + lift),
                        to_level(colour.z * gain + lift), UINT8_MAX};
}

static asc_cell paint_cell(const painter *paint, sample mean, char edge) {
    if (mean.cover < (edge != 0 ? least_outline_cover : filled_cover)) {
        return (asc_cell){0};
    }
    const asc_vec3 colour = {asc_encode_light(mean.red / mean.cover),
                             asc_encode_light(mean.green / mean.cover),
                             asc_encode_light(mean.blue / mean.cover)};
    if (edge != 0 && mean.cover < most_outline_cover) {
        return (asc_cell){.glyph = (uint32_t)edge, .foreground = shade(colour, 1, 0)};
    }
    // The weights are those of sRGB's primaries.
    const float brightness = asc_encode_light(
        (0.2126F * mean.red + 0.7152F * mean.green + 0.0722F * mean.blue) / mean.cover);
    const float share = paint->source.layout->options.ground;
    const float gain = share * (1 - paint->headroom * brightness * brightness);
    const asc_colour ground = share > 0 ? shade(colour, gain, 0) : (asc_colour){0};
    if (edge != 0) {
        const bool is_pale = gain * glm_min(colour.x, glm_min(colour.y, colour.z)) > pale_ground;
        return (asc_cell){(uint32_t)edge,
                          is_pale ? shade(colour, dark_edge_gain, 0)
                                  : shade(colour, ink_gain, edge_lift),
                          ground};
    }
    const int32_t step = (int32_t)(brightness * (float)paint->ramp_length);
    return (asc_cell){paint->ramp[step < paint->ramp_length ? step : paint->ramp_length - 1],
                      shade(colour, ink_gain, ink_lift), ground};
}

static void paint_frame(const painter *paint, int32_t frame, asc_cell *cells) {
    if (paint->edges == NULL) {
        asc_sample_frame(&paint->source, frame, &paint->means);
    } else {
        asc_sample_frame(&paint->source, frame, &paint->fine);
        asc_sample_coarser(&paint->source, frame, &paint->fine, &paint->means);
        asc_find_edges(&paint->fine, paint->edges);
    }
    for (int32_t i = 0; i < paint->means.columns * paint->means.rows; i++) {
        const cell_edge edge = paint->edges != NULL ? paint->edges[i] : (cell_edge){0};
        cells[i] = paint_cell(paint, paint->means.samples[i], edge.glyph);
    }
}

static bool allocate_grid(sample_grid *grid, const image_layout *layout, int32_t per_cell,
                          const asc_allocator *allocator, asc_error *error) {
    *grid = (sample_grid){NULL, layout->columns * per_cell, layout->rows * per_cell, per_cell > 1};
    grid->samples =
        asc_allocate(allocator, (size_t)grid->columns * grid->rows, sizeof(sample), error);
    return grid->samples != NULL;
}

bool asc_picture_paint(const image_layout *layout, const asc_colour *pixels, asc_art *art,
                       const asc_allocator *allocator, asc_error *error) {
    painter paint = {.headroom = layout->options.style >= ASC_IMAGE_RAMP ? headroom : 0};
    asc_sampler_init(&paint.source, layout, pixels);
    read_ramp(&paint, layout->options.ramp);
    bool ready = allocate_grid(&paint.means, layout, 1, allocator, error);
    if (ready && layout->options.style == ASC_IMAGE_EDGES) {
        paint.edges = asc_allocate(allocator, (size_t)layout->columns * layout->rows,
                                   sizeof *paint.edges, error);
        ready = paint.edges != NULL &&
                allocate_grid(&paint.fine, layout, EDGE_SAMPLES, allocator, error);
    }
    for (int32_t frame = 0; ready && frame < layout->frames; frame++) {
        paint_frame(&paint, frame, asc_cells_data(asc_art_frame(art, frame)));
    }
    asc_release(allocator, paint.means.samples);
    asc_release(allocator, paint.fine.samples);
    asc_release(allocator, paint.edges);
    return ready;
}
