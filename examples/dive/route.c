// Lays the route out, and finds one's place on it.
#include "route.h"

#include "numbers.h"

#define START_DEPTH 3.0F    // metres
#define ARRIVAL_RADIUS 3.5F // metres from a station at which the next one takes over

// The least and the most that a stretch runs and drops, in metres.
typedef struct stretch_shape {
    float runs[2], drops[2];
} stretch_shape;

// The first leg is a shaft in the sea bed, and lies in the slice that a dive starts with.
static const stretch_shape shaft[LEG_STRETCHES] = {
    {{5, 8}, {13, 15}}, {{9, 12}, {8, 11}}, {{10, 13}, {5, 8}}};
static const stretch_shape gallery[LEG_STRETCHES] = {
    {{14, 17}, {5, 9}}, {{9, 13}, {-2, 13}}, {{13, 16}, {5, 9}}};

route route_plan(uint64_t seed) {
    route way = {.points = {{0, 0, -START_DEPTH}}};
    float yaw = 0;
    for (int32_t leg = 0; leg < ROUTE_LEGS; leg++) {
        for (int32_t stretch = 0; stretch < LEG_STRETCHES; stretch++) {
            const stretch_shape *shape = leg == 0 ? &shaft[stretch] : &gallery[stretch];
            asc_vec3 *from = &way.points[leg * LEG_STRETCHES + stretch];
            const float run = asc_random_between(&seed, shape->runs[0], shape->runs[1]);
            from[1] = asc_vec3_along(*from, asc_aim(yaw, 0), run);
            from[1].z -= asc_random_between(&seed, shape->drops[0], shape->drops[1]);
        }
        // Every leg heads north or every leg south, so the sample ends far from the first slice.
        const float turn = asc_radians(asc_random_between(&seed, 50, 80));
        const float heading = leg == 0 ? turn : fabsf(yaw) + (fabsf(yaw) < PI / 2 ? turn : -turn);
        yaw = copysignf(heading, leg == 0 ? asc_random_between(&seed, -1, 1) : yaw);
    }
    return way;
}

asc_vec3 route_station(const route *way, int32_t station) {
    const int32_t point = station * LEG_STRETCHES;
    return way->points[point];
}

float route_distance(const route *way, int32_t stretch, asc_vec3 point) {
    const asc_vec3 from = way->points[stretch];
    const asc_vec3 to = way->points[stretch + 1];
    const asc_vec3 run = {to.x - from.x, to.y - from.y, to.z - from.z};
    const float share = asc_vec3_dot(asc_vec3_subtract(point, from), run) / asc_vec3_dot(run, run);
    return asc_vec3_distance(point, asc_vec3_along(from, run, clamp(share, 0, 1)));
}

int32_t route_next_station(const route *way, asc_vec3 point, bool is_homeward) {
    int32_t nearest = 0;
    for (int32_t stretch = 1; stretch < ROUTE_POINTS - 1; stretch++) {
        if (route_distance(way, stretch, point) < route_distance(way, nearest, point)) {
            nearest = stretch;
        }
    }
    const int32_t station = nearest / LEG_STRETCHES + !is_homeward;
    const bool is_last = station == (is_homeward ? 0 : ROUTE_LEGS);
    if (is_last || asc_vec3_distance(point, route_station(way, station)) > ARRIVAL_RADIUS) {
        return station;
    }
    return is_homeward ? station - 1 : station + 1;
}
