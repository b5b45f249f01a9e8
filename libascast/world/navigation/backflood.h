// Floods the lattice backwards from a search's goal, over the nodes that lead to it. If it runs out
// of them before it meets the search, there is no way.
#ifndef ASC_WORLD_NAVIGATION_BACKFLOOD_H
#define ASC_WORLD_NAVIGATION_BACKFLOOD_H

#include "world/navigation/search.h"

typedef enum flood_stage { FLOOD_UNSTARTED, FLOOD_SPREADING, FLOOD_MET, FLOOD_SHUT_IN } flood_stage;

typedef struct backflood {
    flood_stage stage;
    ASC_ARRAY(int32_t) waiting; // nodes that lead to the goal
    int32_t next;               // the first of them that has not been spread from
} backflood;

// Starts the flood, or spreads it from one node. The search must be ready.
asc_status asc_advance_flood(backflood *flood, search *state, asc_error *error);

#endif
