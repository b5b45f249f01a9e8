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

void asc_fill_grid(asc_simulation *world, uint32_t flags) {
    const int32_t buckets = asc_grid_buckets(world->count.actors);
    for (int32_t i = 0; i < buckets; i++) {
        world->buckets[i] = ASC_NONE;
    }
    world->bucket_mask = (uint32_t)buckets - 1;
    world->entry_count = 0;
    world->first_stray = ASC_NONE;
    world->widest = 0;
    for (const actor_slot *slot = world->slots; slot != NULL; slot = slot_after(world, slot)) {
        if (!has_flag(slot, flags)) {
            continue;
        }
        const asc_vec2 centre = vec3_plan(slot->actor.body.position);
        const int32_t x = grid_square(centre.x), y = grid_square(centre.y);
        const float girth = girth_of(&slot->actor);
        int32_t *first = &world->first_stray;
        if (girth <= WIDEST_LISTED && !is_projectile(slot)) {
            first = &world->buckets[grid_bucket(world, x, y)];
            world->widest = glm_max(world->widest, girth);
        }
        world->entries[world->entry_count] =
            (grid_entry){centre, girth, slot_index(slot->id), *first, grid_cell(x, y)};
        *first = world->entry_count++;
    }
}
