// Plays a track on a bus.
#ifndef ASC_AUDIO_SEQUENCER_H
#define ASC_AUDIO_SEQUENCER_H

#include "audio/pool.h"
#include "audio/track.h"

// At a track's start, all but `track` is zeroes.
typedef struct sequencer {
    const asc_track *track; // or NULL
    int64_t frame, step;    // the next of each
    int32_t next_notes[TRACK_MAX_PARTS];
} sequencer;

// Starts the notes that fall in the next block. With a NULL pool it only keeps time.
void asc_sequence_block(sequencer *player, int32_t bus, voice_pool *pool);

#endif
