// A voice's strands are summed in mono, muffled, and then shared between the sides and the reverb.
#include "audio/voice.h"

#include "base/options.h"
#include "base/trig.h"
#include "base/vector.h"

#include <ascast/random.h>

#define USUAL_RADIUS 2.0F
#define USUAL_RANGE 50.0F
#define LEAST_RELEASE_SECONDS 0.005F
#define EASE_SECONDS 0.015F
#define MUFFLE_EASE_SECONDS 0.08F

#define MUFFLED_HZ 550.0F
#define MUFFLED_GAIN 0.5F
#define MUFFLE_FROM_BEHIND 0.25F // so that front and back differ
#define WIDEST_PAN 0.85F         // the far ear still hears a little
#define HEAD_METRES 0.5F         // nearer than this, a sound moves to the middle

typedef struct placement {
    float gain, echo; // the direct sound, and how much of it reaches the walls
    float pan, muffle;
} placement;

void asc_voice_init(asc_voice *voice, size_t size) {
    const asc_voice defaults = {.gain = 1, .pitch = 1};
    asc_options_fill(voice, size, &defaults, sizeof defaults);
}

static placement place(const voice_state *voice, const listener *ears) {
    const asc_voice *settings = &voice->settings;
    if (!settings->is_placed) {
        return (placement){settings->gain, settings->gain, settings->pan, settings->muffle};
    }
    const asc_vec3 offset = vec3_subtract(settings->position, ears->position);
    const float distance = vec3_length(offset);
    const float radius = voice->sound.radius > 0 ? voice->sound.radius : USUAL_RADIUS;
    const float range = voice->sound.range > 0 ? voice->sound.range : USUAL_RANGE;
    if (distance >= range) {
        return (placement){.muffle = settings->muffle};
    }
    const float spread = radius / fmaxf(distance, radius);
    const float gain = settings->gain * fminf(2 * (1 - distance / range), 1);
    // x is ahead, and y to the left.
    const asc_vec2 way = vec2_scale(asc_turn_back(vec3_plan(offset), ears->facing),
                                    1 / fmaxf(distance, HEAD_METRES));
    return (placement){gain * spread, gain * sqrtf(spread), -way.y * WIDEST_PAN,
                       fmaxf(settings->muffle, -way.x * MUFFLE_FROM_BEHIND)};
}

// The sides have equal power wherever it is.
static void aim_gains(const placement *heard, float reverb, float gains[CHANNELS]) {
    const float gain = glm_lerp(1, MUFFLED_GAIN, heard->muffle);
    const float right = (1 + heard->pan) / 2;
    const float left = 1 - right;
    const float power = sqrtf(left * left + right * right);
    gains[LEFT] = gain * heard->gain * left / power;
    gains[RIGHT] = gain * heard->gain * right / power;
    gains[SEND] = gain * heard->echo * reverb;
}

void asc_voice_start(voice_state *voice, const asc_sound *sound, const asc_voice *settings,
                     const listener *ears, uint64_t *random) {
    *voice = (voice_state){
        .sound = *sound,
        .settings = *settings,
        .wait_frames = llround((double)settings->delay * ASC_SOUND_RATE),
        .detune = exp2f(asc_random_between(random, -sound->variety, sound->variety)),
        .pitch = settings->pitch,
        .fade = 1,
    };
    const placement heard = place(voice, ears);
    for (int32_t index = 0; index < ASC_SOUND_MAX_LAYERS; index++) {
        voice->strands[index] = asc_strand_start(&sound->layers[index], asc_random_bits(random));
        voice->loudness += sound->layers[index].gain * heard.gain;
    }
}

void asc_voice_release(voice_state *voice, float seconds) {
    voice->fade_step =
        fmaxf(voice->fade_step, BLOCK_SECONDS / fmaxf(seconds, LEAST_RELEASE_SECONDS));
}

static void muffle(voice_state *voice, float wanted, float *samples) {
    const float last = voice->muffle;
    voice->muffle = ease_towards(last, wanted, MUFFLE_EASE_SECONDS);
    if (samples == NULL || (last == 0 && voice->muffle == 0)) {
        voice->muffler = (filter_state){0};
        return;
    }
    float dull[BLOCK];
    memcpy(dull, samples, sizeof dull);
    asc_filter_block(&voice->muffler, ASC_FILTER_LOW_PASS, MUFFLED_HZ, 0.5F, dull);
    block_blend(samples, dull, last, voice->muffle);
}

// Returns whether any strand is left.
static bool sum_strands(voice_state *voice, double age, float *samples) {
    bool is_sounding = false;
    float level = 0;
    for (int32_t index = 0; index < ASC_SOUND_MAX_LAYERS; index++) {
        strand *each = &voice->strands[index];
        if (!each->is_over) {
            asc_strand_add(each, &voice->sound.layers[index], age, voice->pitch * voice->detune,
                           samples);
            is_sounding = is_sounding || !each->is_over;
            level += each->gain;
        }
    }
    voice->loudness = level * (voice->gains[LEFT] + voice->gains[RIGHT]) * voice->fade;
    return is_sounding;
}

bool asc_voice_mix(voice_state *voice, const listener *ears, bus_state *bus) {
    if (voice->blocks == 0 && voice->fade_step > 0) {
        return false;
    }
    if (voice->wait_frames >= BLOCK) {
        voice->wait_frames -= BLOCK;
        return true;
    }
    const placement heard = place(voice, ears);
    float wanted[CHANNELS];
    aim_gains(&heard, voice->sound.reverb + bus->settings.reverb, wanted);
    if (voice->blocks == 0) {
        memcpy(voice->gains, wanted, sizeof wanted);
        voice->muffle = heard.muffle;
    }
    voice->blocks++;
    const double age = (double)voice->blocks * BLOCK / ASC_SOUND_RATE;
    if (voice->sound.seconds > 0 && age > (double)voice->sound.seconds) {
        asc_voice_release(voice, voice->sound.release);
    }

    // The fade is squared, which is heard as a more even fall.
    float from[CHANNELS];
    float to[CHANNELS];
    const float last_fade = voice->fade;
    voice->fade = fmaxf(last_fade - voice->fade_step, 0);
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        from[channel] = voice->gains[channel] * last_fade * last_fade;
        voice->gains[channel] = ease_towards(voice->gains[channel], wanted[channel], EASE_SECONDS);
        to[channel] = voice->gains[channel] * voice->fade * voice->fade;
    }
    voice->pitch = ease_towards(voice->pitch, voice->settings.pitch, EASE_SECONDS);

    const bool is_heard =
        !asc_bus_is_muted(bus) && from[LEFT] + from[RIGHT] + to[LEFT] + to[RIGHT] > INAUDIBLE;
    float samples[BLOCK] = {0};
    const bool is_sounding = sum_strands(voice, age, is_heard ? samples : NULL);
    muffle(voice, heard.muffle, is_heard ? samples : NULL);
    for (int32_t channel = 0; channel < CHANNELS && is_heard; channel++) {
        block_add(bus->input[channel] + voice->wait_frames, samples, from[channel], to[channel]);
        bus->idle_seconds = 0;
    }
    return is_sounding && voice->fade > 0;
}
