#include "world/movement/open_floor.h"

#include "world/bounds.h"
#include "world/lookup.h"

static bool is_plain(const span *air, const bounds *box, bool may_be_wet) {
    return air->floor.base - air->water == box->low.z && air->ceiling.base >= box->high.z &&
           plane_is_level(&air->floor) && plane_is_level(&air->ceiling) &&
           (may_be_wet || air->water == 0) && air->carry.x == 0 && air->carry.y == 0;
}

static bool has_fixture(const asc_map *map, const sector *room, const bounds *box) {
    for (int32_t i = 0; i < room->placements.count; i++) {
        const placement *group = sector_placement(map, room, i);
        for (int32_t k = 0; bounds_overlap(&group->bounds, box) && k < group->box_count; k++) {
            const placed_box *part = &map->boxes.items[group->first_box + k];
            const bounds reach = box_bounds(part);
            if ((part->blocks & ASC_BLOCKS_BODIES) != 0 && bounds_overlap(&reach, box)) {
                return true;
            }
        }
    }
    for (int32_t i = 0; i < room->panels.count; i++) {
        const panel *pane = sector_panel(map, room, i);
        if (bounds_overlap(&pane->bounds, box) && (pane->blocks & ASC_BLOCKS_BODIES) != 0) {
            return true;
        }
    }
    return false;
}

// The storey of a tile that is plain under the box, or ASC_NONE.
static int32_t plain_storey(const stack *tile, const bounds *box, bool may_be_wet) {
    int32_t found = ASC_NONE;
    for (int32_t storey = 0; storey < tile->count; storey++) {
        if (tile->spans[storey].door != ASC_NONE) {
            return ASC_NONE;
        }
        found = is_plain(&tile->spans[storey], box, may_be_wet) ? storey : found;
    }
    return found;
}

static bool is_open(const asc_map *map, const bounds *box, bool may_be_wet, asc_id *zone) {
    if (!(box->low.x > 0 && box->low.y > 0 && box->high.x < (float)map->width * map->tile_size &&
          box->high.y < (float)map->depth * map->tile_size)) {
        return false;
    }
    region_walk walk = regions_under(map, box);
    bool is_first = true;
    for (const region *tiles; (tiles = next_region(map, &walk)) != NULL; is_first = false) {
        const stack *tile = &map->stacks.items[tiles->stack];
        const int32_t storey = plain_storey(tile, box, may_be_wet);
        if (storey == ASC_NONE || (!is_first && tile->spans[storey].zone != *zone) ||
            has_fixture(map, &map->sectors.items[tiles->first_sector + storey], box)) {
            return false;
        }
        *zone = tile->spans[storey].zone;
    }
    return true;
}

bool asc_is_open_floor(const asc_map *map, const bounds *box, asc_id *zone) {
    return is_open(map, box, false, zone);
}

bool asc_is_open_ground(const asc_map *map, const bounds *box) {
    asc_id zone = ASC_NONE;
    return is_open(map, box, true, &zone);
}
