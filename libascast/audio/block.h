// Blocks of samples. Pitches, envelopes and gains are worked out once a block, and the loops over
// its samples have a fixed length and no branches, so that compilers vectorise them.
#ifndef ASC_AUDIO_BLOCK_H
#define ASC_AUDIO_BLOCK_H

#include <ascast/mixer.h>

#include <math.h>
#include <string.h>

enum { BLOCK = ASC_MIXER_BLOCK };
enum { LEFT, RIGHT, SEND, CHANNELS, SIDES = SEND }; // SEND is what goes to the reverb

#define BLOCK_SECONDS ((float)BLOCK / ASC_SOUND_RATE)
#define HIGHEST_HZ 20000.0F

// -80 dB. Work on anything quieter is skipped.
#define INAUDIBLE 1e-4F

// Fed into every loop that decays, to keep it above the denormal numbers, which are slow.
#define DENORMAL_GUARD 1e-18F

// The natural logarithm of a fall by 60 dB.
#define LOG_OF_60_DB (-6.9077553F)

// A gain that goes from `from`, just before a block, to `to` at its last sample.
static inline float ramp_at(float from, float to, int32_t index) {
    return from + (to - from) * ((float)(index + 1) / BLOCK);
}

static inline void block_add(float *restrict sum, const float *restrict more, float from,
                             float to) {
    for (int32_t index = 0; index < BLOCK; index++) {
        sum[index] += more[index] * ramp_at(from, to, index);
    }
}

// Takes `samples` a share of the way to `others`.
static inline void block_blend(float *restrict samples, const float *restrict others, float from,
                               float to) {
    for (int32_t index = 0; index < BLOCK; index++) {
        samples[index] += (others[index] - samples[index]) * ramp_at(from, to, index);
    }
}

// Sizes of floats are ordered as their bits are, and only the search among integers is vectorised.
static inline float block_peak(const float *samples) {
    int32_t most = 0;
    for (int32_t index = 0; index < BLOCK; index++) {
        int32_t bits = 0;
        memcpy(&bits, &samples[index], sizeof bits);
        bits &= INT32_MAX;
        most = bits > most ? bits : most;
    }
    float peak = 0;
    memcpy(&peak, &most, sizeof peak);
    return peak;
}

// A block's step towards `goal`, of which about two thirds is covered in `seconds`.
static inline float ease_towards(float value, float goal, float seconds) {
    return fabsf(goal - value) < INAUDIBLE ? goal
                                           : value + (goal - value) * (BLOCK_SECONDS / seconds);
}

#endif
