// The rows that time levels: loading, baking, doors, paths, and a frame on maps of several sizes.
#ifndef BENCH_WORLD_H
#define BENCH_WORLD_H

#include <ascast/base.h>

// Returns how many rows it ran, or -1 on failure.
int32_t run_world_rows(char *const *words, asc_error *error);

#endif
