// Where an atlas keeps each bitmap.
#ifndef ASC_FORMATS_FONT_ATLAS_H
#define ASC_FORMATS_FONT_ATLAS_H

#include <ascast/font.h>

// This many bytes may be read after the end of `coverage`.
enum { ASC_ATLAS_SLACK_BYTES = 8 };

typedef struct asc_atlas_point {
    int32_t x, y;
} asc_atlas_point;

// The blank slot's is 0, 0.
static inline asc_atlas_point asc_slot_corner(const asc_atlas_image *image, int32_t slot) {
    return (asc_atlas_point){slot % image->slots_per_row * (2 * image->cell_width + 1),
                             slot / image->slots_per_row * (2 * image->cell_height + 1)};
}

// How far into its slot, along one axis, the bitmap lies for a cell of `size` pixels.
static inline int32_t asc_bitmap_shift(int32_t least_size, int32_t size) {
    return size > least_size ? least_size : 0;
}

// The index in `coverage` of the top left of a slot's bitmap for a cell of this size.
static inline ptrdiff_t asc_atlas_offset(const asc_atlas_image *image, int32_t slot, int32_t width,
                                         int32_t height) {
    const asc_atlas_point corner = asc_slot_corner(image, slot);
    return (ptrdiff_t)(corner.y + asc_bitmap_shift(image->cell_height, height)) * image->width +
           corner.x + asc_bitmap_shift(image->cell_width, width);
}

#endif
