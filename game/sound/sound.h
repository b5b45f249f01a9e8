// What a run sounds like. Every call takes NULL, and is then silent.
#ifndef MALL_SOUND_SOUND_H
#define MALL_SOUND_SOUND_H

#include "rules/run.h"
#include "settings/settings.h"
#include "sound/scene.h"

typedef struct sound sound;

// NULL where there is no sound device.
sound *sound_create(const run *played);
void sound_destroy(sound *heard);

// Multiplies each bus's gain by its entry in `trims`, which must outlive it.
void sound_trim(sound *heard, const float *trims);

// Follows each tick of the run, and each run_begin().
void sound_tick(sound *heard, const run *played);

// Plays a menu's sound.
void sound_play_cue(sound *heard, sound_cue cue);

// Once a frame, in menus too, at least every 50 ms: moves the ears and keeps the device fed.
void sound_frame(sound *heard, const settings *chosen, sound_scene scene, asc_vec3 ears, float yaw);

#endif
