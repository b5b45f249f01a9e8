// Switches, card readers and security nodes.
#ifndef MALL_RULES_ACTORS_DEVICES_H
#define MALL_RULES_ACTORS_DEVICES_H

#include "rules/model/state.h"

// The device that BUTTON_USE would work now, or ASC_NONE.
asc_id run_usable(const run *played);

// Works the device within reach, if there is one. True if that shut a node down.
bool devices_use(run *played);

// Brings each device's mood into line with the story.
void devices_refresh(run *played);

#endif
