/** @file
 * Entities on a 2D stage: boxes that carry sprites, move, collide and overlap.
 *
 * <ascast/stage.h> gives the units, and the rules for ids and pointers.
 */
#ifndef ASCAST_ENTITY_H
#define ASCAST_ENTITY_H

#include <ascast/art.h>
#include <ascast/stage.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How an entity meets others. */
enum {
    ASC_ENTITY_SCENERY = 0, /**< It meets nothing. */
    ASC_ENTITY_SOLID = 1, /**< It stops movers. Nothing stops it, and it pushes and carries them. */
    ASC_ENTITY_LEDGE = 2, /**< A solid from above alone: movers jump up through it. */
    ASC_ENTITY_MOVER = 3, /**< It slides along solids, and overlaps movers and sensors. */
    ASC_ENTITY_SENSOR = 4, /**< Nothing stops it, and it overlaps all but scenery. */
};

/** Bits for the sides of an entity's box. */
enum {
    ASC_SIDE_LEFT = 1,   /**< Towards less x. */
    ASC_SIDE_RIGHT = 2,  /**< Towards more x. */
    ASC_SIDE_TOP = 4,    /**< Its head. */
    ASC_SIDE_BOTTOM = 8, /**< Its feet. */
    ASC_SIDE_INSIDE = 16 /**< No side: the boxes overlapped at some moment of the step. */
};

/** Something on the stage. Fields start at 0 unless they say otherwise. */
typedef struct asc_entity {
    int32_t kind;          /**< An ASC_ENTITY value. */
    asc_id layer;          /**< Where it is drawn, over older entities. Collisions ignore it. */
    asc_vec2 position;     /**< Its box's top left corner. Setting it jumps there, with no sweep. */
    asc_vec2 extent;       /**< Its box's size, at first its art's. It collides as at least 1/8. */
    asc_vec2 velocity;     /**< Cells a second, on top of that of the ground that it stands on. */
    asc_vec2 acceleration; /**< Added to the velocity each second: gravity. */
    asc_vec2 drag;         /**< Per second: its speed settles at `acceleration / drag`. */
    float bounce;          /**< The share of a mover's speed that a solid gives back, to 1. */
    uint32_t groups;       /**< Bits for what it is; default 1. */
    uint32_t meets;        /**< The groups that stop it or give it contacts; default all. */
    float lifetime;        /**< Unless 0, the seconds left until a step removes it. */
    int32_t tag;           /**< The game's own. */
    void *user;            /**< The game's own. */
    bool is_flipped;       /**< Its sprites are mirrored, with their places, about its middle. */
    bool is_hidden;        /**< It is not drawn, but still collides. */
    asc_id id;             /**< Read only: its own. */
    asc_id sprite;         /**< Read only: its oldest sprite, or ASC_NONE. */
    uint32_t touching;     /**< Read only: the ASC_SIDE bits of its contacts in the last step. */
    asc_id ground;         /**< Read only: what its feet met in the last step, or ASC_NONE. */
} asc_entity;

/** A meeting, as one of the two entities had it. Its layout is frozen. */
typedef struct asc_contact {
    asc_id entity; /**< A mover or a sensor. */
    asc_id other;  /**< What it met. */
    uint32_t side; /**< The ASC_SIDE of `entity` that met it. */
} asc_contact;

/** Adds an entity of an ASC_ENTITY kind to the main layer, and returns its id.
 *
 * With `art`, which must outlive it, it has one sprite and a box of that size. With NULL it has no
 * sprite, and a box of one cell.
 */
ASC_API asc_id asc_stage_add_entity(asc_stage *stage, int32_t kind, const asc_art *art,
                                    asc_vec2 position, asc_error *error);

/** Removes an entity with its sprites and impulses. */
ASC_API void asc_stage_remove_entity(asc_stage *stage, asc_id entity);

/** An entity to read or change, or NULL if there is none such. */
ASC_API asc_entity *asc_stage_entity(asc_stage *stage, asc_id entity);

/** The first entity for ASC_NONE, or the one after `entity`, which may have just been removed.
 *
 * After the last it gives ASC_NONE. The order is repeatable, but is not that of their adding.
 */
ASC_API asc_id asc_stage_next_entity(const asc_stage *stage, asc_id entity);

/** The newest entity in any of `groups` whose box holds a point, or ASC_NONE. It looks at each. */
ASC_API asc_id asc_stage_entity_at(const asc_stage *stage, asc_vec2 point, uint32_t groups);

/** Schedules an impulse: after `delay`, `velocity` is added to the entity's, evenly over `seconds`.
 *
 * With 0 seconds it comes all at once, at the start of the step in which it is due. Returns an id
 * for asc_stage_cancel().
 */
ASC_API asc_id asc_stage_push(asc_stage *stage, asc_id entity, asc_vec2 velocity, float delay,
                              float seconds, asc_error *error);

/** A contact of the last step, from index 0; then NULL. It is valid until the next step.
 *
 * Movement is swept, so no speed takes an entity through another unnoticed. Either entity may have
 * been removed since. A mover that is already inside a solid is not stopped by it.
 */
ASC_API const asc_contact *asc_stage_contact(const asc_stage *stage, int32_t index);

#ifdef __cplusplus
}
#endif

#endif
