// The mall, which is built into the program so that it runs from any folder.
#ifndef MALL_BASE_MALL_H
#define MALL_BASE_MALL_H

#include <ascast/map.h>

// Reads a level under data/, and the files that it includes.
asc_map *mall_load(const char *path, asc_error *error);

// Reads level text as if it were a file of that name in data/.
asc_map *mall_read(const char *name, const char *text, asc_error *error);

// Adds the art and sheets of a file under data/ to a map, whatever its level. What it includes is
// found from its own folder.
bool mall_add_art(asc_map *map, const char *path, asc_error *error);

#endif
