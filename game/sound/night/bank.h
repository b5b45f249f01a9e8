// The sounds of After Hours, as tables.
#ifndef MALL_SOUND_NIGHT_BANK_H
#define MALL_SOUND_NIGHT_BANK_H

#include "rules/model/night.h"
#include "sound/bank.h"

// What the player carries, touches and is.
typedef enum near_sound {
    NEAR_RADIO_OPENS,
    NEAR_RADIO_CLOSES,
    NEAR_STATIC,
    NEAR_TORCH_ON,
    NEAR_TORCH_OFF,
    NEAR_TORCH_BUZZ,
    NEAR_HEARTBEAT,
    NEAR_BREATH_IN,
    NEAR_BREATH_OUT,
    NEAR_KEYS,
    NEAR_RUSTLE,
    NEAR_LATCH,
    NEAR_LOCKED,
    NEAR_SOUNDS,
} near_sound;

// The building, and the small things that live in it.
typedef enum place_sound {
    PLACE_WIND,
    PLACE_RUMBLE,
    PLACE_LAPPING,
    PLACE_DOOR,
    PLACE_TICKING,
    PLACE_TROLLEY,
    PLACE_SLAM,
    PLACE_DRIP,
    PLACE_PIPE,
    PLACE_GROAN,
    PLACE_MOAN,
    PLACE_CHIRP,
    PLACE_CLICKING,
    PLACE_SQUEAL,
    PLACE_SOUNDS,
} place_sound;

// The presence's own, one for each of its measures and then for its changes of phase.
typedef enum dread_sound {
    DREAD_NEARNESS,
    DREAD_AWARENESS,
    DREAD_THREAT,
    DREAD_STIRS,
    DREAD_SURGES,
    DREAD_FADES,
    DREAD_SOUNDS,
} dread_sound;

enum { NIGHT_INSTRUMENTS = 7 };

extern const asc_sound near_sounds[NEAR_SOUNDS];
extern const asc_sound place_sounds[PLACE_SOUNDS];
extern const asc_sound dread_sounds[DREAD_SOUNDS];
extern const asc_sound doom_sounds[DOOM_COUNT];
extern const asc_instrument night_instruments[NIGHT_INSTRUMENTS];

#endif
