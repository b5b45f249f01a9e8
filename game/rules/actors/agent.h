// An actor of the game with its mind: how one is made, and what all do alike.
#ifndef MALL_RULES_ACTORS_AGENT_H
#define MALL_RULES_ACTORS_AGENT_H

#include "rules/model/queries.h"

enum { TEAM_PLAYER, TEAM_MACHINES, TEAM_SHOPPERS };

typedef struct agent {
    run *played;
    asc_id id;
    asc_actor *actor; // NULL if there is none such
    mind *mind;
} agent;

agent agent_of(run *played, asc_id id);

// The actor of a family after `previous`, or the first for ASC_NONE. After the last it has no
// actor.
agent agent_after(run *played, family wanted, asc_id previous);

// An actor of any kind but a projectile, with its feet at `position`, ready to be added.
asc_actor agent_model(actor_kind kind, asc_vec3 position, float yaw);

// Adds such an actor, idle and from no part. After a failure the result has no actor.
agent agent_add(run *played, actor_kind kind, asc_vec3 position, float yaw, asc_error *error);

// Has a machine that was just added take shape, with a moment's warning.
void agent_materialise(const agent *self);

// Starts a mood that lasts for `seconds`, or until further notice for 0.
void agent_set_mood(const agent *self, mood next, float seconds);

bool agent_mood_is_over(const agent *self);

// Whether this is the one tick in `period` for something costly. Actors take turns.
bool agent_has_turn(const agent *self, int32_t period);

// Turns a little way towards a direction; a zero one leaves it as it is.
void agent_face(const agent *self, asc_vec3 direction);

// Whether nothing that stops `blocks` lies between its centre and the player's eye or centre.
bool agent_reaches_player(const agent *self, uint32_t blocks);

// Whether it can hear a noise that carries for `loudness` metres in the open.
bool agent_hears(const agent *self, asc_vec3 source, float loudness);

// The level part of the way from one point to another.
asc_vec3 level_offset(asc_vec3 from, asc_vec3 to);

#endif
