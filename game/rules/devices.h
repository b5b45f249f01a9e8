// Switches, card readers and security nodes. run_usable() finds the one within reach.
#ifndef MALL_RULES_DEVICES_H
#define MALL_RULES_DEVICES_H

#include "rules/run.h"

// Works the device within reach, if there is one. True if that shut a node down.
bool devices_use(run *played);

// Brings each device's mood into line with the story.
void devices_refresh(run *played);

#endif
