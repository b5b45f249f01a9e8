// Drawing the parts of a menu that has been laid out.
#ifndef ASC_UI_MENU_PAINT_H
#define ASC_UI_MENU_PAINT_H

#include "ui/menu/menu.h"

typedef struct menu_painter {
    const asc_menu *menu;
    const asc_menu_style *style;
    asc_cells *cells;
} menu_painter;

// Lays a cell over each one of an area of the grid.
void asc_menu_fill(const menu_painter *paint, asc_rect area, asc_cell cell);

asc_text_style asc_menu_text_style(asc_colour ink, int32_t align);

// One line on the grid. What is too long loses its end.
void asc_menu_write_line(const menu_painter *paint, asc_rect area, const char *text, int32_t align,
                         asc_colour ink);

void asc_menu_draw_item(const menu_painter *paint, asc_id index);

#endif
