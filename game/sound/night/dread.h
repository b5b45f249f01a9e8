// The presence, heard from where it is, and the player's body, which answers it.
#ifndef MALL_SOUND_NIGHT_DREAD_H
#define MALL_SOUND_NIGHT_DREAD_H

#include "rules/model/state.h"
#include "sound/hearing.h"

// Starts as all zeroes.
typedef struct dread {
    held_sound growl, whine;
    float stride, beat, breath; // how far each has got towards the next, from 0 to 1
    float fear;                 // from 0 to 1: it rises at once, and ebbs
    bool has_breathed_in;
} dread;

// `dark` is NULL once the night is over.
void dread_tick(dread *felt, const hearing *heard, const night *dark);

#endif
