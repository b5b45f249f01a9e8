// The reverb that all buses share.
#ifndef ASC_AUDIO_REVERB_H
#define ASC_AUDIO_REVERB_H

#include "audio/block.h"

enum { REVERB_LINES = 8, REVERB_DIFFUSERS = 4, REVERB_LINE_FRAMES = 4096 };

// A ring whose first block is repeated after its end, so that any block of it can be read in place.
typedef struct delay_line {
    float samples[REVERB_LINE_FRAMES + BLOCK];
} delay_line;

typedef struct reverb_state {
    delay_line lines[REVERB_LINES], diffusers[REVERB_DIFFUSERS];
    float feedback[REVERB_LINES];
    int32_t cursor;     // where every line is written next
    float tail_seconds; // how long it rings
    float left_seconds; // until it is silent
} reverb_state;

// `reverb` is all zeroes. It will fall by 60 dB in `seconds`.
void asc_reverb_start(reverb_state *reverb, float seconds);

// Adds the echo of the SEND channel to the sides.
void asc_reverb_mix(reverb_state *reverb, float mix[CHANNELS][BLOCK]);

#endif
