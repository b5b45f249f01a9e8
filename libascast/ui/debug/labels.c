// Labels over points of the world. The nearest go first, and none covers another or the panel.
#include "ui/debug/debug.h"

#include <ascast/text.h>

// A label that is in the way of another rises by up to this many rows before it is left out.
enum { MOST_RISE_ROWS = 2 };

static bool is_vacant(const asc_cells *cells, asc_rect area) {
    const int32_t columns = asc_cells_columns(cells);
    bool is_empty = area.x >= 0 && area.y >= 0;
    for (int32_t column = area.x; is_empty && column < area.x + area.width; column++) {
        is_empty = asc_cells_read_data(cells)[area.y * columns + column].background.a == 0;
    }
    return is_empty;
}

static void draw_label(const debug_label *label, asc_vec3 place, asc_cells *cells) {
    const int32_t width = asc_text_measure(label->text, 0).width + 2;
    const int32_t left = (int32_t)place.x - width / 2;
    const int32_t furthest = asc_cells_columns(cells) - width;
    asc_rect plate = {left < 0 ? 0 : left, (int32_t)place.y, width, 1};
    plate.x = plate.x < furthest ? plate.x : furthest;
    for (int32_t rise = 0; rise <= MOST_RISE_ROWS; rise++, plate.y--) {
        if (is_vacant(cells, plate)) {
            asc_cells_fill(cells, &plate, &(asc_cell){' ', label->colour, asc_debug_palette.panel});
            asc_cells_print(cells, plate.x + 1, plate.y, label->text, label->colour,
                            (asc_colour){0});
            return;
        }
    }
}

void asc_debug_draw_labels(const asc_debug *debug, const asc_view *view, asc_cells *cells) {
    const int32_t columns = asc_cells_columns(cells);
    const int32_t rows = asc_cells_rows(cells);
    struct {
        const debug_label *label;
        asc_vec3 place;
    } seen[ASC_DEBUG_MAX_LABELS];
    int32_t count = 0;
    for (int32_t index = 0; index < debug->label_count; index++) {
        asc_vec3 place;
        if (!asc_view_project(view, columns, rows, debug->labels[index].point, &place) ||
            !(place.x >= 0 && place.x < (float)columns && place.y >= 0 && place.y < (float)rows)) {
            continue;
        }
        int32_t slot = count++;
        for (; slot > 0 && seen[slot - 1].place.z > place.z; slot--) {
            seen[slot] = seen[slot - 1];
        }
        seen[slot].label = &debug->labels[index];
        seen[slot].place = place;
    }
    for (int32_t index = 0; index < count; index++) {
        draw_label(seen[index].label, seen[index].place, cells);
    }
}
