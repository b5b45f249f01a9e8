/** @file
 * Text art: frames of one size, for sprites and for the patterns of materials.
 *
 * In art, a cell with glyph 0 is transparent. Its background, or else its foreground, is the colour
 * of the thing drawn; with both, the foreground is the colour of the glyph on it.
 */
#ifndef ASCAST_ART_H
#define ASCAST_ART_H

#include <ascast/cells.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on one piece of art. */
enum { ASC_ART_MAX_SIDE = 256, ASC_ART_MAX_FRAMES = 256 };

/** One or more frames of equal size. */
typedef struct asc_art asc_art;

/** The colours that one character stands for. */
typedef struct asc_art_key {
    uint32_t character;    /**< A code point. */
    asc_colour foreground; /**< As in a cell. */
    asc_colour background; /**< As in a cell. */
} asc_art_key;

/** Art typed as text, with a line for each row.
 *
 * The rules are those of a level's `art`. A cell takes the key of the character at its place in
 * `colours`, or where that is a space or is missing, the two colours here. A frame without colours
 * uses the previous frame's; if there have been none, each glyph is its own key. A transparent cell
 * with a key is a space of that colour.
 */
typedef struct asc_art_text {
    uint32_t size;              /**< sizeof this struct. */
    int32_t frame_count;        /**< Default 1. */
    const char *const *frames;  /**< The glyphs of each frame. Short lines end in transparency. */
    const char *const *colours; /**< NULL, or for each frame NULL or a picture of key characters. */
    const asc_art_key *keys;    /**< NULL, or `key_count` keys. */
    int32_t key_count;          /**< Default 0. */
    uint32_t transparent;       /**< The character that leaves a cell empty; default a space. */
    asc_colour foreground;      /**< Default white. */
    asc_colour background;      /**< Default none. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_art_text;

/** Fills in the defaults. */
ASC_API void asc_art_text_init(asc_art_text *text, size_t size);

/** Makes art as wide as the longest line. Free it with asc_art_destroy().
 *
 * Each frame must have as many lines as the first, and a longest line as long. One that does not,
 * colours larger than their frame, and a colour with no key are ASC_ERROR_FORMAT, naming the frame.
 */
ASC_API asc_art *asc_art_parse(const asc_art_text *text, asc_error *error);

/** Makes art whose frames are all transparent. Free it with asc_art_destroy(). */
ASC_API asc_art *asc_art_create(int32_t columns, int32_t rows, int32_t frames,
                                const asc_allocator *allocator, asc_error *error);

/** Makes an independent copy. Free it with asc_art_destroy(). */
ASC_API asc_art *asc_art_copy(const asc_art *art, const asc_allocator *allocator, asc_error *error);

/** Frees art. NULL is allowed. */
ASC_API void asc_art_destroy(asc_art *art);

/** How many frames the art has. */
ASC_API int32_t asc_art_frame_count(const asc_art *art);

/** A frame to draw on, or NULL if there is none such. The art owns it: do not resize it. */
ASC_API asc_cells *asc_art_frame(asc_art *art, int32_t frame);

/** As asc_art_frame(), for reading. */
ASC_API const asc_cells *asc_art_read_frame(const asc_art *art, int32_t frame);

#ifdef __cplusplus
}
#endif

#endif
