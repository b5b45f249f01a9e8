// Paints arrows on the floor of each fork and room, which lead to the next gate or to the portal.
#ifndef MALL_RULES_TUNNELS_ARROWS_H
#define MALL_RULES_TUNNELS_ARROWS_H

#include "rules/tunnels/draft.h"

void arrows_write(draft *level);

#endif
