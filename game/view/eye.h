// The player's eye: how landings, blasts, wounds and death move it and colour what it sees.
//
// In play it only ever shifts, and never turns, so the aim stays where the player put it.
#ifndef MALL_VIEW_EYE_H
#define MALL_VIEW_EYE_H

#include "rules/run.h"
#include "settings/settings.h"

// What an event does to the eye. It fades with distance, to nothing at `reach`.
typedef struct jolt {
    float shake;   // from 0 to 1
    float seconds; // that the shake lasts
    float reach;
    asc_colour flash; // only if the event is in sight
} jolt;

// All zeroes is an eye at rest.
typedef struct eye {
    float shake, calming; // and how much of it goes each tick
    float dip;            // the metres that the last landing lowers it
    int32_t landed_tick;
    float pain, redness; // from 0 to 1: what wounds ask for, and what shows
    asc_flash flash;
} eye;

void eye_tick(eye *sight, const run *played);
void eye_jolt(eye *sight, const run *played, const jolt *given, asc_vec3 source);

// Sets the camera's eye, tint and vignette, and after a win its direction.
void eye_look(const eye *sight, const run *played, const settings *chosen, float blend,
              asc_view *camera);

#endif
