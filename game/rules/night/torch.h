// The torch's beam, which the picture shows and the creatures feel.
#ifndef MALL_RULES_NIGHT_TORCH_H
#define MALL_RULES_NIGHT_TORCH_H

#include "rules/state.h"

// The light that it gives when it is on, yet to be held. A failing battery browns and shrinks it.
asc_light torch_light(const run *played);

#endif
