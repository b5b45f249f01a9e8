// Keeps plots in a hash table, and grows each new one as far as the floor is open.
#include "world/navigation/ground.h"

#include "base/error.h"
#include "world/map.h"
#include "world/movement/open_floor.h"
#include "world/navigation/lattice.h"

#include <math.h>

enum { FIRST_SLOT_COUNT = 1024 };

static float lift_rise(const asc_map *map, asc_id lift) {
    return lift != ASC_NONE ? map->doors.items[lift].openness * map->doors.items[lift].travel.z : 0;
}

float asc_plot_height(const ground *covered, const plot *place) {
    return place->z + lift_rise(covered->who.map, place->lift);
}

static int32_t first_of_square(int32_t index, int32_t level) {
    return index & -(1 << level);
}

static uint32_t first_slot(const ground *covered, int32_t x, int32_t y) {
    return point_hash(x, y) & (uint32_t)(covered->slot_count - 1);
}

static uint32_t next_slot(const ground *covered, uint32_t slot) {
    return (slot + 1) & (uint32_t)(covered->slot_count - 1);
}

// Two places to stand at one point are a body's height apart, so anything nearer is the same.
const plot *asc_ground_find(const ground *covered, int32_t x, int32_t y, float z) {
    for (int32_t level = 0; covered->slots != NULL && level <= covered->top_level; level++) {
        const int32_t west = first_of_square(x, level), south = first_of_square(y, level);
        for (uint32_t slot = first_slot(covered, west, south); covered->slots[slot] != 0;
             slot = next_slot(covered, slot)) {
            const plot *held = &covered->plots.items[covered->slots[slot] - 1];
            if (held->x == west && held->y == south && held->level == level &&
                fabsf(asc_plot_height(covered, held) - z) < covered->who.body.height / 2) {
                return held;
            }
        }
    }
    return NULL;
}

static void enter(ground *covered, int32_t index) {
    const plot *place = &covered->plots.items[index];
    uint32_t slot = first_slot(covered, place->x, place->y);
    while (covered->slots[slot] != 0) {
        slot = next_slot(covered, slot);
    }
    covered->slots[slot] = index + 1;
}

static bool grow_slots(ground *covered, asc_error *error) {
    const int32_t count = covered->slot_count > 0 ? 2 * covered->slot_count : FIRST_SLOT_COUNT;
    int32_t *slots = asc_allocate(&covered->allocator, (size_t)count, sizeof *slots, error);
    if (slots == NULL) {
        return false;
    }
    asc_release(&covered->allocator, covered->slots);
    covered->slots = slots;
    covered->slot_count = count;
    for (int32_t index = 0; index < covered->plots.count; index++) {
        enter(covered, index);
    }
    return true;
}

// Whether the floor is open under a square, and as far as the ring of points around it.
static bool is_open(const ground *covered, const plot *square) {
    const int32_t side = 1 << square->level;
    const asc_body *body = &covered->who.body;
    const bounds around = swept_box(ground_point(covered, square->x - 1, square->y - 1),
                                    ground_point(covered, square->x + side, square->y + side),
                                    square->z, body->radius + SKIN, body->height);
    return asc_is_open_ground(covered->who.map, &around);
}

static plot widen(const ground *covered, plot place) {
    for (;;) {
        const int32_t level = place.level + 1;
        const plot wider = {first_of_square(place.x, level), first_of_square(place.y, level),
                            place.z, ASC_NONE, level};
        if (!is_open(covered, &wider)) {
            return place;
        }
        place = wider;
    }
}

asc_status asc_ground_add(ground *covered, int32_t x, int32_t y, const leg *arrival,
                          asc_error *error) {
    if (covered->plots.count == covered->max_plots) {
        return asc_fail(error, ASC_ERROR_LIMIT, "the search needs more than %d points",
                        (int)covered->max_plots);
    }
    if ((covered->plots.count >= covered->slot_count / 2 && !grow_slots(covered, error)) ||
        !ASC_RESERVE(&covered->allocator, covered->plots, 1, error)) {
        return ASC_ERROR_MEMORY;
    }
    plot place = {x, y, arrival->end.z - lift_rise(covered->who.map, arrival->lift), arrival->lift,
                  0};
    if (place.lift == ASC_NONE) {
        place = widen(covered, place);
    }
    covered->top_level = place.level > covered->top_level ? place.level : covered->top_level;
    covered->plots.items[covered->plots.count] = place;
    enter(covered, covered->plots.count++);
    return ASC_OK;
}

static gap gap_at(const ground *covered, const plot *place, float radius, float rise) {
    const disc probe = {.centre = ground_point(covered, place->x, place->y),
                        .radius = radius,
                        .reach = asc_plot_height(covered, place) + rise,
                        .head = -INFINITY};
    return asc_find_gap(covered->who.map, &probe);
}

door_set asc_doors_by_plot(const ground *covered, const plot *place) {
    const asc_body *body = &covered->who.body;
    return gap_at(covered, place, 2 * (body->radius + covered->spacing), body->step_height).doors;
}

bool asc_plot_has_room(const ground *covered, const plot *place) {
    const float z = asc_plot_height(covered, place);
    const gap room = gap_at(covered, place, covered->who.body.radius, 0);
    return fabsf(room.floor - z) <= SKIN && gap_holds(&room, z, covered->who.body.height);
}

void asc_ground_free(ground *covered) {
    asc_release(&covered->allocator, covered->plots.items);
    asc_release(&covered->allocator, covered->slots);
}
