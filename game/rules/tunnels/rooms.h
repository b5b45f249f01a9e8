// Writes the rooms from their designs: floors, pits with catwalks, galleries and props.
#ifndef MALL_RULES_TUNNELS_ROOMS_H
#define MALL_RULES_TUNNELS_ROOMS_H

#include "rules/tunnels/draft.h"

void rooms_write(draft *level);

// Where a room keeps a reward for climbing to its gallery or down to its pit. False if it is flat.
bool room_prize(const draft *level, asc_id room, spot *place);

#endif
