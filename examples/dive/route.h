// The way down that every cave has: a chain of stations, each in a chamber with a beacon. The leg
// between two stations winds up and down within one upright plane, and each leg's plane lies well
// across the last one's. So a leg shows whole from one angle only.
#ifndef DIVE_ROUTE_H
#define DIVE_ROUTE_H

#include <ascast/base.h>

enum {
    ROUTE_LEGS = 7,
    LEG_STRETCHES = 3, // straight ones
    ROUTE_POINTS = ROUTE_LEGS * LEG_STRETCHES + 1,
};

// The water is clear for at least this many metres around the route.
#define ROUTE_CLEARANCE 2.9F

typedef struct route {
    asc_vec3 points[ROUTE_POINTS];
} route;

route route_plan(uint64_t seed);

// Station 0 is under the boat, and the sample is at station ROUTE_LEGS.
asc_vec3 route_station(const route *way, int32_t station);

// Metres from a point to the stretch that starts at one of the route's points.
float route_distance(const route *way, int32_t stretch, asc_vec3 point);

// The station to make for from a point, on the way down or back up.
int32_t route_next_station(const route *way, asc_vec3 point, bool is_homeward);

#endif
