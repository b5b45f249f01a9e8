// The music: which tune a run calls for, and the stings over it.
#ifndef MALL_SOUND_MUSIC_H
#define MALL_SOUND_MUSIC_H

#include "rules/run.h"
#include "sound/hearing.h"

#include <ascast/track.h>

typedef enum tune {
    TUNE_MUZAK,
    TUNE_DOCKS, // one for each of the tunnels' themes, in their order
    TUNE_BOILERS,
    TUNE_CAR_PARK,
    TUNE_FIGHT,
    TUNE_BOSS,
    TUNE_CLEARED, // the stings, of which a later one outranks an earlier
    TUNE_SECRET,
    TUNE_NODE,
    TUNE_DEATH,
    TUNE_VICTORY,
    TUNE_DRONE, // this and the rest are for After Hours
    TUNE_PULSE,
    TUNE_BELLS,
    TUNE_CHOIR,
    TUNE_ESCAPE,
    TUNE_COUNT,
} tune;

typedef struct music {
    asc_track *tracks[TUNE_COUNT];
    tune calm;          // what BUS_MUZAK plays
    bus playing;        // BUS_MUZAK, BUS_FIGHT or BUS_BOSS
    int32_t calm_ticks; // since a machine was after the player
} music;

// `band` is all zeroes. Whether this succeeds or not, free it with music_free().
bool music_start(music *band, asc_mixer *mixer, asc_error *error);
void music_free(music *band);

// Starts a level with no fight, and with its own tune unless that is playing already.
void music_begin(music *band, asc_mixer *mixer, const run *played);

// Follows a tick, and returns whether a sting began.
bool music_tick(music *band, asc_mixer *mixer, const run *played);

#endif
