// Times a crowd of sprites, as what it adds to the reference scene's full frame.
#include "reference.h"
#include "row.h"
#include "sprites.h"
#include "timing.h"

#define NAME "1000 sprites 300x84"

enum { COLUMNS = 300, ROWS = 84, PASSES = 5 };

// Submitting the sprites counts, and placing them does not. Negative on failure.
static double time_frame(asc_renderer *renderer, const asc_map *map, const asc_view *view,
                         int32_t count, asc_cells *cells, asc_error *error) {
    static asc_sprite crowd[SPRITES_IN_VIEW];
    place_shoppers(map, view, crowd);
    const double start = cpu_milliseconds();
    for (int32_t i = 0; i < count; i++) {
        if (asc_renderer_add_sprite(renderer, &crowd[i], error) != ASC_OK) {
            return -1;
        }
    }
    return asc_renderer_draw(renderer, map, view, cells, error) == ASC_OK
               ? cpu_milliseconds() - start
               : -1;
}

static bool time_tour(asc_renderer *renderer, const asc_map *map, asc_cells *cells,
                      asc_error *error) {
    static double added[REFERENCE_FRAMES * PASSES];
    const int32_t passes = row_passes(PASSES);
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.features = ASC_DRAW_LIGHT | ASC_DRAW_EDGES;
    view.cell_aspect = 16.0F * ROWS / (9.0F * COLUMNS);
    for (int32_t step = 0; step < passes * REFERENCE_FRAMES; step++) {
        reference_view(step % REFERENCE_FRAMES, &view);
        const double crowded = time_frame(renderer, map, &view, SPRITES_IN_VIEW, cells, error);
        const double empty = time_frame(renderer, map, &view, 0, cells, error);
        if (crowded < 0 || empty < 0) {
            return false;
        }
        added[step % REFERENCE_FRAMES * PASSES + step / REFERENCE_FRAMES] = crowded - empty;
    }
    row_tour_times(NAME, added, REFERENCE_FRAMES, PASSES);
    return true;
}

bool sprite_rows(asc_error *error) {
    if (!row_is_wanted(NAME)) {
        return true;
    }
    asc_map *map = reference_map(error);
    asc_renderer *renderer =
        map != NULL && add_shopper_sheet(map, error) ? asc_renderer_create(NULL, error) : NULL;
    asc_cells *cells = renderer != NULL ? asc_cells_create(COLUMNS, ROWS, NULL, error) : NULL;
    const bool is_well = cells != NULL && time_tour(renderer, map, cells, error);
    asc_cells_destroy(cells);
    asc_renderer_destroy(renderer);
    asc_map_destroy(map);
    return is_well;
}
