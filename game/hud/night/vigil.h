// The parts of the HUD that only After Hours has.
#ifndef MALL_HUD_NIGHT_VIGIL_H
#define MALL_HUD_NIGHT_VIGIL_H

#include "hud/parts.h"

// The whole of it, but for `corner`, which is drawn already.
bool draw_vigil(const frame *now, asc_rect corner, float flash, asc_error *error);

// In place of all that, once the player is dead.
void draw_last_words(const frame *now);

// Battery and sanity, in the bottom left corner. Returns the row above them.
int32_t draw_gauges(const frame *now);

// What the voice has said of its line. As draw_subtitle().
int32_t draw_radio(const frame *now, asc_rect corner, int32_t top, float flash);

// A few words on the player's danger, or "" if there is nothing to say.
typedef struct omen {
    const char *text;
    asc_colour ink;
} omen;

omen omen_of(const run *played);

// Those words, how well the presence knows where the player is, and which way it is.
void draw_danger(const frame *now);

// The key for the torch or for hiding, when the player needs it.
void draw_advice(const frame *now);

#endif
