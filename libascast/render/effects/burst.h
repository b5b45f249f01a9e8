// A kind of burst as a pool keeps it: checked, with its look worked out for each stage of life.
#ifndef ASC_RENDER_BURST_H
#define ASC_RENDER_BURST_H

#include <ascast/particles.h>

enum { LIFE_STAGES = 32 };

// The light in which particles and beams glow: all that the canvas holds, to outshine lamps and
// signs.
#define PARTICLE_GLOW 1.5F

typedef struct stage_look {
    uint32_t colour; // packed, with alpha in the top byte
    uint32_t glyph;
} stage_look;

typedef struct burst_kind {
    asc_burst given; // without its glyphs
    float cone_cosine;
    int32_t colour_count;
    stage_look looks[LIFE_STAGES];
} burst_kind;

bool asc_read_burst(burst_kind *ours, const asc_burst *theirs, asc_error *error);

#endif
