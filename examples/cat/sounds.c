// Each sound is a row of a table, and the tune is text.
#include "sounds.h"

enum { TUNE_BUS = 1 };

#define BELL(hertz, after)                                                                         \
    {                                                                                              \
        .gain = 0.16F, .pitch = (hertz), .fm_ratio = 2, .fm_depth = 1, .delay = (after),           \
        .decay = 0.9F                                                                              \
    }
#define CRUNCH(after)                                                                              \
    {                                                                                              \
        ASC_WAVE_NOISE, 0.5F, .filter = ASC_FILTER_BAND_PASS, .cutoff = 900, .delay = (after),     \
                              .decay = 0.1F                                                        \
    }

static const asc_sound noises[] = {
    [HOP] = {.layers = {{ASC_WAVE_TRIANGLE, 0.25F, 260, 620, .sweep = 0.12F, .decay = 0.3F}},
             .variety = 0.08F},
    [THUD] = {.layers = {{ASC_WAVE_SINE, 0.3F, 130, 60, .sweep = 0.06F, .decay = 0.14F}}},
    [SWISH] = {.layers = {{ASC_WAVE_NOISE, 0.35F, .filter = ASC_FILTER_BAND_PASS, .cutoff = 1200,
                           .end_cutoff = 5000, .sweep = 0.1F, .attack = 0.03F, .decay = 0.16F}}},
    [SQUELCH] = {.layers = {{ASC_WAVE_SINE, 0.35F, 700, 180, .sweep = 0.07F, .decay = 0.2F}},
                 .variety = 0.2F},
    [MUNCH] = {.layers = {CRUNCH(0), CRUNCH(0.11F), BELL(784, 0.18F), BELL(1175, 0.26F)}},
    [BANG] = {.layers = {{ASC_WAVE_NOISE, 0.45F, .decay = 0.12F},
                         {ASC_WAVE_SINE, 0.4F, 420, 90, .sweep = 0.05F, .decay = 0.2F}},
              .variety = 0.2F,
              .reverb = 0.3F},
    [CLATTER] = {.layers = {{ASC_WAVE_SINE, 0.25F, 620, .fm_ratio = 3.7F, .fm_depth = 4,
                             .decay = 0.5F}},
                 .variety = 0.15F},
    [MIAOW] = {.layers = {{ASC_WAVE_SAW, 0.3F, 720, 480, .filter = ASC_FILTER_BAND_PASS,
                           .cutoff = 2400, .end_cutoff = 800, .resonance = 3, .sweep = 0.4F,
                           .attack = 0.06F, .hold = 0.22F, .decay = 0.3F}},
               .variety = 0.15F},
    [COOL] = {.layers = {BELL(1568, 0), BELL(2349, 0.06F)}},
    [FANFARE] = {.layers = {BELL(392, 0), BELL(494, 0.12F), BELL(587, 0.24F), BELL(784, 0.36F),
                            BELL(988, 0.6F), BELL(1175, 0.6F)},
                 .reverb = 0.4F},
};

static const asc_instrument band[] = {
    {"bass", 0, {.layers = {{ASC_WAVE_TRIANGLE, 0.16F, 110, .attack = 0.01F, .decay = 0.9F}}}},
    {"vibes",
     0.3F,
     {.layers = {{ASC_WAVE_SINE, 0.07F, 440, .fm_ratio = 4, .fm_depth = 0.8F, .decay = 1.4F}},
      .reverb = 0.4F}},
    {"brush",
     -0.3F,
     {.layers = {{ASC_WAVE_NOISE, 0.03F, .filter = ASC_FILTER_HIGH_PASS, .cutoff = 6000,
                  .decay = 0.12F}}}},
};

static const char tune[] = "tempo 116 steps=3 bar=12\n"
                           "brush x . . x! . x?\n"
                           "bass G2 . . B2 . . D3 . . F3 . . | E3 . . B2 . . G2 . . G#2 . . |\n"
                           "bass A2 . . C3 . . E3 . . Eb3 . . | D3 . . A2 . . D2 . . F#2 . . |\n"
                           "vibes B4 . D5 . . E5 . . . D5 . . | G5 . . . . E5 B4 . . . . . |\n"
                           "vibes C5 . E5 . . G5 . . . E5 . C5 | A4 . . . . . . . . . . . |\n"
                           "vibes . . . D5 . Bb4 B4 . . G4 . . | E4 . G4 . . B4 . . . D5 . . |\n"
                           "vibes C5 . . A4 . . E4 . G4 . . . | F#4 . A4 . . G4 . . . . . . |\n";

void play_noise(asc_mixer *mixer, noise which) {
    asc_mixer_play(mixer, &noises[which], NULL, NULL);
}

asc_track *start_tune(asc_mixer *mixer, asc_error *error) {
    asc_track_options options;
    asc_track_options_init(&options, sizeof options);
    options.instruments = band;
    options.instrument_count = sizeof band / sizeof *band;
    asc_track *track = asc_track_parse(tune, &options, error);
    asc_mixer_play_track(mixer, TUNE_BUS, track, error);
    return track;
}
