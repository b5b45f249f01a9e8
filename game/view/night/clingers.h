// The creatures on the walls as they are seen: a body in the light, and eyes in the dark.
#ifndef MALL_VIEW_NIGHT_CLINGERS_H
#define MALL_VIEW_NIGHT_CLINGERS_H

#include "view/night/feelings.h"

// When the battery has died, their eyes open all round as well.
bool clingers_submit(const moment *now, const asc_view *camera, asc_error *error);

#endif
