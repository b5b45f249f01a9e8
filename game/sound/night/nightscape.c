// Joins the night's parts. Hiding hushes the music and the building, which leaves the body and
// whatever is there with the player.
#include "sound/night/nightscape.h"

#include "rules/night/stages.h"
#include "rules/night/torch.h"
#include "sound/night/bank.h"

#include <math.h>

#define DUCK_UNDER_RADIO 0.65F
#define BUZZING_CHARGE 0.2F // below this, the torch buzzes ever louder
#define SHELTERING_SECONDS 0.6F
#define HUSH_SECONDS 1.2F
#define ENDING_SECONDS 0.5F

// Of the low-pass, from the open air to the sanctuary. The radio is left enough to talk with.
#define OPEN_HZ 16000.0F
#define SHELTERED_HZ 380.0F
#define SHELTERED_RADIO_HZ 1000.0F

#define LAYER(level, echo)                                                                         \
    { SETTING_MUSIC_VOLUME, {0, (level), 0}, .reverb = (echo), .fade_in = 3, .fade_out = 3 }

// The dooms are on the body's bus and the escape on the stings', to play on under their screens.
const bus_row night_desk[BUS_COUNT] = {
    [BUS_EFFECTS] = {SETTING_EFFECTS_VOLUME, {0, 1.3F, 0}, .reverb = 0.18F},
    [BUS_LOOPS] = {SETTING_EFFECTS_VOLUME, {0, 2, 0}, .reverb = 0.15F, .fade_in = 2},
    [BUS_WATER] = {SETTING_EFFECTS_VOLUME, {0, 0.8F, 0}, .reverb = 0.15F, .fade_in = 1},
    [BUS_VOICE] = {SETTING_EFFECTS_VOLUME, {0, 2, 0}, .reverb = 0.03F},
    [BUS_MENUS] = {SETTING_EFFECTS_VOLUME, {1, 1, 1}, .reverb = 0.05F},
    [BUS_PRESENCE] = {SETTING_EFFECTS_VOLUME, {0, 1.1F, 0}, .reverb = 0.1F},
    [BUS_BODY] = {SETTING_EFFECTS_VOLUME, .gains = {0, 1, 1}},
    [BUS_STINGS] = {SETTING_MUSIC_VOLUME, {0, 2, 2}, .reverb = 0.4F},
    [BUS_MUZAK] = {SETTING_MUSIC_VOLUME, {0, 1.3F, 0}, .fade_in = 2},
    [BUS_DRONE] = LAYER(1.2F, 0.3F),
    [BUS_PULSE] = LAYER(1.5F, 0.2F),
    [BUS_BELLS] = LAYER(1.5F, 0.7F),
    [BUS_CHOIR] = LAYER(1.5F, 0.6F),
};

static const struct layer {
    uint32_t bit;
    tune played;
} layers[BUS_COUNT] = {
    [BUS_DRONE] = {MUSIC_DRONE, TUNE_DRONE},
    [BUS_PULSE] = {MUSIC_PULSE, TUNE_PULSE},
    [BUS_BELLS] = {MUSIC_BELLS, TUNE_BELLS},
    [BUS_CHOIR] = {MUSIC_CHOIR, TUNE_CHOIR},
};

static const effect effects[] = {
    {EVENT_TORCH, ANY, 1, AT_EARS, &near_sounds[NEAR_TORCH_ON]},
    {EVENT_TORCH, ANY, 0, AT_EARS, &near_sounds[NEAR_TORCH_OFF]},
    {EVENT_PRESENCE, ANY, PRESENCE_STIRRING, FROM_PRESENCE, &dread_sounds[DREAD_STIRS]},
    {EVENT_PRESENCE, ANY, PRESENCE_SURGING, FROM_PRESENCE, &dread_sounds[DREAD_SURGES]},
    {EVENT_PRESENCE, ANY, PRESENCE_FADING, FROM_PRESENCE, &dread_sounds[DREAD_FADES]},
    {EVENT_CHIRP, ANY, CREATURE_STALKING, AT_EVENT, &place_sounds[PLACE_CLICKING]},
    {EVENT_CHIRP, ANY, CREATURE_FLEEING, AT_EVENT, &place_sounds[PLACE_SQUEAL]},
    {EVENT_CHIRP, ANY, ANY, AT_EVENT, &place_sounds[PLACE_CHIRP]},
    {EVENT_DOOM, ANY, DOOM_CAUGHT, IN_BODY, &doom_sounds[DOOM_CAUGHT]},
    {EVENT_DOOM, ANY, DOOM_MADNESS, IN_BODY, &doom_sounds[DOOM_MADNESS]},
    {EVENT_DOOM, ANY, DOOM_DARKNESS, IN_BODY, &doom_sounds[DOOM_DARKNESS]},
    {EVENT_PICKED_UP, KIND_KEY, ANY, AT_EARS, &near_sounds[NEAR_KEYS]},
    {EVENT_PICKED_UP, KIND_TAPE, ANY, AT_EARS, &near_sounds[NEAR_LATCH]},
    {EVENT_PICKED_UP, ANY, ANY, AT_EARS, &near_sounds[NEAR_RUSTLE]},
    {EVENT_SWITCHED, ANY, ANY, AT_EARS, &near_sounds[NEAR_LATCH]},
    {EVENT_REFUSED, ANY, ANY, AT_EARS, &near_sounds[NEAR_LOCKED]},
    {ASC_EVENT_DOOR_STARTED, ANY, ANY, AT_EVENT, &place_sounds[PLACE_DOOR]},
    {EVENT_OBJECTIVE, ANY, ANY, AT_EARS, NULL},
};

const effect_table night_effects = {effects, sizeof effects / sizeof *effects};

void nightscape_begin(nightscape *scape, const hearing *heard, const music *band,
                      const run *played) {
    *scape = (nightscape){.machine = tape_start(played), .random = scape->random};
    for (bus which = 0; which < BUS_COUNT; which++) {
        if (layers[which].bit != 0) {
            asc_mixer_play_track(heard->mixer, (int32_t)which, band->tracks[layers[which].played],
                                 NULL);
        }
    }
}

void nightscape_tick(nightscape *scape, const hearing *heard, const music *band,
                     const run *played) {
    if (played->state.outcome == OUTCOME_WON && !scape->is_over) {
        asc_mixer_play_track(heard->mixer, BUS_STINGS, band->tracks[TUNE_ESCAPE], NULL);
    }
    // The player stands in the dark for the briefing, but is not hiding from anything.
    night dark = played->night;
    dark.is_hiding = dark.is_hiding && !dark.is_sheltered && !stages[played->now.stage].is_calm;
    scape->is_hushed = dark.is_hiding;
    scape->is_over = played->state.outcome != OUTCOME_PLAYING;
    scape->layers = stages[played->now.stage].music;
    const float step = 1 / (SHELTERING_SECONDS * ASC_TICKS_PER_SECOND);
    scape->shelter =
        held_share(scape->shelter + (dark.is_sheltered && !scape->is_over ? step : -step));
    receiver_tick(&scape->radio, heard, played);
    tape_tick(&scape->machine, heard, played);
    dread_tick(&scape->felt, heard, scape->is_over ? NULL : &dark);
    building_tick(&scape->around, heard, &dark, &scape->random);
    asc_voice voice = voice_on(BUS_EFFECTS);
    const bool is_lit = dark.is_torch_on && !scape->is_over;
    voice.gain = is_lit ? held_share(1 - torch_charge(played) / BUZZING_CHARGE) : 0;
    hold_sound(heard, &scape->buzz, &near_sounds[NEAR_TORCH_BUZZ], &voice);
}

// For the music and the building.
static void shape_background(const nightscape *scape, bus which, sound_scene scene,
                             asc_bus *shape) {
    const bus_row *row = &night_desk[which];
    const bool is_called_for = (layers[which].bit & ~scape->layers) == 0;
    float fade = is_called_for ? row->fade_in : row->fade_out;
    if (scape->is_hushed || scape->is_over) {
        fade = scape->is_over ? ENDING_SECONDS : HUSH_SECONDS;
    }
    shape->fade = scene == SCENE_PLAY ? fade : shape->fade;
    shape->gain *= is_called_for && !scape->is_hushed && !scape->is_over ? 1 : 0;
    shape->ducked_by = BUS_VOICE;
    shape->duck = DUCK_UNDER_RADIO;
}

// The cutoff falls evenly by octaves.
static void muffle(float shelter, float sheltered_hz, asc_bus *shape) {
    const float open_hz = shape->low_pass > 0 ? shape->low_pass : OPEN_HZ;
    shape->low_pass = open_hz * powf(sheltered_hz / open_hz, shelter);
}

void nightscape_shape(const nightscape *scape, bus which, sound_scene scene, asc_bus *shape) {
    if (which == BUS_VOICE) {
        receiver_shape(&scape->radio, shape);
    } else if (which == BUS_MUZAK) {
        tape_shape(&scape->machine, shape);
    }
    if (night_desk[which].fade_in > 0) {
        shape_background(scape, which, scene, shape);
    }
    if (scape->shelter > 0 && which != BUS_WATER && which != BUS_MENUS) {
        muffle(scape->shelter, which == BUS_VOICE ? SHELTERED_RADIO_HZ : SHELTERED_HZ, shape);
    }
}
