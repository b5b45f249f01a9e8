// Quick traces for the library's own use. They check no argument, and need only the map's regions
// and listings, so they may be called while it is being built.
#ifndef ASC_WORLD_TRACE_TRACE_H
#define ASC_WORLD_TRACE_TRACE_H

#include <ascast/map.h>

// Whether nothing that stops `blocks` lies between two points. False from inside a solid or a box.
bool asc_path_is_clear(const asc_map *map, asc_vec3 from, asc_vec3 to, uint32_t blocks);

#endif
