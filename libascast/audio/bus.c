// The reverb's send goes down the same chain as the two sides, so a radio's echo is a radio's too.
#include "audio/bus.h"

#include "base/options.h"

#include <cglm/util.h>
#include <float.h>

#define RINGING_SECONDS 0.25F // how long its filters may sound after its last voice
#define STAGE_EASE_SECONDS 0.03F
#define LEAST_FADE_SECONDS 0.005F
#define MOST_DRIVE 24.0F

#define DUCKING_PEAK 0.004F // -48 dB
#define DUCK_SECONDS 0.04F
#define DUCK_HOLD_SECONDS 0.3F // bridges the gaps between words
#define UNDUCK_SECONDS 0.35F

void asc_bus_init(asc_bus *bus, size_t size) {
    const asc_bus defaults = {.gain = 1, .fade = 0.02F, .ducked_by = ASC_NONE, .duck = 0.7F};
    asc_options_fill(bus, size, &defaults, sizeof defaults);
}

void asc_bus_start(bus_state *bus) {
    *bus = (bus_state){
        .ducking = 1, .quiet_seconds = DUCK_HOLD_SECONDS, .idle_seconds = RINGING_SECONDS};
    asc_bus_init(&bus->settings, sizeof bus->settings);
    bus->gain = bus->settings.gain;
}

void asc_bus_change(bus_state *bus, const asc_bus *settings) {
    if (settings->gain != bus->settings.gain || settings->fade != bus->settings.fade) {
        bus->gain_step = fabsf(settings->gain - bus->gain) * BLOCK_SECONDS /
                         fmaxf(settings->fade, LEAST_FADE_SECONDS);
    }
    bus->settings = *settings;
    // With no fade and nothing sounding there is nothing to click.
    if (settings->fade == 0 && bus->idle_seconds >= RINGING_SECONDS) {
        bus->gain = settings->gain;
    }
}

bool asc_bus_is_muted(const bus_state *bus) {
    return bus->gain == 0 && bus->settings.gain == 0;
}

// A soft clip, scaled so that a sample of a quarter stays as it is.
static void distort(float *samples, float amount) {
    const float drive = amount * MOST_DRIVE;
    for (int32_t index = 0; index < BLOCK; index++) {
        samples[index] *= (1 + drive / 4) / (1 + drive * fabsf(samples[index]));
    }
}

// A stage of a bus that has been silent takes its setting at once.
static void run_stage(bus_state *bus, int32_t kind, float setting, bool is_waking) {
    bus_stage *stage = &bus->stages[kind];
    const float wanted_share = setting > 0 ? 1 : 0;
    if (is_waking || stage->share == 0) {
        *stage = (bus_stage){.share = is_waking ? wanted_share : 0, .setting = setting};
    }
    const float last_share = stage->share;
    stage->share = ease_towards(stage->share, wanted_share, STAGE_EASE_SECONDS);
    if (stage->share == 0) {
        return;
    }
    if (setting > 0) {
        stage->setting = ease_towards(stage->setting, setting, STAGE_EASE_SECONDS);
    }
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        float *samples = bus->input[channel];
        float changed[BLOCK];
        memcpy(changed, samples, sizeof changed);
        if (kind == STAGE_DISTORTION) {
            distort(changed, stage->setting);
        } else {
            asc_filter_block(&stage->filters[channel],
                             kind == STAGE_HIGH_PASS ? ASC_FILTER_HIGH_PASS : ASC_FILTER_LOW_PASS,
                             stage->setting, 0, changed);
        }
        block_blend(samples, changed, last_share, stage->share);
    }
}

static void move_gains(bus_state *bus, const bus_state *buses) {
    const asc_bus *settings = &bus->settings;
    // A step too small to add to the gain would never arrive.
    const float step = fmaxf(bus->gain_step, bus->gain * FLT_EPSILON);
    bus->gain = glm_clamp(settings->gain, bus->gain - step, bus->gain + step);
    const bool is_ducked = settings->ducked_by != ASC_NONE &&
                           buses[settings->ducked_by].quiet_seconds < DUCK_HOLD_SECONDS;
    bus->ducking = is_ducked ? ease_towards(bus->ducking, 1 - settings->duck, DUCK_SECONDS)
                             : ease_towards(bus->ducking, 1, UNDUCK_SECONDS);
}

bool asc_bus_mix(bus_state *bus, const bus_state *buses, float output[CHANNELS][BLOCK]) {
    const float last_gain = bus->gain * bus->ducking;
    move_gains(bus, buses);
    bus->quiet_seconds += BLOCK_SECONDS;
    const bool is_waking = !bus->is_awake;
    bus->is_awake = bus->idle_seconds < RINGING_SECONDS;
    if (!bus->is_awake) {
        return false;
    }
    bus->idle_seconds += BLOCK_SECONDS;
    run_stage(bus, STAGE_HIGH_PASS, bus->settings.high_pass, is_waking);
    run_stage(bus, STAGE_DISTORTION, bus->settings.distortion, is_waking);
    run_stage(bus, STAGE_LOW_PASS, bus->settings.low_pass, is_waking);
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        float *samples = bus->input[channel];
        if (channel != SEND && block_peak(samples) * bus->gain > DUCKING_PEAK) {
            bus->quiet_seconds = 0;
        }
        block_add(output[channel], samples, last_gain, bus->gain * bus->ducking);
        memcpy(samples, samples + BLOCK, BLOCK * sizeof *samples);
        memset(samples + BLOCK, 0, BLOCK * sizeof *samples);
    }
    return true;
}
