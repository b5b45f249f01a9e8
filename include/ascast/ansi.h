/** @file
 * Frames for a terminal: the bytes that turn what it shows into the next cell buffer.
 *
 * Colours are as they would be on a black screen. An empty cell is a space, and a cell that holds
 * anything but a printable single-width character is a `?`. Use an encoder from one thread at a
 * time.
 */
#ifndef ASCAST_ANSI_H
#define ASCAST_ANSI_H

#include <ascast/cells.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The colours that a terminal has. With fewer than 24 bits, they are chosen to stay readable. */
enum {
    ASC_COLOURS_NONE = 0,   /**< Its own two, and reverse video. */
    ASC_COLOURS_16 = 1,     /**< Sixteen for glyphs, and the first eight behind them. */
    ASC_COLOURS_256 = 2,    /**< xterm's cube and greys. */
    ASC_COLOURS_24_BIT = 3, /**< Any. */
};

/** An encoder, which remembers what one terminal shows. */
typedef struct asc_ansi asc_ansi;

/** How to encode. */
typedef struct asc_ansi_options {
    uint32_t size;   /**< sizeof this struct. */
    int32_t colours; /**< An ASC_COLOURS value; default 24-bit. */
    /** How far a 24-bit channel may be from the cell's, from 0 (exact) to 255; default 8. With
     * fewer colours, how far it may drift before its colour is chosen again. */
    int32_t tolerance;
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_ansi_options;

/** Fills in the defaults. */
ASC_API void asc_ansi_options_init(asc_ansi_options *options, size_t size);

/** Makes an encoder; `options` may be NULL. Free it with asc_ansi_destroy(). */
ASC_API asc_ansi *asc_ansi_create(const asc_ansi_options *options, asc_error *error);

/** Frees an encoder. NULL is allowed. */
ASC_API void asc_ansi_destroy(asc_ansi *ansi);

/** The bytes of one frame, inside synchronised-output marks; `*size` is 0 if nothing changed.
 *
 * The terminal must have the grid of `cells`, and get all of every frame. Nothing scrolls, with
 * autowrap on or off. The first frame, and one of another size, is whole. A frame starts from any
 * cursor position and colours, and leaves the colours reset.
 *
 * The bytes end with a 0 and are valid until the next frame; NULL on failure. It allocates only for
 * a grid with more cells than any before.
 */
ASC_API const char *asc_ansi_encode(asc_ansi *ansi, const asc_cells *cells, size_t *size,
                                    asc_error *error);

/** Forgets what the terminal shows, so that the next frame is whole. NULL is allowed. */
ASC_API void asc_ansi_forget(asc_ansi *ansi);

#ifdef __cplusplus
}
#endif

#endif
