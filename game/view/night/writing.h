// The writing that spreads over walls that were clean.
#ifndef MALL_VIEW_NIGHT_WRITING_H
#define MALL_VIEW_NIGHT_WRITING_H

#include <ascast/map.h>

// With `|` between them.
extern const char writing_phrases[];

// `spread` is from 0, which wipes the walls, to 1. Plain letters, of which more fit a wall, are
// kept on a grid of up to `legible_rows`. It reaches farther on one of more `columns`.
bool writing_show(asc_map *map, float spread, int32_t columns, int32_t legible_rows,
                  asc_error *error);

#endif
