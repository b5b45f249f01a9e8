// A bus: gathers voices, and passes them through its filters and gain.
#ifndef ASC_AUDIO_BUS_H
#define ASC_AUDIO_BUS_H

#include "audio/filter.h"

enum { STAGE_HIGH_PASS, STAGE_DISTORTION, STAGE_LOW_PASS, STAGES };

// One link of the chain. It fades in and out, and its setting glides.
typedef struct bus_stage {
    float share, setting;
    filter_state filters[CHANNELS];
} bus_stage;

typedef struct bus_state {
    asc_bus settings;
    // A voice's blocks count from its own first frame, so they reach into the bus's next one.
    float input[CHANNELS][2 * BLOCK];
    bus_stage stages[STAGES];
    float gain, gain_step; // on its way to the setting
    float ducking;         // multiplies the gain
    float quiet_seconds;   // since its output was loud enough to duck another bus
    float idle_seconds;    // since a voice added to it
    bool is_awake;
} bus_state;

void asc_bus_start(bus_state *bus);
void asc_bus_change(bus_state *bus, const asc_bus *settings);

// Whether its gain is 0, and staying there.
bool asc_bus_is_muted(const bus_state *bus);

// Adds its next block to `output`, or returns false if it has nothing. `buses` is all of them.
bool asc_bus_mix(bus_state *bus, const bus_state *buses, float output[CHANNELS][BLOCK]);

#endif
