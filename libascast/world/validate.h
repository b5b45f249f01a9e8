// Checks on what callers hand to a map. Each returns false with `error` filled, so that a function
// can chain them with && and refuse before it changes anything.
#ifndef ASC_WORLD_VALIDATE_H
#define ASC_WORLD_VALIDATE_H

#include <ascast/map.h>

// The status that a failed check, or a failed chain of checks, stands for.
#define INVALID ASC_ERROR_ARGUMENT

bool asc_valid_map(const asc_map *map, asc_error *error);

void asc_fail_range(float value, float low, float high, const char *what, asc_error *error);

// Inline, because a step makes a dozen of these checks for each actor.
static inline bool asc_valid_range(float value, float low, float high, const char *what,
                                   asc_error *error) {
    if (value >= low && value <= high) {
        return true;
    }
    asc_fail_range(value, low, high, what, error);
    return false;
}

// Finite, and no larger than the map's reach.
bool asc_valid_number(float value, const char *what, asc_error *error);
bool asc_valid_vec2(asc_vec2 value, const char *what, asc_error *error);
bool asc_valid_vec3(asc_vec3 value, const char *what, asc_error *error);

// From a millimetre to the map's reach.
bool asc_valid_length(float value, const char *what, asc_error *error);

// One of the `count` that exist.
bool asc_valid_id(asc_id id, int32_t count, const char *what, asc_error *error);
bool asc_valid_id_or_none(asc_id id, int32_t count, const char *what, asc_error *error);

// Not NULL and not empty.
bool asc_valid_name(const char *name, const char *what, asc_error *error);

// A name that nothing has yet: `holder` is what a search for it found.
bool asc_valid_new_name(const char *name, asc_id holder, const char *what, asc_error *error);

#endif
