// The inside of a pool of particles.
#ifndef ASC_RENDER_PARTICLES_H
#define ASC_RENDER_PARTICLES_H

#include "base/memory.h"
#include "render/effects/burst.h"

typedef struct particle {
    asc_vec3 position, last_position, velocity;
    asc_vec3 light; // where it started, with its glow
    float age;      // in seconds; below 0 until it appears
    float life;
    float scale; // of its kind's radius
    asc_id kind;
    uint32_t quirks; // random bits for its looks
    bool is_resting;
} particle;

typedef struct burst_light {
    asc_vec3 position;
    float age;
    asc_id kind; // or ASC_NONE
} burst_light;

struct asc_particles {
    asc_allocator allocator;
    const asc_map *map;
    uint64_t seed, random;
    ASC_ARRAY(burst_kind) kinds;
    particle *items;
    int32_t count, capacity;
    int32_t next_replaced; // when it is full
    float last_step;       // in seconds
    burst_light lights[ASC_PARTICLES_MAX_LIGHTS];
    int32_t next_light;
};

// Writes as many of the pool's lights as there is `room` for, and returns how many.
int32_t asc_particles_lights(const asc_particles *pool, float blend, float strength,
                             asc_light *lights, int32_t room);

#endif
