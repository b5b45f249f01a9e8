// Whether a body can walk a straight line, and at what cost. Navigation knows the map only by this.
#ifndef ASC_WORLD_NAVIGATION_LEG_H
#define ASC_WORLD_NAVIGATION_LEG_H

#include "world/movement/gap.h"

#include <ascast/body.h>

// Metres of plain walking that are worth a metre of climbing.
#define CLIMB_COST 2.0F

typedef struct walker {
    const asc_map *map;
    asc_body body; // only its size counts
    float speed, max_drop;
    // What has been done for it, in looks at the map: each takes about as long as finding a gap.
    // What is remembered from an earlier query counts again, so that the sum does not depend on it.
    int64_t work;
} walker;

typedef struct leg {
    asc_vec3 end;
    float cost;     // in metres of plain walking
    asc_id zone;    // at the end
    asc_id lift;    // that carries the end, or ASC_NONE
    door_set doors; // moving these could change the answer; set even if the leg cannot be walked
} leg;

// The cost of each metre along `heading`; INFINITY if the floor is too fast.
float asc_ground_cost(const walker *who, bool is_wet, asc_vec2 carry, asc_vec2 heading);

// Whether a body standing at `from` is sure to come to `to`, at any speed and without touching
// anything. With `may_drop`, the leg may end by falling off a ledge.
bool asc_walk_leg(walker *who, asc_vec3 from, asc_vec2 to, bool may_drop, leg *walked);

// The same, found if need be by moving a body tick by tick. It is for the short legs at a path's
// ends, which may be hard against a wall or on a ledge, where asc_walk_leg() would not vouch for
// them.
bool asc_rehearse_leg(walker *who, asc_vec3 from, asc_vec2 to, leg *walked);

// Where a body stands at or below `point`, moved clear of any wall that it is against.
bool asc_find_footing(walker *who, asc_vec3 point, leg *stood);

#endif
