#include "sim/grid.h"

// An actor of more girth than this is a stray, so that it does not widen every search.
#define WIDEST_LISTED (GRID_SQUARE / 2)

int32_t asc_grid_buckets(int32_t actors) {
    int32_t count = 1;
    while (count < 2 * actors) {
        count *= 2;
    }
    return count;
}

// Lists the actors in the order of their slots, and counts those of each bucket.
static int32_t list_actors(asc_simulation *world, uint32_t flags) {
    int32_t count = 0;
    for (const actor_slot *slot = world->slots; slot != NULL; slot = slot_after(world, slot)) {
        if (!has_flag(slot, flags)) {
            continue;
        }
        const asc_vec2 centre = vec3_plan(slot->actor.body.position);
        const int32_t x = grid_square(centre.x), y = grid_square(centre.y);
        const float girth = girth_of(&slot->actor);
        uint32_t bucket = world->bucket_mask + 1;
        if (girth <= WIDEST_LISTED && !is_projectile(slot)) {
            bucket = grid_bucket(world, x, y);
            world->widest = glm_max(world->widest, girth);
        }
        world->unsorted[count++] =
            (grid_entry){centre, girth, slot_index(slot->id), bucket, grid_cell(x, y)};
        world->buckets[bucket]++;
    }
    return count;
}

void asc_fill_grid(asc_simulation *world, uint32_t flags) {
    const int32_t buckets = asc_grid_buckets(world->count.actors);
    int32_t *starts = world->buckets;
    memset(starts, 0, (size_t)(buckets + STRAY_BOUNDS) * sizeof *starts);
    world->bucket_mask = (uint32_t)buckets - 1;
    world->widest = 0;
    const int32_t count = list_actors(world, flags);
    // Each bucket's count becomes its end, and it is filled backwards from there.
    for (int32_t i = 0, sum = 0; i < buckets + STRAY_BOUNDS; i++) {
        sum += starts[i];
        starts[i] = sum;
    }
    for (int32_t i = 0; i < count; i++) {
        world->entries[--starts[world->unsorted[i].bucket]] = world->unsorted[i];
    }
}
