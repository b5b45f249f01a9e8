// Paints the rock, the water and the sky of a lit slice.
#ifndef DIVE_SCENERY_H
#define DIVE_SCENERY_H

#include "light.h"

void scenery_paint(asc_cells *cells, const slice *cut, const lighting *light, float seconds);

#endif
