// The gauges, the bearing to the goal, and the words at the start and the end.
#ifndef DIVE_HUD_H
#define DIVE_HUD_H

#include "game.h"

#include <ascast/cells.h>

void hud_paint(asc_cells *cells, const game *dive, const cave *world, bool uses_touch);

#endif
