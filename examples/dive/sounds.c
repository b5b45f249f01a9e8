// The sounds, as tables. The ears face into the screen, so what is on its right is heard there.
#include "sounds.h"

#include "numbers.h"

// clang-format off
static const asc_sound effects[EVENT_KINDS] = {
    [EVENT_CHIRP] = {
        {{.gain = 0.25F, .pitch = 1500, .end_pitch = 2900, .sweep = 0.07F, .attack = 0.01F,
          .decay = 0.16F, .period = 0.12F, .fm_ratio = 0.5F, .fm_depth = 0.6F}},
        .seconds = 0.36F, .release = 0.05F, .variety = 0.35F, .reverb = 0.5F, .radius = 9,
        .range = 70},
    [EVENT_HOWL] = {
        {{.gain = 0.25F, .pitch = 190, .end_pitch = 410, .sweep = 0.9F, .attack = 0.6F,
          .hold = 0.3F, .decay = 1.2F, .rate = 5, .vibrato = 0.02F, .fm_ratio = 2,
          .fm_depth = 0.7F},
         {.wave = ASC_WAVE_TRIANGLE, .gain = 0.25F, .pitch = 410, .end_pitch = 150, .sweep = 2.2F,
          .delay = 0.8F, .attack = 0.25F, .hold = 0.7F, .decay = 2.2F, .rate = 4,
          .vibrato = 0.035F}},
        .variety = 0.4F, .reverb = 0.9F, .radius = 14, .range = 90},
    [EVENT_KNOCK] = {
        {{.gain = 0.5F, .pitch = 90, .end_pitch = 45, .sweep = 0.2F, .decay = 0.5F},
         {.gain = 0.2F, .pitch = 230, .fm_ratio = 1.41F, .fm_depth = 3, .decay = 0.9F},
         {.wave = ASC_WAVE_NOISE, .gain = 0.3F, .filter = ASC_FILTER_BAND_PASS, .cutoff = 900,
          .resonance = 6, .attack = 0.1F, .decay = 1, .wobble = ASC_WAVE_NOISE, .rate = 28,
          .vibrato = 0.8F}},
        .variety = 0.2F, .reverb = 0.4F},
    [EVENT_LAMP] = {
        .layers = {{.wave = ASC_WAVE_SQUARE, .gain = 0.1F, .pitch = 320, .decay = 0.05F}}},
    [EVENT_PING] = {{{.gain = 0.06F, .pitch = 1180, .attack = 0.005F, .decay = 1.2F}}, .reverb = 1},
    [EVENT_WARNING] = {
        {{.wave = ASC_WAVE_TRIANGLE, .gain = 0.16F, .pitch = 660, .hold = 0.08F, .decay = 0.1F},
         {.wave = ASC_WAVE_TRIANGLE, .gain = 0.16F, .pitch = 520, .delay = 0.2F, .hold = 0.08F,
          .decay = 0.1F}},
        .reverb = 0.1F},
    [EVENT_SAMPLE] = {
        {{.gain = 0.16F, .pitch = 587, .fm_ratio = 3.5F, .fm_depth = 1, .decay = 2},
         {.gain = 0.16F, .pitch = 831, .fm_ratio = 3.5F, .fm_depth = 1, .delay = 0.15F, .decay = 2},
         {.gain = 0.16F, .pitch = 1109, .delay = 0.3F, .decay = 3}},
        .reverb = 0.8F},
    [EVENT_WON] = {
        {{.wave = ASC_WAVE_TRIANGLE, .gain = 0.16F, .pitch = 294, .decay = 4},
         {.wave = ASC_WAVE_TRIANGLE, .gain = 0.16F, .pitch = 440, .delay = 0.2F, .decay = 4},
         {.wave = ASC_WAVE_TRIANGLE, .gain = 0.16F, .pitch = 740, .delay = 0.4F, .decay = 4}},
        .reverb = 0.6F},
    [EVENT_LOST] = {
        {{.wave = ASC_WAVE_SAW, .gain = 0.25F, .pitch = 140, .end_pitch = 35, .sweep = 3,
          .filter = ASC_FILTER_LOW_PASS, .cutoff = 700, .end_cutoff = 90, .hold = 1, .decay = 4}},
        .reverb = 0.7F},
};

static const asc_sound deep = {
    .layers = {{.wave = ASC_WAVE_NOISE, .gain = 0.3F, .filter = ASC_FILTER_LOW_PASS, .cutoff = 140,
                .attack = 2, .sustain = 1, .rate = 0.11F, .vibrato = 0.6F},
               {.gain = 0.03F, .pitch = 55, .attack = 3, .sustain = 1, .rate = 0.07F,
                .tremolo = 0.8F}},
    .priority = 1};

static const asc_sound motor = {
    .layers = {{.wave = ASC_WAVE_SAW, .gain = 0.1F, .pitch = 48, .filter = ASC_FILTER_LOW_PASS,
                .cutoff = 260, .sustain = 1, .rate = 13, .tremolo = 0.5F}},
    .priority = 1};
// clang-format on

#define ROCK_MUFFLE 0.7F

static asc_voice motor_voice(asc_vec2 thrust, asc_vec2 velocity) {
    asc_voice voice;
    asc_voice_init(&voice, sizeof voice);
    voice.gain = hypotf(thrust.x, thrust.y);
    voice.pitch = 1 + hypotf(velocity.x, velocity.y) / 8;
    return voice;
}

asc_status sounds_start(sounds *noises, asc_mixer *mixer, asc_error *error) {
    const asc_voice idle = motor_voice((asc_vec2){0, 0}, (asc_vec2){0, 0});
    *noises = (sounds){mixer, asc_mixer_play(mixer, &motor, &idle, error)};
    const bool is_playing =
        noises->motor != ASC_NONE && asc_mixer_play(mixer, &deep, NULL, error) != ASC_NONE;
    return is_playing ? ASC_OK : error->status;
}

void sounds_follow(const sounds *noises, const game *dive, cave *world) {
    const submersible *sub = &dive->sub;
    const asc_voice running = motor_voice(sub->thrust, sub->velocity);
    asc_mixer_set_listener(noises->mixer, sub->position, sub->yaw + PI / 2);
    asc_mixer_adjust(noises->mixer, noises->motor, &running, NULL);
    for (const event *heard = dive->events; heard < dive->events + dive->event_count; heard++) {
        asc_voice voice;
        asc_voice_init(&voice, sizeof voice);
        voice.is_placed = heard->kind == EVENT_CHIRP || heard->kind == EVENT_HOWL;
        voice.position = heard->position;
        voice.muffle = cave_is_clear(world, sub->position, heard->position) ? 0 : ROCK_MUFFLE;
        // With every voice busy, one more is not missed.
        asc_mixer_play(noises->mixer, &effects[heard->kind], &voice, NULL);
    }
}
