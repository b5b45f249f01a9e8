// What a dive sounds like.
#ifndef DIVE_SOUNDS_H
#define DIVE_SOUNDS_H

#include "game.h"

#include <ascast/mixer.h>

typedef struct sounds {
    asc_mixer *mixer;
    asc_id motor;
} sounds;

// Starts the sounds that never stop.
asc_status sounds_start(sounds *noises, asc_mixer *mixer, asc_error *error);

// Plays what happened in the last tick.
void sounds_follow(const sounds *noises, const game *dive, cave *world);

#endif
