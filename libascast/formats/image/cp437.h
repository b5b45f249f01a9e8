// The character set of the IBM PC, which REXPaint's fonts follow.
#ifndef ASC_IMAGE_CP437_H
#define ASC_IMAGE_CP437_H

#include <stdint.h>

// The glyph for a code: a space for the blanks 0 and 255, and ASC_STAND_IN beyond 255.
uint32_t asc_cp437_glyph(uint32_t code);

#endif
