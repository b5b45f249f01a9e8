// The painter's textures. Each unit holds one format.
#ifndef ASC_PLATFORM_PAINTER_TEXTURE_H
#define ASC_PLATFORM_PAINTER_TEXTURE_H

#include <ascast/base.h>

#include <glad/gl.h>

enum {
    ASC_CELLS_UNIT,
    ASC_ATLAS_UNIT,
    ASC_BACKDROP_UNIT,
    ASC_LENS_UNIT,
    ASC_PLATE_UNIT,
    ASC_BLUE_FIRST_PLATE_UNIT,
};

// All zeroes is one that is not made yet. The context owns it.
typedef struct asc_texture {
    GLuint name;
    int32_t width, height;
} asc_texture;

// Binds a texture to its unit at a size, and replaces its content unless `texels` is NULL.
bool asc_texture_use(asc_texture *texture, const GladGLContext *gl, int32_t unit, int32_t width,
                     int32_t height, const void *texels, asc_error *error);

// Whether the context is OpenGL ES, as WebGL is.
bool asc_gl_is_embedded(const GladGLContext *gl);

#endif
