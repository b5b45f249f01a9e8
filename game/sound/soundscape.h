// All that the game sounds like, in a mixer, with no device. sound.h says when to make each call.
#ifndef MALL_SOUND_SOUNDSCAPE_H
#define MALL_SOUND_SOUNDSCAPE_H

#include "settings/settings.h"
#include "sound/announcer.h"
#include "sound/loops.h"
#include "sound/music.h"
#include "sound/night/nightscape.h"
#include "sound/scene.h"

typedef struct soundscape {
    hearing heard;
    music band;
    loops loops;
    announcer announcer;
    bus foreground; // the stings or the loudspeakers, whichever began last: music ducks under it
    const float *trims; // one for each bus, or NULL
    nightscape night;
    bool is_night, has_levels;
} soundscape;

// Whether this succeeds or not, free it with soundscape_free().
bool soundscape_start(soundscape *scape, const run *played, asc_error *error);
void soundscape_free(soundscape *scape);

void soundscape_tick(soundscape *scape, const run *played);
void soundscape_cue(soundscape *scape, sound_cue cue);
void soundscape_frame(soundscape *scape, const settings *chosen, sound_scene scene, asc_vec3 ears,
                      float yaw);

#endif
