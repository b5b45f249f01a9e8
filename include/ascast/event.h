/** @file
 * Events: what has happened in a simulation since its last step began, for rules, sound and
 * effects.
 */
#ifndef ASCAST_EVENT_H
#define ASCAST_EVENT_H

#include <ascast/simulation.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The kinds of event, with the fields that each fills. Ids that it leaves are ASC_NONE. */
enum {
    /** `other` hurt `actor` by `amount`, at `position`, along `direction`. */
    ASC_EVENT_HURT = 0,
    /** `other` killed `actor`, whose centre is `position`. It follows the hurt event. */
    ASC_EVENT_KILLED = 1,
    /** A shot by `other`, or its projectile `actor`, ended at `position` on what the ASC_HIT value
     * `subject` names. `direction` is the surface's normal. */
    ASC_EVENT_IMPACT = 2,
    /** A blast by `other`, from its projectile `actor` if any, at `position`, of radius `amount`.
     */
    ASC_EVENT_BLAST = 3,
    /** The feeling `actor`, whose centre is `position`, overlaps the solid `other`. */
    ASC_EVENT_TOUCH = 4,
    /** `actor` came down on a floor at `position`, at `amount` m/s. Steps do not count. */
    ASC_EVENT_LANDED = 5,
    /** `actor` went into water, whose surface is at `position`, at `amount` m/s. */
    ASC_EVENT_SPLASH = 6,
    /** The player's foot came down at `position`, at a pace of `amount` m/s. */
    ASC_EVENT_FOOTSTEP = 7,
    /** `actor` entered the trigger `subject`. */
    ASC_EVENT_ENTERED = 8,
    /** `actor` left the trigger `subject`, or was removed in it. */
    ASC_EVENT_LEFT = 9,
    /** The door `subject`, whose middle is `position`, set off for the openness `amount`. */
    ASC_EVENT_DOOR_STARTED = 10,
    /** The door `subject`, whose middle is `position`, arrived at the openness `amount`. */
    ASC_EVENT_DOOR_STOPPED = 11,
    /** This kind and all those above it are the game's own. */
    ASC_EVENT_GAME = 256,
};

/** One thing that happened. Its layout is frozen. */
typedef struct asc_event {
    int32_t kind;       /**< An ASC_EVENT value. */
    asc_id actor;       /**< Whom it happened to. It may be gone by now. */
    int32_t actor_kind; /**< That actor's kind, or ASC_NONE. */
    asc_id other;       /**< Who did it. */
    int32_t other_kind; /**< That actor's kind, or ASC_NONE. */
    int32_t subject;    /**< As the kind of event says. */
    float amount;       /**< As the kind of event says. */
    asc_vec3 position;  /**< Where. */
    asc_vec3 direction; /**< A unit vector, or zero. */
} asc_event;

/** An event, counting from 0, or NULL past the last. It stays valid until the next step.
 *
 * Calls that add events put them at the end, so a loop that reacts to events sees those too.
 */
ASC_API const asc_event *asc_simulation_event(const asc_simulation *simulation, int32_t index);

/** Adds an event of the game's own, and fills in the kinds of its actors. */
ASC_API void asc_simulation_post(asc_simulation *simulation, const asc_event *event);

#ifdef __cplusplus
}
#endif

#endif
