// Busy slots are kept together, so a silent mixer looks at none.
#include "audio/pool.h"

#include "base/memory.h"

bool asc_pool_start(voice_pool *pool, int32_t limit, const asc_allocator *allocator,
                    asc_error *error) {
    const size_t capacity = 2 * (size_t)limit;
    *pool = (voice_pool){.limit = limit, .ears.facing = {1, 0}};
    pool->voices = asc_allocate(allocator, capacity, sizeof *pool->voices, error);
    pool->slots = asc_allocate(allocator, capacity, sizeof *pool->slots, error);
    if (pool->voices == NULL || pool->slots == NULL) {
        return false;
    }
    for (size_t index = 0; index < capacity; index++) {
        pool->slots[index].voice = &pool->voices[index];
    }
    return true;
}

void asc_pool_free(voice_pool *pool, const asc_allocator *allocator) {
    asc_release(allocator, pool->voices);
    asc_release(allocator, pool->slots);
}

static void remove_slot(voice_pool *pool, pool_slot *slot) {
    pool_slot *last = &pool->slots[--pool->count];
    const pool_slot freed = *slot;
    *slot = *last;
    *last = freed;
}

static bool matters_less(const voice_state *a, const voice_state *b) {
    return a->sound.priority != b->sound.priority ? a->sound.priority < b->sound.priority
                                                  : a->loudness < b->loudness;
}

static bool make_room(voice_pool *pool, int32_t priority) {
    pool_slot *least = NULL;
    int32_t playing = 0;
    for (pool_slot *slot = pool->slots; slot < pool->slots + pool->count; slot++) {
        if (!slot->is_taken) {
            playing++;
            least = least == NULL || matters_less(slot->voice, least->voice) ? slot : least;
        }
    }
    const bool has_spare = pool->count < 2 * pool->limit;
    if (least == NULL || playing < pool->limit) {
        return has_spare;
    }
    if (least->voice->sound.priority > priority) {
        return false;
    }
    if (least->voice->blocks == 0) {
        remove_slot(pool, least);
        return true;
    }
    if (has_spare) {
        least->is_taken = true;
        asc_voice_release(least->voice, 0);
    }
    return has_spare;
}

asc_id asc_pool_play(voice_pool *pool, const asc_sound *sound, const asc_voice *settings) {
    if (!make_room(pool, sound->priority)) {
        return ASC_NONE;
    }
    pool_slot *slot = &pool->slots[pool->count++];
    slot->id = pool->next_id;
    slot->is_taken = false;
    pool->next_id = pool->next_id < INT32_MAX ? pool->next_id + 1 : 0;
    asc_voice_start(slot->voice, sound, settings, &pool->ears, &pool->random);
    return slot->id;
}

voice_state *asc_pool_find(const voice_pool *pool, asc_id id) {
    for (const pool_slot *slot = pool->slots; slot < pool->slots + pool->count; slot++) {
        if (slot->id == id) {
            return slot->voice->fade_step == 0 ? slot->voice : NULL;
        }
    }
    return NULL;
}

void asc_pool_mix(voice_pool *pool, bus_state *buses) {
    for (int32_t index = pool->count - 1; index >= 0; index--) {
        voice_state *voice = pool->slots[index].voice;
        if (!asc_voice_mix(voice, &pool->ears, &buses[voice->settings.bus])) {
            remove_slot(pool, &pool->slots[index]);
        }
    }
}
