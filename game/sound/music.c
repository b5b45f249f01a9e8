// The muzak never stops, so it comes back further on; a fight's tune starts from its first bar.
#include "sound/music.h"

#include "rules/tunnels/themes.h"
#include "sound/bank.h"
#include "sound/night/bank.h"
#include "sound/tune_data.h"

#include <string.h>

// A fight's tune outlasts a lull between waves.
enum { LULL_TICKS = 3 * ASC_TICKS_PER_SECOND };

static const char *const tune_files[TUNE_COUNT] = {
    [TUNE_MUZAK] = "muzak.track",     [TUNE_FIGHT] = "fight.track",
    [TUNE_BOSS] = "boss.track",       [TUNE_CLEARED] = "cleared.track",
    [TUNE_SECRET] = "secret.track",   [TUNE_NODE] = "node.track",
    [TUNE_DEATH] = "death.track",     [TUNE_VICTORY] = "victory.track",
    [TUNE_DRONE] = "drone.track",     [TUNE_PULSE] = "pulse.track",
    [TUNE_BELLS] = "bells.track",     [TUNE_CHOIR] = "choir.track",
    [TUNE_ESCAPE] = "escape.track",   [TUNE_DOCKS] = "docks.track",
    [TUNE_BOILERS] = "boilers.track", [TUNE_CAR_PARK] = "car-park.track",
};

_Static_assert(TUNE_DOCKS + THEME_COUNT == TUNE_FIGHT, "each theme of the tunnels has a tune");

static const char *text_of(const char *file) {
    for (size_t index = 0; index < sizeof tune_data / sizeof *tune_data; index++) {
        if (strcmp(tune_data[index].name, file) == 0) {
            return tune_data[index].bytes;
        }
    }
    return NULL;
}

bool music_start(music *band, asc_mixer *mixer, asc_error *error) {
    asc_track_options options;
    asc_track_options_init(&options, sizeof options);
    for (int32_t index = 0; index < TUNE_COUNT; index++) {
        options.instruments = index < TUNE_DRONE ? instruments : night_instruments;
        options.instrument_count = index < TUNE_DRONE ? INSTRUMENTS : NIGHT_INSTRUMENTS;
        options.name = tune_files[index];
        band->tracks[index] = asc_track_parse(text_of(options.name), &options, error);
        if (band->tracks[index] == NULL) {
            return false;
        }
    }
    band->playing = BUS_MUZAK;
    return asc_mixer_play_track(mixer, BUS_MUZAK, band->tracks[TUNE_MUZAK], error) == ASC_OK;
}

void music_free(music *band) {
    for (int32_t index = 0; index < TUNE_COUNT; index++) {
        asc_track_destroy(band->tracks[index]);
    }
}

void music_begin(music *band, asc_mixer *mixer, const run *played) {
    const tune wanted = played->setup.mode == MODE_TUNNELS
                            ? (tune)(TUNE_DOCKS + played->now.depth % THEME_COUNT)
                            : TUNE_MUZAK;
    if (wanted != band->calm) {
        asc_mixer_play_track(mixer, BUS_MUZAK, band->tracks[wanted], NULL);
    }
    band->calm = wanted;
    band->playing = BUS_MUZAK;
}

// A tune, or ASC_NONE.
static int32_t sting_for(const asc_event *event, const run *played) {
    switch (event->kind) {
    case EVENT_FIGHT_WON:
        return played->state.hunters == 0 ? TUNE_CLEARED : ASC_NONE;
    case EVENT_SECRET:
        return TUNE_SECRET;
    case EVENT_NODE_DOWN:
        return TUNE_NODE;
    case ASC_EVENT_KILLED:
        return event->actor == ASC_PLAYER ? TUNE_DEATH : ASC_NONE;
    case EVENT_WON:
        return TUNE_VICTORY;
    default:
        return ASC_NONE;
    }
}

static bus called_for(const music *band, const run *played) {
    if (played->state.outcome != OUTCOME_PLAYING) {
        return BUS_MUZAK;
    }
    if (played->state.hunters > 0) {
        return run_boss(played) != ASC_NONE ? BUS_BOSS : BUS_FIGHT;
    }
    return band->calm_ticks < LULL_TICKS ? band->playing : BUS_MUZAK;
}

bool music_tick(music *band, asc_mixer *mixer, const run *played) {
    int32_t sting = ASC_NONE;
    const asc_event *event = NULL;
    for (int32_t index = 0; (event = asc_simulation_event(played->simulation, index)) != NULL;
         index++) {
        const int32_t asked = sting_for(event, played);
        sting = asked > sting ? asked : sting;
    }
    if (sting != ASC_NONE) {
        asc_mixer_play_track(mixer, BUS_STINGS, band->tracks[sting], NULL);
    }
    band->calm_ticks = played->state.hunters > 0 ? 0 : band->calm_ticks + 1;
    const bus wanted = called_for(band, played);
    if (wanted != band->playing && wanted != BUS_MUZAK) {
        asc_mixer_play_track(mixer, (int32_t)wanted,
                             band->tracks[wanted == BUS_BOSS ? TUNE_BOSS : TUNE_FIGHT], NULL);
    }
    band->playing = wanted;
    return sting != ASC_NONE;
}
