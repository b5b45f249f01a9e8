// What is done to each row and column of a screen's pixels as a layer is drawn on it. The CRT pass
// is written as these tables, so neither the compositor nor a shader knows what it looks like.
//
// With `dimming` the sum of a pixel's row's and its column's, its ink and paper are multiplied by
// their gains and by 1 - dimming * dimming. Then its red is mixed with that of another in its row.
#ifndef ASC_FORMATS_RASTER_LENS_H
#define ASC_FORMATS_RASTER_LENS_H

#include <ascast/base.h>

// What stands for 1 in each kind of entry. A gain is under 2, and a sum of dimmings under 1.
enum { ASC_GAIN_BITS = 14, ASC_DIMMING_BITS = 16, ASC_RED_SHARE_BITS = 7 };

// One entry is a texel of four channels.
typedef union asc_lens_entry {
    struct {
        uint16_t dimming, paper_gain, ink_gain;
    } row;
    struct {
        uint16_t dimming;
        uint16_t red_source, red_share; // the other pixel's column, and its share of the mix
        uint16_t source_dimming;        // that column's, which saves a shader a read
    } column;
} asc_lens_entry;

typedef struct asc_lens {
    const asc_lens_entry *rows, *columns; // from the screen's top left
    bool moves_red;                       // or else every share is 0
} asc_lens;

#endif
