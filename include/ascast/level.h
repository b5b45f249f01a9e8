/** @file
 * Level text: a whole map, with its materials, props and sprite sheets, read from plain text.
 *
 * docs/levels.md describes the format. A fault in the text fails with a message of the form
 * `file:line:column: cause`.
 */
#ifndef ASCAST_LEVEL_H
#define ASCAST_LEVEL_H

#include <ascast/map.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on a level with all that it includes. Past one, loading fails with ASC_ERROR_LIMIT. */
enum {
    ASC_LEVEL_MAX_BYTES = 8388608,    /**< Of text. */
    ASC_LEVEL_MAX_INCLUDES = 1024,    /**< Files that it names: includes and images. */
    ASC_LEVEL_MAX_DEPTH = 16,         /**< Nesting: of includes, of blocks, and of placed props. */
    ASC_LEVEL_MAX_DEFINITIONS = 4096, /**< Art, materials, sheets, props, zones, doors and marks. */
    ASC_LEVEL_MAX_PIECES = 200000,    /**< What is placed, counting repeats and props' contents. */
    ASC_LEVEL_MAX_TILES = 16777216,   /**< Tiles that rooms and areas cover, counting overlaps. */
    ASC_LEVEL_MAX_CELLS = 4194304,    /**< Cells of art, counting each use of it. */
    ASC_LEVEL_MAX_IMAGE_BYTES = 67108864, /**< Of image files. */
    ASC_LEVEL_MAX_PIXELS = 67108864,      /**< Of images, with the cells of REXPaint's layers. */
};

/** Supplies an included file or an image, and returns its bytes, or NULL if there is none such.
 *
 * `path` is relative to the level's folder, with `/` between its parts and no `.` or `..` among
 * them. There are `*length` bytes, which must stay valid until the next call or the load's end.
 */
typedef const char *(*asc_include_callback)(void *user, const char *path, size_t *length);

/** Hears of a file that loading is about to read. `path` lasts only for the call.
 *
 * It is the level's path as it was given, or that path's folder followed by the rest. The level
 * itself comes first. A file is told of before it is opened, even if it is missing, and each time
 * that it is named. So whether or not loading fails, only a change to one of these files can change
 * the outcome: a viewer watches them to reload on save.
 */
typedef void (*asc_watch_callback)(void *user, const char *path);

/** How to load a level from a file. */
typedef struct asc_level_options {
    uint32_t size;                  /**< sizeof this struct. */
    asc_watch_callback watch;       /**< Default NULL. */
    void *user;                     /**< Handed to `watch`. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_level_options;

/** A level that is already in memory. */
typedef struct asc_level_text {
    uint32_t size;                  /**< sizeof this struct. */
    const char *name;               /**< The file that errors speak of; default "level". */
    const char *text;               /**< UTF-8; it needs no terminator unless `length` is 0. */
    size_t length;                  /**< In bytes; default 0, up to the terminator. */
    asc_include_callback include;   /**< Default NULL, which refuses includes and images. */
    void *user;                     /**< Handed to `include`. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_level_text;

/** Fills in the defaults. */
ASC_API void asc_level_options_init(asc_level_options *options, size_t size);

/** Reads a level file, and the includes and images that it names, into a built map.
 *
 * Their paths cannot leave the folder that holds `path`. `options` may be NULL. Free the map with
 * asc_map_destroy().
 */
ASC_API asc_map *asc_level_load(const char *path, const asc_level_options *options,
                                asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_level_text_init(asc_level_text *level, size_t size);

/** Reads level text into a built map, opening no file. Free the map with asc_map_destroy(). */
ASC_API asc_map *asc_level_parse(const asc_level_text *level, asc_error *error);

/** Reads text of `art`, `image`, `sheet` and `include` statements into a map, which stays built.
 *
 * The text may use the map's art, and its names hide earlier ones. The map's allocator is used in
 * place of the text's. After a failure the map is sound, and keeps what was defined before it.
 */
ASC_API asc_status asc_level_parse_into(asc_map *map, const asc_level_text *level,
                                        asc_error *error);

/** Adds the materials that every level has, such as "brick" and "glass", to a map made in code.
 *
 * Find them with asc_map_find_material(). If memory runs out, some may have been added.
 */
ASC_API asc_status asc_map_add_builtin_materials(asc_map *map, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
