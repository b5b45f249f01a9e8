// The OpenGL program that draws a mesh.
#ifndef ASC_PLATFORM_SHADER_H
#define ASC_PLATFORM_SHADER_H

#include <ascast/base.h>

#include <glad/gl.h>

// The texture units that it reads.
enum { ASC_CELLS_UNIT, ASC_ATLAS_UNIT, ASC_BACKDROP_UNIT };

// Its one attribute is an asc_mesh_vertex.
enum { ASC_VERTEX_ATTRIBUTE = 0 };

typedef struct asc_shader {
    GLuint program;
    GLint screen_size, layer_corner, cells_per_pixel; // the places of its uniforms
} asc_shader;

// Only a translucent shader heeds alpha, and reads the backdrop. The context owns the program.
asc_status asc_shader_build(asc_shader *shader, const GladGLContext *gl, bool is_translucent,
                            asc_error *error);

#endif
