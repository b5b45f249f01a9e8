#include "arena.h"

#include "support/level_text.h"

#include <check.h>
#include <stdio.h>
#include <string.h>

static const char plan[] = "ascast 1\n"
                           "door gate travel=0,0,3\n"
                           "area at=0,0 size=15,24 height=4\n"
                           "area at=16,0 size=30,24 height=9\n"
                           "area at=15,11 size=1,2 raise=0.01 height=0.01 door=gate\n"
                           "area at=16,18 size=30,6 height=4\n"
                           "area at=16,18@4.5 size=30,6 height=4.5\n"
                           "area at=43,6 size=3,12 height=9 rise=4.5 towards=north\n"
                           "mark spawn at=20,12\n";

run *played;
static asc_map *map;
static asc_vec2 look;
static int event_counts[2 * ASC_EVENT_GAME];

bool arena_load(const char *statements, asc_error *error) {
    char text[4096];
    snprintf(text, sizeof text, "%s%s\n", plan, statements);
    arena_end();
    map = map_of(text);
    played = run_create(map, error);
    return played != NULL;
}

void arena_restart(const setup *chosen) {
    asc_error error;
    ck_assert_msg(run_begin(played, chosen, NULL, &error), "%s", error.message);
    look = (asc_vec2){0, 0};
    memset(event_counts, 0, sizeof event_counts);
}

void arena_start(const char *statements) {
    asc_error error;
    ck_assert_msg(arena_load(statements, &error), "%s", error.message);
    arena_restart(&(setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
}

void arena_end(void) {
    run_destroy(played);
    asc_map_destroy(map);
    played = NULL;
    map = NULL;
}

void arena_go(float x, float y, float z, float yaw_degrees) {
    look = (asc_vec2){yaw_degrees * 3.14159265F / 180, 0};
    ck_assert_int_eq(asc_controller_teleport(asc_simulation_player(played->simulation), map,
                                             (asc_vec3){x, y, z}, look.x, NULL),
                     ASC_OK);
}

void arena_look_at(asc_vec3 point) {
    const asc_vec3 way = asc_vec3_subtract(point, asc_simulation_player(played->simulation)->eye);
    look = (asc_vec2){asc_yaw_of(way), asc_pitch_of(way)};
}

void arena_move(uint32_t buttons, float forward, float right, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        asc_error error;
        if (!run_tick(played, &(asc_command){buttons, forward, right, look.x, look.y}, &error)) {
            ck_abort_msg("%s", error.message);
        }
        for (int index = 0; asc_simulation_event(played->simulation, index) != NULL; index++) {
            event_counts[asc_simulation_event(played->simulation, index)->kind]++;
        }
    }
}

void arena_hold(uint32_t buttons, int ticks) {
    arena_move(buttons, 0, 0, ticks);
}

void arena_wait(int ticks) {
    arena_hold(0, ticks);
}

void arena_tap(uint32_t buttons) {
    arena_hold(buttons, 1);
    arena_wait(1);
}

void arena_await(int kind, int most_ticks) {
    const int before = event_counts[kind];
    for (int tick = 0; tick < most_ticks && event_counts[kind] == before; tick++) {
        arena_wait(1);
    }
    ck_assert_msg(event_counts[kind] > before, "no event %d in %d ticks", kind, most_ticks);
}

int arena_events(int kind) {
    return event_counts[kind];
}

asc_id arena_find(actor_kind kind) {
    asc_id id = ASC_PLAYER;
    while (id != ASC_NONE && asc_simulation_actor(played->simulation, id)->kind != (int)kind) {
        id = asc_simulation_next_actor(played->simulation, id);
    }
    return id;
}

asc_actor *arena_actor(actor_kind kind) {
    ck_assert_msg(arena_find(kind) != ASC_NONE, "there is no %s", kinds[kind].name);
    return asc_simulation_actor(played->simulation, arena_find(kind));
}

const mind *arena_mind(actor_kind kind) {
    ck_assert_msg(arena_find(kind) != ASC_NONE, "there is no %s", kinds[kind].name);
    return run_mind(played, arena_find(kind));
}

int arena_count(actor_kind kind) {
    int count = 0;
    for (asc_id id = ASC_PLAYER; id != ASC_NONE;
         id = asc_simulation_next_actor(played->simulation, id)) {
        count += asc_simulation_actor(played->simulation, id)->kind == (int)kind;
    }
    return count;
}

// The rules react to the events of a tick, so the blow comes from a projectile that is already
// there.
void arena_hurt(asc_id actor, int damage) {
    const asc_actor *victim = asc_simulation_actor(played->simulation, actor);
    asc_projectile blow;
    asc_projectile_init(&blow, sizeof blow);
    blow.kind = KIND_BOLT;
    blow.centre = asc_actor_centre(victim);
    blow.velocity.z = 1;
    blow.hit = (asc_attack){actor == ASC_PLAYER ? ASC_NONE : ASC_PLAYER, damage, 0};
    ck_assert_int_ne(asc_simulation_launch(played->simulation, &blow, NULL), ASC_NONE);
    arena_wait(1);
}

float arena_gate_openness(void) {
    return asc_map_door(played->map, asc_map_find_door(played->map, "gate"))->openness;
}
