// What actors give off for as long as they are in some state: trails, smoke, sparkles and light.
#ifndef MALL_VIEW_AURAS_H
#define MALL_VIEW_AURAS_H

#include "rules/run.h"

// Emits the particles of one tick.
void auras_tick(asc_particles *pool, const run *played);

// Submits the lights that are nearest to `viewpoint`, scaled by `strength`.
bool auras_light(asc_renderer *renderer, const run *played, asc_vec3 viewpoint, float blend,
                 float strength, asc_error *error);

#endif
