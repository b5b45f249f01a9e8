// What each row should reach. Times are milliseconds of CPU.
#include "result.h"

#include <stddef.h>
#include <string.h>

static const target targets[] = {
    // raycastlib takes 153 for the plain frame, and 535 at 2 by 3 samples a cell.
    {"plain 300x84 avx2", "instructions a cell", AT_MOST, 35, NULL},
    {"plain 300x84 baseline", "instructions a cell", AT_MOST, 76, NULL},
    {"full 300x84 avx2", "instructions a cell", AT_MOST, 70, NULL},
    {"1000 sprites 300x84", "median", AT_MOST, 0.3, NULL},
    {"threads 2 960x270", "mean", AT_LEAST, 1.7, "threads 1 960x270"},

    {"crowd 1000 bodies", "median", AT_MOST, 0.5, NULL},
    {"crowd 10000 bodies", "median", AT_MOST, 12, "crowd 1000 bodies"},
    {"frame town 1024", "median", AT_MOST, 1.3, "frame town 64"},
    {"load town 1024", "ns a tile", AT_MOST, 1.3, "load town 64"},
    {"load town 1024", "bytes a tile", AT_MOST, 1, "load town 64"},

    {"terminal 24-bit", "mean", AT_LEAST, 3, "terminal chafa"},
    {"terminal 24-bit", "bytes a frame", AT_MOST, 0.5, "terminal chafa"},
    {"terminal 24-bit", "worst error", AT_MOST, 8, NULL},
    {"terminal 24-bit", "bytes when still", AT_MOST, 0, NULL},
    {"window one layer", "median", AT_LEAST, 2, "window libtcod"},
    {"game tour ultra", "median", AT_MOST, 0.6, NULL},
    {"game tour ultra", "99th", AT_MOST, 1.2, NULL},
    // A steady 60 frames a second.
    {"game window low", "99th", AT_MOST, 16.7, NULL},
    {"game window high", "99th", AT_MOST, 16.7, NULL},
    {"game window ultra", "99th", AT_MOST, 16.7, NULL},
    {"game start", "median", AT_MOST, 100, NULL},
    {"game start", "MB resident", AT_MOST, 32, NULL},
    {"game paused", "% of a core", AT_MOST, 2, NULL},
    {"game title", "% of a core", AT_MOST, 2, NULL},
};

const target *target_after(const target *previous, const char *row) {
    const target *end = targets + sizeof targets / sizeof *targets;
    for (const target *goal = previous != NULL ? previous + 1 : targets; goal < end; goal++) {
        if (strcmp(goal->row, row) == 0) {
            return goal;
        }
    }
    return NULL;
}

double target_value(const target *goal) {
    const double own = result_figure(goal->row, goal->figure);
    if (goal->against == NULL) {
        return own;
    }
    const double other = result_figure(goal->against, goal->figure);
    return goal->bound == AT_MOST ? own / other : other / own;
}

bool target_is_met(const target *goal) {
    const double value = target_value(goal);
    return goal->bound == AT_MOST ? value <= goal->limit : value >= goal->limit;
}
