// The light that the player sees by: the torch, and what the eyes make of the dark.
#ifndef MALL_VIEW_NIGHT_BEAM_H
#define MALL_VIEW_NIGHT_BEAM_H

#include "view/night/feelings.h"

// How much of its light the torch gives at this moment, from 0 to 1.
float beam_strength(const moment *now);

// Submits the lights, and leaves the torch's in `torch`.
bool beam_submit(const moment *now, const asc_view *camera, asc_light *torch, asc_error *error);

#endif
