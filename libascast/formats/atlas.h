// Where an atlas keeps each bitmap.
#ifndef ASC_FORMATS_ATLAS_H
#define ASC_FORMATS_ATLAS_H

#include <ascast/font.h>

// The index in `coverage` of the top left of a slot's bitmap for a cell of this size.
static inline ptrdiff_t asc_atlas_offset(const asc_atlas_image *image, int32_t slot, int32_t width,
                                         int32_t height) {
    const int32_t x = slot % image->slots_per_row * (2 * image->cell_width + 1) +
                      (width > image->cell_width ? image->cell_width : 0);
    const int32_t y = slot / image->slots_per_row * (2 * image->cell_height + 1) +
                      (height > image->cell_height ? image->cell_height : 0);
    return (ptrdiff_t)y * image->width + x;
}

#endif
