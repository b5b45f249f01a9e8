// The presence as it is seen: a coat, a mask above it, and a red glow that comes round corners
// first.
#ifndef MALL_VIEW_NIGHT_FIGURE_H
#define MALL_VIEW_NIGHT_FIGURE_H

#include "view/night/feelings.h"

bool figure_submit(const moment *now, const asc_view *camera, asc_error *error);

// While it is out of the picture, reddens the side of `front` that it is on.
void figure_loom(const moment *now, const asc_view *camera, asc_cells *front);

#endif
