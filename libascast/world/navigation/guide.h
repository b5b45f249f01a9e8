// Estimates the way still to go, round walls and by the stairs, from the gateways between sectors.
#ifndef ASC_WORLD_NAVIGATION_GUIDE_H
#define ASC_WORLD_NAVIGATION_GUIDE_H

#include "world/navigation/gateways.h"
#include "world/navigation/heap.h"

// The best way on from a gateway: straight across its far sector to `onward`, and from there to the
// goal at `rest`.
typedef struct signpost {
    asc_vec2 onward;
    float rest;
    float cost;    // from the gateway itself, or INFINITY
    float through; // the same, with a guess at the way from the start
    bool is_closed;
} signpost;

typedef struct guide {
    gateways plan;
    ASC_ARRAY(signpost) posts;       // one for each gateway
    ASC_ARRAY(int32_t) signed_posts; // those to clear before the next search; it has room for all
    heap open;
    asc_vec3 start, goal;
    int32_t start_sector, goal_sector; // or ASC_NONE
    float farthest;                    // the greatest `through` that is worth signing
    bool is_shut_in;                   // the plan's pen holds the start, and not the goal
} guide;

// Starts afresh on a built map. False if memory runs out.
bool asc_prepare_guide(guide *way, const asc_map *map, const asc_allocator *allocator,
                       asc_error *error);

// Starts to work out the way to a goal, for a search from `from`. False if memory runs out.
bool asc_aim_guide(guide *way, lattice *graph, asc_vec3 from, asc_vec3 goal, asc_error *error);

static inline bool guide_is_ready(const guide *way) {
    return way->open.count == 0;
}

// Goes on by one gateway, in a guide that is not ready. False if memory runs out.
bool asc_sign_gateway(guide *way, lattice *graph, asc_error *error);

// About what it costs to get to the goal from a place in a sector.
float asc_way_to_go(const guide *way, const walker *who, asc_vec3 place, int32_t sector_index);

void asc_free_guide(guide *way, const asc_allocator *allocator);

#endif
