// A mixer for each test, and measures of what comes out of it.
#ifndef TESTS_AUDIO_LISTENING_H
#define TESTS_AUDIO_LISTENING_H

#include <ascast/mixer.h>

enum { LEFT, RIGHT, SIDES };

// The gain of each side for a voice in the middle.
#define MIDDLE 0.70710678

typedef struct clip {
    const float *samples;
    int32_t frames;
} clip;

extern asc_mixer *mixer;

// A fixture for `mixer`.
void make_mixer(void);
void free_mixer(void);

// The mixer's next seconds, up to 10. The clip lasts until the next call.
clip hear(double seconds);

// A part of a clip, in seconds.
clip between(clip whole, double from, double to);

// A sine that lasts until it is stopped.
asc_sound tone(float pitch, float gain);

asc_voice usual_voice(void);
asc_bus usual_bus(void);

// These must succeed.
asc_id start(asc_sound sound, const asc_voice *voice);
void set_bus(int32_t index, const asc_bus *bus);

double peak_of(clip heard);
double rms_of(clip heard, int side);

// The amplitude of one frequency on the left.
double amplitude_at(clip heard, double frequency);

// From the rising zero crossings on the left.
double frequency_of(clip heard);

// The largest difference between neighbouring samples of a side.
double largest_step(clip heard);

#endif
