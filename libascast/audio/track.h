// A track as it is kept: for each instrument, a part that lists its notes in order.
#ifndef ASC_AUDIO_TRACK_H
#define ASC_AUDIO_TRACK_H

#include "base/memory.h"

#include <ascast/track.h>

enum { TRACK_MAX_PARTS = 64 };

typedef struct track_note {
    int32_t step, length; // in steps
    float pitch, gain;    // as in asc_voice
} track_note;

typedef struct track_part {
    asc_sound sound;
    float pan;
    int32_t length; // in steps, after which it starts again
    ASC_ARRAY(track_note) notes;
} track_part;

struct asc_track {
    asc_allocator allocator;
    double step_frames;
    bool loops;
    int32_t part_count;
    track_part parts[];
};

#endif
