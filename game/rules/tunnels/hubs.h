// Chooses what each cell and room of a maze is like, before anything is written.
#ifndef MALL_RULES_TUNNELS_HUBS_H
#define MALL_RULES_TUNNELS_HUBS_H

#include "rules/tunnels/draft.h"

void hubs_choose(draft *level);

#endif
