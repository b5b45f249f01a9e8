/** @file
 * The look of a cathode-ray tube, for a window or a browser. Part of ascast-platform.
 *
 * It is a function of the picture alone: it never flickers, and moves nothing from under the
 * pointer. Displays of other kinds accept it and ignore it.
 */
#ifndef ASCAST_CRT_H
#define ASCAST_CRT_H

#include <ascast/display.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How a display's tube looks. Every number is held between 0 and 1, and must be finite. */
typedef struct asc_crt {
    uint32_t size;   /**< sizeof this struct. */
    float strength;  /**< Scales the four parts; default 1. At 0 the pass is off, and is free. */
    float scanlines; /**< Dark lines, which spare small glyphs; default 0.6. */
    float bloom;     /**< The glow that bright cells shed on the first layer; default 0.6. */
    /** How far red parts from green and blue at the sides of the first layer: at 1, by a hundredth
     * of the screen's width. Other layers stay sharp. Default 0.08.
     */
    float aberration;
    float vignette; /**< Darker corners; default 0.4. */
    /** The player's flash setting; default 1. At 0, bloom is halved and aberration stops at 0.3. */
    float flash;
} asc_crt;

/** Fills in the defaults. */
ASC_API void asc_crt_init(asc_crt *crt, size_t size);

/** Sets the look of the pictures that follow. NULL turns the pass off, as it is at first.
 *
 * It only copies the numbers, so it may be called every frame. After a failure, the look is as it
 * was. While the pass is on, a window's `.png` from asc_display_save() has it too.
 */
ASC_API asc_status asc_display_set_crt(asc_display *display, const asc_crt *crt, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
