#include "rules/venue.h"

#include "rules/modes.h"
#include "rules/vetting.h"

// Every part at once, with their projectiles and drops.
enum { MOST_ACTORS = STORY_MAX_PARTS + 512 };

static bool make_parts(run *played, asc_error *error) {
    asc_simulation_options simulation;
    asc_simulation_options_init(&simulation, sizeof simulation);
    simulation.max_actors = MOST_ACTORS;
    simulation.max_triggers = played->story.part_count;
    simulation.data_size = sizeof(mind);
    asc_navigator_options navigator;
    asc_navigator_options_init(&navigator, sizeof navigator);
    navigator.height = kinds[KIND_GUARD].height;
    navigator.max_drop = 1;
    navigator.speed = 1.3F; // a stroll, so that no route goes the wrong way up an escalator
    played->simulation = asc_simulation_create(played->map, &simulation, error);
    played->navigator =
        played->simulation != NULL ? asc_navigator_create(played->map, &navigator, error) : NULL;
    return played->navigator != NULL;
}

void venue_close(run *played) {
    asc_navigator_destroy(played->navigator);
    asc_simulation_destroy(played->simulation);
    if (played->map != played->level) {
        asc_map_destroy(played->map);
    }
    played->navigator = NULL;
    played->simulation = NULL;
    played->map = NULL;
}

static uint64_t key_for(const run *played, const setup *chosen, int32_t depth) {
    const uint32_t recipe[] = {chosen->mode, chosen->seed, chosen->difficulty, (uint32_t)depth};
    const size_t size = modes[chosen->mode].is_endless ? sizeof recipe : sizeof *recipe;
    return played->level != NULL ? 0 : asc_hash(0, recipe, size);
}

bool venue_open(run *played, const setup *chosen, int32_t depth, asc_error *error) {
    const uint64_t key = key_for(played, chosen, depth);
    if (played->map != NULL && played->map_key == key) {
        return true;
    }
    venue_close(played);
    played->map_key = key;
    played->map_count++;
    played->map = played->level != NULL ? played->level
                                        : rules_of[chosen->mode].make_map(chosen, depth, error);
    if (played->map == NULL || !story_read(&played->story, played->map, error) ||
        !vet_story(played, error) || !make_parts(played, error)) {
        venue_close(played);
        return false;
    }
    return true;
}
