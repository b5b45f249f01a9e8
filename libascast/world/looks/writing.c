// Putting tapes of writing on a map's materials and walls.
#include "base/error.h"
#include "base/options.h"
#include "world/map.h"
#include "world/validate.h"

#include <string.h>

// Any faster, and the letters of a cell would flicker.
#define MAX_RATE 8.0F
#define MAX_REACH_METRES 10000.0F
enum { DEFAULT_PLAIN_ROWS = 64 };

void asc_tape_init(asc_tape *writing, size_t size) {
    const asc_tape defaults = {.colour = asc_rgb(0xFF2820),
                               .coverage = 1,
                               .plain_rows = DEFAULT_PLAIN_ROWS,
                               .reach = MAX_REACH_METRES};
    asc_options_fill(writing, size, &defaults, sizeof defaults);
}

static asc_status set_tape(asc_map *map, tape *writing, const asc_tape *theirs, asc_error *error) {
    asc_tape given;
    if (!ASC_READ_OPTIONS(asc_tape, given, theirs, error) ||
        !asc_valid_name(given.text, "a tape's text", error) ||
        !asc_valid_range(given.coverage, 0, 1, "a tape's coverage", error) ||
        !asc_valid_range(given.rate, 0, MAX_RATE, "a tape's rate", error) ||
        !asc_valid_range(given.glow, 0, 1, "a tape's glow", error) ||
        !asc_valid_range(given.reach, 1, MAX_REACH_METRES, "a tape's reach", error) ||
        !asc_valid_range((float)given.plain_rows, 0, (float)INT32_MAX, "a tape's plain rows",
                         error)) {
        return INVALID;
    }
    if (writing->given.text == NULL || strcmp(writing->given.text, given.text) != 0) {
        const asc_status status = asc_tape_set_text(writing, given.text, &map->allocator, error);
        if (status != ASC_OK) {
            return status;
        }
    }
    writing->given = given;
    writing->given.text = writing->text.items;
    return ASC_OK;
}

// The index of a material's tape, or the count if it has none.
static int32_t slot_of(const asc_map *map, asc_id id) {
    int32_t slot = 0;
    while (slot < map->tape_count && map->tapes[slot].material != id) {
        slot++;
    }
    return slot;
}

asc_status asc_map_set_tape(asc_map *map, asc_id id, const asc_tape *writing, asc_error *error) {
    if (!asc_valid_map(map, error) || !asc_valid_id(id, map->materials.count, "material", error)) {
        return INVALID;
    }
    const int32_t slot = slot_of(map, id);
    if (writing == NULL) {
        if (slot < map->tape_count) {
            const tape wiped = map->tapes[slot];
            map->tapes[slot] = map->tapes[--map->tape_count];
            map->tapes[map->tape_count] = wiped;
        }
        return ASC_OK;
    }
    if (slot == ASC_MAP_MAX_TAPES) {
        return asc_fail(error, ASC_ERROR_LIMIT, "at most %d materials may have a tape",
                        ASC_MAP_MAX_TAPES);
    }
    const asc_status status = set_tape(map, &map->tapes[slot], writing, error);
    if (status == ASC_OK) {
        map->tapes[slot].material = id;
        map->tape_count += slot == map->tape_count;
    }
    return status;
}

asc_status asc_map_set_wall_tape(asc_map *map, const asc_tape *writing, asc_error *error) {
    if (!asc_valid_map(map, error)) {
        return INVALID;
    }
    if (writing == NULL) {
        map->wall_tape.given.text = NULL;
        return ASC_OK;
    }
    return set_tape(map, &map->wall_tape, writing, error);
}

const asc_tape *asc_map_tape(const asc_map *map, asc_id id) {
    if (map == NULL) {
        return NULL;
    }
    const int32_t slot = slot_of(map, id);
    return slot < map->tape_count ? &map->tapes[slot].given : NULL;
}
