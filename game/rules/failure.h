// Failures of the game's own, reported as the engine reports its.
#ifndef MALL_RULES_FAILURE_H
#define MALL_RULES_FAILURE_H

#include <ascast/place.h>

// Fills `error`, and returns false.
bool fail(asc_error *error, asc_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Puts a thing's place in the level's text before the message in `error`, and returns false.
bool blame_thing(asc_error *error, const asc_map *map, asc_id thing);

#endif
