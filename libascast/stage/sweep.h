// When two moving boxes meet. Axis 0 is x and axis 1 is y, and time runs from 0 to 1 over a step.
#ifndef ASC_STAGE_SWEEP_H
#define ASC_STAGE_SWEEP_H

#include <stdbool.h>

enum { AXIS_X, AXIS_Y, AXES };

// Boxes that overlap by no more than this many cells only touch. It is twice what a float can be
// out by at the stage's edge.
#define SKIN (1.0 / 64)

// A box whose corner is at `start + travel * time`.
typedef struct path {
    double start[AXES], extent[AXES], travel[AXES];
} path;

typedef struct meeting {
    double time;
    int axis;
    bool is_forward; // The box's side with the greater coordinate met the other.
    bool is_corner;  // Only their corners met.
} meeting;

// Whether `box` runs into `other` at or after the time `from`. It cannot if it is inside already.
bool asc_sweep_meet(const path *box, const path *other, double from, meeting *found);

// Whether `a` is to be dealt with before `b`.
bool asc_sweep_precedes(const meeting *a, const meeting *b);

// Whether the two overlap at any time.
bool asc_sweep_overlap(const path *a, const path *b);

static inline double path_at(const path *box, int axis, double time) {
    return box->start[axis] + box->travel[axis] * time;
}

#endif
