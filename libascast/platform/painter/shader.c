// The shaders, in the GLSL that OpenGL 3.3 and WebGL 2 share, and their compilation.
//
// They follow the whole-number colour rule of <ascast/layer.h> in floats, which hold its values
// exactly. OpenGL's own blending rounds differently, so a translucent layer reads what is under it
// from a copy, the backdrop. A lens is applied by the same shader, as formats/raster/lens.h says.
#include "platform/painter/shader.h"

#include "base/error.h"
#include "formats/raster/lens.h"
#include "platform/painter/texture.h"

#include <stdio.h>

enum { DEFINITION_BYTES = 192 };

// Pixels get the uniforms by way of the vertices, because llvmpipe checks the bounds of a uniform
// at every pixel. It reads one for gl_FragCoord too, so `from_bottom_left` stands in for that.
static const char shared_source[] =
    "precision highp float;\n"
    "precision highp int;\n"
    "PASSED vec2 from_bottom_left;\n"
    "flat PASSED vec2 origin, screen_size, layer_corner, cells_per_pixel;\n";

static const char vertex_source[] =
    "layout(location = 0) in vec4 vertex;\n"
    "uniform vec2 given_screen_size, given_layer_corner, given_cells_per_pixel;\n"
    "void main() {\n"
    "    origin = vertex.zw;\n"
    "    screen_size = given_screen_size;\n"
    "    layer_corner = given_layer_corner;\n"
    "    cells_per_pixel = given_cells_per_pixel;\n"
    "    from_bottom_left = vec2(vertex.x, screen_size.y - vertex.y);\n"
    "    gl_Position = vec4((vertex.xy / screen_size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);\n"
    "}\n";

static const char fragment_source[] =
    "uniform highp isampler2D cells;\n"
    "uniform highp sampler2D atlas, backdrop;\n"
    "uniform highp usampler2D lens;\n"
    "out vec4 colour;\n"
    "vec4 unpack(int bits) { return vec4(ivec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255); }\n"
    "#define NEAREST(value) floor((value) + 0.5)\n"
    "#define SHARE(value) NEAREST((value) * (1.0 / 255.0))\n"
    // What the layer gives a pixel, out of 255 squared, and the share of 255 that it leaves to
    // what is under it. `gains` are for the paper and the ink.
    "vec4 shade(vec2 pixel, vec2 gains) {\n"
    "    ivec4 cell = texelFetch(cells, ivec2(pixel * cells_per_pixel + origin), 0);\n"
    "    float ink = NEAREST(texelFetch(atlas, ivec2(pixel) + cell.zw, 0).r * 255.0);\n"
    "    vec4 foreground = unpack(cell.x);\n"
    "    vec4 background = unpack(cell.y);\n"
    "#if TRANSLUCENT\n"
    "    ink = SHARE(foreground.a * ink);\n"
    "    float paper = SHARE(background.a * (255.0 - ink));\n"
    "#else\n"
    "    float paper = 255.0 - ink;\n"
    "#endif\n"
    "    return vec4(background.rgb * (paper * gains.x) + foreground.rgb * (ink * gains.y),\n"
    "                TRANSLUCENT == 1 ? 255.0 - ink - paper : 0.0);\n"
    "}\n"
    "vec2 gains_of(vec4 row, float column_dimming) {\n"
    "    float dimming = (row.x + column_dimming) * (1.0 / FULL_DIMMING);\n"
    "    return row.yz * ((1.0 - dimming * dimming) * (1.0 / FULL_GAIN));\n"
    "}\n"
    "void main() {\n"
    "    vec2 middle = floor(from_bottom_left) + 0.5;\n"
    "    vec2 pixel = (middle - layer_corner) * vec2(1.0, -1.0);\n"
    "#if LENS\n"
    "    vec4 row = vec4(texelFetch(lens, ivec2(screen_size.y - middle.y, 0), 0));\n"
    "    vec4 column = vec4(texelFetch(lens, ivec2(middle.x, 1), 0));\n"
    "    vec4 own = shade(pixel, gains_of(row, column.x));\n"
    "#else\n"
    "    vec4 own = shade(pixel, vec2(1.0));\n"
    "#endif\n"
    "#if FRINGED\n"
    "    vec2 source = vec2(column.y + 0.5 - layer_corner.x, pixel.y);\n"
    "    vec2 reds = min(vec2(own.r, shade(source, gains_of(row, column.w)).r), 255.0 * 255.0);\n"
    "    own.r = mix(reds.x, reds.y, column.z * (1.0 / FULL_RED_SHARE));\n"
    "#endif\n"
    "#if TRANSLUCENT\n"
    "    own.rgb += NEAREST(texelFetch(backdrop, ivec2(middle), 0).rgb * 255.0) * own.a;\n"
    "#endif\n"
    "    colour = vec4(SHARE(own.rgb) * (1.0 / 255.0), 1.0);\n"
    "}\n";

static bool attach(const GladGLContext *gl, GLuint program, GLenum stage, const char *definitions,
                   asc_error *error) {
    const bool is_vertex = stage == GL_VERTEX_SHADER;
    const char *const parts[] = {
        asc_gl_is_embedded(gl) ? "#version 300 es\n" : "#version 330 core\n", definitions,
        is_vertex ? "#define PASSED out\n" : "#define PASSED in\n", shared_source,
        is_vertex ? vertex_source : fragment_source};
    const GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, sizeof parts / sizeof *parts, parts, NULL);
    gl->CompileShader(shader);
    GLint is_compiled = GL_FALSE;
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    if (is_compiled) {
        gl->AttachShader(program, shader);
    } else {
        char log[sizeof error->message] = "";
        gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
        asc_fail(error, ASC_ERROR_PLATFORM, "the graphics driver refused a shader: %s", log);
    }
    gl->DeleteShader(shader);
    return is_compiled;
}

asc_status asc_shader_build(asc_shader *shader, const GladGLContext *gl, uint32_t kind,
                            asc_error *error) {
    char definitions[DEFINITION_BYTES];
    snprintf(definitions, sizeof definitions,
             "#define TRANSLUCENT %d\n#define LENS %d\n#define FRINGED %d\n"
             "#define FULL_GAIN %d.0\n#define FULL_DIMMING %d.0\n#define FULL_RED_SHARE %d.0\n",
             (kind & ASC_SHADER_TRANSLUCENT) != 0, (kind & ASC_SHADER_LENS) != 0,
             (kind & ASC_SHADER_FRINGED) != 0, 1 << ASC_GAIN_BITS, 1 << ASC_DIMMING_BITS,
             1 << ASC_RED_SHARE_BITS);
    const GLuint program = gl->CreateProgram();
    if (!attach(gl, program, GL_VERTEX_SHADER, definitions, error) ||
        !attach(gl, program, GL_FRAGMENT_SHADER, definitions, error)) {
        return ASC_ERROR_PLATFORM;
    }
    gl->LinkProgram(program);
    GLint is_linked = GL_FALSE;
    gl->GetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (!is_linked) {
        char log[sizeof error->message] = "";
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
        return asc_fail(error, ASC_ERROR_PLATFORM, "the graphics driver cannot link shaders: %s",
                        log);
    }
    gl->UseProgram(program);
    gl->Uniform1i(gl->GetUniformLocation(program, "cells"), ASC_CELLS_UNIT);
    gl->Uniform1i(gl->GetUniformLocation(program, "atlas"), ASC_ATLAS_UNIT);
    gl->Uniform1i(gl->GetUniformLocation(program, "backdrop"), ASC_BACKDROP_UNIT);
    gl->Uniform1i(gl->GetUniformLocation(program, "lens"), ASC_LENS_UNIT);
    *shader =
        (asc_shader){.program = program,
                     .screen_size = gl->GetUniformLocation(program, "given_screen_size"),
                     .layer_corner = gl->GetUniformLocation(program, "given_layer_corner"),
                     .cells_per_pixel = gl->GetUniformLocation(program, "given_cells_per_pixel")};
    return ASC_OK;
}
