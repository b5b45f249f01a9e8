// Dust in the torch's beam.
#ifndef MALL_VIEW_NIGHT_DUST_H
#define MALL_VIEW_NIGHT_DUST_H

#include "view/night/feelings.h"

enum { DUST_MOTES = 1400 };

// Along one axis, in sides of the cube that the motes fill.
typedef struct dust_axis {
    float starts[DUST_MOTES], speeds[DUST_MOTES];
} dust_axis;

typedef struct dust {
    dust_axis x, y, z;
} dust;

void dust_scatter(dust *motes);

// Lays it over the picture that the renderer has just drawn.
void dust_draw(const dust *motes, const moment *now, const asc_view *camera,
               const asc_light *torch);

#endif
