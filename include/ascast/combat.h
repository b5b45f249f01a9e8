/** @file
 * Combat: hitscan shots, projectiles, blasts and damage. Each reports what it does as events.
 *
 * Nothing here passes through what stops ASC_BLOCKS_SHOTS. An attack passes through its attacker's
 * team mates; with no attacker it hits every team.
 */
#ifndef ASCAST_COMBAT_H
#define ASCAST_COMBAT_H

#include <ascast/actor.h>
#include <ascast/trace.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What an attack does to those it hits. Its layout is frozen. */
typedef struct asc_attack {
    asc_id attacker; /**< Or ASC_NONE. An unknown id counts as that. */
    int32_t damage;  /**< Health taken, 0 or more. */
    float push;      /**< The speed, in m/s, that it adds to a target of 80 kg. */
} asc_attack;

/** Something thrown or fired, which flies until it hits. */
typedef struct asc_projectile {
    uint32_t size;        /**< sizeof this struct. */
    int32_t kind;         /**< Its actor's. */
    asc_vec3 centre;      /**< Where it starts. */
    asc_vec3 velocity;    /**< In m/s. */
    float radius;         /**< To actors and shots, not the map; 0.05 to 8, default 0.1. */
    float gravity;        /**< In m/s²; default 0. */
    float lifetime;       /**< Seconds until it bursts in the air; default 10. */
    int32_t health;       /**< Above 0, it can be shot down, and then blasts for the shooter. */
    asc_attack hit;       /**< On an actor that it strikes; default no attacker and no damage. */
    float blast_radius;   /**< Default 0, no blast. */
    int32_t blast_damage; /**< At the centre of the blast, which pushes as `hit` does. */
} asc_projectile;

/** Hurts an actor that is not dead, and pushes it along `direction`. At no health, it is killed.
 *
 * The attacker's team mates are spared. A killed actor stays until the game removes it, and keeps
 * its wish. Fails with ASC_ERROR_ARGUMENT if there is no such actor.
 */
ASC_API asc_status asc_simulation_hurt(asc_simulation *simulation, asc_id actor,
                                       const asc_attack *attack, asc_vec3 direction,
                                       asc_error *error);

/** Finds the first surface or actor that an attack by `attacker` would meet, and harms nothing.
 *
 * For ASC_HIT_BODY, `hit->body` is the actor's id.
 */
ASC_API asc_status asc_simulation_trace(const asc_simulation *simulation, asc_id attacker,
                                        asc_vec3 from, asc_vec3 direction, float range,
                                        asc_hit *hit, asc_error *error);

/** Fires a hitscan shot: a trace that hurts the actor it meets. `hit` may be NULL. */
ASC_API asc_status asc_simulation_shoot(asc_simulation *simulation, const asc_attack *attack,
                                        asc_vec3 from, asc_vec3 direction, float range,
                                        asc_hit *hit, asc_error *error);

/** Hurts every actor within `radius` that nothing shelters, less with distance from its surface.
 *
 * It spares the attacker's team mates, but not the attacker, who takes half.
 */
ASC_API asc_status asc_simulation_blast(asc_simulation *simulation, const asc_attack *attack,
                                        asc_vec3 centre, float radius, asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_projectile_init(asc_projectile *projectile, size_t size);

/** Adds a projectile as an actor of its attacker's team, and returns its id.
 *
 * It flies from the next step on, and removes itself. Inside a solid it bursts in that step, where
 * it is. Fails with ASC_ERROR_LIMIT when the simulation is full.
 */
ASC_API asc_id asc_simulation_launch(asc_simulation *simulation, const asc_projectile *projectile,
                                     asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
