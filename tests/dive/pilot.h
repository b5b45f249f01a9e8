// A dive with its keyboard, and an autopilot that presses the keys as a player would.
#ifndef TESTS_DIVE_PILOT_H
#define TESTS_DIVE_PILOT_H

#include "controls.h"
#include "game.h"

typedef struct cockpit {
    cave *world;
    game dive;
    asc_input *input;
    asc_steering steering;
    controls helm;
    int32_t waypoint; // the point of the route that the autopilot makes for
    bool never_turns; // for the autopilot
} cockpit;

cockpit *cockpit_create(uint64_t seed, bool wants_worker);

void cockpit_destroy(cockpit *seat);

// Runs ticks with the keys as they are.
void cockpit_wait(cockpit *seat, int32_t ticks);

void cockpit_hold(cockpit *seat, asc_key key, int32_t ticks);

// Sets the keys for one tick, and runs it.
void cockpit_autopilot(cockpit *seat);

#endif
