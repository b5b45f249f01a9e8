// Adding materials to a map.
#include "world/looks/material.h"

#include "base/error.h"
#include "base/options.h"
#include "cells/ramp.h"
#include "cells/utf8.h"
#include "world/looks/pattern.h"
#include "world/looks/ramps.h"
#include "world/validate.h"

#include <string.h>

#define MAX_FRAME_RATE 1000.0F
#define MIN_SPACING_METRES 0.01F

void asc_material_init(asc_material *surface, size_t size) {
    const asc_material defaults = {
        .colour = asc_rgb(0xFFFFFF), .pattern_size = {1, 1}, .frame_rate = 4, .opacity = 1};
    asc_options_fill(surface, size, &defaults, sizeof defaults);
}

static bool valid_spacing(float metres, const char *what, asc_error *error) {
    return asc_valid_range(metres, MIN_SPACING_METRES, ASC_MAP_MAX_REACH, what, error);
}

static bool valid_material(const asc_material *surface, asc_error *error) {
    const asc_vec2 joints = surface->joints;
    return valid_spacing(surface->pattern_size.x, "the pattern's size", error) &&
           valid_spacing(surface->pattern_size.y, "the pattern's size", error) &&
           (joints.x == 0 || valid_spacing(joints.x, "the joints' spacing", error)) &&
           (joints.y == 0 || valid_spacing(joints.y, "the joints' spacing", error)) &&
           asc_valid_vec2(surface->scroll, "the scrolling speed", error) &&
           asc_valid_range(surface->frame_rate, 0, MAX_FRAME_RATE, "the frame rate", error) &&
           asc_valid_range(surface->stagger, 0, 1, "the stagger", error) &&
           asc_valid_range(surface->glow, 0, 1, "the glow", error) &&
           asc_valid_range(surface->gloss, 0, 1, "the gloss", error) &&
           asc_valid_range(surface->opacity, 0, 1, "the opacity", error);
}

static bool make_ramp(asc_map *map, material *surface, asc_error *error) {
    const char *text = surface->given.ramp != NULL ? surface->given.ramp : ASC_CLASSIC_RAMP;
    uint32_t glyphs[ASC_RAMP_MAX_GLYPHS];
    const int32_t count = asc_decode_glyphs(text, strlen(text), glyphs, ASC_RAMP_MAX_GLYPHS);
    if (count < 1 || count > ASC_RAMP_MAX_GLYPHS) {
        asc_fail(error, INVALID, "a ramp has from 1 to %d glyphs, not %d", ASC_RAMP_MAX_GLYPHS,
                 count);
        return false;
    }
    surface->ramp = asc_palette_ramp(&map->palette, glyphs, count, &map->allocator, error);
    return surface->ramp != ASC_NONE;
}

static asc_vec2 per_metre(asc_vec2 metres) {
    return (asc_vec2){metres.x > 0 ? 1 / metres.x : 0, metres.y > 0 ? 1 / metres.y : 0};
}

static bool copy_given(asc_map *map, material *surface, asc_error *error) {
    asc_material *given = &surface->given;
    if (given->ramp != NULL) {
        given->ramp = asc_map_keep(map, given->ramp, error);
        if (given->ramp == NULL) {
            return false;
        }
    }
    if (given->pattern != NULL) {
        surface->art = asc_art_copy(given->pattern, &map->allocator, error);
        given->pattern = surface->art;
        return surface->art != NULL;
    }
    return true;
}

void asc_power_material(const asc_map *map, material *surface) {
    const asc_material *given = &surface->given;
    const bool has_battery = (given->flags & ASC_MATERIAL_BATTERY) != 0;
    surface->glow = powered_glow(map, given->glow, has_battery);
    surface->moves = (has_battery || map->atmosphere.power > 0) &&
                     (given->scroll.x != 0 || given->scroll.y != 0 || surface->pattern.frames > 1);
}

asc_id asc_map_add_material(asc_map *map, const asc_material *surface, asc_error *error) {
    material added = {0};
    if (!asc_valid_map(map, error) ||
        !ASC_READ_OPTIONS(asc_material, added.given, surface, error) ||
        !valid_material(&added.given, error) ||
        !ASC_RESERVE(&map->allocator, map->materials, 1, error)) {
        return ASC_NONE;
    }
    const int32_t texels_before = map->palette.texels.count;
    const int32_t ramps_before = map->palette.ramps.count;
    if (!make_ramp(map, &added, error) || !copy_given(map, &added, error) ||
        !asc_palette_pattern(&map->palette, &added, &map->allocator, error) ||
        !asc_name_add(map, NAME_MATERIAL, &added.given.name, map->materials.count, error)) {
        map->palette.texels.count = texels_before;
        asc_drop_ramps(&map->palette, ramps_before);
        asc_art_destroy(added.art);
        return ASC_NONE;
    }
    asc_power_material(map, &added);
    added.texel_count = map->palette.texels.count - added.pattern.first;
    added.repeats_per_metre = per_metre(added.given.pattern_size);
    added.joints_per_metre = per_metre(added.given.joints);
    map->materials.items[map->materials.count] = added;
    return map->materials.count++;
}

asc_id asc_map_find_material(const asc_map *map, const char *name) {
    return asc_name_find(map, NAME_MATERIAL, name);
}

const asc_material *asc_map_material(const asc_map *map, asc_id id) {
    return map != NULL && id >= 0 && id < map->materials.count ? &map->materials.items[id].given
                                                               : NULL;
}

asc_status asc_map_set_screen(asc_map *map, asc_id id, const asc_cells *screen, asc_error *error) {
    if (!asc_valid_map(map, error) || !asc_valid_id(id, map->materials.count, "material", error)) {
        return INVALID;
    }
    map->materials.items[id].screen = screen;
    return ASC_OK;
}
