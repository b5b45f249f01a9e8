// A crowd of the game's shoppers, for the rows that time sprites.
#ifndef BENCH_SPRITES_H
#define BENCH_SPRITES_H

#include <ascast/ascast.h>

enum { SPRITES_IN_VIEW = 1000 };

// Gives a map the crowd's sheet, and builds it again.
bool add_shopper_sheet(asc_map *map, asc_error *error);

// Spreads the crowd evenly over the part of the reference scene that a view takes in.
void place_shoppers(const asc_map *map, const asc_view *view, asc_sprite crowd[SPRITES_IN_VIEW]);

#endif
