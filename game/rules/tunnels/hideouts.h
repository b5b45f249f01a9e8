// The secrets: dead ends behind a false wall, which rises when it is used.
#ifndef MALL_RULES_TUNNELS_HIDEOUTS_H
#define MALL_RULES_TUNNELS_HIDEOUTS_H

#include "rules/tunnels/draft.h"

// Call it once the hubs are chosen.
void hideouts_choose(draft *level);

// Call it once the links are laid.
void hideouts_write(draft *level);

#endif
