// Doors that need no key. Each rises for good as the player comes near.
#ifndef MALL_RULES_TUNNELS_SHUTTERS_H
#define MALL_RULES_TUNNELS_SHUTTERS_H

#include "rules/tunnels/draft.h"

// Call it once the hideouts are chosen.
void shutters_choose(draft *level);

void shutters_write(draft *level, strip link);

#endif
