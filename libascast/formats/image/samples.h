// A frame of pixels, averaged in linear light over a grid of another size.
#ifndef ASC_IMAGE_SAMPLES_H
#define ASC_IMAGE_SAMPLES_H

#include "formats/image/layout.h"

// Linear light from 0 to 1, with the colours multiplied by `cover`, which is alpha.
typedef struct sample {
    float red, green, blue, cover;
} sample;

typedef struct sampler {
    const image_layout *layout;
    const asc_colour *pixels; // of the whole image
    float linear[UINT8_MAX + 1];
} sampler;

typedef struct sample_grid {
    sample *samples; // row by row
    int32_t columns, rows;
    bool is_smooth; // a sample covers at least a pixel, so that enlarging makes no steps
} sample_grid;

void asc_sampler_init(sampler *source, const image_layout *layout, const asc_colour *pixels);

// Each sample is the mean over its exact share of the frame, parts of pixels included.
void asc_sample_frame(const sampler *source, int32_t frame, const sample_grid *grid);

// The same result from `fine`, the frame's samples on a grid that divides each of these evenly.
// The pixels are read again only if `fine` was smoothed.
void asc_sample_coarser(const sampler *source, int32_t frame, const sample_grid *fine,
                        const sample_grid *grid);

// Linear light as sRGB, from 0 to 1.
float asc_encode_light(float linear);

#endif
