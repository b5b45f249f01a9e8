// What the viewer shows.
#ifndef ASCAST_CLI_SCREEN_H
#define ASCAST_CLI_SCREEN_H

#include "viewer.h"

// Draws the level or image, and over it the labels, the status lines and any error.
asc_status screen_draw(const viewer *self, asc_app *app, asc_view *view, asc_error *error);

// Names the nearest things and marks that can be seen, over their places.
void labels_draw(asc_cells *text, const asc_map *map, const asc_view *view, float screen_shape);

#endif
