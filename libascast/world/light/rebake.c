// What must be baked again when a door moves or lamps are switched.
#include "world/light/rebake.h"

#include "world/layout/doors.h"
#include "world/light/bake.h"
#include "world/light/light.h"
#include "world/map.h"
#include "world/validate.h"

#define SQUARE_METRES 2.0F

// A call ends with the square in which its cost comes to this. Each square counts as one more, so
// that many empty ones also end it.
enum { COST_AT_A_TIME = 600 };

// False for a door that casts no shadow.
static bool find_umbra(umbra *shade, const asc_map *map, asc_id door) {
    const bounds opaque = asc_door_parts(map, door).opaque;
    if (bounds_are_empty(&opaque)) {
        return false;
    }
    asc_umbra_of_caster(shade, map, opaque);
    return true;
}

static void bake_around(asc_map *map, asc_id door) {
    umbra shade;
    if (find_umbra(&shade, map, door)) {
        asc_bake_within(map, &shade, shade.all);
    }
}

// Counted from the origin, with one beyond each edge of the map.
static int32_t square_holding(float metres, float extent) {
    return (int32_t)floorf(glm_clamp(metres, -SQUARE_METRES, extent) / SQUARE_METRES);
}

int32_t asc_bake_some_around(asc_map *map, asc_id door, int32_t first) {
    umbra shade;
    if (!find_umbra(&shade, map, door)) {
        return ASC_NONE;
    }
    const asc_vec2 extent = asc_map_extent(map);
    const int32_t west = square_holding(shade.all.low.x, extent.x);
    const int32_t south = square_holding(shade.all.low.y, extent.y);
    const int32_t columns = square_holding(shade.all.high.x, extent.x) + 1 - west;
    const int32_t rows = square_holding(shade.all.high.y, extent.y) + 1 - south;
    int32_t square = first;
    for (int64_t cost = 0; square < columns * rows && cost < COST_AT_A_TIME; square++) {
        const int32_t column = west + square % columns, row = south + square / columns;
        const asc_vec2 low = {(float)column * SQUARE_METRES, (float)row * SQUARE_METRES};
        const bounds part = {vec2_raise(low, shade.all.low.z),
                             {low.x + SQUARE_METRES, low.y + SQUARE_METRES, shade.all.high.z}};
        cost += 1 + asc_bake_within(map, &shade, part);
    }
    return square < columns * rows ? square : ASC_NONE;
}

asc_status asc_map_switch_lights(asc_map *map, int32_t group, bool on, asc_error *error) {
    if (!asc_valid_map(map, error) || !asc_valid_light_group(group, error)) {
        return INVALID;
    }
    const uint32_t bit = 1U << group;
    const uint32_t before = map->dark_groups;
    map->dark_groups = on ? before & ~bit : before | bit;
    if (map->built && map->dark_groups != before) {
        umbra shade;
        asc_umbra_of_group(&shade, map, group);
        asc_bake_within(map, &shade, shade.all);
    }
    return ASC_OK;
}

asc_status asc_map_set_door(asc_map *map, asc_id door, float openness, asc_error *error) {
    if (!asc_valid_map(map, error) || !asc_valid_id(door, map->doors.count, "door", error) ||
        !asc_valid_range(openness, 0, 1, "the door's openness", error)) {
        return INVALID;
    }
    if (map->doors.items[door].openness == openness) {
        return ASC_OK;
    }
    asc_slide_door(map, door, openness);
    if (map->built && (openness == 0 || openness == 1)) {
        bake_around(map, door);
    }
    return ASC_OK;
}
