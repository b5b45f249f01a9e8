// Small hand-made maps for the tests of traces and movement. Any failure fails the test.
#ifndef TESTS_YARD_H
#define TESTS_YARD_H

#include <ascast/ascast.h>

#define YARD_CEILING 12.0F
#define YARD_TICK (1.0F / ASC_TICKS_PER_SECOND)

// One room of 1 m tiles that fills its map, with its floor at 0. It is not yet built.
asc_map *yard_create(int32_t width, int32_t depth);

asc_storey yard_storey(float floor, float ceiling);
void yard_add(asc_map *map, asc_rect area, asc_storey storey);

// A floor at another height, under the yard's ceiling.
void yard_floor(asc_map *map, asc_rect area, float floor);

// Two storeys: the yard's floor under a slab 0.5 m thick, and `floor` on top of it.
void yard_deck(asc_map *map, asc_rect area, float floor);

void yard_wall(asc_map *map, asc_rect area);

asc_panel yard_panel(asc_vec3 from, asc_vec3 to, float height);
void yard_add_panel(asc_map *map, asc_panel pane);

void yard_box(asc_map *map, asc_vec3 base, asc_vec3 extent, float yaw);

// A shut door that rises by `rise`.
asc_id yard_door(asc_map *map, const char *name, float rise);

// A floor that climbs eastwards from 0 to `rise` and carries at `speed`, with a rail on each side.
void yard_escalator(asc_map *map, asc_rect area, float rise, float speed);

void yard_build(asc_map *map);

// A default body placed at a point.
asc_body yard_body(const asc_map *map, float x, float y, float z);

// Moves a body for one tick at a level velocity.
void yard_push(asc_body *body, const asc_map *map, float x, float y);

#endif
