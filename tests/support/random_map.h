// Random maps for property tests: stacked storeys, slopes, water, pillars, panels and turned props.
#ifndef TESTS_RANDOM_MAP_H
#define TESTS_RANDOM_MAP_H

#include <ascast/map.h>

// Materials 1 to this many are flat, opaque and each of its own colour. Material 0 is not used.
enum { RANDOM_MAP_MATERIALS = 12 };

// Material n has a ramp of one glyph, this + n, so that a picture shows which each cell has.
enum { RANDOM_MAP_GLYPH_ZERO = 'A' };

// A built map with no lights, the same for the same seed. The caller destroys it.
asc_map *random_map(uint64_t seed);

// A point of such a map in open air, clear of water and of every box. `state` is a random stream.
asc_vec3 random_open_point(const asc_map *map, uint64_t *state);

#endif
