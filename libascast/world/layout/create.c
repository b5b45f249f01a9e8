// Making a map, and freeing all that it holds.
#include "base/error.h"
#include "base/options.h"
#include "world/looks/ramps.h"
#include "world/looks/sheet.h"
#include "world/map.h"
#include "world/validate.h"

#define MIN_TILE_SIZE 0.1F
#define MAX_TILE_SIZE 8.0F

void asc_map_options_init(asc_map_options *options, size_t size) {
    const asc_map_options defaults = {.width = 32, .depth = 32, .tile_size = 1};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

static bool valid_options(const asc_map_options *options, asc_error *error) {
    if (options->width > ASC_MAP_MAX_SIDE || options->depth > ASC_MAP_MAX_SIDE) {
        asc_fail(error, ASC_ERROR_LIMIT, "a map of %d by %d tiles is past the limit of %d a side",
                 options->width, options->depth, ASC_MAP_MAX_SIDE);
        return false;
    }
    return asc_valid_range((float)options->width, 1, ASC_MAP_MAX_SIDE, "the width", error) &&
           asc_valid_range((float)options->depth, 1, ASC_MAP_MAX_SIDE, "the depth", error) &&
           asc_valid_range(options->tile_size, MIN_TILE_SIZE, MAX_TILE_SIZE, "the tile size",
                           error);
}

// Stack 0 is plain solid, which every tile starts as, and material 0 is plain.
static bool add_defaults(asc_map *map, asc_error *error) {
    if (!ASC_RESERVE(&map->allocator, map->stacks, 1, error)) {
        return false;
    }
    map->stacks.items[map->stacks.count++] = solid_stack();
    asc_atmosphere_init(&map->atmosphere, sizeof map->atmosphere);

    for (uint32_t glyph = 0; glyph < ASCII_RAMPS; glyph++) {
        if (asc_palette_ramp(&map->palette, &glyph, 1, &map->allocator, error) == ASC_NONE) {
            return false;
        }
    }
    asc_material plain;
    asc_material_init(&plain, sizeof plain);
    plain.name = "plain";
    plain.colour = asc_rgb(0xB8B8B8);
    return asc_map_add_material(map, &plain, error) != ASC_NONE;
}

asc_map *asc_map_create(const asc_map_options *options, asc_error *error) {
    asc_map_options given;
    if (!ASC_READ_OPTIONS(asc_map_options, given, options, error) ||
        !valid_options(&given, error)) {
        return NULL;
    }
    const asc_allocator allocator = asc_allocator_or_heap(given.allocator);
    asc_map *map = asc_allocate(&allocator, 1, sizeof *map, error);
    if (map == NULL) {
        return NULL;
    }
    map->allocator = allocator;
    map->width = given.width;
    map->depth = given.depth;
    map->tile_size = given.tile_size;
    const size_t tiles = (size_t)map->width * (size_t)map->depth;
    map->tile_stacks = asc_allocate(&allocator, tiles, sizeof *map->tile_stacks, error);
    map->tile_regions = asc_allocate(&allocator, tiles, sizeof *map->tile_regions, error);
    if (map->tile_stacks == NULL || map->tile_regions == NULL || !add_defaults(map, error)) {
        asc_map_destroy(map);
        return NULL;
    }
    return map;
}

void asc_map_destroy(asc_map *map) {
    if (map == NULL) {
        return;
    }
    const asc_allocator allocator = map->allocator;
    for (int32_t i = 0; i < map->strings.count; i++) {
        asc_release(&allocator, map->strings.items[i]);
    }
    for (int32_t i = 0; i < map->materials.count; i++) {
        asc_art_destroy(map->materials.items[i].art);
    }
    for (int32_t i = 0; i < map->props.count; i++) {
        asc_release(&allocator, map->props.items[i].boxes.items);
    }
    for (int32_t i = 0; i < map->sheets.count; i++) {
        asc_sheet_release(&map->sheets.items[i], &map->allocator);
    }
    for (int32_t i = 0; i < map->arts.count; i++) {
        asc_art_destroy(map->arts.items[i].art);
    }
    for (int32_t i = 0; i < ASC_MAP_MAX_TAPES; i++) {
        asc_tape_release(&map->tapes[i], &allocator);
    }
    asc_tape_release(&map->wall_tape, &allocator);
    void *const blocks[] = {
        map->strings.items,
        map->names.slots,
        map->tile_stacks,
        map->stacks.items,
        map->stack_slots,
        map->materials.items,
        map->palette.texels.items,
        map->palette.ramps.items,
        map->doors.items,
        map->panels.items,
        map->props.items,
        map->placements.items,
        map->boxes.items,
        map->signs.items,
        map->arts.items,
        map->sheets.items,
        map->sprites.items,
        map->zones.items,
        map->marks.items,
        map->things.items,
        map->properties.items,
        map->lights.items,
        map->tile_regions,
        map->regions.items,
        map->sectors.items,
        map->listed.items,
        map->light_samples.items,
        map->door_parts.items,
        map,
    };
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        asc_release(&allocator, blocks[i]);
    }
}
