// How spans and panels follow the doors that they name.
#ifndef ASC_WORLD_LAYOUT_DOORS_H
#define ASC_WORLD_LAYOUT_DOORS_H

#include "world/geometry.h"

// Puts a span or a panel where its door, if it has one, now stands.
void asc_follow_door(const asc_map *map, span *air);
void asc_panel_follow_door(const asc_map *map, panel *pane);

// The same for every span and panel.
void asc_follow_doors(asc_map *map);

// Puts a door and its parts at an openness, and leaves the light as it is.
void asc_slide_door(asc_map *map, asc_id door, float openness);

// A step of building a map, once its sectors are made.
asc_status asc_find_door_parts(asc_map *map, asc_error *error);

// The map must be built.
door_parts asc_door_parts(const asc_map *map, asc_id door);

// A span's limits wherever its door stands. The lowest floor is the bottom of any water.
plane asc_lowest_floor(const asc_map *map, const span *air);
plane asc_highest_ceiling(const asc_map *map, const span *air);

#endif
