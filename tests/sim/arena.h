// A simulation in a yard, for the tests of actors, combat and machinery. Any failure fails the
// test.
#ifndef TESTS_SIM_ARENA_H
#define TESTS_SIM_ARENA_H

#include "support/yard.h"

#include <ascast/combat.h>
#include <ascast/event.h>
#include <ascast/machinery.h>
#include <ascast/vector.h>

enum { ARENA_SIDE = 30, ARENA_DATA = 12, FOE_TEAM = 1, FOE_KIND = 7 };

typedef struct arena {
    asc_map *map;
    asc_simulation *world;
    asc_command command; // for every step
} arena;

asc_simulation_options arena_options(void);

// Builds a map, or a bare yard for NULL, and starts in it with the player at 1, 1.
arena arena_open(asc_map *map);
void arena_close(arena *place);

// A default actor of the foes' team and kind.
asc_actor arena_foe(float x, float y, float z);
asc_id arena_add(arena *place, asc_actor actor);
asc_actor *arena_actor(arena *place, asc_id id);
void arena_put_player(arena *place, float x, float y, float z);

void arena_run(arena *place, int32_t ticks);

// Steps until there is an event of a kind, which must come within `most_ticks`. `ticks` may be
// NULL.
asc_event arena_await(arena *place, int32_t kind, int32_t most_ticks, int32_t *ticks);

// Among the events since the last step began. The first must be there.
int32_t arena_count(const arena *place, int32_t kind);
asc_event arena_first(const arena *place, int32_t kind);

#endif
