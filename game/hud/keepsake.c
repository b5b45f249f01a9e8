// Copies an area of cells out and back, a row at a time.
#include "hud/keepsake.h"

#include <string.h>

static ptrdiff_t row_start(const asc_cells *cells, asc_rect area, int32_t row) {
    return (ptrdiff_t)(area.y + row) * asc_cells_columns(cells) + area.x;
}

bool keepsake_recall(const keepsake *kept, uint64_t key, asc_cells *cells, asc_rect area) {
    if (kept->key != key || memcmp(&kept->area, &area, sizeof area) != 0) {
        return false;
    }
    for (int32_t row = 0; row < area.height; row++) {
        memcpy(asc_cells_data(cells) + row_start(cells, area, row),
               kept->cells + (ptrdiff_t)row * area.width, sizeof(asc_cell) * area.width);
    }
    return true;
}

void keepsake_keep(keepsake *kept, uint64_t key, const asc_cells *cells, asc_rect area) {
    if (area.width * area.height > KEEPSAKE_CELLS) {
        return;
    }
    kept->key = key;
    kept->area = area;
    for (int32_t row = 0; row < area.height; row++) {
        memcpy(kept->cells + (ptrdiff_t)row * area.width,
               asc_cells_read_data(cells) + row_start(cells, area, row),
               sizeof(asc_cell) * area.width);
    }
}
