// The places in which the player is safe from the presence. Each is round, and as wide as its box.
#ifndef MALL_RULES_NIGHT_SANCTUARY_H
#define MALL_RULES_NIGHT_SANCTUARY_H

#include "rules/model/state.h"

// The one that feet are in, or within `margin` metres of, or NULL.
const part *sanctuary_at(const run *played, asc_vec3 feet, float margin);

#endif
