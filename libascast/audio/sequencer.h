// Plays a track on a bus.
#ifndef ASC_AUDIO_SEQUENCER_H
#define ASC_AUDIO_SEQUENCER_H

#include "audio/pool.h"
#include "audio/track.h"

typedef struct sequencer {
    const asc_track *track; // or NULL
    asc_voice heard;        // how the whole of it is
    double frame;           // the next, of the track as it is written
    int64_t step;           // the next
    int32_t next_notes[TRACK_MAX_PARTS];
} sequencer;

// Goes to the start of a track, which may be NULL. The last one's notes are left to themselves.
void asc_sequence_start(sequencer *player, const asc_track *track, int32_t bus, voice_pool *pool);

// Changes how the track is heard, and its notes that are under way.
void asc_sequence_adjust(sequencer *player, const asc_voice *heard, voice_pool *pool);

// Starts the notes that fall in the next block. With a NULL pool it only keeps time.
void asc_sequence_block(sequencer *player, voice_pool *pool);

#endif
