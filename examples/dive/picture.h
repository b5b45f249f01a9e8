// The whole view of the cave, from the back to the front.
#ifndef DIVE_PICTURE_H
#define DIVE_PICTURE_H

#include "game.h"
#include "light.h"

// Room to work in. Nothing in it lasts from one frame to the next.
typedef struct picture {
    slice cut;
    lighting light;
} picture;

void picture_paint(picture *work, asc_cells *cells, const game *dive, cave *world);

#endif
