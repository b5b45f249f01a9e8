// Food, balloons, clockwork mice, pigeons and the fish supper.
#ifndef CAT_THINGS_H
#define CAT_THINGS_H

#include "world.h"

// Readies a thing that the street has just placed, by its tag.
void set_up_thing(world *town, asc_entity *thing);

// Once a tick.
void move_things(world *town);

// The fork has reached a thing, going left for -1 or right for 1. Food and the supper are removed.
void stab_thing(world *town, asc_entity *thing, float way);

#endif
