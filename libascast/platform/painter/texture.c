#include "platform/painter/texture.h"

#include "base/error.h"

#include <string.h>

typedef struct texture_format {
    GLint internal;
    GLenum channels, type;
} texture_format;

static const texture_format formats[] = {
    [ASC_CELLS_UNIT] = {GL_RGBA32I, GL_RGBA_INTEGER, GL_INT},
    [ASC_ATLAS_UNIT] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
    [ASC_BACKDROP_UNIT] = {GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE},
    [ASC_LENS_UNIT] = {GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT},
    [ASC_PLATE_UNIT] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
    // With no size in its format, Mesa keeps the bytes in the order given, which is a window's.
    [ASC_BLUE_FIRST_PLATE_UNIT] = {GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE},
};

bool asc_texture_use(asc_texture *texture, const GladGLContext *gl, int32_t unit, int32_t width,
                     int32_t height, const void *texels, asc_error *error) {
    const texture_format *format = &formats[unit];
    if (texture->name == 0) {
        gl->GenTextures(1, &texture->name);
    }
    gl->ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    gl->BindTexture(GL_TEXTURE_2D, texture->name);
    if (texture->width != width || texture->height != height) {
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl->TexImage2D(GL_TEXTURE_2D, 0, format->internal, width, height, 0, format->channels,
                       format->type, NULL);
        if (gl->GetError() != GL_NO_ERROR) {
            asc_fail(error, ASC_ERROR_PLATFORM,
                     "the graphics driver has no room for a texture of %d by %d", (int)width,
                     (int)height);
            return false;
        }
        texture->width = width;
        texture->height = height;
    }
    if (texels != NULL) {
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, format->channels, format->type,
                          texels);
    }
    return true;
}

bool asc_gl_is_embedded(const GladGLContext *gl) {
    const char *version = (const char *)gl->GetString(GL_VERSION);
    return version != NULL && strstr(version, "OpenGL ES") != NULL;
}
