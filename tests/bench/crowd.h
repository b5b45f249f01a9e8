// A crowd that walks routes through a hall of pillars, as a load for the simulation.
#ifndef TESTS_BENCH_CROWD_H
#define TESTS_BENCH_CROWD_H

#include <ascast/base.h>

typedef struct crowd crowd;

// Each body has about 9 m² of floor, and its route to a goal across its part of the hall.
crowd *crowd_create(int32_t bodies, asc_error *error);
void crowd_destroy(crowd *walkers);

// Steers every body along its route, which it walks to and fro, and steps the simulation.
bool crowd_tick(crowd *walkers, asc_error *error);

#endif
