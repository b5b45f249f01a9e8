// What the page may ask of its canvas.
#ifndef ASC_PLATFORM_BROWSER_CANVAS_H
#define ASC_PLATFORM_BROWSER_CANVAS_H

#include "platform/display/display.h"

// What was last presented; 0 beyond the edges of the layers.
uint32_t asc_canvas_glyph(const asc_display *display, int32_t layer, int32_t column, int32_t row);

#endif
