// The sounds, and a tune for the evening.
#ifndef CAT_SOUNDS_H
#define CAT_SOUNDS_H

#include <ascast/ascast.h>

typedef enum noise { HOP, THUD, SWISH, SQUELCH, MUNCH, BANG, CLATTER, MIAOW, COOL, FANFARE } noise;

void play_noise(asc_mixer *mixer, noise which);

// Starts the tune, which the caller frees. NULL on failure.
asc_track *start_tune(asc_mixer *mixer, asc_error *error);

#endif
