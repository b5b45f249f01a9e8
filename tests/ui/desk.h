// A menu on a grid, worked as a player would: by keys, and by pointing at what it shows.
#ifndef TESTS_DESK_H
#define TESTS_DESK_H

#include <ascast/menu.h>

// The input has the steering and menu actions. The grid starts as 80 by 24.
extern asc_input *input;
extern asc_menu *menu;
extern asc_cells *grid;

void desk_start(void);
void desk_end(void);

// One tick and one draw. Returns the kind of event.
int32_t tick(void);

// A tick in which the key went down and came up.
int32_t tap(asc_key key);

// The cells where some ASCII text is drawn; empty if it is not.
asc_rect find(const char *text);

void point_at_cell(int32_t column, int32_t row);

// Points at text, which must be there.
void point_at(const char *text);

#endif
