/** @file
 * Sounds as data: layers of oscillators and noise, each with a filter and an envelope.
 *
 * Write them as tables. Every field may be left at 0, and none may be negative. Frequencies are in
 * Hz, up to 20,000; times are up to 600 s; gains, depths and shares are as each field says.
 */
#ifndef ASCAST_SOUND_H
#define ASCAST_SOUND_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The rate of all sound, and the size of one. */
enum {
    ASC_SOUND_RATE = 48000,   /**< Frames a second. A frame is a left sample and a right one. */
    ASC_SOUND_MAX_LAYERS = 6, /**< The most layers in a sound. */
};

/** The shapes of wave. Each swings from -1 to 1, and those with corners are band-limited. */
enum {
    ASC_WAVE_SINE = 0,     /**< Pure, unless the layer has `fm_depth`. */
    ASC_WAVE_TRIANGLE = 1, /**< Soft odd harmonics. */
    ASC_WAVE_SAW = 2,      /**< Every harmonic. */
    ASC_WAVE_SQUARE = 3,   /**< Strong odd harmonics. */
    ASC_WAVE_NOISE = 4,    /**< White. It has no pitch. */
};

/** The kinds of filter. Each has two poles. */
enum {
    ASC_FILTER_NONE = 0,      /**< The wave as it is. */
    ASC_FILTER_LOW_PASS = 1,  /**< Keeps what is below the cutoff. */
    ASC_FILTER_BAND_PASS = 2, /**< Keeps what is near it. */
    ASC_FILTER_HIGH_PASS = 3, /**< Keeps what is above it. */
};

/** One strand of a sound. Its layout is frozen. */
typedef struct asc_sound_layer {
    int32_t wave;     /**< An ASC_WAVE value. */
    float gain;       /**< To 16. At 0 the layer is unused. */
    float pitch;      /**< Its frequency at the start. */
    float end_pitch;  /**< Its frequency after `sweep`; 0 for no change. */
    float fm_ratio;   /**< For a sine: the frequency, as a multiple to 64, of one that bends it. */
    float fm_depth;   /**< How far, in radians to 16, at the envelope's peak: bells and metal. */
    int32_t filter;   /**< An ASC_FILTER value. */
    float cutoff;     /**< The filter's frequency at the start. */
    float end_cutoff; /**< Its frequency after `sweep`; 0 for no change. */
    float resonance;  /**< The filter's Q, to 40; 0 for a flat 0.707. */
    float sweep;      /**< Seconds that pitch and cutoff take to glide, evenly by octaves. */
    float delay;      /**< Seconds of silence before it starts. */
    float attack;     /**< Seconds that it takes to rise. */
    float hold;       /**< Seconds that it stays at its peak. */
    float decay;      /**< Seconds that it takes to fall by 60 dB, towards `sustain`. */
    float sustain;    /**< The share of the peak that lasts until the voice is stopped. */
    float period;     /**< Seconds after which sweep and envelope start again; 0 for never. */
    int32_t wobble;   /**< The ASC_WAVE of the next three; noise is a random step each cycle. */
    float rate;       /**< Wobbles a second, to 200. */
    float vibrato;    /**< Octaves, to 4, that the wobble moves pitch and cutoff each way. */
    float tremolo;    /**< The share of the gain that the wobble takes away. */
} asc_sound_layer;

/** A sound. With a layer that has `sustain` or `period` it is a loop. Its layout is frozen. */
typedef struct asc_sound {
    asc_sound_layer layers[ASC_SOUND_MAX_LAYERS]; /**< They play together. */
    float seconds;    /**< After this long it stops itself; 0 for never. */
    float release;    /**< Seconds that it takes to fade once stopped; at least 5 ms is used. */
    float variety;    /**< Octaves, to 1, by which each playing may be higher or lower. */
    float reverb;     /**< The share that goes to the reverb, on top of its bus's. */
    float radius;     /**< Placed, it is at full gain this near, and halves at twice it; 0 for 2. */
    float range;      /**< Placed, it has faded to nothing this far away; 0 for 50. */
    int32_t priority; /**< Any number. It never takes the voice of a sound with a higher one. */
} asc_sound;

/** Checks a sound, as playing it would. The message names the layer and field at fault. */
ASC_API asc_status asc_sound_check(const asc_sound *sound, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
