// What the parts of the game's sound share: the mixer, its buses, and the ears in the map.
#ifndef MALL_SOUND_HEARING_H
#define MALL_SOUND_HEARING_H

#include "base/shares.h"

#include <ascast/mixer.h>
#include <ascast/trace.h>

#include <math.h>

typedef enum bus {
    BUS_EFFECTS,
    BUS_LOOPS,
    BUS_VOICE, // the loudspeakers, or the radio
    BUS_MENUS,
    BUS_STINGS,
    BUS_MUZAK,
    BUS_FIGHT,
    BUS_BOSS,
    BUS_PRESENCE, // this and the rest are for After Hours
    BUS_BODY,
    BUS_WATER,
    BUS_DRONE,
    BUS_PULSE,
    BUS_BELLS,
    BUS_CHOIR,
    BUS_COUNT,
} bus;

typedef struct hearing {
    asc_mixer *mixer;
    const asc_map *map;
    asc_vec3 ears;
} hearing;

// A loop that comes and goes. Starts as all zeroes.
typedef struct held_sound {
    asc_id voice;
    bool has_voice;
} held_sound;

// The two ends of something that follows a measure.
typedef struct span {
    float from, to;
} span;

static inline float within(span ends, float share) {
    return partway(ends.from, ends.to, share);
}

// A voice that has no place.
asc_voice voice_on(bus which);

// Plays a sound with such a voice.
void play_on(const hearing *heard, bus which, const asc_sound *sound);

// Starts or adjusts a loop to be as `voice` says, or stops it if that has no gain.
void hold_sound(const hearing *heard, held_sound *held, const asc_sound *sound,
                const asc_voice *voice);

#endif
