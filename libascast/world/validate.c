#include "world/validate.h"

#include "base/error.h"

#define REACH ((float)ASC_MAP_MAX_REACH)
#define MIN_LENGTH 0.001F

bool asc_valid_map(const asc_map *map, asc_error *error) {
    if (map == NULL) {
        asc_fail(error, INVALID, "the map is NULL");
    }
    return map != NULL;
}

void asc_fail_range(float value, float low, float high, const char *what, asc_error *error) {
    asc_fail(error, INVALID, "%s must be from %s to %s, not %s", what,
             asc_number_text((double)low).text, asc_number_text((double)high).text,
             asc_number_text((double)value).text);
}

bool asc_valid_number(float value, const char *what, asc_error *error) {
    return asc_valid_range(value, -REACH, REACH, what, error);
}

bool asc_valid_vec2(asc_vec2 value, const char *what, asc_error *error) {
    return asc_valid_number(value.x, what, error) && asc_valid_number(value.y, what, error);
}

bool asc_valid_vec3(asc_vec3 value, const char *what, asc_error *error) {
    return asc_valid_vec2((asc_vec2){value.x, value.y}, what, error) &&
           asc_valid_number(value.z, what, error);
}

bool asc_valid_length(float value, const char *what, asc_error *error) {
    return asc_valid_range(value, MIN_LENGTH, REACH, what, error);
}

bool asc_valid_id(asc_id id, int32_t count, const char *what, asc_error *error) {
    if (id >= 0 && id < count) {
        return true;
    }
    asc_fail(error, INVALID, "there is no %s with id %d: the map has %d", what, id, count);
    return false;
}

bool asc_valid_id_or_none(asc_id id, int32_t count, const char *what, asc_error *error) {
    return id == ASC_NONE || asc_valid_id(id, count, what, error);
}

bool asc_valid_name(const char *name, const char *what, asc_error *error) {
    if (name != NULL && name[0] != '\0') {
        return true;
    }
    asc_fail(error, INVALID, "%s is missing", what);
    return false;
}

bool asc_valid_new_name(const char *name, asc_id holder, const char *what, asc_error *error) {
    if (name == NULL || name[0] == '\0') {
        asc_fail(error, INVALID, "a %s needs a name", what);
        return false;
    }
    if (holder != ASC_NONE) {
        asc_fail(error, INVALID, "there is already a %s named \"%s\"", what, name);
    }
    return holder == ASC_NONE;
}
