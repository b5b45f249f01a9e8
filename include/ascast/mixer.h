/** @file
 * The mixer: plays sounds as voices on buses, and fills buffers of samples. It opens no device.
 *
 * Nothing allocates after creation, and the same calls give the same samples. Changes are smoothed,
 * so they do not click.
 */
#ifndef ASCAST_MIXER_H
#define ASCAST_MIXER_H

#include <ascast/sound.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The sizes of a mixer. */
enum {
    ASC_MIXER_MAX_BUSES = 16, /**< Buses are numbered from 0. */
    ASC_MIXER_BLOCK = 64,     /**< Frames that it mixes at a time, and by which its output lags. */
};

/** Voices, buses, a reverb and a limiter. */
typedef struct asc_mixer asc_mixer;

/** How to make a mixer. */
typedef struct asc_mixer_options {
    uint32_t size;                  /**< sizeof this struct. */
    int32_t max_voices;             /**< At one time; 1 to 256, default 48. */
    float reverb_seconds;           /**< For it to fall by 60 dB; 0.1 to 20, default 1.8. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_mixer_options;

/** How one playing of a sound is heard. */
typedef struct asc_voice {
    uint32_t size;     /**< sizeof this struct. */
    int32_t bus;       /**< Default 0. */
    float delay;       /**< Seconds before it starts, to 600; default 0. */
    float gain;        /**< 0 to 16; default 1. */
    float pitch;       /**< Multiplies every pitch and cutoff; 1/256 to 256, default 1. */
    float pan;         /**< Unless it is placed: from -1, left, to 1; default 0. */
    float muffle;      /**< From 0, the default, to 1: see asc_map_muffle(). */
    asc_vec3 position; /**< Where it is, if it is placed. */
    bool is_placed;    /**< Whether its loudness and side follow `position`; default false. */
} asc_voice;

/** What a bus does to its voices, in the order of its fields. */
typedef struct asc_bus {
    uint32_t size;     /**< sizeof this struct. */
    float high_pass;   /**< Cuts what is below this many Hz; default 0, none. */
    float distortion;  /**< From 0, the default, to 1. */
    float low_pass;    /**< Cuts what is above this many Hz; default 0, none. */
    float gain;        /**< 0 to 16; default 1. */
    float fade;        /**< Seconds that the gain takes to get there, to 600; default 0.02. */
    int32_t ducked_by; /**< The bus that this one makes way for; default ASC_NONE. */
    float duck;        /**< The share of its gain that it loses while that sounds; default 0.7. */
    float reverb;      /**< The share of each voice that goes to the reverb; default 0. */
} asc_bus;

/** Fills in the defaults. */
ASC_API void asc_mixer_options_init(asc_mixer_options *options, size_t size);

/** Fills in the defaults. */
ASC_API void asc_voice_init(asc_voice *voice, size_t size);

/** Fills in the defaults, which every bus starts with. */
ASC_API void asc_bus_init(asc_bus *bus, size_t size);

/** Makes a mixer; `options` may be NULL. Free it with asc_mixer_destroy(). */
ASC_API asc_mixer *asc_mixer_create(const asc_mixer_options *options, asc_error *error);

/** Frees a mixer. NULL is allowed. */
ASC_API void asc_mixer_destroy(asc_mixer *mixer);

/** Changes a bus. */
ASC_API asc_status asc_mixer_set_bus(asc_mixer *mixer, int32_t index, const asc_bus *bus,
                                     asc_error *error);

/** Puts the ears somewhere, at first the origin with yaw 0. What is not finite does nothing. */
ASC_API void asc_mixer_set_listener(asc_mixer *mixer, asc_vec3 position, float yaw);

/** Starts a copy of a sound and returns the id of its voice; `voice` may be NULL.
 *
 * With every voice busy, the quietest of those with the lowest priority fades out to make room. If
 * they all have a higher priority than this sound, it fails with ASC_ERROR_LIMIT.
 */
ASC_API asc_id asc_mixer_play(asc_mixer *mixer, const asc_sound *sound, const asc_voice *voice,
                              asc_error *error);

/** As asc_mixer_play(), with the default voice placed at `position`. ASC_NONE if it cannot play. */
ASC_API asc_id asc_mixer_play_at(asc_mixer *mixer, const asc_sound *sound, asc_vec3 position);

/** Changes a voice, but for its bus and delay. NULL is the default voice.
 *
 * Fails with ASC_ERROR_STATE if it has ended.
 */
ASC_API asc_status asc_mixer_adjust(asc_mixer *mixer, asc_id id, const asc_voice *voice,
                                    asc_error *error);

/** Lets a voice fade out over its sound's release. */
ASC_API void asc_mixer_stop(asc_mixer *mixer, asc_id id);

/** Stops every voice on a bus, and its track. */
ASC_API void asc_mixer_stop_bus(asc_mixer *mixer, int32_t bus);

/** Whether a voice has yet to die away, be stopped or be taken for another sound. */
ASC_API bool asc_mixer_is_playing(const asc_mixer *mixer, asc_id id);

/** Writes the next `frames` frames, left then right, at ASC_SOUND_RATE. None is beyond ±0.9.
 *
 * The samples do not depend on how they are divided between calls. A NULL mixer gives silence.
 */
ASC_API void asc_mixer_mix(asc_mixer *mixer, float *samples, int32_t frames);

#ifdef __cplusplus
}
#endif

#endif
