// Motion turns the view, and the margins at the sides turn it further than the screen is wide.
#include "platform/terminal/aim.h"

#include <math.h>

// At the usual sensitivity, 176 degrees across the screen and 63 down it.
#define COUNTS_ACROSS 1400.0F
#define COUNTS_DOWN 500.0F

#define MARGIN 0.1F
#define COUNTS_PER_SECOND_AT_EDGE 1300.0F
// A pointer that has left the terminal was last seen in a margin, so the turn must run out.
#define PUSH_SECONDS 2.0

// A pointer that appears this far away after this long has been round the outside.
#define JUMP 0.25F
#define ABSENCE_SECONDS 0.25

// From -1 at the left edge, through 0 between the margins, to 1 at the right.
static float depth_in_margin(float x) {
    return (fmaxf(x - (1 - MARGIN), 0) - fmaxf(MARGIN - x, 0)) / MARGIN;
}

asc_vec2 asc_aim_move(pointer_aim *aim, asc_vec2 place, double now) {
    asc_vec2 step = {place.x - aim->place.x, place.y - aim->place.y};
    const bool has_jumped =
        now - aim->moved_time > ABSENCE_SECONDS && fmaxf(fabsf(step.x), fabsf(step.y)) > JUMP;
    if (!aim->knows_place || has_jumped) {
        step = (asc_vec2){0, 0};
    }
    // Coming out of a margin ends a turn, and must not undo it.
    if (step.x * depth_in_margin(aim->place.x) < 0) {
        step.x = fminf(fmaxf(place.x, MARGIN), 1 - MARGIN) -
                 fminf(fmaxf(aim->place.x, MARGIN), 1 - MARGIN);
    }
    *aim = (pointer_aim){true, place, now, aim->knows_place ? aim->pushed_time : now};
    return (asc_vec2){step.x * COUNTS_ACROSS, step.y * COUNTS_DOWN};
}

asc_vec2 asc_aim_push(pointer_aim *aim, double now) {
    const double seconds = fmin(now, aim->moved_time + PUSH_SECONDS) - aim->pushed_time;
    aim->pushed_time = now;
    if (!aim->knows_place || seconds <= 0) {
        return (asc_vec2){0, 0};
    }
    return (asc_vec2){depth_in_margin(aim->place.x) * COUNTS_PER_SECOND_AT_EDGE * (float)seconds,
                      0};
}
