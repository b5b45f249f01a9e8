// The Service Tunnels: a level for each seed and depth, made from a maze and written as level text.
#ifndef MALL_RULES_TUNNELS_TUNNELS_H
#define MALL_RULES_TUNNELS_TUNNELS_H

#include "rules/model/state.h"

// The text, for free(). It includes files by their paths under data/.
char *tunnels_write(uint32_t seed, int32_t depth, asc_error *error);

asc_map *tunnels_make_map(const setup *chosen, int32_t depth, asc_error *error);

// Suits the boss to the depth.
bool tunnels_begin(run *played, asc_error *error);

#endif
