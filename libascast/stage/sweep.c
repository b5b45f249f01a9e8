// Each test works on the boxes' relative motion, so either or both may be moving.
#include "stage/sweep.h"

// Far more cells than doubles are out by, so that no box slips between its two tests at a corner.
#define ROUNDING 1e-7

// How far `box` reaches past the near side of `other`, if it comes from before or from after.
static double depth_of(const path *box, const path *other, int axis, double time, bool forward) {
    const double apart = path_at(other, axis, time) - path_at(box, axis, time);
    return forward ? box->extent[axis] - apart : other->extent[axis] + apart;
}

static bool meet_along(const path *box, const path *other, int axis, double from, meeting *found) {
    const double closing = box->travel[axis] - other->travel[axis];
    const bool forward = closing > 0;
    const double speed = forward ? closing : -closing;
    const double gap = -depth_of(box, other, axis, from, forward);
    if (speed == 0 || gap < -SKIN || gap > speed * (1 - from)) {
        return false;
    }
    const double time = gap > ROUNDING ? from + gap / speed : from;
    const int across = 1 - axis;
    const double before = depth_of(box, other, across, time, true);
    const double after = depth_of(box, other, across, time, false);
    const double drift = box->travel[across] - other->travel[across];
    const double shared = before < after ? before : after;
    const bool is_deepening = before < after ? drift > 0 : drift < 0;
    *found = (meeting){time, axis, forward, shared <= SKIN};
    return shared > SKIN || (shared > -ROUNDING && is_deepening);
}

// A face comes before a corner, or a box would catch on the joints of a floor or a wall. Of two
// corners, landing comes first.
bool asc_sweep_precedes(const meeting *a, const meeting *b) {
    if (a->time != b->time) {
        return a->time < b->time;
    }
    return a->is_corner != b->is_corner ? b->is_corner : a->axis > b->axis;
}

bool asc_sweep_meet(const path *box, const path *other, double from, meeting *found) {
    meeting upright;
    const bool meets_level = meet_along(box, other, AXIS_X, from, found);
    if (!meet_along(box, other, AXIS_Y, from, &upright)) {
        return meets_level;
    }
    if (!meets_level || asc_sweep_precedes(&upright, found)) {
        *found = upright;
    }
    return true;
}

bool asc_sweep_overlap(const path *a, const path *b) {
    double first = 0, last = 1;
    for (int axis = 0; axis < AXES; axis++) {
        const double closing = a->travel[axis] - b->travel[axis];
        const double speed = closing > 0 ? closing : -closing;
        const double to_enter = SKIN - depth_of(a, b, axis, 0, closing > 0);
        const double to_leave = depth_of(a, b, axis, 0, closing <= 0) - SKIN;
        if (to_leave <= 0 || to_enter >= speed) {
            return false;
        }
        if (speed > 0) {
            first = to_enter > first * speed ? to_enter / speed : first;
            last = to_leave < last * speed ? to_leave / speed : last;
        }
    }
    return first < last;
}
