// What a map holds. Only this folder writes to it; the renderer reads it.
#ifndef ASC_WORLD_MAP_H
#define ASC_WORLD_MAP_H

#include "base/memory.h"
#include "world/geometry.h"
#include "world/layout/names.h"
#include "world/looks/palette.h"
#include "world/looks/tape.h"

#include <ascast/light.h>
#include <ascast/place.h>
#include <ascast/sprite.h>

typedef struct prop {
    ASC_ARRAY(asc_box) boxes;
} prop;

typedef struct owned_art {
    asc_art *art;
} owned_art;

enum { SHEET_SIZES = 3 };

typedef struct sheet {
    asc_sheet given;                       // its art is among the map's
    struct stencil *stencils[SHEET_SIZES]; // that art ready to draw, largest first, then NULLs
    int32_t frames;                        // of one facing
} sheet;

typedef struct property {
    const char *key, *value;
    int32_t next; // of the same thing, or ASC_NONE
} property;

typedef struct thing_entry {
    asc_thing thing;
    int32_t first_property; // or ASC_NONE
} thing_entry;

struct asc_map {
    asc_allocator allocator;
    int32_t width, depth;
    float tile_size;
    ASC_ARRAY(char *) strings; // every name and text below
    name_table names;

    int32_t *tile_stacks; // [y * width + x]; stack 0 is plain solid
    ASC_ARRAY(stack) stacks;
    int32_t *stack_slots; // a hash table of stacks, to store each once
    int32_t stack_slot_count;

    ASC_ARRAY(material) materials;
    palette palette;
    tape tapes[ASC_MAP_MAX_TAPES], wall_tape;
    int32_t tape_count; // those past it keep their memory
    ASC_ARRAY(asc_door) doors;
    ASC_ARRAY(panel) panels;
    ASC_ARRAY(prop) props;
    ASC_ARRAY(placement) placements;
    ASC_ARRAY(placed_box) boxes;
    ASC_ARRAY(asc_sign) signs;
    ASC_ARRAY(owned_art) arts;
    ASC_ARRAY(sheet) sheets;
    ASC_ARRAY(asc_sprite) sprites;
    ASC_ARRAY(asc_zone) zones;
    ASC_ARRAY(asc_mark) marks;
    ASC_ARRAY(thing_entry) things;
    ASC_ARRAY(property) properties;

    asc_atmosphere atmosphere;
    ASC_ARRAY(asc_light) lights;
    uint32_t dark_groups; // a bit for each group that is switched off

    uint32_t builds; // how often it has been built, by which others tell that it has changed

    // Made by asc_map_build(), and meaningful only while `built`.
    bool built;
    int32_t *tile_regions; // [y * width + x]
    ASC_ARRAY(region) regions;
    ASC_ARRAY(sector) sectors;
    ASC_ARRAY(int32_t) listed;
    ASC_ARRAY(light_sample) light_samples; // at least two
    ASC_ARRAY(door_parts) door_parts;      // for each door that there then was
    float lowest_floor;
};

// A copy of `text` that lives as long as the map, or NULL with `error` filled.
const char *asc_map_keep(asc_map *map, const char *text, asc_error *error);

// Makes `*name` stand for `id` from now on, and points `*name` at a copy that the map keeps.
// A NULL name is allowed, and names nothing.
bool asc_name_add(asc_map *map, int32_t kind, const char **name, asc_id id, asc_error *error);

// The id that a name stands for, in any ASCII letter case, or ASC_NONE. NULLs are allowed.
asc_id asc_name_find(const asc_map *map, int32_t kind, const char *name);

// Whether `map` may be drawn, traced or moved in. If not, `error` says why.
bool asc_map_check_built(const asc_map *map, asc_error *error);

// The index, in its tile's stack, of the span that holds a point, or ASC_NONE inside a solid or
// off the map. Water counts as part of its span. `*tile` gets y * width + x.
int32_t asc_map_span_at(const asc_map *map, asc_vec3 point, int32_t *tile);

// What the atmosphere's power leaves of a glow.
static inline float powered_glow(const asc_map *map, float glow, bool has_battery) {
    return has_battery ? glow : glow * map->atmosphere.power;
}

// A lamp's intensity as its switch and the atmosphere's power leave it.
static inline float powered_intensity(const asc_map *map, const asc_light *lamp) {
    const bool is_on = (map->dark_groups >> lamp->group & 1) == 0;
    return is_on ? lamp->intensity * (lamp->group == 0 ? map->atmosphere.power : 1) : 0;
}

static inline bool map_has_tile(const asc_map *map, int32_t x, int32_t y) {
    return (uint32_t)x < (uint32_t)map->width && (uint32_t)y < (uint32_t)map->depth;
}

// Everything off the map is solid.
static inline const stack *map_stack(const asc_map *map, int32_t x, int32_t y) {
    return &map->stacks.items[map_has_tile(map, x, y) ? map->tile_stacks[y * map->width + x] : 0];
}

// The tile must be on the map.
static inline const region *map_region(const asc_map *map, int32_t x, int32_t y) {
    return &map->regions.items[map->tile_regions[y * map->width + x]];
}

#endif
