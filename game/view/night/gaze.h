// What the dark does to the player's eye and mind: where the eye is, the colour of the whole
// picture, and the damage to it.
#ifndef MALL_VIEW_NIGHT_GAZE_H
#define MALL_VIEW_NIGHT_GAZE_H

#include "view/night/feelings.h"

// Sets the camera's eye, tint, vignette and mute, and scales its brightness.
void gaze_look(const moment *now, asc_view *camera);

// Damages the picture, and lays intrusions over `front`, whose larger cells suit their words.
bool gaze_corrupt(const moment *now, const asc_view *camera, asc_cells *front,
                  asc_corrupter *corrupter, asc_error *error);

// For tube_show().
float gaze_unease(const feelings *felt, const run *played);

// A terminal with few colours shows the faintest glyph as plainly as any, and so has no dark.
void gaze_blank_the_dark(const moment *now);

#endif
