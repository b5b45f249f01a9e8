// The creatures on the walls as they are seen: a body in the light, and eyes in the dark.
#ifndef MALL_VIEW_NIGHT_CLINGERS_H
#define MALL_VIEW_NIGHT_CLINGERS_H

#include "view/night/feelings.h"

bool clingers_submit(const moment *now, const asc_view *camera, asc_error *error);

// When the battery has died, opens their eyes all over a layer in front of the picture.
void clingers_close_in(const moment *now, asc_cells *front);

#endif
