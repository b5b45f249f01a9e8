// The camera behind the title screen, and the pace of the mall there. Both move while the player is
// about, and then slow to a stop, so that a title that is left alone costs nothing.
#ifndef MALL_SCREENS_GLIDE_H
#define MALL_SCREENS_GLIDE_H

#include <ascast/render.h>

// All zeroes is at rest, near the level's spawn.
typedef struct glide {
    double ticks;    // of its own time
    double rest;     // the ticks at which it will stop
    double pace;     // its ticks to one of the app's, from 0 to 1
    bool steps_mall; // in the app's last tick
} glide;

// Sets it going, or puts off its rest.
void glide_stir(glide *drift);

// Follows a tick of the app.
void glide_tick(glide *drift);

bool glide_is_at_rest(const glide *drift);

// Sets the eye, the angles and the time, for the app's blend. Returns the mall's own blend.
float glide_look(const glide *drift, const asc_map *map, float blend, asc_view *camera);

#endif
