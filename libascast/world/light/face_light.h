// Goes over the samples of one face, in patches, and stores the light that reaches each.
#ifndef ASC_WORLD_LIGHT_FACE_LIGHT_H
#define ASC_WORLD_LIGHT_FACE_LIGHT_H

#include "world/light/faces.h"
#include "world/light/umbra.h"

// Samples stand this far off their face and in from its edges, so that each is in open air.
#define STAND_OFF_METRES 0.03F

typedef struct baker {
    asc_map *map;
    asc_vec3 towards_sun;
    const umbra *shade; // NULL for every sample, or else those in it that are also in `part`
    bounds part;
    int64_t cost; // so far: one for each face, test of the umbra, sample and ray to a lamp
} baker;

// A face to bake. A flat one has a plane; an upright one has its heights in v.
typedef struct target {
    const lightmap *grid;
    face_frame frame;
    asc_vec3 normal;
    const plane *flat;
    const span *within; // keeps the samples of a sector's wall between its floor and ceiling
} target;

// Whether any sample within some bounds may need baking.
static inline bool is_wanted(baker *work, bounds place) {
    if (work->shade == NULL) {
        return true;
    }
    const bool is_in_part = bounds_overlap(&work->part, &place);
    work->cost += is_in_part;
    return is_in_part && asc_umbra_touches(work->shade, &place);
}

void asc_bake_face(baker *work, const target *surface);

#endif
