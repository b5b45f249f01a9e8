// Finds what the waypoint should stand over: the objective if the player can make straight for it,
// or else the farthest such corner of the way there.
#ifndef MALL_HUD_WAYFINDER_H
#define MALL_HUD_WAYFINDER_H

#include "rules/run.h"

typedef struct wayfinder {
    asc_navigator *navigator; // the run's own suits machines, which are taller and slower
    asc_route route;
    asc_vec3 origin, goal; // of the route
    int32_t objective;     // that it was planned for
    int32_t planned_tick, looked_tick;
    bool is_straight; // so the route is not in use
} wayfinder;

typedef struct signpost {
    asc_vec3 place; // at the feet
    float metres;   // still to walk, all the way
    bool is_goal;
} signpost;

bool wayfinder_start(wayfinder *finder, const run *played, asc_error *error);
void wayfinder_end(wayfinder *finder);

// Brings the way up to date. It looks a few times a second, and seldom has to search.
bool wayfinder_follow(wayfinder *finder, const run *played, asc_error *error);

signpost wayfinder_signpost(const wayfinder *finder, const run *played);

#endif
