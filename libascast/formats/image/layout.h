// The size of an image and of the art that it will make, known before any of it is unpacked.
#ifndef ASC_IMAGE_LAYOUT_H
#define ASC_IMAGE_LAYOUT_H

#include <ascast/image.h>

enum { MAX_RAMP_GLYPHS = 256 };

typedef struct image_layout {
    const uint8_t *bytes;
    size_t length;
    asc_image_options options; // with the style and the ramp settled
    bool is_png;
    int32_t pixel_bits;                // in the file, of a PNG
    int32_t width, height, layers;     // of the image, in pixels or in REXPaint's cells
    int32_t frame_width, frame_height; // the same, of one frame
    int32_t columns, rows, frames;     // of the art
} image_layout;

// Works out the rest from the options and the image's size, and holds both to the limits.
bool asc_image_lay_out(image_layout *layout, asc_error *error);

// Whether a colour is the options' key.
static inline bool image_is_key(const image_layout *layout, asc_colour colour) {
    const asc_colour key = layout->options.key;
    return key.a != 0 && key.r == colour.r && key.g == colour.g && key.b == colour.b;
}

#endif
