// How a flying body keeps to a route that was planned for walking.
#ifndef ASC_WORLD_NAVIGATION_FLIGHT_H
#define ASC_WORLD_NAVIGATION_FLIGHT_H

#include <ascast/body.h>
#include <ascast/fixture.h>

// Where the body's feet go to be `altitude` over a point on the floor, as the ceiling allows.
asc_vec3 asc_hover_point(const asc_map *map, const asc_body *body, asc_vec3 floor, float altitude);

// How a flyer gets to a point through the open air.
typedef enum course {
    COURSE_NONE,
    COURSE_STRAIGHT,
    COURSE_UPRIGHT_FIRST,
    COURSE_LEVEL_FIRST
} course;

// The first course to `to` that has `margin` metres to spare, but for the ends of its legs.
course asc_find_course(const asc_map *map, const asc_body *body, asc_vec3 to, float margin);

// The way along a course, leaning against the body's drift so that it keeps to the line.
asc_vec3 asc_fly_course(const asc_body *body, course kind, asc_vec3 to);

// The way towards a point on the floor, rising and ducking with the floors and ceilings ahead.
asc_vec3 asc_fly_along(const asc_map *map, const asc_body *body, asc_vec3 floor, float altitude);

#endif
