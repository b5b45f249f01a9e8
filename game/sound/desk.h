// A mode's mixing desk: how it sets each bus, before anything that changes in play.
#ifndef MALL_SOUND_DESK_H
#define MALL_SOUND_DESK_H

#include "settings/settings.h"
#include "sound/scene.h"

// A bus that a mode has no use for is all zeroes.
typedef struct bus_row {
    setting volume;
    float gains[SCENE_PAUSE + 1]; // at the title, in play and in a pause
    float reverb, high_pass, low_pass, distortion;
    float fade_in, fade_out; // for what comes and goes: seconds
} bus_row;

#endif
