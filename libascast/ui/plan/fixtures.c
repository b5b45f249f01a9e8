// Puts on a storey's plan what is not plain tiles: panels, doors, flights and furniture.
#include "base/trig.h"
#include "ui/plan/prepare.h"
#include "world/lookup.h"

// What is lower than this is stepped over.
#define KERB_METRES 0.45F
// A panel that reaches higher than this is no railing.
#define HEAD_METRES 1.8F
// How far a panel's end may be from a wall and still be drawn as meeting it.
#define WELD_METRES 1.0F
// A railing this long is always shown.
#define FENCE_METRES 5.0F
#define HAIR_METRES 0.01F

static bool is_solid_at(const asc_plan *plan, const leaf *storey, asc_vec2 point) {
    return leaf_spot_at(plan, storey, point)->ground == GROUND_SOLID;
}

static bool is_hidden_between(const asc_plan *plan, const leaf *storey, asc_vec2 from,
                              asc_vec2 to) {
    return leaf_spot_at(plan, storey, vec2_scale(vec2_add(from, to), 0.5F))->is_hidden;
}

static asc_vec2 tile_middle_at(const asc_plan *plan, asc_vec2 point) {
    const float side = plan->map->tile_size;
    return (asc_vec2){(floorf(point.x / side) + 0.5F) * side,
                      (floorf(point.y / side) + 0.5F) * side};
}

// Moves an end to the middle of a solid tile just beyond it, if there is one.
static bool meet_wall(const asc_plan *plan, const leaf *storey, asc_vec2 *end, asc_vec2 outwards) {
    enum { PROBES = 4 };
    for (int32_t probe = 0; probe <= PROBES; probe++) {
        const float reach = HAIR_METRES + WELD_METRES * (float)probe / PROBES;
        const asc_vec2 point = vec2_add(*end, vec2_scale(outwards, reach));
        if (is_solid_at(plan, storey, point)) {
            *end = tile_middle_at(plan, point);
            return true;
        }
    }
    return false;
}

// Walls are drawn through the middles of tiles, so a pane or a door that is set in one is moved
// onto that line. A pane a hand's breadth off it would now and then fall in the next row of cells.
static void weld(const asc_plan *plan, const leaf *storey, plan_line *line) {
    const asc_vec2 run = vec2_subtract(line->to, line->from);
    const asc_vec2 along = compass_step(compass_of(run));
    if (fabsf(vec2_cross(run, along)) > HAIR_METRES) {
        return;
    }
    const asc_vec2 across = {fabsf(along.y), fabsf(along.x)};
    const float sides[] = {HAIR_METRES, -HAIR_METRES, WELD_METRES / 4, -WELD_METRES / 4};
    for (size_t side = 0; side < sizeof sides / sizeof *sides; side++) {
        asc_vec2 from = vec2_add(line->from, vec2_scale(across, sides[side]));
        asc_vec2 to = vec2_add(line->to, vec2_scale(across, sides[side]));
        if (is_solid_at(plan, storey, vec2_scale(vec2_add(from, to), 0.5F))) {
            continue;
        }
        const bool meets_from = meet_wall(plan, storey, &from, vec2_scale(along, -1));
        if (meet_wall(plan, storey, &to, along) || meets_from) {
            const asc_vec2 middle = tile_middle_at(plan, from);
            line->from = along.y == 0 ? (asc_vec2){from.x, middle.y} : (asc_vec2){middle.x, from.y};
            line->to = along.y == 0 ? (asc_vec2){to.x, middle.y} : (asc_vec2){middle.x, to.y};
            return;
        }
    }
}

static line_kind kind_of_panel(const panel *pane, float top) {
    if (pane->door != ASC_NONE) {
        return LINE_DOOR;
    }
    if (top < HEAD_METRES) {
        return LINE_RAILING;
    }
    return (pane->blocks & ASC_BLOCKS_SIGHT) != 0 ? LINE_WALL : LINE_GLASS;
}

static bool is_rope(const asc_plan *plan, const leaf *storey, const plan_line *line) {
    const asc_vec2 run = vec2_subtract(line->to, line->from);
    const asc_vec2 middle = vec2_add(line->from, vec2_scale(run, 0.5F));
    const asc_vec2 aside =
        vec2_scale(compass_step(compass_of((asc_vec2){-run.y, run.x})), plan->map->tile_size);
    return vec2_length(run) < FENCE_METRES &&
           leaf_spot_at(plan, storey, vec2_add(middle, aside))->ground != GROUND_DROP &&
           leaf_spot_at(plan, storey, vec2_subtract(middle, aside))->ground != GROUND_DROP;
}

// Sloping panels are left out: they are the sides of flights, and would hide the narrow ones.
static bool add_panel(const asc_plan *plan, leaf *storey, const panel *pane, asc_error *error) {
    const bool is_door = pane->door != ASC_NONE;
    const asc_vec3 from = is_door ? pane->shut_from : pane->from;
    const asc_vec3 to = is_door ? pane->shut_to : pane->to;
    const float height = storey->extent.middle.z;
    const float top = from.z + pane->from_height - height;
    if ((pane->blocks & ASC_BLOCKS_BODIES) == 0 || fabsf(from.z - to.z) > KERB_METRES ||
        pane->bounds.low.z > height + CUT_METRES || pane->bounds.high.z < height + KERB_METRES ||
        plan->map->materials.items[pane->material].given.opacity == 0 ||
        is_hidden_between(plan, storey, vec3_plan(from), vec3_plan(to))) {
        return true;
    }
    plan_line line = {vec3_plan(from), vec3_plan(to), kind_of_panel(pane, top), pane->door,
                      from.z - height, top,           .slides = is_door};
    if (line.kind != LINE_RAILING) {
        weld(plan, storey, &line);
    } else if (is_rope(plan, storey, &line)) {
        line.kind = LINE_ROPE;
    }
    return leaf_add_line(plan, storey, line, error);
}

// A line through the middle of a region, from side to side.
static plan_line line_across(const asc_plan *plan, const region *area, bool runs_east) {
    const float side = plan->map->tile_size;
    const asc_vec2 low = {(float)area->x0 * side + HAIR_METRES,
                          (float)area->y0 * side + HAIR_METRES};
    const asc_vec2 high = {(float)area->x1 * side - HAIR_METRES,
                           (float)area->y1 * side - HAIR_METRES};
    const asc_vec2 middle = vec2_scale(vec2_add(low, high), 0.5F);
    return (plan_line){runs_east ? (asc_vec2){low.x, middle.y} : (asc_vec2){middle.x, low.y},
                       runs_east ? (asc_vec2){high.x, middle.y} : (asc_vec2){middle.x, high.y},
                       .door = ASC_NONE};
}

// A door of tiles runs between its jambs or, if it has none, the long way.
static bool door_runs_east(const asc_plan *plan, const leaf *storey, const region *area) {
    const bool has_side_jamb =
        leaf_spot(plan, storey, area->x0 - 1, area->y0)->ground == GROUND_SOLID ||
        leaf_spot(plan, storey, area->x1, area->y0)->ground == GROUND_SOLID;
    const bool has_end_jamb =
        leaf_spot(plan, storey, area->x0, area->y0 - 1)->ground == GROUND_SOLID ||
        leaf_spot(plan, storey, area->x0, area->y1)->ground == GROUND_SOLID;
    return has_side_jamb != has_end_jamb ? has_side_jamb
                                         : area->x1 - area->x0 >= area->y1 - area->y0;
}

static bool add_region(const asc_plan *plan, leaf *storey, const region *area, asc_error *error) {
    const spot first = *leaf_spot(plan, storey, area->x0, area->y0);
    const span *air = asc_plan_span(plan, storey, area);
    if (air == NULL || first.ground == GROUND_DROP || first.is_hidden) {
        return true;
    }
    if (air->door != ASC_NONE && first.ground != GROUND_LIFT) {
        plan_line door = line_across(plan, area, door_runs_east(plan, storey, area));
        door.kind = LINE_DOOR;
        door.door = air->door;
        door.gap = air->shut_ceiling - air->shut_floor;
        door.top = INFINITY;
        weld(plan, storey, &door);
        return leaf_add_line(plan, storey, door, error);
    }
    if (first.ground == GROUND_ESCALATOR || !plane_is_level(&air->floor)) {
        plan_line flight = line_across(plan, area, first.way == EAST || first.way == WEST);
        flight.kind = LINE_FLIGHT;
        return leaf_add_line(plan, storey, flight, error);
    }
    return true;
}

// A box takes the tiles whose middles it comes within a quarter of a tile of.
static void mark_furniture(const asc_plan *plan, leaf *storey, const placed_box *box) {
    const asc_map *map = plan->map;
    const asc_vec2 half = {box->half.x + map->tile_size / 4, box->half.y + map->tile_size / 4};
    const asc_vec2 reach = {fabsf(box->axis.x) * half.x + fabsf(box->axis.y) * half.y,
                            fabsf(box->axis.y) * half.x + fabsf(box->axis.x) * half.y};
    const bounds around = {vec2_raise(vec2_subtract(box->centre, reach), 0),
                           vec2_raise(vec2_add(box->centre, reach), 0)};
    const region_walk tiles = regions_under(map, &around);
    for (int32_t y = tiles.south; y <= tiles.north; y++) {
        for (int32_t x = tiles.west; x <= tiles.east; x++) {
            const asc_vec2 own =
                asc_turn_back(vec2_subtract(tile_middle(plan, x, y), box->centre), box->axis);
            if (fabsf(own.x) <= half.x && fabsf(own.y) <= half.y) {
                leaf_spot(plan, storey, x, y)->has_furniture = true;
            }
        }
    }
}

bool asc_plan_add_fixtures(const asc_plan *plan, leaf *storey, asc_error *error) {
    const asc_map *map = plan->map;
    const float height = storey->extent.middle.z;
    for (int32_t index = 0; index < map->boxes.count; index++) {
        const placed_box *box = &map->boxes.items[index];
        if ((box->blocks & ASC_BLOCKS_BODIES) != 0 && box->bottom < height + CUT_METRES &&
            box->top > height + KERB_METRES) {
            mark_furniture(plan, storey, box);
        }
    }
    bool is_whole = true;
    for (int32_t index = 0; is_whole && index < map->panels.count; index++) {
        is_whole = add_panel(plan, storey, &map->panels.items[index], error);
    }
    for (int32_t index = 0; is_whole && index < map->regions.count; index++) {
        is_whole = add_region(plan, storey, &map->regions.items[index], error);
    }
    return is_whole;
}
