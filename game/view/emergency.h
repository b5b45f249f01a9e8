// Emergency lighting: during a fight the mall's colours give way, so that the machines stand out.
#ifndef MALL_VIEW_EMERGENCY_H
#define MALL_VIEW_EMERGENCY_H

#include "rules/run.h"

// All zeroes is the mall's usual lighting.
typedef struct emergency {
    float level;        // from 0 to 1
    int32_t hold_ticks; // until it begins to fall
} emergency;

void emergency_tick(emergency *lighting, const run *played);

// For asc_view::mute.
asc_colour emergency_mute(const emergency *lighting);

#endif
