// Tests find things by reading the grid, so they hold for any layout that shows them.
#include "desk.h"

#include <ascast/steering.h>

#include <check.h>

asc_input *input;
asc_menu *menu;
asc_cells *grid;

void desk_start(void) {
    input = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(input, NULL);
    ck_assert_int_eq(asc_input_add_menu_actions(input, NULL), ASC_OK);
    menu = asc_menu_create(input, NULL, NULL);
    grid = asc_cells_create(80, 24, NULL, NULL);
}

void desk_end(void) {
    asc_cells_destroy(grid);
    asc_menu_destroy(menu);
    asc_input_destroy(input);
}

int32_t tick(void) {
    asc_input_tick(input);
    const asc_menu_event event = asc_menu_update(menu);
    ck_assert_int_eq(event.item, asc_menu_focus(menu));
    asc_menu_style style;
    asc_menu_style_init(&style, sizeof style);
    style.width = 70;
    asc_cells_clear(grid);
    ck_assert_int_eq(asc_menu_draw(menu, grid, NULL, &style, NULL), ASC_OK);
    return event.kind;
}

int32_t tap(asc_key key) {
    asc_input_set_key(input, key, true);
    asc_input_set_key(input, key, false);
    return tick();
}

asc_rect find(const char *text) {
    const int32_t columns = asc_cells_columns(grid);
    const int32_t length = asc_text_measure(text, 0).width;
    for (int32_t start = 0; start + length <= columns * asc_cells_rows(grid); start++) {
        int32_t same = 0;
        while (same < length &&
               asc_cells_read_data(grid)[start + same].glyph == (uint32_t)text[same]) {
            same++;
        }
        if (same == length) {
            return (asc_rect){start % columns, start / columns, length, 1};
        }
    }
    return (asc_rect){0, 0, 0, 0};
}

void point_at_cell(int32_t column, int32_t row) {
    asc_input_set_pointer(input, (asc_vec2){((float)column + 0.5F) / (float)asc_cells_columns(grid),
                                            ((float)row + 0.5F) / (float)asc_cells_rows(grid)});
}

void point_at(const char *text) {
    const asc_rect place = find(text);
    ck_assert_msg(place.width > 0, "the menu does not show '%s'", text);
    point_at_cell(place.x, place.y);
}
