// Within these ranges no sum in the mixer can overflow. NaN is outside them all.
#include "audio/ranges.h"

#include "audio/block.h"
#include "base/error.h"

#include <stdio.h>

#define MOST_GAIN 16
#define MOST_SECONDS 600
#define MOST_METRES 1e6F
#define MOST_TRANSPOSITION 256.0F

typedef struct range {
    const char *field;
    float value, least, most;
} range;

#define RANGE(owner, field, least, most)                                                           \
    { #field, (float)(owner)->field, (least), (most) }
#define ALL_WITHIN(ranges, owner, error)                                                           \
    all_within((ranges), sizeof(ranges) / sizeof(ranges)[0], (owner), (error))

static bool all_within(const range *ranges, size_t count, const char *owner, asc_error *error) {
    for (const range *each = ranges; each < ranges + count; each++) {
        if (!(each->value >= each->least && each->value <= each->most)) {
            asc_fail(error, ASC_ERROR_ARGUMENT, "%s %s is %s, and must be from %s to %s", owner,
                     each->field, asc_number_text((double)each->value).text,
                     asc_number_text((double)each->least).text,
                     asc_number_text((double)each->most).text);
            return false;
        }
    }
    return true;
}

static bool check_layer(const asc_sound_layer *layer, int32_t index, asc_error *error) {
    const range ranges[] = {
        RANGE(layer, wave, 0, ASC_WAVE_NOISE),
        RANGE(layer, gain, 0, MOST_GAIN),
        RANGE(layer, pitch, 0, HIGHEST_HZ),
        RANGE(layer, end_pitch, 0, HIGHEST_HZ),
        RANGE(layer, fm_ratio, 0, 64),
        RANGE(layer, fm_depth, 0, 16),
        RANGE(layer, filter, 0, ASC_FILTER_HIGH_PASS),
        RANGE(layer, cutoff, 0, HIGHEST_HZ),
        RANGE(layer, end_cutoff, 0, HIGHEST_HZ),
        RANGE(layer, resonance, 0, 40),
        RANGE(layer, sweep, 0, MOST_SECONDS),
        RANGE(layer, delay, 0, MOST_SECONDS),
        RANGE(layer, attack, 0, MOST_SECONDS),
        RANGE(layer, hold, 0, MOST_SECONDS),
        RANGE(layer, decay, 0, MOST_SECONDS),
        RANGE(layer, sustain, 0, 1),
        RANGE(layer, period, 0, MOST_SECONDS),
        RANGE(layer, wobble, 0, ASC_WAVE_NOISE),
        RANGE(layer, rate, 0, 200),
        RANGE(layer, vibrato, 0, 4),
        RANGE(layer, tremolo, 0, 1),
    };
    if (ALL_WITHIN(ranges, "", NULL)) {
        return true;
    }
    char owner[sizeof "a sound's layer -2147483648:"];
    snprintf(owner, sizeof owner, "a sound's layer %d:", (int)index);
    return ALL_WITHIN(ranges, owner, error);
}

asc_status asc_sound_check(const asc_sound *sound, asc_error *error) {
    if (sound == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the sound is NULL");
    }
    const range ranges[] = {
        RANGE(sound, seconds, 0, MOST_SECONDS),
        RANGE(sound, release, 0, MOST_SECONDS),
        RANGE(sound, variety, 0, 1),
        RANGE(sound, reverb, 0, 1),
        RANGE(sound, radius, 0, MOST_METRES),
        RANGE(sound, range, 0, MOST_METRES),
    };
    bool is_good = ALL_WITHIN(ranges, "a sound's", error);
    for (int32_t index = 0; index < ASC_SOUND_MAX_LAYERS && is_good; index++) {
        is_good = check_layer(&sound->layers[index], index, error);
    }
    return is_good ? ASC_OK : ASC_ERROR_ARGUMENT;
}

bool asc_check_mixer_options(const asc_mixer_options *options, asc_error *error) {
    const range ranges[] = {
        RANGE(options, max_voices, 1, 256),
        RANGE(options, reverb_seconds, 0.1F, 20),
    };
    return ALL_WITHIN(ranges, "a mixer's", error);
}

bool asc_check_voice(const asc_voice *voice, asc_error *error) {
    const range ranges[] = {
        RANGE(voice, bus, 0, ASC_MIXER_MAX_BUSES - 1),
        RANGE(voice, delay, 0, MOST_SECONDS),
        RANGE(voice, gain, 0, MOST_GAIN),
        RANGE(voice, pitch, 1 / MOST_TRANSPOSITION, MOST_TRANSPOSITION),
        RANGE(voice, pan, -1, 1),
        RANGE(voice, muffle, 0, 1),
        RANGE(voice, position.x, -MOST_METRES, MOST_METRES),
        RANGE(voice, position.y, -MOST_METRES, MOST_METRES),
        RANGE(voice, position.z, -MOST_METRES, MOST_METRES),
    };
    return ALL_WITHIN(ranges, "a voice's", error);
}

bool asc_check_bus(const asc_bus *bus, asc_error *error) {
    const range ranges[] = {
        RANGE(bus, high_pass, 0, HIGHEST_HZ),
        RANGE(bus, distortion, 0, 1),
        RANGE(bus, low_pass, 0, HIGHEST_HZ),
        RANGE(bus, gain, 0, MOST_GAIN),
        RANGE(bus, fade, 0, MOST_SECONDS),
        RANGE(bus, ducked_by, ASC_NONE, ASC_MIXER_MAX_BUSES - 1),
        RANGE(bus, duck, 0, 1),
        RANGE(bus, reverb, 0, 1),
    };
    return ALL_WITHIN(ranges, "a bus's", error);
}

bool asc_check_bus_index(int32_t index, asc_error *error) {
    const range ranges[] = {{"number", (float)index, 0, ASC_MIXER_MAX_BUSES - 1}};
    return ALL_WITHIN(ranges, "a bus's", error);
}
