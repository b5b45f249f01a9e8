// The colours, halo, size and sway that an actor's mood gives to its sprite.
#ifndef MALL_VIEW_COSTUMES_H
#define MALL_VIEW_COSTUMES_H

#include "rules/run.h"

// What one actor shows in this frame.
typedef struct showing {
    const asc_actor *actor;
    const mind *thoughts;
    float ticks;    // its own clock
    float progress; // through its mood, from 0 to 1
    float distance; // from the eye
    asc_sprite sprite;
} showing;

// Finishes a sprite that stands at the feet of any actor but the player.
void dress(showing *shown);

// Follows dress(). With no `flash` at all a hit still shows: the actor is jolted, and its dye
// pales.
void show_hurt(showing *shown, float ticks_since, float flash);

#endif
