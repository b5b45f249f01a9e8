// Sprite sheets, and the sprites that are part of a map's scenery.
#include "world/looks/sheet.h"

#include "base/error.h"
#include "base/options.h"
#include "world/looks/art.h"
#include "world/looks/stencil.h"
#include "world/map.h"
#include "world/validate.h"

#define MAX_FRAME_RATE 1000.0F

void asc_sheet_init(asc_sheet *pictures, size_t size) {
    const asc_sheet defaults = {.facings = 1, .extent = {1, 1}, .frame_rate = 4, .shadow = 0.5F};
    asc_options_fill(pictures, size, &defaults, sizeof defaults);
}

static int32_t facings_in_art(const asc_sheet *pictures) {
    return (pictures->flags & ASC_SHEET_MIRRORED) != 0 ? pictures->facings / 2 + 1
                                                       : pictures->facings;
}

static bool valid_lesser_art(const asc_art *art, const char *name, int32_t frames,
                             asc_error *error) {
    const int32_t own = art != NULL ? asc_art_frame_count(art) : 1;
    if (own != 1 && own != frames) {
        asc_fail(error, INVALID, "the %s art has %d frames: it needs 1, or %d as the art has", name,
                 own, frames);
        return false;
    }
    return true;
}

static bool valid_frames(const asc_sheet *pictures, asc_error *error) {
    if (pictures->art == NULL) {
        asc_fail(error, INVALID, "a sheet needs art");
        return false;
    }
    const int32_t frames = asc_art_frame_count(pictures->art);
    if (pictures->facings < 1 || frames % facings_in_art(pictures) != 0) {
        asc_fail(error, INVALID, "%d frames cannot be shared evenly among %d facings", frames,
                 pictures->facings < 1 ? pictures->facings : facings_in_art(pictures));
        return false;
    }
    return valid_lesser_art(pictures->small, "small", frames, error) &&
           valid_lesser_art(pictures->tiny, "tiny", frames, error);
}

static bool valid_sheet(const asc_sheet *pictures, asc_error *error) {
    return valid_frames(pictures, error) &&
           asc_valid_length(pictures->extent.x, "a sheet's width", error) &&
           asc_valid_length(pictures->extent.y, "a sheet's height", error) &&
           asc_valid_range(pictures->frame_rate, 0, MAX_FRAME_RATE, "the frame rate", error) &&
           asc_valid_range(pictures->glow, 0, 1, "the glow", error) &&
           asc_valid_range(pictures->shadow, 0, 1, "the shadow", error) &&
           asc_valid_range(pictures->anchor, 0, 1, "the anchor", error) &&
           asc_valid_range(pictures->min_rows, 0, ASC_CELLS_MAX_SIDE, "the least rows", error);
}

// Points a sheet at the map's own art, and works out its stencils.
static bool take_art(asc_map *map, sheet *pictures, asc_error *error) {
    const asc_art **const sizes[SHEET_SIZES] = {&pictures->given.art, &pictures->given.small,
                                                &pictures->given.tiny};
    stencil **next = pictures->stencils;
    for (int32_t i = 0; i < SHEET_SIZES; i++) {
        if (*sizes[i] == NULL) {
            continue;
        }
        *sizes[i] = asc_map_share_art(map, *sizes[i], error);
        *next = *sizes[i] != NULL ? asc_stencil_create(*sizes[i], &map->allocator, error) : NULL;
        if (*next++ == NULL) {
            return false;
        }
    }
    pictures->frames = asc_art_frame_count(pictures->given.art) / facings_in_art(&pictures->given);
    return true;
}

void asc_sheet_release(sheet *pictures, const asc_allocator *allocator) {
    for (int32_t i = 0; i < SHEET_SIZES; i++) {
        asc_stencil_destroy(pictures->stencils[i], allocator);
    }
}

asc_id asc_map_add_sheet(asc_map *map, const asc_sheet *pictures, asc_error *error) {
    sheet added = {0};
    if (!asc_valid_map(map, error) || !ASC_READ_OPTIONS(asc_sheet, added.given, pictures, error) ||
        !valid_sheet(&added.given, error) || !ASC_RESERVE(&map->allocator, map->sheets, 1, error)) {
        return ASC_NONE;
    }
    if (!take_art(map, &added, error) ||
        !asc_name_add(map, NAME_SHEET, &added.given.name, map->sheets.count, error)) {
        asc_sheet_release(&added, &map->allocator);
        return ASC_NONE;
    }
    map->sheets.items[map->sheets.count] = added;
    return map->sheets.count++;
}

asc_id asc_map_find_sheet(const asc_map *map, const char *name) {
    return asc_name_find(map, NAME_SHEET, name);
}

void asc_sprite_init(asc_sprite *sprite, size_t size) {
    const asc_sprite defaults = {.scale = 1, .frame = ASC_NONE, .halo_reach = 0.03F};
    asc_options_fill(sprite, size, &defaults, sizeof defaults);
}

bool asc_read_sprite(asc_sprite *ours, const asc_sprite *theirs, asc_error *error) {
    return ASC_READ_OPTIONS(asc_sprite, *ours, theirs, error) &&
           asc_valid_vec3(ours->position, "a sprite's position", error) &&
           asc_valid_number(ours->yaw, "a sprite's yaw", error) &&
           asc_valid_length(ours->scale, "a sprite's scale", error) &&
           asc_valid_range(ours->halo_reach, 0, 1, "the halo's reach", error) &&
           asc_valid_range((float)ours->frame, ASC_NONE, ASC_ART_MAX_FRAMES, "the frame", error);
}

asc_id asc_map_add_sprite(asc_map *map, const asc_sprite *sprite, asc_error *error) {
    asc_sprite given;
    if (!asc_valid_map(map, error) || !asc_read_sprite(&given, sprite, error) ||
        !asc_valid_id(given.sheet, map->sheets.count, "sheet", error) ||
        !ASC_RESERVE(&map->allocator, map->sprites, 1, error)) {
        return ASC_NONE;
    }
    map->sprites.items[map->sprites.count] = given;
    return map->sprites.count++;
}
