// The mixer's public face, and the path of a block: tracks, voices, buses, reverb, limiter.
#include "audio/limiter.h"
#include "audio/ranges.h"
#include "audio/reverb.h"
#include "audio/sequencer.h"
#include "base/error.h"
#include "base/options.h"
#include "base/trig.h"
#include "base/vector.h"

struct asc_mixer {
    asc_allocator allocator;
    voice_pool pool;
    sequencer sequencers[ASC_MIXER_MAX_BUSES];
    bus_state buses[ASC_MIXER_MAX_BUSES];
    reverb_state reverb;
    limiter_state limiter;
    float ready[BLOCK][SIDES];
    int32_t ready_count; // frames at the end of `ready` that the caller has yet to take
};

void asc_mixer_options_init(asc_mixer_options *options, size_t size) {
    const asc_mixer_options defaults = {.max_voices = 48, .reverb_seconds = 1.8F};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

asc_mixer *asc_mixer_create(const asc_mixer_options *options, asc_error *error) {
    asc_mixer_options ours;
    asc_mixer_options_init(&ours, sizeof ours);
    if ((options != NULL && !ASC_READ_OPTIONS(asc_mixer_options, ours, options, error)) ||
        !asc_check_mixer_options(&ours, error)) {
        return NULL;
    }
    const asc_allocator allocator = asc_allocator_or_heap(ours.allocator);
    asc_mixer *mixer = asc_allocate(&allocator, 1, sizeof *mixer, error);
    if (mixer == NULL) {
        return NULL;
    }
    mixer->allocator = allocator;
    if (!asc_pool_start(&mixer->pool, ours.max_voices, &allocator, error)) {
        asc_mixer_destroy(mixer);
        return NULL;
    }
    for (int32_t index = 0; index < ASC_MIXER_MAX_BUSES; index++) {
        asc_bus_start(&mixer->buses[index]);
    }
    asc_reverb_start(&mixer->reverb, ours.reverb_seconds);
    mixer->limiter.gain = 1;
    return mixer;
}

void asc_mixer_destroy(asc_mixer *mixer) {
    if (mixer != NULL) {
        const asc_allocator allocator = mixer->allocator;
        asc_pool_free(&mixer->pool, &allocator);
        asc_release(&allocator, mixer);
    }
}

static asc_status refuse_null(asc_error *error) {
    return asc_fail(error, ASC_ERROR_ARGUMENT, "the mixer is NULL");
}

asc_status asc_mixer_set_bus(asc_mixer *mixer, int32_t index, const asc_bus *bus,
                             asc_error *error) {
    if (mixer == NULL) {
        return refuse_null(error);
    }
    asc_bus ours;
    if (!asc_check_bus_index(index, error) || !ASC_READ_OPTIONS(asc_bus, ours, bus, error) ||
        !asc_check_bus(&ours, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    asc_bus_change(&mixer->buses[index], &ours);
    return ASC_OK;
}

void asc_mixer_set_listener(asc_mixer *mixer, asc_vec3 position, float yaw) {
    if (mixer != NULL && vec3_is_finite(position) && isfinite(yaw)) {
        mixer->pool.ears = (listener){position, asc_direction(yaw)};
    }
}

static bool read_voice(asc_voice *ours, const asc_voice *theirs, asc_error *error) {
    asc_voice_init(ours, sizeof *ours);
    return theirs == NULL ||
           (ASC_READ_OPTIONS(asc_voice, *ours, theirs, error) && asc_check_voice(ours, error));
}

asc_id asc_mixer_play(asc_mixer *mixer, const asc_sound *sound, const asc_voice *voice,
                      asc_error *error) {
    if (mixer == NULL) {
        refuse_null(error);
        return ASC_NONE;
    }
    asc_voice ours;
    if (asc_sound_check(sound, error) != ASC_OK || !read_voice(&ours, voice, error)) {
        return ASC_NONE;
    }
    const asc_id id = asc_pool_play(&mixer->pool, sound, &ours);
    if (id == ASC_NONE) {
        asc_fail(error, ASC_ERROR_LIMIT, "none of the mixer's %d voices can give way to this sound",
                 (int)mixer->pool.limit);
    }
    return id;
}

asc_id asc_mixer_play_at(asc_mixer *mixer, const asc_sound *sound, asc_vec3 position) {
    asc_voice voice;
    asc_voice_init(&voice, sizeof voice);
    voice.position = position;
    voice.is_placed = true;
    return asc_mixer_play(mixer, sound, &voice, NULL);
}

asc_status asc_mixer_adjust(asc_mixer *mixer, asc_id id, const asc_voice *voice, asc_error *error) {
    if (mixer == NULL) {
        return refuse_null(error);
    }
    asc_voice ours;
    if (!read_voice(&ours, voice, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    voice_state *found = asc_pool_find(&mixer->pool, id);
    if (found == NULL) {
        return asc_fail(error, ASC_ERROR_STATE, "voice %d is not playing", (int)id);
    }
    ours.bus = found->settings.bus;
    found->settings = ours;
    return ASC_OK;
}

void asc_mixer_stop(asc_mixer *mixer, asc_id id) {
    voice_state *found = mixer != NULL ? asc_pool_find(&mixer->pool, id) : NULL;
    if (found != NULL) {
        asc_voice_release(found, found->sound.release);
    }
}

void asc_mixer_stop_bus(asc_mixer *mixer, int32_t bus) {
    if (asc_mixer_play_track(mixer, bus, NULL, NULL) != ASC_OK) {
        return;
    }
    for (int32_t index = 0; index < mixer->pool.count; index++) {
        voice_state *voice = mixer->pool.slots[index].voice;
        if (voice->settings.bus == bus) {
            asc_voice_release(voice, voice->sound.release);
        }
    }
}

bool asc_mixer_is_playing(const asc_mixer *mixer, asc_id id) {
    return mixer != NULL && asc_pool_find(&mixer->pool, id) != NULL;
}

asc_status asc_mixer_play_track(asc_mixer *mixer, int32_t bus, const asc_track *track,
                                asc_error *error) {
    if (mixer == NULL) {
        return refuse_null(error);
    }
    if (!asc_check_bus_index(bus, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    asc_sequence_start(&mixer->sequencers[bus], track, bus, &mixer->pool);
    return ASC_OK;
}

asc_status asc_mixer_adjust_track(asc_mixer *mixer, int32_t bus, const asc_voice *voice,
                                  asc_error *error) {
    if (mixer == NULL) {
        return refuse_null(error);
    }
    asc_voice ours;
    if (!asc_check_bus_index(bus, error) || !read_voice(&ours, voice, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    if (mixer->sequencers[bus].track == NULL) {
        return asc_fail(error, ASC_ERROR_STATE, "bus %d has no track", (int)bus);
    }
    asc_sequence_adjust(&mixer->sequencers[bus], &ours, &mixer->pool);
    return ASC_OK;
}

static void mix_block(asc_mixer *mixer) {
    for (int32_t bus = 0; bus < ASC_MIXER_MAX_BUSES; bus++) {
        asc_sequence_block(&mixer->sequencers[bus],
                           asc_bus_is_muted(&mixer->buses[bus]) ? NULL : &mixer->pool);
    }
    asc_pool_mix(&mixer->pool, mixer->buses);
    float mix[CHANNELS][BLOCK] = {{0}};
    bool is_sounding = mixer->reverb.left_seconds > 0 || mixer->limiter.held_peak > 0;
    for (int32_t bus = 0; bus < ASC_MIXER_MAX_BUSES; bus++) {
        is_sounding = asc_bus_mix(&mixer->buses[bus], mixer->buses, mix) || is_sounding;
    }
    if (is_sounding) {
        asc_reverb_mix(&mixer->reverb, mix);
        asc_limit(&mixer->limiter, mix, (float *)mixer->ready);
    } else {
        memset(mixer->ready, 0, sizeof mixer->ready);
        mixer->limiter.gain = 1;
    }
    mixer->ready_count = BLOCK;
}

void asc_mixer_mix(asc_mixer *mixer, float *samples, int32_t frames) {
    if (samples == NULL || frames <= 0) {
        return;
    }
    if (mixer == NULL) {
        memset(samples, 0, (size_t)frames * SIDES * sizeof *samples);
        return;
    }
    while (frames > 0) {
        if (mixer->ready_count == 0) {
            mix_block(mixer);
        }
        const int32_t count = frames < mixer->ready_count ? frames : mixer->ready_count;
        memcpy(samples, &mixer->ready[BLOCK - mixer->ready_count],
               (size_t)count * sizeof mixer->ready[0]);
        samples += (ptrdiff_t)count * SIDES;
        frames -= count;
        mixer->ready_count -= count;
    }
}
