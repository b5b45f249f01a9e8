// The presence, and the ends that a night can come to. None starts at its peak, so none is a bang.
#include "sound/night/bank.h"

#define CARRYING .radius = 7, .range = 70, .priority = PRIORITY_VITAL

const asc_sound dread_sounds[DREAD_SOUNDS] = {
    // Something large that breathes: a growl in the throat, and air over it.
    [DREAD_NEARNESS] = {.layers = {{SAW(0.08F, 41.2F), LOW(260), .sustain = 1},
                                   {SAW(0.06F, 43.7F), LOW(260), .sustain = 1},
                                   {SAW(0.5F, 31), BAND(520, 4), WOBBLE(SINE, 0.42F),
                                    .vibrato = 0.3F, .tremolo = 0.85F, .sustain = 1},
                                   {NOISE(0.16F), BAND(1300, 3), WOBBLE(SINE, 0.42F),
                                    .vibrato = 0.5F, .tremolo = 0.9F, .sustain = 1}},
                        .release = 0.3F,
                        CARRYING},
    // Wet glass, rubbed: three tones that grate. It sinks as the presence forgets.
    [DREAD_AWARENESS] =
        {.layers = {{SINE(0.026F, 1760), WOBBLE(SINE, 6.1F), .vibrato = 0.006F, .sustain = 1},
                    {SINE(0.022F, 1864.7F), WOBBLE(SINE, 4.3F), .vibrato = 0.008F, .sustain = 1},
                    {METAL(0.016F, 1244.5F, 2, 0.8F), WOBBLE(SINE, 9), .tremolo = 0.7F,
                     .sustain = 1}},
         .release = 0.3F,
         CARRYING},
    // One stride: a weight comes down, and something is dragged after it.
    [DREAD_THREAT] =
        {.layers = {{METAL(0.2F, 110, 1.41F, 4), GLIDE(52, 0.09F), .attack = 0.004F, .decay = 0.3F},
                    {NOISE(1.3F), BAND(650, 3), .decay = 0.14F},
                    {NOISE(0.4F), BAND(2600, 4), SWEEP(1500, 0.2F), WOBBLE(NOISE, 50),
                     .tremolo = 0.9F, .delay = 0.07F, .attack = 0.05F, .decay = 0.35F}},
         .variety = 0.15F,
         CARRYING},
    [DREAD_STIRS] =
        {.layers = {{NOISE(0.5F), BAND(300, 4), SWEEP(2400, 1.3F), .attack = 1.3F, .decay = 0.3F},
                    {METAL(0.2F, 73.4F, 1.41F, 6), .delay = 1.3F, .attack = 0.02F, .decay = 3.5F},
                    {SAW(0.3F, 147), GLIDE(208, 1.3F), BAND(700, 5), WOBBLE(SINE, 7),
                     .vibrato = 0.02F, .attack = 0.7F, .hold = 0.6F, .decay = 1}},
         .reverb = 0.3F,
         .radius = 14,
         .range = 70,
         .priority = PRIORITY_VITAL},
    [DREAD_SURGES] = {.layers = {{SAW(0.3F, 311), GLIDE(494, 0.5F), BAND(1100, 3),
                                  WOBBLE(NOISE, 38), .vibrato = 0.07F, .attack = 0.2F, .hold = 0.4F,
                                  .decay = 1.2F},
                                 {SAW(0.25F, 440), GLIDE(659, 0.6F), BAND(2300, 4),
                                  WOBBLE(NOISE, 31), .vibrato = 0.06F, .attack = 0.25F,
                                  .hold = 0.3F, .decay = 1.2F}},
                      .variety = 0.12F,
                      .reverb = 0.35F,
                      .radius = 10,
                      .range = 70,
                      .priority = PRIORITY_VITAL},
    [DREAD_FADES] = {.layers = {{NOISE(0.35F), BAND(1800, 4), SWEEP(220, 2.6F), .attack = 0.3F,
                                 .hold = 1, .decay = 2.5F},
                                {SAW(0.1F, 147), GLIDE(55, 2.6F), BAND(520, 4), .end_cutoff = 250,
                                 .attack = 0.3F, .hold = 0.8F, .decay = 2.5F}},
                     .reverb = 0.4F,
                     CARRYING},
};

const asc_sound doom_sounds[DOOM_COUNT] = {
    // A shriek, cut short by a blow.
    [DOOM_CAUGHT] = {.layers = {{SAW(0.26F, 392), GLIDE(880, 0.5F), BAND(1300, 2),
                                 WOBBLE(NOISE, 45), .vibrato = 0.1F, .attack = 0.08F, .hold = 0.55F,
                                 .decay = 0.1F},
                                {SAW(0.2F, 554), GLIDE(1175, 0.5F), BAND(2400, 3),
                                 WOBBLE(NOISE, 37), .vibrato = 0.1F, .attack = 0.08F, .hold = 0.55F,
                                 .decay = 0.1F},
                                {NOISE(0.4F), LOW(500), .attack = 0.08F, .hold = 0.55F, .decay = 2},
                                {METAL(0.24F, 98, 1.41F, 4), GLIDE(36.7F, 0.4F), .delay = 0.65F,
                                 .attack = 0.01F, .decay = 4}},
                     .reverb = 0.35F,
                     .priority = PRIORITY_VITAL},
    // Whispers crowd in, tones slide apart, and a ringing is left.
    [DOOM_MADNESS] = {.layers = {{NOISE(0.4F), BAND(1500, 7), WOBBLE(NOISE, 11), .vibrato = 1,
                                  .tremolo = 0.8F, .attack = 1.2F, .hold = 1.3F, .decay = 0.6F},
                                 {METAL(0.06F, 440, 1.5F, 2), GLIDE(1245, 2.5F), WOBBLE(SINE, 6),
                                  .vibrato = 0.05F, .attack = 0.4F, .hold = 2.1F, .decay = 0.6F},
                                 {METAL(0.07F, 440, 1.5F, 2), GLIDE(104, 2.5F), WOBBLE(SINE, 5),
                                  .vibrato = 0.05F, .attack = 0.4F, .hold = 2.1F, .decay = 0.6F},
                                 {SINE(0.012F, 3520), .delay = 2, .attack = 0.5F, .hold = 1,
                                  .decay = 4}},
                      .reverb = 0.4F,
                      .priority = PRIORITY_VITAL},
    // The bulb fizzles, the switch is tried in vain, and something breathes out.
    [DOOM_DARKNESS] = {.layers = {{SAW(0.25F, 110), GLIDE(30, 0.7F), BAND(1900, 2),
                                   .end_cutoff = 400, WOBBLE(NOISE, 18), .tremolo = 0.8F,
                                   .hold = 0.5F, .decay = 0.4F},
                                  {NOISE(0.7F), BAND(2600, 5), .delay = 1.1F, .decay = 0.04F},
                                  {NOISE(0.7F), BAND(2100, 5), .delay = 1.35F, .decay = 0.04F},
                                  {SAW(0.4F, 31), BAND(520, 4),
                                   SWEEP(300, 3), .delay = 1.8F, .attack = 1, .hold = 0.6F,
                                   .decay = 2.5F},
                                  {SAW(0.12F, 36.7F), LOW(240), .delay = 1.8F, .attack = 1,
                                   .hold = 0.6F, .decay = 3}},
                       .reverb = 0.3F,
                       .priority = PRIORITY_VITAL},
};
