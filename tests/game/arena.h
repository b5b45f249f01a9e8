// A small level for testing the rules in. Any failure fails the test.
//
//   y 24 +---------------+--+---------------------+      The hall is 9 m high. The annexe is
//        |               |  |   deck at z 4.5     |      behind the shut door "gate".
//        |    annexe     |##+------+--------------+ 18   The ramp climbs north to the deck.
//        |               |##|      |
//     12 |               gate      |ramp   hall
//        |               |##| spawn
//      0 +---------------+--+---------------------+
//        0              15  16                    46
#ifndef TESTS_GAME_ARENA_H
#define TESTS_GAME_ARENA_H

#include "rules/run.h"

enum { SECOND = ASC_TICKS_PER_SECOND };

#define DECK_HEIGHT 4.5F

extern run *played;

// Loads the level with more statements, and returns false with the cause if it is refused.
bool arena_load(const char *statements, asc_error *error);

// Starts a run on normal in it. The player stands at 20,12 and faces east.
void arena_start(const char *statements);
void arena_restart(const setup *chosen);
void arena_end(void);

void arena_go(float x, float y, float z, float yaw_degrees);
void arena_look_at(asc_vec3 point);

// Lets ticks pass with buttons held, moving forward and right, and counts the events.
void arena_move(uint32_t buttons, float forward, float right, int ticks);
void arena_hold(uint32_t buttons, int ticks);
void arena_wait(int ticks);
void arena_tap(uint32_t buttons);

// Waits until one more event of a kind has come, which must be within `most_ticks`.
void arena_await(int kind, int most_ticks);

// How many events of a kind there have been in this run.
int arena_events(int kind);

// The first actor of a kind, or ASC_NONE; and the same actor, which must exist, and its mind.
asc_id arena_find(actor_kind kind);
asc_actor *arena_actor(actor_kind kind);
const mind *arena_mind(actor_kind kind);
int arena_count(actor_kind kind);

// Of the door called "gate".
float arena_gate_openness(void);

void arena_hurt(asc_id actor, int damage);

#endif
