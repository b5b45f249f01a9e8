// The sounds of a run's events.
#ifndef MALL_SOUND_EFFECTS_H
#define MALL_SOUND_EFFECTS_H

#include "rules/run.h"
#include "sound/hearing.h"

// The last two have buses of their own.
typedef enum source { AT_EARS, AT_EVENT, FROM_PRESENCE, IN_BODY } source;

typedef struct effect {
    int32_t event, actor_kind, subject;
    source source;
    const asc_sound *sound; // NULL for silence
} effect;

// The first row that matches an event is its sound.
typedef struct effect_table {
    const effect *rows;
    size_t count;
} effect_table;

// Plays those of the last tick. A mode's `own` rows come before those that all modes have.
void effects_play(const hearing *heard, const run *played, effect_table own);

#endif
