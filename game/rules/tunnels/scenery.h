// Writes what is there to be seen: lamps, ducts, frames, signs, landmarks and the props along
// walls.
#ifndef MALL_RULES_TUNNELS_SCENERY_H
#define MALL_RULES_TUNNELS_SCENERY_H

#include "rules/tunnels/draft.h"

// `next` is the cell that the link leads to.
void scenery_dress_link(draft *level, strip link, asc_id next);

void scenery_dress_hubs(draft *level);

#endif
