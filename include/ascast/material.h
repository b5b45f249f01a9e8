/** @file
 * Materials: what surfaces look like.
 *
 * Glyph density carries the light and colour the material. A pattern adds colours and glyphs of its
 * own, and joints add lines that stay one cell thin at any distance.
 */
#ifndef ASCAST_MATERIAL_H
#define ASCAST_MATERIAL_H

#include <ascast/art.h>
#include <ascast/map.h>
#include <ascast/ramp.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Bits for asc_material::flags. */
enum {
    ASC_MATERIAL_FIT = 1,      /**< The pattern stretches once over a prop's face or a panel. */
    ASC_MATERIAL_SKY = 2,      /**< A ceiling that is drawn infinitely far away. */
    ASC_MATERIAL_DAYLIGHT = 4, /**< A ceiling that lets the sun in, as the sky does. */
    ASC_MATERIAL_BATTERY = 8,  /**< It glows and moves whatever the atmosphere's power. */
};

/** A look for floors, walls, ceilings, panels and props.
 *
 * Lengths are along and up a wall as one faces it, or east and north on a floor or ceiling.
 */
typedef struct asc_material {
    uint32_t size;           /**< sizeof this struct. */
    asc_colour colour;       /**< Multiplies the pattern; default white. */
    const char *name;        /**< NULL, or a name; it hides any earlier material of that name. */
    const char *ramp;        /**< Glyphs from dark to bright; NULL for the classic ramp. */
    const asc_art *pattern;  /**< Colours and glyphs that repeat, or NULL. Spaces show the ramp. */
    asc_vec2 pattern_size;   /**< Metres that one repeat covers; default 1 by 1. */
    asc_vec2 scroll;         /**< How fast the pattern and joints slide, in m/s. */
    float frame_rate;        /**< Frames of the pattern a second; default 4. */
    asc_vec2 joints;         /**< Metres between joint lines on each axis; 0 for none. */
    float stagger;           /**< Share of a block by which each course shifts: 0.5 for brick. */
    asc_colour joint_colour; /**< Default none: a shade of the surface. */
    float glow;              /**< From 0, lit by the map, to 1, at full colour in any light. */
    float gloss;             /**< From 0 to 1: how much a level floor mirrors what is above it. */
    float opacity;           /**< Default 1. Below it, a panel is glass that tints what it shows. */
    uint32_t flags;          /**< ASC_MATERIAL bits. */
} asc_material;

/** Limits on writing. */
enum {
    ASC_MAP_MAX_TAPES = 32,     /**< Materials of one map that have a tape at one time. */
    ASC_TAPE_MAX_LENGTH = 4096, /**< Characters of a tape's text. */
};

/** Writing on a surface. Its letters go by their place on the screen, so they read from left to
 * right at any angle and distance. Each line starts at its own place in the text.
 */
typedef struct asc_tape {
    uint32_t size;     /**< sizeof this struct. */
    asc_colour colour; /**< Of the letters; default blood red. */
    const char *text;  /**< Phrases with `|` between them, in printable characters one cell wide. */
    float coverage; /**< From 0 to 1, the default: the share of the surface that is written on. It
                         grows in patches that stay where they are in the world. */
    float rate;     /**< Letters a second that each line crawls to the left, up to 8; default 0. */
    float glow;     /**< From 0, the default, lit as its surface is, to 1, at full colour. */
    int32_t plain_rows; /**< On a grid of more rows than this, where a cell is too small to read,
                             each letter on a near surface is built of several cells; default 64. */
    float reach; /**< The depth by which it has faded away, from 1 m to 10,000, the default. */
} asc_tape;

/** Fills in the defaults. */
ASC_API void asc_material_init(asc_material *material, size_t size);

/** Adds a material and returns its id. The map copies the pattern. */
ASC_API asc_id asc_map_add_material(asc_map *map, const asc_material *material, asc_error *error);

/** The material with this name, or ASC_NONE. Names match in any ASCII letter case. */
ASC_API asc_id asc_map_find_material(const asc_map *map, const char *name);

/** A material as it was added, or NULL. Valid until the next material is added. */
ASC_API const asc_material *asc_map_material(const asc_map *map, asc_id material);

/** Shows a live cell buffer in place of a material's pattern: a television, a cinema screen.
 *
 * The buffer is read at each draw, so it must outlive its use here. NULL brings the pattern back.
 */
ASC_API asc_status asc_map_set_screen(asc_map *map, asc_id material, const asc_cells *screen,
                                      asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_tape_init(asc_tape *tape, size_t size);

/** Writes on all that has a material, or with a NULL `tape` wipes it clean. The map copies the
 * text.
 *
 * The map stays built, and only a longer text allocates, so this may be called for every frame.
 * After a failure the writing is as it was.
 */
ASC_API asc_status asc_map_set_tape(asc_map *map, asc_id material, const asc_tape *tape,
                                    asc_error *error);

/** The same for every upright, opaque face of the map whose material has no tape of its own.
 *
 * NULL takes it off.
 */
ASC_API asc_status asc_map_set_wall_tape(asc_map *map, const asc_tape *tape, asc_error *error);

/** A material's tape, or NULL if it has none. Valid until a tape is next set.
 *
 * A copy of it, changed, may be handed to asc_map_set_tape() or asc_map_set_wall_tape().
 */
ASC_API const asc_tape *asc_map_tape(const asc_map *map, asc_id material);

#ifdef __cplusplus
}
#endif

#endif
