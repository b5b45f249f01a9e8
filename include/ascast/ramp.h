/** @file
 * Ramps: UTF-8 strings of glyphs that run from dark to bright.
 *
 * asc_font_measure_ramp() makes one to suit a font.
 */
#ifndef ASCAST_RAMP_H
#define ASCAST_RAMP_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most glyphs in a material's ramp, and the bytes that hold any such ramp and its ending 0. */
enum { ASC_RAMP_MAX_GLYPHS = 16, ASC_RAMP_MAX_BYTES = 4 * ASC_RAMP_MAX_GLYPHS + 1 };

/** The classic ramp, ` .:-=+*#%@`. The string is static. */
ASC_API const char *asc_ramp_classic(void);

/** The glyph for a brightness. Each glyph has an equal share of 0 to 1.
 *
 * Beyond that range it is the first or the last, and for NaN the first. NULL or an empty string
 * means the classic ramp.
 */
ASC_API uint32_t asc_ramp_glyph(const char *ramp, float brightness);

#ifdef __cplusplus
}
#endif

#endif
