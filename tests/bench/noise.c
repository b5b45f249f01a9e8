#include "noise.h"

#include <ascast/random.h>

void fill_with_noise(asc_cells *cells, uint32_t seed) {
    uint64_t state = seed;
    asc_cell *cell = asc_cells_data(cells);
    for (int32_t left = asc_cells_columns(cells) * asc_cells_rows(cells); left > 0; left--) {
        cell->glyph = ' ' + asc_random_bits(&state) % ('~' - ' ' + 1);
        cell->foreground = asc_rgb(asc_random_bits(&state));
        cell->background = asc_rgb(asc_random_bits(&state));
        cell++;
    }
}
