#include "rules/night/sanctuary.h"

#include "rules/actors/agent.h"

// A basin's bed lies below the floor that its box stands on.
#define DEPTH_BELOW_BOX 1.0F

const part *sanctuary_at(const run *played, asc_vec3 feet, float margin) {
    const story *told = &played->story;
    for (const part *each = told->parts; each < told->parts + told->part_count; each++) {
        const float rise = feet.z - each->position.z;
        if (each->role == ROLE_SANCTUARY && rise > -DEPTH_BELOW_BOX && rise < each->size.z &&
            asc_vec3_length(level_offset(each->position, feet)) < each->size.x / 2 + margin) {
            return each;
        }
    }
    return NULL;
}
