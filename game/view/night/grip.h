// The torch in the player's hand.
#ifndef MALL_VIEW_NIGHT_GRIP_H
#define MALL_VIEW_NIGHT_GRIP_H

#include "view/night/feelings.h"

// The map must have the art of data/hands/. Free it with asc_hand_destroy().
asc_hand *grip_create(const asc_map *map, asc_error *error);

void grip_tick(asc_hand *hand, const run *played);
bool grip_draw(const asc_hand *hand, const moment *now, asc_cells *cells, asc_error *error);

#endif
