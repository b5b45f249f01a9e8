/** @file
 * The weapon in hand: animated text art at the bottom of the screen that kicks, bobs and sways.
 *
 * It is drawn one cell of art to one cell of the buffer, so give it a layer with a fixed number of
 * rows. A terminal has its own grid: for that, see asc_hand_add_size().
 *
 * Columns count to the right of the buffer's middle, and rows down from its bottom edge: a part
 * whose top is 12 rows up has row -12.
 */
#ifndef ASCAST_HAND_H
#define ASCAST_HAND_H

#include <ascast/art.h>
#include <ascast/controller.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on a weapon. */
enum {
    ASC_WEAPON_MAX_PARTS = 6,  /**< Pieces of art. */
    ASC_WEAPON_MAX_SIZES = 4,  /**< Grids that it is drawn for. */
    ASC_WEAPON_MAX_STEPS = 63, /**< Characters in a sequence. */
    ASC_HAND_MAX_LIFT = 1, /**< Rows that it may rise: let the art hang as far off the screen. */
};

/** A set of weapons, with the motion of the one that is held. */
typedef struct asc_hand asc_hand;

/** One piece of a weapon. Its layout is frozen.
 *
 * A sequence has a character for each step: a digit for that frame, or `-` for nothing.
 */
typedef struct asc_weapon_part {
    const asc_art *art;  /**< Its frames. NULL ends the parts. */
    int32_t column, row; /**< Of its top left cell. */
    const char *idle;    /**< A sequence that loops; NULL is "0". */
    const char *firing;  /**< A sequence that plays once for each shot; NULL is none. */
    float glow;          /**< From 0, lit by the scene, to 1, at full colour in any light. */
    bool is_flash;       /**< It fades with asc_hand_look::flash. */
} asc_weapon_part;

/** A weapon's art and feel. */
typedef struct asc_weapon {
    uint32_t size;     /**< sizeof this struct. */
    int32_t rows;      /**< Of the grid that it is drawn for; default 0, which suits any. */
    float idle_rate;   /**< Steps a second; default 4. */
    float firing_rate; /**< Steps a second; default 20. */
    asc_vec2 muzzle;   /**< The column and row that shots leave from. */
    asc_vec2 kick;     /**< About how many columns and rows a shot throws it. */
    asc_colour flash;  /**< The light that a shot throws on it; default none. */
    asc_weapon_part parts[ASC_WEAPON_MAX_PARTS]; /**< From back to front. */
} asc_weapon;

/** How to draw a hand in one frame. */
typedef struct asc_hand_look {
    uint32_t size;  /**< sizeof this struct. */
    float blend;    /**< How far through the last step, from 0 to 1; default 1. */
    asc_vec3 light; /**< As from asc_map_light_at(); default 1. It is never drawn quite dark. */
    float bob;      /**< Scales bob and sway, from 0 to 1; default 1. */
    float flash;    /**< Scales the muzzle flash, from 0 to 1; default 1. */
} asc_hand_look;

/** Makes an empty hand. Free it with asc_hand_destroy(). */
ASC_API asc_hand *asc_hand_create(const asc_allocator *allocator, asc_error *error);

/** Frees a hand. NULL is allowed. */
ASC_API void asc_hand_destroy(asc_hand *hand);

/** Fills in the defaults. */
ASC_API void asc_weapon_init(asc_weapon *weapon, size_t size);

/** Adds a weapon and returns its id. The hand copies the art and the sequences. */
ASC_API asc_id asc_hand_add_weapon(asc_hand *hand, const asc_weapon *weapon, asc_error *error);

/** Gives a weapon art for another size of grid. Each must name its grid, in asc_weapon::rows.
 *
 * A buffer shows the largest size that is drawn for at most a quarter more rows than it has, or
 * failing that the smallest, reduced. On a narrow buffer, the weapon moves towards the middle. Its
 * `kick` and `flash` stay those of the first size, and its motion is in proportion.
 */
ASC_API asc_status asc_hand_add_size(asc_hand *hand, asc_id weapon, const asc_weapon *size,
                                     asc_error *error);

/** Lowers what is held and raises this weapon, in a quarter of a second. An unknown id is none.
 *
 * It may be called every tick.
 */
ASC_API void asc_hand_select(asc_hand *hand, asc_id weapon);

/** Holds this weapon at once and at rest, as after a restart. An unknown id is none. */
ASC_API void asc_hand_reset(asc_hand *hand, asc_id weapon);

/** Plays a shot. A change of weapon that is under way ends at once. */
ASC_API void asc_hand_fire(asc_hand *hand);

/** Advances by `seconds`, held to 1, following a player's pace and turns; `player` may be NULL.
 *
 * NaN and times not above 0 do nothing.
 */
ASC_API void asc_hand_step(asc_hand *hand, const asc_controller *player, float seconds);

/** Fills in the defaults. */
ASC_API void asc_hand_look_init(asc_hand_look *look, size_t size);

/** Lays the weapon over `cells`; `look` may be NULL.
 *
 * `muzzle`, unless NULL, gets its place as shares of the buffer's width and height.
 */
ASC_API asc_status asc_hand_draw(const asc_hand *hand, const asc_hand_look *look, asc_cells *cells,
                                 asc_vec2 *muzzle, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
