#include "base/trig.h"

#include <math.h>

// Closer than this to a quarter turn is taken as on it: a float cannot hold pi / 2.
#define SNAP_RADIANS 4e-7

asc_vec2 asc_direction(float angle) {
    const double quarter_turn = 1.57079632679489661923;
    const double reduced = fmod((double)angle, 4.0 * quarter_turn);
    const double quarters = floor(reduced / quarter_turn + 0.5);
    double rest = reduced - quarters * quarter_turn;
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
