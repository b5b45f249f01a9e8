#include "base/trig.h"

#include <math.h>

// Closer than this to a quarter turn is taken as on it: a float cannot hold pi / 2.
#define SNAP_RADIANS 4e-7
#define QUARTER_TURN 1.57079632679489661923

asc_vec2 asc_direction(float angle) {
    const double reduced = fmod((double)angle, 4.0 * QUARTER_TURN);
    const double quarters = floor(reduced / QUARTER_TURN + 0.5);
    double rest = reduced - quarters * QUARTER_TURN;
    if (fabs(rest) < SNAP_RADIANS) {
        rest = 0.0;
    }

    // Taylor series in Horner's form; within an eighth of a turn they are good to 1e-10.
    double sine = 1.0;
    double cosine = 1.0;
    for (int32_t term = 10; term > 0; term -= 2) {
        sine = 1.0 - sine * rest * rest / (double)(term * (term + 1));
        cosine = 1.0 - cosine * rest * rest / (double)(term * (term - 1));
    }
    const asc_vec2 quadrants[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return asc_turn((asc_vec2){(float)cosine, (float)(sine * rest)},
                    quadrants[(int32_t)quarters & 3]);
}

float asc_angle(asc_vec2 vector) {
    const double x = fabs((double)vector.x), y = fabs((double)vector.y);
    if (!isfinite(x + y) || x + y == 0) {
        return 0;
    }
    // The tangent of half the angle to the nearer axis is at most 0.42, so the series is good to
    // 1e-10.
    const double tangent = (x < y ? x : y) / ((x < y ? y : x) + sqrt(x * x + y * y));
    double series = 0;
    for (int32_t term = 23; term > 0; term -= 2) {
        series = 1.0 / (double)term - series * tangent * tangent;
    }
    const double off_axis = 2 * tangent * series;
    const double in_quadrant = x < y ? QUARTER_TURN - off_axis : off_axis;
    const double size = vector.x < 0 ? 2 * QUARTER_TURN - in_quadrant : in_quadrant;
    return (float)(vector.y < 0 ? -size : size);
}
