// The things that a map holds for a game to make sense of, and their properties.
#include "base/error.h"
#include "base/options.h"
#include "base/values.h"
#include "world/map.h"
#include "world/validate.h"

#include <string.h>

enum { MOST_NUMBERS = 4 };

void asc_thing_init(asc_thing *thing, size_t size) {
    const asc_thing defaults = {0};
    asc_options_fill(thing, size, &defaults, sizeof defaults);
}

asc_id asc_map_add_thing(asc_map *map, const asc_thing *thing, asc_error *error) {
    asc_thing given;
    if (!asc_valid_map(map, error) || !ASC_READ_OPTIONS(asc_thing, given, thing, error) ||
        !asc_valid_name(given.kind, "the thing's kind", error) ||
        !asc_valid_vec3(given.position, "a thing's position", error) ||
        !asc_valid_number(given.yaw, "a thing's yaw", error) ||
        !ASC_RESERVE(&map->allocator, map->things, 1, error)) {
        return ASC_NONE;
    }
    given.kind = asc_map_keep(map, given.kind, error);
    given.origin = given.kind != NULL
                       ? asc_map_keep(map, given.origin != NULL ? given.origin : "", error)
                       : NULL;
    if (given.origin == NULL) {
        return ASC_NONE;
    }
    map->things.items[map->things.count] = (thing_entry){given, ASC_NONE};
    return map->things.count++;
}

int32_t asc_map_thing_count(const asc_map *map) {
    return map != NULL ? map->things.count : 0;
}

const asc_thing *asc_map_thing(const asc_map *map, asc_id thing) {
    return thing >= 0 && thing < asc_map_thing_count(map) ? &map->things.items[thing].thing : NULL;
}

static int32_t first_property(const asc_map *map, asc_id thing) {
    return asc_map_thing(map, thing) != NULL ? map->things.items[thing].first_property : ASC_NONE;
}

static int32_t find_property(const asc_map *map, asc_id thing, const char *key) {
    int32_t index = key != NULL ? first_property(map, thing) : ASC_NONE;
    while (index != ASC_NONE && !asc_same_name(map->properties.items[index].key, key)) {
        index = map->properties.items[index].next;
    }
    return index;
}

const char *asc_map_property(const asc_map *map, asc_id thing, const char *key) {
    const int32_t found = find_property(map, thing, key);
    return found != ASC_NONE ? map->properties.items[found].value : NULL;
}

const char *asc_map_next_property(const asc_map *map, asc_id thing, const char *key) {
    int32_t next = key == NULL ? first_property(map, thing) : find_property(map, thing, key);
    if (key != NULL && next != ASC_NONE) {
        next = map->properties.items[next].next;
    }
    return next != ASC_NONE ? map->properties.items[next].key : NULL;
}

asc_status asc_map_set_property(asc_map *map, asc_id thing, const char *key, const char *value,
                                asc_error *error) {
    if (!asc_valid_map(map, error) || !asc_valid_id(thing, map->things.count, "thing", error) ||
        !asc_valid_name(key, "the property's key", error) ||
        (value == NULL && !asc_valid_name(value, "the property's value", error))) {
        return INVALID;
    }
    const property kept = {asc_map_keep(map, key, error), asc_map_keep(map, value, error),
                           ASC_NONE};
    if (kept.key == NULL || kept.value == NULL ||
        !ASC_RESERVE(&map->allocator, map->properties, 1, error)) {
        return ASC_ERROR_MEMORY;
    }
    int32_t *link = &map->things.items[thing].first_property;
    while (*link != ASC_NONE && !asc_same_name(map->properties.items[*link].key, key)) {
        link = &map->properties.items[*link].next;
    }
    if (*link == ASC_NONE) {
        *link = map->properties.count++;
        map->properties.items[*link] = kept;
    }
    map->properties.items[*link].value = kept.value;
    return ASC_OK;
}

asc_status asc_map_property_numbers(const asc_map *map, asc_id thing, const char *key,
                                    float *numbers, int32_t count, asc_error *error) {
    if (asc_map_thing(map, thing) == NULL || key == NULL) {
        return asc_fail(error, INVALID, "a property needs a map, one of its things and a key");
    }
    if (numbers == NULL || count < 1 || count > MOST_NUMBERS) {
        return asc_fail(error, INVALID, "a property is read as 1 to %d numbers", MOST_NUMBERS);
    }
    const asc_word word = {.text = asc_map_property(map, thing, key), .start = {.file = ""}};
    float read[MOST_NUMBERS];
    if (word.text == NULL) {
        return ASC_OK;
    }
    if (!asc_word_vector(&word, read, count, count, NULL)) {
        return count == 1
                   ? asc_fail(error, INVALID, "%.40s takes a number such as 2.5, not '%.40s'", key,
                              word.text)
                   : asc_fail(error, INVALID,
                              "%.40s takes %d numbers joined by commas, not '%.40s'", key,
                              (int)count, word.text);
    }
    memcpy(numbers, read, (size_t)count * sizeof *read);
    return ASC_OK;
}
