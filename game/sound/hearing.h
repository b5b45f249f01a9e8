// What the parts of the game's sound share: the mixer, its buses, and the ears in the map.
#ifndef MALL_SOUND_HEARING_H
#define MALL_SOUND_HEARING_H

#include <ascast/map.h>
#include <ascast/mixer.h>

typedef enum bus {
    BUS_EFFECTS,
    BUS_LOOPS,
    BUS_LOUDSPEAKERS,
    BUS_MENUS,
    BUS_STINGS,
    BUS_MUZAK,
    BUS_FIGHT,
    BUS_BOSS,
    BUS_COUNT,
} bus;

typedef struct hearing {
    asc_mixer *mixer;
    const asc_map *map;
    asc_vec3 ears;
} hearing;

// A voice that has no place.
asc_voice voice_on(bus which);

// How muffled a source is. Nothing within `girth` of its position counts as in the way.
float muffle_of(const hearing *heard, asc_vec3 position, float girth);

#endif
