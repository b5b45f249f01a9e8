// A level of any size, for timing what grows with a map: blocks of street under a sun, each with a
// furnished and lit shop. It repeats every TOWN_PERIOD tiles, so all sizes can show the same view.
#ifndef BENCH_TOWN_H
#define BENCH_TOWN_H

#include <stdint.h>

enum { TOWN_BLOCK = 16, TOWN_PERIOD = 64 };

// The text of a town of `side` tiles each way, a multiple of TOWN_PERIOD. Free it; NULL if there is
// no memory. The lines x = 1.5 and y = 1.5 of each block are open street.
char *town_text(int32_t side);

#endif
