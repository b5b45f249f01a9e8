// The OpenGL program that draws a mesh.
#ifndef ASC_PLATFORM_PAINTER_SHADER_H
#define ASC_PLATFORM_PAINTER_SHADER_H

#include <ascast/base.h>

#include <glad/gl.h>

// Its one attribute is an asc_mesh_vertex.
enum { ASC_VERTEX_ATTRIBUTE = 0 };

// Bits for what a shader does beyond drawing opaque cells. Each costs time at every pixel.
enum {
    ASC_SHADER_TRANSLUCENT = 1, // it heeds alpha, and reads the backdrop
    ASC_SHADER_LENS = 2,        // it applies a lens's gains and dimming
    ASC_SHADER_FRINGED = 4,     // and moves red, for a mesh that is dense
    ASC_SHADER_KINDS = 8,
};

typedef struct asc_shader {
    GLuint program;
    GLint screen_size, layer_corner, cells_per_pixel; // the places of its uniforms
} asc_shader;

// `kind` has ASC_SHADER bits. The context owns the program.
asc_status asc_shader_build(asc_shader *shader, const GladGLContext *gl, uint32_t kind,
                            asc_error *error);

#endif
