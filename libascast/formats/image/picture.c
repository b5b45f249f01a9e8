// Each cell takes the mean colour of the pixels under it, and a glyph for its brightness.
#include "formats/image/picture.h"

#include <ascast/ramp.h>

#include <math.h>

static asc_cell paint_cell(const image_layout *layout, const asc_colour *corner, int32_t column,
                           int32_t row) {
    const int32_t left = column * layout->frame_width / layout->columns;
    const int32_t top = row * layout->frame_height / layout->rows;
    float red = 0, green = 0, blue = 0, cover = 0, count = 0;
    for (int32_t y = top; y * layout->rows < (row + 1) * layout->frame_height; y++) {
        for (int32_t x = left; x * layout->columns < (column + 1) * layout->frame_width; x++) {
            const asc_colour pixel = corner[y * layout->width + x];
            const float alpha = asc_image_is_key(layout, pixel) ? 0 : (float)pixel.a / UINT8_MAX;
            red += alpha * (float)(pixel.r * pixel.r);
            green += alpha * (float)(pixel.g * pixel.g);
            blue += alpha * (float)(pixel.b * pixel.b);
            cover += alpha;
            count++;
        }
    }
    if (2 * cover < count) {
        return (asc_cell){0};
    }
    const asc_colour mean = {(uint8_t)sqrtf(red / cover), (uint8_t)sqrtf(green / cover),
                             (uint8_t)sqrtf(blue / cover), UINT8_MAX};
    const asc_colour dark = {mean.r / 2, mean.g / 2, mean.b / 2, UINT8_MAX};
    const float brightness = (float)(mean.r + mean.g + mean.b) / (3 * UINT8_MAX);
    return (asc_cell){asc_ramp_glyph(layout->options.ramp, brightness), mean, dark};
}

bool asc_picture_paint(const image_layout *layout, const asc_colour *pixels, asc_art *art,
                       const asc_allocator *allocator, asc_error *error) {
    (void)allocator;
    (void)error;
    const int32_t across = layout->options.frames_across;
    for (int32_t frame = 0; frame < layout->frames; frame++) {
        const asc_colour *corner = &pixels[frame / across * layout->frame_height * layout->width +
                                           frame % across * layout->frame_width];
        asc_cell *cell = asc_cells_data(asc_art_frame(art, frame));
        for (int32_t row = 0; row < layout->rows; row++) {
            for (int32_t column = 0; column < layout->columns; column++) {
                *cell++ = paint_cell(layout, corner, column, row);
            }
        }
    }
    return true;
}
