// Where a change can make a difference to the baked light: in the shadow that something moved can
// cast, or in the reach of lamps that were switched.
#ifndef ASC_WORLD_LIGHT_UMBRA_H
#define ASC_WORLD_LIGHT_UMBRA_H

#include "world/geometry.h"

#include <ascast/light.h>

enum { MAX_UMBRA_LAMPS = 64 };

typedef struct umbra {
    bounds all;           // holds the rest
    bounds caster;        // a lamp's ray or the sun's counts only if it meets this
    bounds corners;       // where probes can meet the caster
    asc_vec3 towards_sun; // zero if the sun does not count
    int32_t lamp_count;   // past MAX_UMBRA_LAMPS, the whole of `all` counts
    const asc_light *lamps[MAX_UMBRA_LAMPS];
} umbra;

// For something that has moved within `caster`. The map must be built.
void asc_umbra_of_caster(umbra *shade, const asc_map *map, bounds caster);

void asc_umbra_of_group(umbra *shade, const asc_map *map, int32_t group);

// False only if the light is unchanged at every point of `place`.
bool asc_umbra_touches(const umbra *shade, const bounds *place);

#endif
