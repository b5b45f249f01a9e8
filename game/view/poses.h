// Which frames of which sheet each kind of actor shows in each mood.
#ifndef MALL_VIEW_POSES_H
#define MALL_VIEW_POSES_H

#include "rules/run.h"

enum { SHOPPER_VARIANTS = 6, ANY_VARIANT = -1 };

typedef struct pose {
    uint32_t moods;  // a bit for each; 0 ends a kind's poses
    int32_t variant; // of a shopper, a phase of the boss, 1 for a card reader, or ANY_VARIANT
    const char *sheet;
    int32_t first, count; // its frames
    int32_t frame_ticks;
    bool is_stride; // it stays on its first frame while the actor stands still
} pose;

enum { MAX_POSES = 3 * SHOPPER_VARIANTS };

// An actor shows the first of its kind's poses that suits it.
extern const pose poses[KIND_COUNT][MAX_POSES];

#endif
