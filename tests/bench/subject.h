// The level that a row is timed in, and the times that it has taken.
#ifndef BENCH_SUBJECT_H
#define BENCH_SUBJECT_H

#include <ascast/ascast.h>

enum { MOST_TIMES = 1200 };

// The mall, or a town of `side` tiles.
typedef struct subject {
    int32_t side;
    char *text;
    asc_map *map;
    size_t bytes; // that the map holds
    double times[MOST_TIMES];
    int32_t count;
} subject;

bool subject_load(subject *level, asc_error *error);

// `start` is from cpu_milliseconds().
void note_time_since(subject *level, double start);

// A point in the street, at the same place in the middle block of any town.
asc_vec3 town_centre(const subject *level);

#endif
