// The town behind the street, and the treetops in front.
#ifndef CAT_SCENERY_H
#define CAT_SCENERY_H

#include "world.h"

void add_scenery(world *town);
void fit_scenery(world *town, int32_t screen_rows);

#endif
