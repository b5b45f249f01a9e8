// Paints where OpenGL has no graphics card behind it. The compositor makes the pixels several times
// faster than such a driver runs a shader, and the driver only copies them.
#ifndef ASC_PLATFORM_PAINTER_SOFTWARE_H
#define ASC_PLATFORM_PAINTER_SOFTWARE_H

#include "formats/raster/compose.h"
#include "platform/painter/texture.h"

// All zeroes is a new one.
typedef struct asc_software {
    asc_plate plate;
    asc_texture texture;
    GLuint frame;     // a framebuffer that holds the texture
    bool is_embedded; // as asc_gl_is_embedded() has it

    // Working memory for moving red.
    ASC_ARRAY(asc_colour) row;
    ASC_ARRAY(uint32_t) red_shares; // of each column, in the half that has a pixel's red
    ASC_ARRAY(int32_t) run_ends;    // of the columns that take their red from equally far
} asc_software;

// Starts a black picture.
bool asc_software_begin(asc_software *software, const GladGLContext *gl, asc_rect screen,
                        const asc_allocator *allocator, asc_error *error);

// `lens` may be NULL. It may move red only in the first layer.
bool asc_software_draw(asc_software *software, const asc_packing *layer, const asc_lens *lens,
                       const asc_allocator *allocator, asc_error *error);

// Copies the picture to the framebuffer that is bound for drawing, and binds the window's for
// reading.
bool asc_software_end(asc_software *software, const GladGLContext *gl, asc_error *error);

void asc_software_free(asc_software *software, const asc_allocator *allocator);

#endif
