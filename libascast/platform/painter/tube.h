// The CRT pass as a painter needs it: each part's amount, with strength and flash worked in.
#ifndef ASC_PLATFORM_PAINTER_TUBE_H
#define ASC_PLATFORM_PAINTER_TUBE_H

#include <ascast/crt.h>
#include <ascast/layer.h>

#include "base/memory.h"
#include "formats/raster/lens.h"

// Each is from 0 to 1. All zeroes is no pass.
typedef struct asc_tube {
    float scanlines, bloom, aberration, vignette;
} asc_tube;

// All zeroes is an empty one.
typedef struct asc_lens_tables {
    asc_lens lens;
    ASC_ARRAY(asc_lens_entry) entries; // its rows and then its columns, with equal room for each
} asc_lens_tables;

// As asc_display_set_crt() has it.
asc_status asc_tube_set(asc_tube *tube, const asc_crt *crt, asc_error *error);

bool asc_tube_is_on(const asc_tube *tube);

// Writes the scanlines, the vignette and the aberration of one layer as a lens.
bool asc_tube_focus(const asc_tube *tube, const asc_layer *layer, asc_rect screen,
                    asc_lens_tables *tables, const asc_allocator *allocator, asc_error *error);

#endif
