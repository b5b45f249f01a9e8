// Carves the cave out of solid rock. Each shape gives a clearance, so the greater of two is the
// water of both, and the lesser is the rock of both.
#include "geology.h"

#include "numbers.h"

// All in metres.
#define SEA_BED_DEPTH 14.0F
#define CHAMBER_RADIUS 13.0F
#define CHAMBER_SQUASH 1.35F // times as wide as it is high
#define PASSAGE_RADIUS 4.2F
#define PLINTH_DROP 3.0F // from the last station to the top of the rock under it
#define MOST_CLEARANCE ((float)INT8_MAX / STEPS_PER_METRE)
// No part of the route matters from further off than this.
#define ROUTE_REACH 32.0F

// Each field of noise has a seed of its own.
enum { CAVERNS, ROUGHNESS, PILLARS, STRATA, GROWTH, FIELD_COUNT };

// The stretches of the route that come near a chunk.
typedef struct nearby {
    int32_t stretches[ROUTE_POINTS];
    int32_t count;
} nearby;

// Noise with features `width` metres across and `height` metres high.
static float field(const geology *ground, int32_t which, asc_vec3 at, float width, float height) {
    const asc_vec3 scaled = {at.x / width, at.y / width, at.z / height};
    return asc_noise_fractal(ground->seed * FIELD_COUNT + which, scaled, which == CAVERNS ? 2 : 1);
}

// The chamber at the nearer end of a stretch's leg. The station under the boat has none.
static float chamber_clearance(const route *way, int32_t stretch, asc_vec3 at) {
    const int32_t station = (stretch + LEG_STRETCHES - 1) / LEG_STRETCHES;
    asc_vec3 offset = asc_vec3_subtract(at, route_station(way, station));
    offset.z *= CHAMBER_SQUASH;
    return station > 0 ? CHAMBER_RADIUS - asc_vec3_length(offset) : -ROUTE_REACH;
}

// A cone of rock for the sample to grow on.
static float plinth_clearance(const route *way, asc_vec3 at) {
    const asc_vec3 offset = asc_vec3_subtract(at, route_station(way, ROUTE_LEGS));
    const float below = -offset.z - PLINTH_DROP;
    const float side = sqrtf(offset.x * offset.x + offset.y * offset.y) - 1.8F - 0.45F * below;
    return most(most(side, -below), below - CHAMBER_RADIUS);
}

static float clearance_at(const geology *ground, const nearby *near, asc_vec3 at) {
    float from_route = ROUTE_REACH;
    float chamber = -ROUTE_REACH;
    for (int32_t index = 0; index < near->count; index++) {
        from_route = least(from_route, route_distance(&ground->way, near->stretches[index], at));
        chamber = most(chamber, chamber_clearance(&ground->way, near->stretches[index], at));
    }
    const float swell = field(ground, CAVERNS, at, 30, 19);
    const float sea = at.z + SEA_BED_DEPTH + 9 * swell;
    const float caverns = 26 * (swell - 0.13F) - 10 * fade(at.z, -35, -SEA_BED_DEPTH);
    float water = most(most(sea, caverns), most(chamber + 7 * swell, PASSAGE_RADIUS - from_route));
    if (water > -MOST_CLEARANCE - 2) {
        water += 2 * field(ground, ROUGHNESS, at, 4.5F, 5);
    }
    // Pillars are thickest at the floor and the roof, so many end as stalagmites and stalactites.
    if (water > -2 && sea < MOST_CLEARANCE) {
        const float pillars = 7 * (0.1F - field(ground, PILLARS, at, 5, 24)) + 0.24F * water;
        water = least(water, most(pillars, sea));
    }
    return most(least(water, plinth_clearance(&ground->way, at)), ROUTE_CLEARANCE - from_route);
}

// The rock darkens with depth. What glows grows in patches on its surface.
static material material_at(const geology *ground, asc_vec3 at, float clearance) {
    const float depth = -at.z + 50 * field(ground, STRATA, at, 45, 9);
    if (clearance > -2 && clearance < 2 && at.z < -SEA_BED_DEPTH &&
        field(ground, GROWTH, at, 8, 7) > 0.2F - 0.1F * least(clearance, 0)) {
        if (depth < 75) {
            return MOSS;
        }
        return depth < 125 ? CRYSTAL : EMBER;
    }
    if (depth < 55) {
        return CHALK;
    }
    return depth < 110 ? SLATE : BASALT;
}

void geology_fill(const geology *ground, chunk *piece) {
    const asc_vec3 corner = asc_vec3_scale(
        (asc_vec3){(float)piece->place.x, (float)piece->place.y, (float)piece->place.z},
        CHUNK_SIDE);
    const asc_vec3 middle = asc_vec3_along(corner, (asc_vec3){1, 1, 1}, CHUNK_SIDE / 2.0F);
    nearby near = {.count = 0};
    for (int32_t stretch = 0; stretch < ROUTE_POINTS - 1; stretch++) {
        if (route_distance(&ground->way, stretch, middle) < ROUTE_REACH + CHUNK_SIDE) {
            near.stretches[near.count++] = stretch;
        }
    }
    for (int32_t z = 0; z < CHUNK_NODES; z++) {
        for (int32_t y = 0; y < CHUNK_NODES; y++) {
            for (int32_t x = 0; x < CHUNK_NODES; x++) {
                const asc_vec3 at = {corner.x + (float)x, corner.y + (float)y, corner.z + (float)z};
                const float clearance =
                    clamp(clearance_at(ground, &near, at), -MOST_CLEARANCE, MOST_CLEARANCE);
                piece->nodes[z][y][x] = (node){(int8_t)(clearance * STEPS_PER_METRE),
                                               (uint8_t)material_at(ground, at, clearance)};
            }
        }
    }
}
