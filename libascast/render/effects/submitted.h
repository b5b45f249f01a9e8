// The pools and beams that have been submitted to a frame.
#ifndef ASC_RENDER_SUBMITTED_H
#define ASC_RENDER_SUBMITTED_H

#include <ascast/particles.h>

typedef struct effects {
    const asc_particles *pools[ASC_FRAME_MAX_POOLS];
    float blends[ASC_FRAME_MAX_POOLS];
    asc_beam beams[ASC_FRAME_MAX_BEAMS];
    int32_t pool_count, beam_count;
} effects;

#endif
