// One frame: cut the slice, light it, and paint it.
#include "picture.h"

#include "figures.h"
#include "scenery.h"
#include "sonar.h"

// Moves a slice that is smaller than the screen from its corner to its middle.
static void centre(asc_cells *cells, const slice *cut) {
    const int32_t columns = asc_cells_columns(cells), rows = asc_cells_rows(cells);
    const int32_t left = (columns - cut->columns) / 2, top = (rows - cut->rows) / 2;
    asc_cell *all = asc_cells_data(cells);
    for (int32_t index = columns * rows - 1; index >= 0 && left + top > 0; index--) {
        const int32_t column = index % columns - left, row = index / columns - top;
        const bool is_inside = column >= 0 && column < cut->columns && row >= 0 && row < cut->rows;
        all[index] = is_inside ? all[row * columns + column] : (asc_cell){0};
    }
}

void picture_paint(picture *work, asc_cells *cells, const game *dive, cave *world) {
    const float seconds = (float)dive->ticks * ASC_TICK_SECONDS;
    slice *cut = &work->cut;
    slice_cut(cut, world, &dive->sub, asc_cells_columns(cells), asc_cells_rows(cells));
    light_slice(&work->light, cut, world, seconds);
    scenery_paint(cells, cut, &work->light, seconds);
    figures_paint(cells, cut, dive, world);
    if (game_is_under_way(dive)) {
        sonar_paint(cells, cut->columns - SONAR_COLUMNS - 2, cut->rows - SONAR_ROWS - 2, dive,
                    world);
    }
    centre(cells, cut);
}
