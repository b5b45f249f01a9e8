// The writing that spreads over walls that were clean.
#ifndef MALL_VIEW_NIGHT_WRITING_H
#define MALL_VIEW_NIGHT_WRITING_H

#include <ascast/map.h>

// With `|` between them.
extern const char writing_phrases[];

// `spread` is from 0, which wipes the walls, to 1.
bool writing_show(asc_map *map, float spread, asc_error *error);

#endif
