// The compositor: lays packed layers on pixels in memory, by the rules of <ascast/layer.h>.
#ifndef ASC_FORMATS_RASTER_COMPOSE_H
#define ASC_FORMATS_RASTER_COMPOSE_H

#include "formats/raster/lens.h"
#include "formats/raster/packing.h"

// All zeroes is one with no pixels.
typedef struct asc_plate {
    // In rows from the top, and a few more after the last, so that a vector may run over a row's
    // end.
    ASC_ARRAY(asc_colour) pixels;
    int32_t width, height;
    bool is_blue_first; // red and blue change places
} asc_plate;

// Gives it a size, and makes it opaque black. After a failure it is as it was.
bool asc_plate_clear(asc_plate *plate, int32_t width, int32_t height,
                     const asc_allocator *allocator, asc_error *error);

// `lens` may be NULL. Its gains and dimming are applied, but red is not moved.
void asc_compose(asc_plate *plate, const asc_packing *layer, const asc_lens *lens);

#endif
