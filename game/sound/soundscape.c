// Joins the parts, and sets each bus from the scene, the settings and the tune that is called for.
#include "sound/soundscape.h"

#include "sound/bank.h"
#include "sound/effects.h"

enum { VOICES = 56 };

#define REVERB_SECONDS 1.9F
#define QUICK_FADE_SECONDS 0.1F
#define DUCK_UNDER_SPEECH 0.55F
#define DUCK_UNDER_STING 0.85F

// In a pause the muzak is hold music, down a telephone.
#define TELEPHONE_LOW_HZ 400.0F
#define TELEPHONE_HIGH_HZ 2600.0F

static const bus_row day_desk[BUS_COUNT] = {
    [BUS_EFFECTS] = {SETTING_EFFECTS_VOLUME, {0, 0.8F, 0}, .reverb = 0.1F},
    [BUS_LOOPS] = {SETTING_EFFECTS_VOLUME, {0.6F, 1, 0}, .reverb = 0.08F},
    [BUS_VOICE] = {SETTING_EFFECTS_VOLUME,
                   {0, 1, 0},
                   .reverb = 0.4F,
                   .high_pass = 300,
                   .low_pass = 4500,
                   .distortion = 0.1F},
    [BUS_MENUS] = {SETTING_EFFECTS_VOLUME, {1, 1, 1}, .reverb = 0.05F},
    [BUS_STINGS] = {SETTING_MUSIC_VOLUME, {0, 1.6F, 1.6F}, .reverb = 0.3F},
    [BUS_MUZAK] = {SETTING_MUSIC_VOLUME,
                   {1.6F, 1.2F, 1.2F},
                   .reverb = 0.28F,
                   .fade_in = 2.5F,
                   .fade_out = 0.4F},
    [BUS_FIGHT] = {SETTING_MUSIC_VOLUME, {0, 1.4F, 0}, .fade_in = 0.05F, .fade_out = 1.5F},
    [BUS_BOSS] = {SETTING_MUSIC_VOLUME, {0, 1.2F, 0}, .fade_in = 0.05F, .fade_out = 1},
};

bool soundscape_start(soundscape *scape, const run *played, asc_error *error) {
    asc_mixer_options options;
    asc_mixer_options_init(&options, sizeof options);
    options.max_voices = VOICES;
    options.reverb_seconds = REVERB_SECONDS;
    *scape = (soundscape){.heard = {.mixer = asc_mixer_create(&options, error), .map = played->map},
                          .foreground = BUS_VOICE};
    return scape->heard.mixer != NULL && music_start(&scape->band, scape->heard.mixer, error);
}

void soundscape_free(soundscape *scape) {
    asc_mixer_destroy(scape->heard.mixer);
    music_free(&scape->band);
}

// Nothing outlasts a night or lasts into one, and the levels change at once.
static void clear_the_air(soundscape *scape) {
    for (bus which = 0; which < BUS_COUNT; which++) {
        if (which != BUS_MENUS) {
            asc_mixer_stop_bus(scape->heard.mixer, (int32_t)which);
        }
    }
    asc_mixer_play_track(scape->heard.mixer, BUS_MUZAK, scape->band.tracks[scape->band.calm], NULL);
    scape->has_levels = false;
}

static void begin_afresh(soundscape *scape, const run *played) {
    const bool was_night = scape->is_night;
    scape->is_night = played->setup.mode == MODE_AFTER_HOURS;
    if (was_night || scape->is_night) {
        clear_the_air(scape);
    }
    static const bus silenced[] = {BUS_EFFECTS, BUS_LOOPS, BUS_VOICE, BUS_STINGS};
    for (size_t index = 0; index < sizeof silenced / sizeof *silenced; index++) {
        asc_mixer_stop_bus(scape->heard.mixer, (int32_t)silenced[index]);
    }
    scape->heard.map = played->map;
    scape->heard.ears = asc_actor_centre(asc_simulation_read_actor(played->simulation, ASC_PLAYER));
    scape->loops = (loops){0};
    scape->announcer = (announcer){0};
    music_begin(&scape->band, scape->heard.mixer, played);
    if (scape->is_night) {
        nightscape_begin(&scape->night, &scape->heard, &scape->band, played);
    }
}

static void follow_day(soundscape *scape, const run *played) {
    const char *said = NULL;
    const asc_event *event = NULL;
    for (int32_t index = 0; (event = asc_simulation_event(played->simulation, index)) != NULL;
         index++) {
        said = event->kind == EVENT_SAID ? played->story.parts[event->subject].text : said;
    }
    if (said != NULL) {
        announcer_say(&scape->announcer, &scape->heard, said);
        scape->foreground = BUS_VOICE;
    }
    if (music_tick(&scape->band, scape->heard.mixer, played)) {
        scape->foreground = BUS_STINGS;
    }
    announcer_tick(&scape->announcer, &scape->heard);
}

void soundscape_tick(soundscape *scape, const run *played) {
    // The events of a beginning only put the level in order.
    if (is_beginning(played)) {
        begin_afresh(scape, played);
    } else {
        effects_play(&scape->heard, played, scape->is_night ? night_effects : (effect_table){0});
    }
    if (scape->is_night) {
        nightscape_tick(&scape->night, &scape->heard, &scape->band, played);
    } else {
        follow_day(scape, played);
    }
    loops_follow(&scape->loops, &scape->heard, played);
}

void soundscape_cue(soundscape *scape, sound_cue cue) {
    play_on(&scape->heard, BUS_MENUS, &cue_sounds[cue]);
}

static void shape_music(const soundscape *scape, bus which, sound_scene scene, asc_bus *shape) {
    const bool is_called_for = which == (scene == SCENE_PLAY ? scape->band.playing : BUS_MUZAK);
    if (scene == SCENE_PLAY) {
        shape->fade = is_called_for ? day_desk[which].fade_in : day_desk[which].fade_out;
    } else if (scene == SCENE_PAUSE && which == BUS_MUZAK) {
        shape->high_pass = TELEPHONE_LOW_HZ;
        shape->low_pass = TELEPHONE_HIGH_HZ;
    }
    shape->gain *= is_called_for ? 1 : 0;
    shape->ducked_by = (int32_t)scape->foreground;
    shape->duck = scape->foreground == BUS_STINGS ? DUCK_UNDER_STING : DUCK_UNDER_SPEECH;
}

void soundscape_frame(soundscape *scape, const settings *chosen, sound_scene scene, asc_vec3 ears,
                      float yaw) {
    scape->heard.ears = ears;
    asc_mixer_set_listener(scape->heard.mixer, ears, yaw);
    for (bus which = 0; which < BUS_COUNT; which++) {
        const bus_row *row = &(scape->is_night ? night_desk : day_desk)[which];
        asc_bus shape;
        asc_bus_init(&shape, sizeof shape);
        shape.gain = row->gains[scene] * setting_share(chosen, row->volume) *
                     setting_share(chosen, SETTING_MASTER_VOLUME);
        shape.gain *= scape->trims != NULL ? scape->trims[which] : 1;
        shape.fade = QUICK_FADE_SECONDS;
        shape.reverb = row->reverb;
        shape.high_pass = row->high_pass;
        shape.low_pass = row->low_pass;
        shape.distortion = row->distortion;
        if (scape->is_night) {
            nightscape_shape(&scape->night, which, scene, &shape);
        } else if (which >= BUS_MUZAK && which <= BUS_BOSS) {
            shape_music(scape, which, scene, &shape);
        }
        // The first levels hold at once: a muted game must not start with a burst.
        shape.fade = scape->has_levels ? shape.fade : 0;
        asc_mixer_set_bus(scape->heard.mixer, (int32_t)which, &shape, NULL);
    }
    scape->has_levels = true;
}
