// The one question that movement and navigation ask of a map: over a disc of the floor plan, what
// is the gap that holds a given height?
//
//        ######## ceiling      Whatever the disc touches is underfoot if its top is no higher than
//     |        |               `reach`, and overhead otherwise. A wall is overhead with no bottom,
//   - | - - - -|- - reach      so beside one the ceiling is below the floor.
//     |    ####|# floor
//   ###############
#ifndef ASC_WORLD_MOVEMENT_GAP_H
#define ASC_WORLD_MOVEMENT_GAP_H

#include <ascast/map.h>

// Metres of slack in every comparison of heights, and between a body and what it has run into.
#define SKIN 1e-3F

// A set of doors. Those whose ids differ by a multiple of DOOR_SET_BITS share a bit.
typedef uint32_t door_set;
enum { DOOR_SET_BITS = 32 };

static inline door_set door_bit(asc_id door) {
    return door != ASC_NONE ? 1U << (door % DOOR_SET_BITS) : 0;
}

typedef struct disc {
    asc_vec2 centre;
    float radius;
    float reach;
    float travel;       // how far it has just come: a slope is in reach by what it rises over this
    float feet, head;   // of the body, to tell what is in its way and how far in it is
    bool ignores_doors; // leave out all that a door moves
} disc;

// The shortest way clear of something. With no way, the depth is INFINITY and the direction zero.
typedef struct escape {
    asc_vec2 direction;
    float depth;
} escape;

typedef struct gap {
    float floor, ceiling;
    float firm_floor;  // leaves out the edges of panels, and floors too steep to stand on
    float water_level; // at the centre, or -INFINITY
    asc_vec2 carry;    // of a moving floor that is level with the firm floor
    asc_id zone, lift; // of the firm floor
    escape off_floor;
    escape off_blocker; // from the deepest thing below the head; the depth is 0 if there is none
    door_set doors;     // moving these could change the answer
} gap;

gap asc_find_gap(const asc_map *map, const disc *probe);

static inline bool gap_holds(const gap *room, float feet, float height) {
    return room->ceiling - feet >= height - SKIN;
}

// An edge or a steep floor within a step of firm ground is stepped over. Any other is slid off.
static inline bool gap_has_footing(const gap *room, float step_height) {
    return room->floor - room->firm_floor <= step_height + SKIN;
}

#endif
