// Envelopes, sweeps and wobbles are functions of a voice's age, so a voice that nobody hears need
// not be synthesised to stay in step.
#include "audio/strand.h"

// The fall, as a natural logarithm, past which an envelope has reached its sustain: -70 dB.
#define LOG_OF_SPENT (-8.0F)

strand asc_strand_start(const asc_sound_layer *layer, uint32_t seed) {
    return (strand){.source.phase = layer->wave == ASC_WAVE_NOISE ? seed : 0,
                    .seed = seed,
                    .is_over = layer->gain < INAUDIBLE};
}

static float envelope_at(const asc_sound_layer *layer, float time) {
    if (time < layer->attack) {
        return time / layer->attack;
    }
    // The shortest envelope still reaches its peak, at the end of one block.
    const float fallen = time - fmaxf(layer->attack, BLOCK_SECONDS) - layer->hold;
    if (fallen <= 0) {
        return 1;
    }
    if (fallen * LOG_OF_60_DB <= layer->decay * LOG_OF_SPENT) {
        return layer->sustain;
    }
    return layer->sustain + (1 - layer->sustain) * expf(LOG_OF_60_DB * fallen / layer->decay);
}

static float glide(float from, float to, float seconds, float time) {
    if (to == 0 || from == 0) {
        return from;
    }
    return time >= seconds ? to : from * powf(to / from, time / seconds);
}

void asc_strand_add(strand *state, const asc_sound_layer *layer, double age, float pitch,
                    float *sum) {
    const double lived = age - (double)layer->delay;
    if (state->is_over || lived <= 0) {
        return;
    }
    const float time = (float)(layer->period > 0 ? fmod(lived, (double)layer->period) : lived);
    const float envelope = envelope_at(layer, time);
    const float wobble =
        layer->rate > 0 ? asc_wobble(layer->wobble, lived * (double)layer->rate, state->seed) : 1;
    const float last_gain = state->gain;
    state->gain = layer->gain * envelope * (1 - layer->tremolo * (1 - wobble) / 2);
    state->is_over = envelope == 0 && layer->period == 0;
    if (sum == NULL || (last_gain == 0 && state->gain == 0)) {
        return;
    }

    const float factor =
        layer->vibrato > 0 && layer->rate > 0 ? pitch * exp2f(layer->vibrato * wobble) : pitch;
    float samples[BLOCK];
    asc_oscillate(&state->source, layer->wave,
                  factor * glide(layer->pitch, layer->end_pitch, layer->sweep, time),
                  layer->fm_ratio, layer->fm_depth * envelope, samples);
    if (layer->filter != ASC_FILTER_NONE) {
        asc_filter_block(&state->filter, layer->filter,
                         factor * glide(layer->cutoff, layer->end_cutoff, layer->sweep, time),
                         layer->resonance, samples);
    }
    block_add(sum, samples, last_gain, state->gain);
}
