// Times mixing a sixtieth of a second, for voices that are placed around the listener.
#include "row.h"

#include <ascast/ascast.h>

enum { FRAMES = ASC_SOUND_RATE / ASC_TICKS_PER_SECOND, BUS = 1 };

static const asc_sound plain = {.layers = {{ASC_WAVE_SAW, 0.1F, 110, .decay = 1, .sustain = 1}},
                                .seconds = 600};

static const asc_sound filtered = {
    .layers = {{ASC_WAVE_SINE, 0.1F, 440, .fm_ratio = 3, .fm_depth = 1, .decay = 1, .sustain = 1},
               {ASC_WAVE_NOISE, 0.1F, .filter = ASC_FILTER_BAND_PASS, .cutoff = 900, .decay = 1,
                .sustain = 1}},
    .seconds = 600,
    .reverb = 0.5F};

static void mix(void *state) {
    float samples[2 * FRAMES];
    asc_mixer_mix(state, samples, FRAMES);
}

static bool play(asc_mixer *mixer, int32_t voices, bool has_filters, asc_error *error) {
    asc_bus radio;
    asc_bus_init(&radio, sizeof radio);
    radio.high_pass = 300;
    radio.distortion = 0.5F;
    radio.low_pass = 3000;
    asc_voice voice;
    asc_voice_init(&voice, sizeof voice);
    voice.bus = BUS;
    voice.is_placed = true;
    voice.muffle = has_filters ? 0.5F : 0;
    bool is_well = !has_filters || asc_mixer_set_bus(mixer, BUS, &radio, error) == ASC_OK;
    for (int32_t index = 0; is_well && index < voices; index++) {
        voice.position = (asc_vec3){(float)(index % 7 - 3), (float)(index % 5 - 2), 0};
        is_well =
            asc_mixer_play(mixer, has_filters ? &filtered : &plain, &voice, error) != ASC_NONE;
    }
    return is_well;
}

bool mixer_rows(asc_error *error) {
    static const struct {
        const char *name;
        int32_t voices;
        bool has_filters;
    } jobs[] = {{"mixer silent", 0, false},
                {"mixer 32 voices", 32, false},
                {"mixer 32 voices, filtered", 32, true}};
    bool is_well = true;
    for (size_t index = 0; is_well && index < sizeof jobs / sizeof *jobs; index++) {
        if (row_is_wanted(jobs[index].name)) {
            asc_mixer *mixer = asc_mixer_create(NULL, error);
            is_well =
                mixer != NULL && play(mixer, jobs[index].voices, jobs[index].has_filters, error);
            if (is_well) {
                row_repeat(jobs[index].name, mix, mixer);
            }
            asc_mixer_destroy(mixer);
        }
    }
    return is_well;
}
