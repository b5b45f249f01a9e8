// A copy of an area that seldom changes, since copying cells costs far less than drawing them.
#ifndef MALL_HUD_KEEPSAKE_H
#define MALL_HUD_KEEPSAKE_H

#include <ascast/cells.h>

enum { KEEPSAKE_CELLS = 768 };

typedef struct keepsake {
    uint64_t key; // a hash of all that the cells depend on
    asc_rect area;
    asc_cell cells[KEEPSAKE_CELLS];
} keepsake;

// Puts the copy back and returns true, if it was made of this area with this key.
bool keepsake_recall(const keepsake *kept, uint64_t key, asc_cells *cells, asc_rect area);

// The area must lie within the cells. One that is too large is not kept.
void keepsake_keep(keepsake *kept, uint64_t key, const asc_cells *cells, asc_rect area);

#endif
