/** @file
 * Sprites: text art that stands in the world and turns to face the eye.
 */
#ifndef ASCAST_SPRITE_H
#define ASCAST_SPRITE_H

#include <ascast/art.h>
#include <ascast/map.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Bits for asc_sheet::flags. */
enum {
    ASC_SHEET_MIRRORED = 1, /**< The art stops at the back; later facings mirror earlier ones. */
    ASC_SHEET_CRISP = 2,    /**< Within a quarter of an art's size, it is drawn glyph for glyph. */
};

/** The pictures of one kind of sprite.
 *
 * The art holds every frame of the first facing, then every frame of the next. Facing 0 shows the
 * sprite's front, and the others follow as the eye walks counter-clockwise around it.
 */
typedef struct asc_sheet {
    uint32_t size;        /**< sizeof this struct. */
    int32_t facings;      /**< Default 1. Those in the art must divide its frames. */
    const char *name;     /**< NULL, or a name; it hides any earlier sheet of that name. */
    const asc_art *art;   /**< The pictures. */
    const asc_art *small; /**< For distance, or NULL: one frame, or as many as `art`. */
    const asc_art *tiny;  /**< For greater distance still, or NULL. As for `small`. */
    asc_vec2 extent;      /**< Width and height in metres; default 1 by 1. */
    float frame_rate;     /**< Frames a second when a sprite names no frame; default 4. */
    float glow;           /**< From 0, lit by the map, to 1, at full colour in any light. */
    float shadow;         /**< From 0 to 1: darkness of the contact shadow; default 0.5. */
    float min_rows;       /**< It is never drawn shorter than this; default 0. */
    asc_colour outline;   /**< The colour of its edge glyphs; default none, a shade of its own. */
    float anchor;         /**< The share of its height that hangs below its position; default 0. */
    asc_colour dye; /**< The colour of the art that a sprite's `dye` replaces; default none. */
    uint32_t flags; /**< ASC_SHEET bits; default none. */
} asc_sheet;

/** One sprite in the world. */
typedef struct asc_sprite {
    uint32_t size;     /**< sizeof this struct. */
    asc_id sheet;      /**< Its pictures. */
    asc_vec3 position; /**< The middle of its bottom edge, or its sheet's anchor. */
    float yaw;         /**< The way its front faces. */
    float scale;       /**< Multiplies the sheet's extent; default 1. */
    int32_t frame;     /**< Within a facing; default ASC_NONE, which plays the frames in a loop. */
    asc_colour tint;   /**< Mixed in by its alpha; default none. */
    asc_colour dye;    /**< Replaces its sheet's `dye`; default none, which leaves that. */
    asc_colour halo;   /**< Laid by its alpha over what is behind and around it; default none. */
    float halo_reach;  /**< As a share of the view's height, to 1; default 0.03. At least a row. */
} asc_sprite;

/** The art that level text has given this name, in any ASCII letter case.
 *
 * It lasts as long as the map. If there is none, NULL and an error that names it.
 */
ASC_API const asc_art *asc_map_art(const asc_map *map, const char *name, asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_sheet_init(asc_sheet *sheet, size_t size);

/** Adds a sheet and returns its id. The map copies the art, unless it is from asc_map_art(). */
ASC_API asc_id asc_map_add_sheet(asc_map *map, const asc_sheet *sheet, asc_error *error);

/** The sheet with this name, or ASC_NONE. Names match in any ASCII letter case. */
ASC_API asc_id asc_map_find_sheet(const asc_map *map, const char *name);

/** Fills in the defaults. */
ASC_API void asc_sprite_init(asc_sprite *sprite, size_t size);

/** Adds a sprite that is part of the scenery, such as a plant, and returns its id.
 *
 * It is drawn in every frame and blocks nothing. Sprites that move go to the renderer instead.
 */
ASC_API asc_id asc_map_add_sprite(asc_map *map, const asc_sprite *sprite, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
