// REXPaint's .xp files.
#ifndef ASC_IMAGE_REXPAINT_H
#define ASC_IMAGE_REXPAINT_H

#include "formats/image/layout.h"

// Fills in the layout's width, height and layers.
bool asc_rexpaint_measure(image_layout *layout, const asc_allocator *allocator, asc_error *error);

// Paints transparent art of the layout's size.
bool asc_rexpaint_paint(const image_layout *layout, asc_art *art, const asc_allocator *allocator,
                        asc_error *error);

#endif
