/** @file
 * The sprites of entities on a 2D stage, and their animations.
 *
 * A cell of art is laid as by asc_cells_put(), so it may let the colour behind it through. The
 * stage does not copy art, which must outlive whatever uses it. <ascast/stage.h> gives the units,
 * and the rules for ids and pointers.
 */
#ifndef ASCAST_ANIMATION_H
#define ASCAST_ANIMATION_H

#include <ascast/entity.h>

#ifdef __cplusplus
extern "C" {
#endif

/** For asc_entity_sprite::repeat: it goes on for ever, both ways. */
enum { ASC_REPEAT_ENDLESS = -1 };

/** Bits for asc_stage_play(). */
enum {
    ASC_PLAY_ONCE = 0,     /**< From the first frame; it stays on the last. */
    ASC_PLAY_LOOP = 1,     /**< Round and round. */
    ASC_PLAY_CARRY_ON = 2, /**< From the sprite's present frame, and the time spent on it. */
    ASC_PLAY_RESTART = 4,  /**< Even if the sprite is playing it already. */
};

/** A picture that an entity carries. Fields start at 0 unless they say otherwise. */
typedef struct asc_entity_sprite {
    const asc_art *art; /**< NULL shows nothing. An animation sets it, and `frame`. */
    int32_t frame;      /**< One that the art lacks shows nothing. */
    asc_vec2 offset;    /**< Of its top left corner from the entity's. */
    /** The columns and rows of a block that its art tiles. 0 is the art's own size, and
     * ASC_REPEAT_ENDLESS has no end.
     */
    asc_vec2 repeat;
    asc_colour tint; /**< Laid over its colours, by its alpha. */
    float opacity;   /**< From 0 to 1, the default. */
    bool is_flipped; /**< Mirrored where it is, glyphs and all: `/` becomes `\`. */
    bool is_hidden;  /**< It is not drawn, but its animation goes on. */
} asc_entity_sprite;

/** Gives an entity a sprite over those that it has, and returns its id. `art` may be NULL. */
ASC_API asc_id asc_stage_add_sprite(asc_stage *stage, asc_id entity, const asc_art *art,
                                    asc_vec2 offset, asc_error *error);

/** Takes a sprite from its entity. */
ASC_API void asc_stage_remove_sprite(asc_stage *stage, asc_id sprite);

/** A sprite to read or change, or NULL if there is none such. */
ASC_API asc_entity_sprite *asc_stage_sprite(asc_stage *stage, asc_id sprite);

/** Adds an animation of all the frames of `art`, for any number of sprites, and returns its id.
 *
 * `delays` has the seconds, each at least 0.001, that the first `count` frames show for. The frames
 * after those take the last, so one delay gives an even pace.
 */
ASC_API asc_id asc_stage_add_animation(asc_stage *stage, const asc_art *art, const float *delays,
                                       int32_t count, asc_error *error);

/** Has a sprite play an animation, as the ASC_PLAY bits of `how` say.
 *
 * If it is playing that one already it goes on, so this may be called every tick.
 */
ASC_API void asc_stage_play(asc_stage *stage, asc_id sprite, asc_id animation, uint32_t how);

/** Cancels a sprite's animation, and leaves it on its present frame. */
ASC_API void asc_stage_stop(asc_stage *stage, asc_id sprite);

/** The animation that a sprite is playing, or ASC_NONE once that has ended or been stopped. */
ASC_API asc_id asc_stage_current_animation(const asc_stage *stage, asc_id sprite);

#ifdef __cplusplus
}
#endif

#endif
