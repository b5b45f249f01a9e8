#include "listener.h"

#include "rules/night/stages.h"

#include <check.h>
#include <math.h>
#include <stdio.h>

enum { TICK_FRAMES = ASC_SOUND_RATE / ASC_TICKS_PER_SECOND, LEVEL_BYTES = 1024 };

// A band is measured in windows this long, at steps as wide as each of them hears.
enum { WINDOW_FRAMES = 960, STEP_HZ = 75 };

run *played;
soundscape scape;
settings chosen;
sound_scene scene;
asc_command command;
void (*after_tick)(void);

static asc_map *map;

void leave_hall(void) {
    soundscape_free(&scape);
    run_destroy(played);
    asc_map_destroy(map);
    scape = (soundscape){0};
    played = NULL;
    map = NULL;
}

static void begin_run(const setup *wanted, int32_t floor, const char *lines) {
    leave_hall();
    char text[LEVEL_BYTES];
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.text = text;
    level.length = (size_t)snprintf(text, sizeof text,
                                    "ascast 1\narea at=0,0@%d size=40,20 height=8 floor=marble "
                                    "wall=brick\nmark spawn at=5,10@%d yaw=east\n%s\n",
                                    (int)floor, (int)floor, lines);
    asc_error error = {0};
    map = asc_level_parse(&level, &error);
    played = map != NULL ? run_create(map, &error) : NULL;
    const bool has_begun = played != NULL && soundscape_start(&scape, played, &error) &&
                           run_begin(played, wanted, NULL, &error);
    ck_assert_msg(has_begun, "%s", error.message);
    chosen = usual_settings();
    scene = SCENE_PLAY;
    command = (asc_command){0};
    after_tick = NULL;
}

void enter_hall(const setup *wanted, int32_t floor, const char *lines) {
    begin_run(wanted, floor, lines);
    soundscape_tick(&scape, played);
}

void enter_night(const char *stage, int32_t floor, const char *lines) {
    begin_run(&(setup){1, DIFFICULTY_NORMAL, true, MODE_AFTER_HOURS}, floor, lines);
    played->now.stage = stage_named(stage);
    ck_assert_int_ne(played->now.stage, ASC_NONE);
    soundscape_tick(&scape, played);
}

presence *summon(float left, float nearness) {
    played->night.presence = (presence){PRESENCE_SURGING, .nearness = nearness, .substance = 1,
                                        .body.position = {5, 10 + left, 0}};
    return &played->night.presence;
}

void listen_to(uint32_t buses) {
    static float trims[BUS_COUNT];
    for (bus which = 0; which < BUS_COUNT; which++) {
        trims[which] = (float)(buses >> which & 1);
    }
    scape.trims = trims;
}

clip play_for(double seconds) {
    static float samples[MOST_TICKS][TICK_FRAMES * SIDES];
    const int32_t ticks = (int32_t)lround(seconds * ASC_TICKS_PER_SECOND);
    ck_assert_int_le(ticks, MOST_TICKS);
    bool is_running = true;
    for (int32_t tick = 0; tick < ticks && is_running; tick++) {
        if (scene == SCENE_PLAY) {
            is_running = run_tick(played, &command, NULL);
            if (after_tick != NULL) {
                after_tick();
            }
            soundscape_tick(&scape, played);
        }
        const asc_controller *player = asc_simulation_read_player(played->simulation);
        soundscape_frame(&scape, &chosen, scene, player->eye, player->yaw);
        asc_mixer_mix(scape.heard.mixer, samples[tick], TICK_FRAMES);
    }
    ck_assert(is_running);
    return (clip){(const float *)samples, ticks * TICK_FRAMES};
}

double level_for(double seconds) {
    return rms_of(play_for(seconds), LEFT);
}

void check_sounds(const asc_sound *sounds, int32_t count, double least) {
    for (int32_t index = 0; index < count; index++) {
        make_mixer();
        start(sounds[index], NULL);
        ck_assert_msg(peak_of(hear(1)) > least, "sound %d of its table is too quiet", (int)index);
        free_mixer();
    }
}

double power_between(clip heard, double low_hz, double high_hz) {
    const int32_t windows = heard.frames / WINDOW_FRAMES;
    double sum = 0;
    for (int32_t index = 0; index < windows; index++) {
        const clip window = {heard.samples + (ptrdiff_t)index * WINDOW_FRAMES * SIDES,
                             WINDOW_FRAMES};
        for (int32_t step = 0; low_hz + step * STEP_HZ <= high_hz; step++) {
            sum += pow(amplitude_at(window, low_hz + step * STEP_HZ), 2) / 2;
        }
    }
    return sum / windows;
}
