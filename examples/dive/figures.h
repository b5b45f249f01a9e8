// Draws all that moves, and all that people have left in the cave.
#ifndef DIVE_FIGURES_H
#define DIVE_FIGURES_H

#include "game.h"
#include "slice.h"

#include <ascast/cells.h>

void figures_paint(asc_cells *cells, const slice *cut, const game *dive, const cave *world);

#endif
