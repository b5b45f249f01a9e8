// What plays the layers of the night's music.
#include "sound/night/bank.h"

// A vowel's resonances move with the note, so the singers keep to a narrow range.
#define SINGER(wobbles)                                                                            \
    {                                                                                              \
        .layers = {{SAW(0.05F, 293.7F), BAND(640, 3), WOBBLE(SINE, wobbles), .vibrato = 0.009F,    \
                    .attack = 1.4F, .sustain = 1},                                                 \
                   {SAW(0.05F, 295.2F), BAND(1080, 5), WOBBLE(SINE, (wobbles) + 0.7F),             \
                    .vibrato = 0.007F, .attack = 1.8F, .sustain = 1},                              \
                   {NOISE(0.012F), BAND(2700, 6), .attack = 1.5F, .sustain = 1}},                  \
        .release = 2, .priority = PRIORITY_MUSIC                                                   \
    }

const asc_instrument night_instruments[NIGHT_INSTRUMENTS] = {
    {"ground",
     -0.2F,
     {.layers = {{SAW(0.035F, 73.4F), LOW(330), .attack = 1.5F, .sustain = 1},
                 {SAW(0.025F, 73.9F), LOW(620), .attack = 2, .sustain = 1}},
      .release = 2.5F,
      .priority = PRIORITY_MUSIC}},
    {"bow",
     0.35F,
     {.layers = {{SAW(0.055F, 220), BAND(500, 2), WOBBLE(SINE, 0.3F), .vibrato = 0.008F,
                  .tremolo = 0.4F, .attack = 2.2F, .sustain = 1}},
      .release = 2.5F,
      .priority = PRIORITY_MUSIC}},
    // It has a pitch and a sharp edge, so as not to be taken for the heart or the presence's tread.
    {"throb",
     0,
     {.layers = {{SAW(0.09F, 73.4F), LOW(900), SWEEP(160, 0.2F), .resonance = 3, .attack = 0.005F,
                  .decay = 0.9F}},
      .release = 0.15F,
      .priority = PRIORITY_MUSIC}},
    {"tock",
     0.45F,
     {.layers = {{NOISE(0.2F), BAND(3800, 9), .decay = 0.06F}}, .priority = PRIORITY_DETAIL}},
    {"chime",
     -0.4F,
     {.layers = {{METAL(0.04F, 440, 3.5F, 0.9F), .attack = 0.003F, .decay = 4.5F},
                 {SINE(0.018F, 443), .attack = 0.003F, .decay = 4.5F}},
      .seconds = 3.5F,
      .release = 0.5F,
      .priority = PRIORITY_MUSIC}},
    {"altos", -0.5F, SINGER(4.6F)},
    {"trebles", 0.5F, SINGER(5.3F)},
};
