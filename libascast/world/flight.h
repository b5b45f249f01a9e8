// How a flying body keeps to a route that was planned for walking.
#ifndef ASC_WORLD_FLIGHT_H
#define ASC_WORLD_FLIGHT_H

#include <ascast/body.h>
#include <ascast/fixture.h>

// Where the body's feet go to be `altitude` over a point on the floor, as the ceiling allows.
asc_vec3 asc_hover_point(const asc_map *map, const asc_body *body, asc_vec3 floor, float altitude);

// Whether the body can fly straight to `to` with `margin` metres to spare, but for the ends.
bool asc_can_fly(const asc_map *map, const asc_body *body, asc_vec3 to, float margin);

// The way towards a point on the floor, rising and ducking with the floors and ceilings ahead.
asc_vec3 asc_fly_along(const asc_map *map, const asc_body *body, asc_vec3 floor, float altitude);

#endif
