// Frequencies are measured through a Hann window, and by counting cycles.
#include "audio/listening.h"

#include <check.h>
#include <math.h>

enum { MOST_FRAMES = 10 * ASC_SOUND_RATE };

#define TURN 6.283185307179586

asc_mixer *mixer;

void make_mixer(void) {
    mixer = asc_mixer_create(NULL, NULL);
    ck_assert_ptr_nonnull(mixer);
}

void free_mixer(void) {
    asc_mixer_destroy(mixer);
}

static int32_t frames_in(double seconds) {
    return (int32_t)lround(seconds * ASC_SOUND_RATE);
}

static double sample_of(clip heard, int32_t frame, int side) {
    return heard.samples[frame * SIDES + side];
}

clip hear(double seconds) {
    static float samples[MOST_FRAMES * SIDES];
    ck_assert_int_le(frames_in(seconds), MOST_FRAMES);
    asc_mixer_mix(mixer, samples, frames_in(seconds));
    return (clip){samples, frames_in(seconds)};
}

clip between(clip whole, double from, double to) {
    ck_assert_int_le(frames_in(to), whole.frames);
    return (clip){whole.samples + (ptrdiff_t)frames_in(from) * SIDES,
                  frames_in(to) - frames_in(from)};
}

asc_sound tone(float pitch, float gain) {
    return (asc_sound){.layers = {{.gain = gain, .pitch = pitch, .sustain = 1}}};
}

asc_voice usual_voice(void) {
    asc_voice voice;
    asc_voice_init(&voice, sizeof voice);
    return voice;
}

asc_bus usual_bus(void) {
    asc_bus bus;
    asc_bus_init(&bus, sizeof bus);
    return bus;
}

asc_id start(asc_sound sound, const asc_voice *voice) {
    asc_error error = {0};
    const asc_id id = asc_mixer_play(mixer, &sound, voice, &error);
    ck_assert_msg(id != ASC_NONE, "%s", error.message);
    return id;
}

void set_bus(int32_t index, const asc_bus *bus) {
    ck_assert_int_eq(asc_mixer_set_bus(mixer, index, bus, NULL), ASC_OK);
}

double peak_of(clip heard) {
    double peak = 0;
    for (int32_t index = 0; index < heard.frames * SIDES; index++) {
        peak = isfinite(heard.samples[index]) ? fmax(peak, fabsf(heard.samples[index])) : INFINITY;
    }
    return peak;
}

double rms_of(clip heard, int side) {
    double sum = 0;
    for (int32_t frame = 0; frame < heard.frames; frame++) {
        sum += pow(sample_of(heard, frame, side), 2);
    }
    return sqrt(sum / heard.frames);
}

double amplitude_at(clip heard, double frequency) {
    double real = 0;
    double imaginary = 0;
    for (int32_t frame = 0; frame < heard.frames; frame++) {
        const double window = 1 - cos(TURN * frame / heard.frames);
        const double angle = TURN * frequency * frame / ASC_SOUND_RATE;
        real += window * sample_of(heard, frame, LEFT) * cos(angle);
        imaginary += window * sample_of(heard, frame, LEFT) * sin(angle);
    }
    return 2 * hypot(real, imaginary) / heard.frames;
}

double frequency_of(clip heard) {
    double first = 0;
    double last = 0;
    int32_t crossings = 0;
    for (int32_t frame = 1; frame < heard.frames; frame++) {
        const double before = sample_of(heard, frame - 1, LEFT);
        const double after = sample_of(heard, frame, LEFT);
        if (before < 0 && after >= 0) {
            last = frame - after / (after - before);
            first = crossings++ == 0 ? last : first;
        }
    }
    ck_assert_int_ge(crossings, 2);
    return (crossings - 1) * (double)ASC_SOUND_RATE / (last - first);
}

double largest_step(clip heard) {
    double step = 0;
    for (int32_t index = SIDES; index < heard.frames * SIDES; index++) {
        step = fmax(step, fabsf(heard.samples[index] - heard.samples[index - SIDES]));
    }
    return step;
}
