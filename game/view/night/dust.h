// Dust in the torch's beam.
#ifndef MALL_VIEW_NIGHT_DUST_H
#define MALL_VIEW_NIGHT_DUST_H

#include "view/night/feelings.h"

// Lays it over the picture that the renderer has just drawn.
void dust_draw(const moment *now, const asc_view *camera, const asc_light *torch);

#endif
