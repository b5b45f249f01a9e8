// A rough plan of a map for guiding searches: its sectors, and the gateways from one to the next.
// It does not know of the furniture inside a sector.
#ifndef ASC_WORLD_NAVIGATION_GATEWAYS_H
#define ASC_WORLD_NAVIGATION_GATEWAYS_H

#include "base/memory.h"
#include "world/geometry.h"
#include "world/navigation/lattice.h"

// The toll where no body can cross.
#define BARRIER_TOLL 1000.0F

// The border between two sectors, crossed one way.
typedef struct gateway {
    int32_t from, to;    // sectors
    int32_t opposite;    // the gateway from `to` to `from`
    asc_vec2 start, end; // of the whole border: `start` has the lesser x or y
    asc_vec2 low, high;  // of the stretch between the first and the last place that a body passes
    float toll;          // the cost of crossing, in metres of plain walking
    door_set doors;      // that can change the last three
    uint32_t surveyed;   // the lattice's age when those were found, or 0
} gateway;

typedef struct gateway_room {
    const span *air;
    listing exits;  // a run of the gateways
    door_set doors; // as in a gateway, for all those out and in
    uint32_t surveyed;
    bool is_in_pen;
} gateway_room;

enum { MAX_PEN_ROOMS = 64 };

typedef struct gateways {
    ASC_ARRAY(gateway_room) rooms; // one for each sector
    ASC_ARRAY(gateway) all;
    int32_t pen[MAX_PEN_ROOMS], pen_count; // the rooms that asc_find_pen() last came to
} gateways;

// Finds the gateways of a built map, and surveys none. False if memory runs out.
bool asc_find_gateways(gateways *plan, const asc_map *map, const asc_allocator *allocator,
                       asc_error *error);

// Makes the gateways out of a sector and into it true of the map as it stands.
void asc_survey_room(gateways *plan, lattice *graph, int32_t index);

// Surveys every room, if they are few.
void asc_survey_ahead(gateways *plan, lattice *graph);

// Whether a sector is one of a few that have only barriers around them. If so, they are the pen.
bool asc_find_pen(gateways *plan, lattice *graph, int32_t index);

void asc_free_gateways(gateways *plan, const asc_allocator *allocator);

#endif
