// The sonar: the water around the submersible, seen from above, with the slice as the line across
// its middle. The upper half is behind the slice, and the lower half before it.
#ifndef DIVE_SONAR_H
#define DIVE_SONAR_H

#include "game.h"

#include <ascast/cells.h>

// From its middle to its rim.
enum { SONAR_COLUMNS = 10, SONAR_ROWS = 5 };

void sonar_paint(asc_cells *cells, int32_t column, int32_t row, const game *dive, cave *world);

#endif
