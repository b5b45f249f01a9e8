// A box filter. Averaging sRGB values instead would darken every fine detail.
#include "formats/image/samples.h"

#include <cglm/util.h>
#include <string.h>

// The sRGB curve: straight near black, and a power above.
static const float toe_end = 0.04045F, toe_slope = 12.92F, lift = 0.055F, power = 2.4F;

// The pixels, along one axis of a frame, that a sample covers.
typedef struct footprint {
    float from, to;
} footprint;

void asc_sampler_init(sampler *source, const image_layout *layout, const asc_colour *pixels) {
    source->layout = layout;
    source->pixels = pixels;
    for (int32_t level = 0; level <= UINT8_MAX; level++) {
        const float encoded = (float)level / UINT8_MAX;
        source->linear[level] =
            encoded <= toe_end ? encoded / toe_slope : powf((encoded + lift) / (1 + lift), power);
    }
}

float asc_encode_light(float linear) {
    return linear <= toe_end / toe_slope ? linear * toe_slope
                                         : (1 + lift) * powf(linear, 1 / power) - lift;
}

static footprint find_footprint(int32_t index, int32_t count, int32_t pixels, bool is_smooth) {
    const float size = (float)pixels / (float)count;
    const float margin = is_smooth && size < 1 ? (1 - size) / 2 : 0;
    return (footprint){
        glm_max((float)(index * pixels) / (float)count - margin, 0),
        glm_min((float)((index + 1) * pixels) / (float)count + margin, (float)pixels)};
}

static float overlap(footprint range, int32_t pixel) {
    return glm_min(range.to, (float)(pixel + 1)) - glm_max(range.from, (float)pixel);
}

static void add_row(const sampler *source, const asc_colour *pixels, float share,
                    const sample_grid *grid, sample *sums) {
    const image_layout *layout = source->layout;
    for (int32_t column = 0; column < grid->columns; column++) {
        const footprint across =
            find_footprint(column, grid->columns, layout->frame_width, grid->is_smooth);
        const float scale = share / ((across.to - across.from) * UINT8_MAX);
        sample sum = sums[column];
        for (int32_t x = (int32_t)across.from; (float)x < across.to; x++) {
            const asc_colour pixel = pixels[x];
            const float weight =
                image_is_key(layout, pixel) ? 0 : overlap(across, x) * scale * (float)pixel.a;
            sum.red += weight * source->linear[pixel.r];
            sum.green += weight * source->linear[pixel.g];
            sum.blue += weight * source->linear[pixel.b];
            sum.cover += weight;
        }
        sums[column] = sum;
    }
}

void asc_sample_frame(const sampler *source, int32_t frame, const sample_grid *grid) {
    const image_layout *layout = source->layout;
    const ptrdiff_t left = (ptrdiff_t)(frame % layout->options.frames_across) * layout->frame_width;
    const ptrdiff_t top = (ptrdiff_t)(frame / layout->options.frames_across) * layout->frame_height;
    memset(grid->samples, 0, sizeof(sample) * grid->columns * grid->rows);
    for (int32_t row = 0; row < grid->rows; row++) {
        const footprint down =
            find_footprint(row, grid->rows, layout->frame_height, grid->is_smooth);
        for (int32_t y = (int32_t)down.from; (float)y < down.to; y++) {
            add_row(source, &source->pixels[(top + y) * layout->width + left],
                    overlap(down, y) / (down.to - down.from), grid,
                    &grid->samples[(ptrdiff_t)row * grid->columns]);
        }
    }
}

void asc_sample_coarser(const sampler *source, int32_t frame, const sample_grid *fine,
                        const sample_grid *grid) {
    if (fine->columns > source->layout->frame_width || fine->rows > source->layout->frame_height) {
        asc_sample_frame(source, frame, grid);
        return;
    }
    const int32_t ratio = fine->columns / grid->columns;
    const float share = 1 / (float)(ratio * ratio);
    const sample *part = fine->samples;
    memset(grid->samples, 0, sizeof(sample) * grid->columns * grid->rows);
    for (int32_t y = 0; y < fine->rows; y++) {
        for (int32_t x = 0; x < fine->columns; x++, part++) {
            sample *sum = &grid->samples[y / ratio * grid->columns + x / ratio];
            *sum = (sample){sum->red + share * part->red, sum->green + share * part->green,
                            sum->blue + share * part->blue, sum->cover + share * part->cover};
        }
    }
}
