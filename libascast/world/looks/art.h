// The art that a map owns: what its level names, and what its sheets show.
#ifndef ASC_WORLD_LOOKS_ART_H
#define ASC_WORLD_LOOKS_ART_H

#include "world/map.h"

// Hands `art` to the map, under `name` unless that is NULL. On failure the art is freed.
bool asc_map_adopt_art(asc_map *map, const char *name, asc_art *art, asc_error *error);

// `art` itself if the map owns it, or else a copy that the map owns. NULL if memory runs out.
const asc_art *asc_map_share_art(asc_map *map, const asc_art *art, asc_error *error);

#endif
