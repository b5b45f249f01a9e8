// Finds the faces that need baking.
#include "world/light/bake.h"

#include "world/light/face_light.h"
#include "world/light/light.h"
#include "world/lookup.h"

// Whether a face, or the cap that is lit as it is, shows its baked light at all.
static bool takes_light(const baker *work, asc_id surface, asc_colour cap) {
    return cap.a > 0 || work->map->materials.items[surface].glow < 1;
}

static void bake_upright(baker *work, const lightmap *grid, face_frame frame, const span *within) {
    const asc_vec2 normal = face_normal(&frame);
    asc_bake_face(work, &(target){grid, frame, {normal.x, normal.y, 0}, NULL, within});
}

static void bake_sector(baker *work, const sector *room, const span *air) {
    const face_frame plan = sector_face(room, FACE_TOP);
    asc_bake_face(work, &(target){&room->light[FACE_BOTTOM], plan, {0, 0, 1}, &air->floor, NULL});
    if (takes_light(work, air->ceiling_material, (asc_colour){0})) {
        asc_bake_face(work,
                      &(target){&room->light[FACE_TOP], plan, {0, 0, -1}, &air->ceiling, NULL});
    }
    for (face side = FACE_EAST; side < FACE_TOP; side++) {
        bake_upright(work, &room->light[side], sector_face(room, side), air);
    }
}

static void bake_box(baker *work, const placed_box *box) {
    for (face side = FACE_EAST; side <= FACE_BOTTOM; side++) {
        if (!takes_light(work, box->materials[side], box->cap)) {
            continue;
        }
        if (side < FACE_TOP) {
            bake_upright(work, &box->light[side], box_face(box, side), NULL);
        } else {
            const plane level = {.base = side == FACE_TOP ? box->top : box->bottom};
            const asc_vec3 normal = {0, 0, side == FACE_TOP ? 1 : -1};
            asc_bake_face(work,
                          &(target){&box->light[side], box_face(box, side), normal, &level, NULL});
        }
    }
}

static void bake_placement(baker *work, const placement *placed) {
    for (int32_t box = 0; box < placed->box_count; box++) {
        bake_box(work, &work->map->boxes.items[placed->first_box + box]);
    }
}

// A door's panel is lit as it stands when shut: open, it is usually inside a wall.
static void bake_panel(baker *work, const panel *pane) {
    if (takes_light(work, pane->material, pane->cap)) {
        bake_upright(work, &pane->light[0], panel_face(pane->shut_from, pane->shut_to), NULL);
        bake_upright(work, &pane->light[1], panel_face(pane->shut_to, pane->shut_from), NULL);
    }
}

void asc_bake_all(asc_map *map) {
    baker work = {.map = map, .towards_sun = asc_towards_sun(map)};
    for (int32_t i = 0; i < map->regions.count; i++) {
        const region *area = &map->regions.items[i];
        const stack *here = &map->stacks.items[area->stack];
        for (int32_t level = 0; level < here->count; level++) {
            bake_sector(&work, &map->sectors.items[area->first_sector + level],
                        &here->spans[level]);
        }
    }
    for (int32_t i = 0; i < map->placements.count; i++) {
        bake_placement(&work, &map->placements.items[i]);
    }
    for (int32_t i = 0; i < map->panels.count; i++) {
        bake_panel(&work, &map->panels.items[i]);
    }
}

static bounds around_samples(bounds faces) {
    return bounds_grown(faces, 2 * STAND_OFF_METRES);
}

// A fixture may be in several sectors, and is baked with the first of them that is near the part.
static bool is_baked_with(baker *work, const sector *room, const bounds *fixture) {
    if (!is_wanted(work, around_samples(*fixture))) {
        return false;
    }
    const bounds both = bounds_intersection(around_samples(work->part),
                                            bounds_grown(*fixture, TOUCH_MARGIN_METRES));
    sector_walk rooms = sectors_touching(work->map, &both);
    return next_sector(work->map, &rooms) == room;
}

int64_t asc_bake_within(asc_map *map, const umbra *shade, bounds part) {
    if (!asc_umbra_touches(shade, &part)) {
        return 0;
    }
    baker work = {map, asc_towards_sun(map), shade, part, 0};
    const bounds near = around_samples(part);
    sector_walk rooms = sectors_touching(map, &near);
    for (const sector *room; (room = next_sector(map, &rooms)) != NULL;) {
        if (is_wanted(&work, around_samples(room->bounds))) {
            bake_sector(&work, room, rooms.air);
        }
        for (int32_t i = 0; i < room->placements.count; i++) {
            if (is_baked_with(&work, room, &sector_placement(map, room, i)->bounds)) {
                bake_placement(&work, sector_placement(map, room, i));
            }
        }
        for (int32_t i = 0; i < room->panels.count; i++) {
            if (is_baked_with(&work, room, &sector_panel(map, room, i)->bounds)) {
                bake_panel(&work, sector_panel(map, room, i));
            }
        }
    }
    return work.cost;
}
