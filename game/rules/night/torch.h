// The torch: its battery, and the beam that the picture shows and the creatures feel.
#ifndef MALL_RULES_NIGHT_TORCH_H
#define MALL_RULES_NIGHT_TORCH_H

#include "rules/model/state.h"

// What is left of its battery, from 1 to 0.
float torch_charge(const run *played);

// The light that it gives when it is on, yet to be held. A failing battery browns and shrinks it.
asc_light torch_light(const run *played);

#endif
