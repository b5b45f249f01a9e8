// The mixer's voices: their ids, and which one gives way when all are busy.
#ifndef ASC_AUDIO_POOL_H
#define ASC_AUDIO_POOL_H

#include "audio/voice.h"

typedef struct pool_slot {
    asc_id id;
    bool is_taken; // it no longer counts, and is fading out
    voice_state *voice;
} pool_slot;

// The first `count` slots are in use, and the rest hold the spare voices. There are twice as many
// as may play, so that a voice that is taken has somewhere to fade.
typedef struct voice_pool {
    voice_state *voices;
    pool_slot *slots;
    int32_t count, limit;
    asc_id next_id;
    uint64_t random;
    listener ears;
} voice_pool;

// Whether it succeeds or not, free it with asc_pool_free().
bool asc_pool_start(voice_pool *pool, int32_t limit, const asc_allocator *allocator,
                    asc_error *error);
void asc_pool_free(voice_pool *pool, const asc_allocator *allocator);

// The new voice's id, or ASC_NONE if no voice will give way.
asc_id asc_pool_play(voice_pool *pool, const asc_sound *sound, const asc_voice *settings);

// NULL for a voice that is over or fading out.
voice_state *asc_pool_find(const voice_pool *pool, asc_id id);

// Adds each voice's next block to its bus.
void asc_pool_mix(voice_pool *pool, bus_state *buses);

#endif
