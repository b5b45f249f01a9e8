// Draws layers with OpenGL, giving the same pixels as asc_raster unless the CRT pass is on. It
// knows nothing of windows.
#ifndef ASC_PLATFORM_PAINTER_PAINTER_H
#define ASC_PLATFORM_PAINTER_PAINTER_H

#include <ascast/font.h>

#include "platform/painter/tube.h"

typedef struct asc_painter asc_painter;

typedef void (*asc_gl_function)(void);
typedef asc_gl_function (*asc_gl_loader)(const char *name);

// Whether a driver that goes by this name, which may be NULL, draws with the CPU.
bool asc_is_software_renderer(const char *name);

// Makes a painter for the current context. `renderer` is the driver's name, or NULL to take
// OpenGL's word for it. Destroy `*made` even after a failure.
asc_status asc_painter_create(asc_painter **made, asc_gl_loader loader, const char *renderer,
                              const asc_font *font, const asc_allocator *allocator,
                              asc_error *error);

// Frees its memory; its OpenGL objects go with the context. NULL is allowed.
void asc_painter_destroy(asc_painter *painter);

// Draws up to ASC_DISPLAY_MAX_LAYERS layers into a framebuffer of this size.
asc_status asc_painter_draw(asc_painter *painter, const asc_tube *tube, const asc_layer *layers,
                            int32_t count, int32_t width, int32_t height, asc_error *error);

// Draws the same off the screen, and reads it into `pixels`, in rows from the top.
asc_status asc_painter_photograph(asc_painter *painter, const asc_tube *tube,
                                  const asc_layer *layers, int32_t count, int32_t width,
                                  int32_t height, asc_colour *pixels, asc_error *error);

#endif
