// The mall, which is built into the program so that it runs from any folder.
#ifndef MALL_MALL_H
#define MALL_MALL_H

#include <ascast/map.h>

// Reads data/mall.level and the files that it includes.
asc_map *mall_load(asc_error *error);

#endif
