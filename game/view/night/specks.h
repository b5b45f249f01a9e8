// The small things in the dark: creatures on the walls, and dust in the beam.
#ifndef MALL_VIEW_NIGHT_SPECKS_H
#define MALL_VIEW_NIGHT_SPECKS_H

#include "view/night/feelings.h"

// When the battery has died, their eyes open all round as well.
bool specks_submit_creatures(const moment *now, const asc_view *camera, asc_error *error);

bool specks_submit_dust(const moment *now, const asc_light *torch, asc_error *error);

#endif
