// Labels things and marks, nearest first, and leaves out any label that would cover another.
#include "screen.h"

// In metres. A label's pointer is this far over its place, so that the floor does not hide it.
#define POINTER_HEIGHT 0.1F
#define FARTHEST 25.0F
#define NEAREST 0.5F

enum { MOST_LABELS = 16, MOST_DROP_ROWS = 3 };
enum { THING_COLOUR = 0xFFD75F, MARK_COLOUR = 0x5FE8FF, PAPER_ALPHA = 210 };

typedef struct label {
    const char *name;
    asc_vec3 place; // column, row and depth
    uint32_t colour;
} label;

typedef struct labels {
    const asc_cells *text;
    const asc_map *map;
    asc_view view;
    label nearest[MOST_LABELS];
    int32_t count;
} labels;

static void offer(labels *list, const char *name, asc_vec3 point, uint32_t colour) {
    const int32_t columns = asc_cells_columns(list->text), rows = asc_cells_rows(list->text);
    const float farthest =
        list->count == MOST_LABELS ? list->nearest[MOST_LABELS - 1].place.z : FARTHEST;
    asc_vec3 place;
    point.z += POINTER_HEIGHT;
    if (!asc_view_project(&list->view, columns, rows, point, &place) || place.z < NEAREST ||
        place.z >= farthest || place.x < 0 || place.x >= (float)columns || place.y < 0 ||
        place.y >= (float)rows ||
        !asc_map_line_is_clear(list->map, list->view.eye, point, ASC_BLOCKS_SIGHT)) {
        return;
    }
    int32_t index = list->count < MOST_LABELS ? list->count++ : MOST_LABELS - 1;
    for (; index > 0 && list->nearest[index - 1].place.z > place.z; index--) {
        list->nearest[index] = list->nearest[index - 1];
    }
    list->nearest[index] = (label){name, place, colour};
}

static bool is_free(const asc_cells *text, int32_t column, int32_t row, int32_t width) {
    const int32_t columns = asc_cells_columns(text);
    for (int32_t at = column > 0 ? column : 0; at < column + width && at < columns; at++) {
        if (row < 0 || row >= asc_cells_rows(text) ||
            asc_cells_read_data(text)[row * columns + at].background.a != 0) {
            return false;
        }
    }
    return true;
}

static void draw_label(asc_cells *text, const label *one) {
    const int32_t width = asc_text_measure(one->name, 0).width;
    const int32_t column = (int32_t)one->place.x, row = (int32_t)one->place.y;
    const int32_t rightmost = asc_cells_columns(text) - width;
    int32_t first = column - width / 2 < rightmost ? column - width / 2 : rightmost;
    first = first > 0 ? first : 0;
    const asc_colour ink = asc_rgb(one->colour), paper = {.a = PAPER_ALPHA};
    for (int32_t drop = 1; drop <= MOST_DROP_ROWS; drop++) {
        if (is_free(text, first - 1, row + drop, width + 2)) {
            if (is_free(text, column, row, 1)) {
                asc_cells_print(text, column, row, "^", ink, paper);
            }
            asc_cells_print(text, first, row + drop, one->name, ink, paper);
            return;
        }
    }
}

void labels_draw(asc_cells *text, const asc_map *map, const asc_view *view, float screen_shape) {
    labels list = {.text = text, .map = map, .view = *view};
    list.view.cell_aspect =
        screen_shape * (float)asc_cells_rows(text) / (float)asc_cells_columns(text);
    for (asc_id index = 0; index < asc_map_thing_count(map); index++) {
        const asc_thing *thing = asc_map_thing(map, index);
        offer(&list, thing->kind, thing->position, THING_COLOUR);
    }
    for (asc_id index = 0; index < asc_map_mark_count(map); index++) {
        const asc_mark *mark = asc_map_mark(map, index);
        offer(&list, mark->name, mark->position, MARK_COLOUR);
    }
    for (int32_t index = 0; index < list.count; index++) {
        draw_label(text, &list.nearest[index]);
    }
}
