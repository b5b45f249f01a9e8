// Shares the panel's rows among its sections, and draws it down the left of the screen.
#include "ui/debug/debug.h"

#include <ascast/text.h>

#include "base/error.h"
#include "base/integers.h"

// From the top of the panel down.
typedef enum section { TIMINGS, PLACE, NOTES, VALUES, SECTION_COUNT } section;

// Counts of rows include a heading. A finger needs a taller slider than a mouse does.
enum { LEAST_TIMING_ROWS = 5, LEAST_PLACE_ROWS = 6, MOST_PLACE_ROWS = 12, FINGER_SLIDER_ROWS = 3 };

// Each section that there is room for gets the least that it can use. Then they grow by turns.
static void share_rows(const asc_debug *debug, const asc_view *view, int32_t rows[SECTION_COUNT]) {
    const bool has_place =
        debug->player != NULL ||
        (view != NULL && (view->eye.x != 0 || view->eye.y != 0 || view->eye.z != 0));
    const int32_t place_rows = debug->map != NULL ? MOST_PLACE_ROWS : LEAST_PLACE_ROWS;
    const int32_t wanted[SECTION_COUNT] = {
        [TIMINGS] = debug->timing_count + 1,
        [PLACE] = has_place ? place_rows : 0,
        [NOTES] = debug->note_count > 0 ? debug->note_count + 1 : 0,
        [VALUES] = debug->value_count > 0 ? debug->value_count * debug->slider_rows + 2 : 0};
    const int32_t least[SECTION_COUNT] = {LEAST_TIMING_ROWS, LEAST_PLACE_ROWS, 2,
                                          debug->slider_rows + 2};
    const int32_t steps[SECTION_COUNT] = {1, 2, 1, debug->slider_rows};
    int32_t spare = debug->rows;
    for (section each = 0; each < SECTION_COUNT; each++) {
        const int32_t first = int_min(least[each], wanted[each]);
        rows[each] = first <= spare ? first : 0;
        spare -= rows[each];
    }
    // The map waits until the text has had a few turns.
    enum { MAP_WAIT_TURNS = 4 };
    for (int32_t turn = 0; turn < debug->rows; turn++) {
        for (section each = 0; each < SECTION_COUNT; each++) {
            const bool grows = rows[each] > 0 && rows[each] < wanted[each] &&
                               steps[each] <= spare && (each != PLACE || turn >= MAP_WAIT_TURNS);
            rows[each] += grows ? steps[each] : 0;
            spare -= grows ? steps[each] : 0;
        }
    }
}

static void draw_notes(const asc_debug *debug, asc_cells *cells, asc_rect area) {
    asc_debug_heading(cells, area.y, "STATE", "");
    for (int32_t line = 0; line < area.height - 1; line++) {
        asc_debug_write(cells, (asc_rect){1, area.y + 1 + line, area.width - 2, 1},
                        debug->notes[line], asc_debug_palette.text, ASC_ALIGN_START);
    }
}

static asc_status draw_panel(asc_debug *debug, const asc_view *view, asc_cells *cells,
                             asc_error *error) {
    int32_t rows[SECTION_COUNT];
    share_rows(debug, view, rows);
    asc_status status = ASC_OK;
    asc_rect area = {0, 0, DEBUG_PANEL_COLUMNS, 0};
    debug->sliders = area;
    for (section each = 0; each < SECTION_COUNT; each++) {
        area = (asc_rect){0, area.y + area.height, area.width, rows[each]};
        if (area.height == 0) {
            continue;
        }
        asc_cells_fill(cells, &area,
                       &(asc_cell){' ', asc_debug_palette.text, asc_debug_palette.panel});
        if (each == TIMINGS) {
            asc_debug_draw_timings(debug, cells, area);
        } else if (each == PLACE) {
            status = asc_debug_draw_place(debug, view, cells, area, error);
        } else if (each == NOTES) {
            draw_notes(debug, cells, area);
        } else {
            asc_debug_draw_values(debug, cells, area);
        }
    }
    return status;
}

asc_status asc_debug_draw(asc_debug *debug, const asc_view *view, asc_cells *cells,
                          asc_error *error) {
    if (debug == NULL || cells == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the overlay or the cells are NULL");
    }
    asc_cells_clear(cells);
    if (!debug->is_shown) {
        return ASC_OK;
    }
    debug->columns = asc_cells_columns(cells);
    debug->rows = asc_cells_rows(cells);
    debug->slider_rows = asc_input_uses_touch(debug->input) ? FINGER_SLIDER_ROWS : 1;
    const asc_status status = draw_panel(debug, view, cells, error);
    asc_debug_draw_labels(debug, view, cells);
    debug->label_count = debug->note_count = 0;
    const asc_rect sliders = debug->sliders;
    debug->input->shield.low = (asc_vec2){0, (float)sliders.y / (float)debug->rows};
    debug->input->shield.high =
        (asc_vec2){(float)sliders.width / (float)debug->columns,
                   (float)(sliders.y + sliders.height) / (float)debug->rows};
    return status;
}
