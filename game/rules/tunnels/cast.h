// Writes a level's things: the way in and out, keys, objectives, machines and supplies.
#ifndef MALL_RULES_TUNNELS_CAST_H
#define MALL_RULES_TUNNELS_CAST_H

#include "rules/tunnels/draft.h"

void cast_write(draft *level);

#endif
