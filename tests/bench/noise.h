// A picture in which no cell is like the next.
#ifndef BENCH_NOISE_H
#define BENCH_NOISE_H

#include <ascast/cells.h>

// Gives every cell a printable ASCII glyph and opaque colours.
void fill_with_noise(asc_cells *cells, uint32_t seed);

#endif
