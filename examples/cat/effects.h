// Putting art on the stage, for good or for a moment.
#ifndef CAT_EFFECTS_H
#define CAT_EFFECTS_H

#include "world.h"

// An entity that loops a clip and as yet meets nothing, or NULL on failure.
asc_entity *add_clip(world *town, int32_t kind, clip look, asc_vec2 corner);

// Scenery in front of the street, centred on a point, that goes after some seconds.
asc_entity *add_passing(world *town, clip look, asc_vec2 middle, asc_vec2 velocity, float seconds);

// A word that floats up from a point.
void exclaim(world *town, clip word, asc_vec2 middle);

// Sparks that fly out at up to `speed` columns a second, in a colour or, for 0, in many.
void burst(world *town, asc_vec2 middle, int32_t count, float speed, uint32_t colour);

asc_vec2 middle_of(const asc_entity *entity);

#endif
