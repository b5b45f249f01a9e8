/** @file
 * Actors: everything in a simulation that has a place, from enemies and pickups to projectiles.
 *
 * An actor's id is not used again for a long time after its removal, so a stale id finds nothing.
 */
#ifndef ASCAST_ACTOR_H
#define ASCAST_ACTOR_H

#include <ascast/simulation.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Bits for asc_actor::flags. */
enum {
    ASC_ACTOR_SOLID = 1,     /**< It pushes other solid actors aside, and stops a closing door. */
    ASC_ACTOR_SHOOTABLE = 2, /**< Shots, projectiles and blasts of other teams hit it. */
    ASC_ACTOR_INVULNERABLE = 4, /**< Being hurt is reported, but takes no health. */
    ASC_ACTOR_FLYING = 8,       /**< It has no weight, and follows its wish up and down too. */
    ASC_ACTOR_FIXED = 16,       /**< Nothing moves it, and it need not fit where it is. */
    ASC_ACTOR_FEELING = 32,     /**< Each tick reports the solid actors that overlap it. */
    ASC_ACTOR_PROJECTILE = 64,  /**< Set by asc_simulation_launch(). */
    ASC_ACTOR_DEAD = 128,       /**< Set when it is killed, in place of solid and shootable. */
};

/** Plain data with no padding. The game may change any field of a live actor. */
typedef struct asc_actor {
    uint32_t size;          /**< sizeof this struct. */
    int32_t kind;           /**< The game's own; default 0. */
    int32_t team;           /**< From 0 to 31; default 0. Team mates do not hurt each other. */
    uint32_t flags;         /**< ASC_ACTOR bits; default solid and shootable. */
    int32_t health;         /**< Default 100. */
    float yaw;              /**< The way it faces. The library does not turn it. */
    float girth;            /**< Its radius to shots and other actors; default 0, the body's. */
    float mass;             /**< In kg: the lighter of two actors gives way more. Default 80. */
    asc_vec3 wish;          /**< The velocity that it strives for. */
    float grip;             /**< Share of a change of speed made per second, to 60; default 10. */
    asc_body body;          /**< Default asc_body_default(). */
    asc_vec3 last_position; /**< Before the last step. Set by the library. */
} asc_actor;

/** Fills in the defaults. */
ASC_API void asc_actor_init(asc_actor *actor, size_t size);

/** Adds a copy of an actor, with zeroed data, and returns its id.
 *
 * Fails with ASC_ERROR_ARGUMENT where its body does not fit, and ASC_ERROR_LIMIT when full.
 */
ASC_API asc_id asc_simulation_add_actor(asc_simulation *simulation, const asc_actor *actor,
                                        asc_error *error);

/** Adds a copy of an actor at each of the map's things of a kind, facing as the thing does.
 *
 * Kinds match in any ASCII letter case, and there may be none. A failure starts with the thing's
 * place in its level, and the actors added before it stay.
 */
ASC_API asc_status asc_simulation_add_things(asc_simulation *simulation, const char *kind,
                                             const asc_actor *actor, asc_error *error);

/** Removes an actor other than the player. It is safe within a loop over the actors. */
ASC_API void asc_simulation_remove_actor(asc_simulation *simulation, asc_id actor);

/** The actor after this one, the first for ASC_NONE, or ASC_NONE after the last. */
ASC_API asc_id asc_simulation_next_actor(const asc_simulation *simulation, asc_id actor);

/** An actor in place, or NULL if there is none such. Valid until it is removed. */
ASC_API asc_actor *asc_simulation_actor(asc_simulation *simulation, asc_id actor);

/** As asc_simulation_actor(), for reading. */
ASC_API const asc_actor *asc_simulation_read_actor(const asc_simulation *simulation, asc_id actor);

/** The game's own bytes for an actor, aligned for any type. They are hashed: leave no padding. */
ASC_API void *asc_simulation_data(asc_simulation *simulation, asc_id actor);

/** As asc_simulation_data(), for reading. */
ASC_API const void *asc_simulation_read_data(const asc_simulation *simulation, asc_id actor);

/** How many foes an actor has: the shootable actors of other teams, apart from projectiles. */
ASC_API int32_t asc_simulation_foe_count(const asc_simulation *simulation, asc_id actor);

/** The nearest foe that an actor has in sight, or ASC_NONE. It looks at every actor. */
ASC_API asc_id asc_simulation_nearest_foe(const asc_simulation *simulation, asc_id actor);

/** Whether nothing that blocks sight lies between an actor's head and another's middle or head.
 *
 * Which way they face does not matter, and other actors are not in the way.
 */
ASC_API bool asc_simulation_sees(const asc_simulation *simulation, asc_id actor, asc_id other);

/** Adds to an actor's velocity, the player's too. One that is not finite does nothing. */
ASC_API void asc_simulation_push(asc_simulation *simulation, asc_id actor, asc_vec3 velocity);

/** The middle of an actor's body. */
ASC_API asc_vec3 asc_actor_centre(const asc_actor *actor);

/** Where to draw an actor's feet, `blend` of the way through the last tick. */
ASC_API asc_vec3 asc_actor_position(const asc_actor *actor, float blend);

#ifdef __cplusplus
}
#endif

#endif
