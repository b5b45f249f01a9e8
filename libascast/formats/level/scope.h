// What a statement takes from the blocks around it.
#ifndef ASC_LEVEL_SCOPE_H
#define ASC_LEVEL_SCOPE_H

#include "formats/level/frame.h"
#include "formats/level/loader.h"

// How tiles are laid. Heights are above the z of the room or area.
typedef struct style {
    asc_storey storey; // all but its heights and slopes
    float raise, height;
    float datum, room_z; // walls are patterned from `datum` above `room_z`
    uint32_t solid;
    asc_id solid_material;
} style;

struct scope {
    frame frame; // in the world or, in a prop, in the prop
    style style;
    bool in_room, in_prop;
    bool has_grid;
    int32_t first_entry; // where the room's own keys start in loader.legend
};

#endif
