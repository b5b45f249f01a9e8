// The camera behind the title screen.
#ifndef MALL_SCREENS_GLIDE_H
#define MALL_SCREENS_GLIDE_H

#include <ascast/render.h>

// Sets the eye and angles for a moment of the glide, which starts near the level's spawn.
void glide(asc_view *camera, const asc_map *map, double seconds);

#endif
