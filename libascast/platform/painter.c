// Uploads each layer's cells and atlas as textures, and draws its mesh. It uses only the calls that
// WebGL 2 also has.
#include "platform/painter.h"

#include <ascast/display.h>

#include "base/error.h"
#include "platform/glow.h"
#include "platform/mesh.h"
#include "platform/shader.h"

typedef struct texture_format {
    GLint internal;
    GLenum channels, type;
} texture_format;

// Each texture unit holds one format.
static const texture_format formats[] = {
    [ASC_CELLS_UNIT] = {GL_RGBA32I, GL_RGBA_INTEGER, GL_INT},
    [ASC_ATLAS_UNIT] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
    [ASC_BACKDROP_UNIT] = {GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE},
};

typedef struct gl_texture {
    GLuint name;
    int32_t width, height;
} gl_texture;

typedef struct layer_store {
    asc_atlas *atlas;
    uint32_t uploaded_revision;
    gl_texture cells, glyphs;
} layer_store;

struct asc_painter {
    asc_allocator allocator;
    GladGLContext gl;
    asc_shader shaders[ASC_SHADER_KINDS]; // each is built when it is first needed
    layer_store layers[ASC_DISPLAY_MAX_LAYERS];
    gl_texture backdrop;
    asc_glow glow;
    asc_mesh mesh;
};

static void set_fixed_state(const GladGLContext *gl) {
    GLuint vertex_array = 0;
    GLuint buffer = 0;
    gl->GenVertexArrays(1, &vertex_array);
    gl->BindVertexArray(vertex_array);
    gl->GenBuffers(1, &buffer);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer);
    gl->EnableVertexAttribArray(ASC_VERTEX_ATTRIBUTE);
    gl->VertexAttribPointer(ASC_VERTEX_ATTRIBUTE, sizeof(asc_mesh_vertex) / sizeof(float), GL_FLOAT,
                            GL_FALSE, 0, NULL);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl->Disable(GL_DITHER);
    gl->ClearColor(0, 0, 0, 1);
}

asc_status asc_painter_create(asc_painter **made, asc_gl_loader loader, const asc_font *font,
                              const asc_allocator *allocator, asc_error *error) {
    asc_painter *painter = asc_allocate(allocator, 1, sizeof *painter, error);
    *made = painter;
    if (painter == NULL) {
        return ASC_ERROR_MEMORY;
    }
    painter->allocator = *allocator;
    for (int32_t index = 0; index < ASC_DISPLAY_MAX_LAYERS; index++) {
        painter->layers[index].atlas = asc_atlas_create(font, allocator, error);
        if (painter->layers[index].atlas == NULL) {
            return ASC_ERROR_MEMORY;
        }
    }
    // WebGL 2 goes by the number of OpenGL ES 3.0.
    if (gladLoadGLContext(&painter->gl, loader) == 0 || !painter->gl.VERSION_3_0) {
        return asc_fail(error, ASC_ERROR_PLATFORM, "the graphics driver lacks OpenGL 3");
    }
    set_fixed_state(&painter->gl);
    // A driver that cannot build shaders is found out here, where another display can still be had.
    return asc_shader_build(&painter->shaders[0], &painter->gl, 0, error);
}

void asc_painter_destroy(asc_painter *painter) {
    if (painter != NULL) {
        const asc_allocator allocator = painter->allocator;
        for (int32_t index = 0; index < ASC_DISPLAY_MAX_LAYERS; index++) {
            asc_atlas_destroy(painter->layers[index].atlas);
        }
        asc_mesh_free(&painter->mesh, &allocator);
        asc_release(&allocator, painter);
    }
}

// Binds a texture to its unit at a size, and replaces its content unless `texels` is NULL.
static bool use_texture(const GladGLContext *gl, gl_texture *texture, int32_t unit, int32_t width,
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

static bool upload_layer(asc_painter *painter, layer_store *store, const asc_cells *cells,
                         asc_error *error) {
    const GladGLContext *gl = &painter->gl;
    const asc_mesh *mesh = &painter->mesh;
    const asc_atlas_image *image = asc_atlas_read(store->atlas);
    const uint8_t *news = image->revision != store->uploaded_revision ? image->coverage : NULL;
    if (!use_texture(gl, &store->glyphs, ASC_ATLAS_UNIT, image->width, image->height, news,
                     error)) {
        return false;
    }
    store->uploaded_revision = image->revision;
    gl->BufferData(GL_ARRAY_BUFFER, mesh->vertices.count * (GLsizeiptr)sizeof(asc_mesh_vertex),
                   mesh->vertices.items, GL_STREAM_DRAW);
    return use_texture(gl, &store->cells, ASC_CELLS_UNIT, asc_cells_columns(cells),
                       asc_cells_rows(cells), mesh->texels.items, error);
}

// Copies only the pixels that the mesh will cover. OpenGL counts rows from the bottom.
static bool copy_backdrop(asc_painter *painter, asc_rect screen, asc_error *error) {
    if (!use_texture(&painter->gl, &painter->backdrop, ASC_BACKDROP_UNIT, screen.width,
                     screen.height, NULL, error)) {
        return false;
    }
    for (int32_t index = 0; index < painter->mesh.spans.count; index++) {
        const asc_rect span = painter->mesh.spans.items[index];
        const int32_t bottom = screen.height - span.y - span.height;
        painter->gl.CopyTexSubImage2D(GL_TEXTURE_2D, 0, span.x, bottom, span.x, bottom, span.width,
                                      span.height);
    }
    return true;
}

static asc_status use_shader(asc_painter *painter, const asc_tube *tube, const asc_layer *layer,
                             asc_rect screen, asc_error *error) {
    const GladGLContext *gl = &painter->gl;
    const asc_mesh *mesh = &painter->mesh;
    const uint32_t kind = (mesh->is_opaque ? 0 : ASC_SHADER_TRANSLUCENT) |
                          (asc_tube_is_on(tube) ? ASC_SHADER_TUBE : 0) |
                          (tube->aberration > 0 && mesh->is_dense ? ASC_SHADER_FRINGED : 0);
    asc_shader *shader = &painter->shaders[kind];
    if (shader->program == 0 && asc_shader_build(shader, gl, kind, error) != ASC_OK) {
        return ASC_ERROR_PLATFORM;
    }
    gl->UseProgram(shader->program);
    gl->Uniform2f(shader->screen_size, (float)screen.width, (float)screen.height);
    // The middle of the layer's top left pixel, from the screen's bottom left.
    gl->Uniform2f(shader->layer_corner, (float)layer->area.x + 0.5F,
                  (float)screen.height - (float)layer->area.y - 0.5F);
    gl->Uniform2f(shader->cells_per_pixel, mesh->cells_per_pixel.x, mesh->cells_per_pixel.y);
    if (asc_tube_is_on(tube)) {
        const asc_scanlines lines = asc_tube_scanlines(tube, layer, screen.height);
        gl->Uniform4f(shader->scanlines, lines.lines_per_pixel, lines.mean, lines.paper_depth,
                      lines.ink_depth);
        gl->Uniform1f(shader->vignette, asc_tube_shadow(tube));
        gl->Uniform2f(shader->fringe, asc_tube_spread(tube) * (float)screen.width,
                      (float)(layer->area.width - 1));
    }
    return ASC_OK;
}

static asc_status draw_layer(asc_painter *painter, layer_store *store, const asc_tube *tube,
                             const asc_layer *layer, asc_rect screen, asc_error *error) {
    asc_mesh *mesh = &painter->mesh;
    if (layer->area.width == 0 || layer->area.height == 0) {
        return ASC_OK;
    }
    if (!asc_mesh_build(mesh, layer, store->atlas, screen, tube->aberration > 0,
                        &painter->allocator, error)) {
        return ASC_ERROR_MEMORY;
    }
    if (tube->bloom > 0) {
        asc_glow_shed(&painter->glow, tube->bloom, layer, screen, mesh);
    }
    if (!upload_layer(painter, store, layer->cells, error) ||
        (!mesh->is_opaque && !copy_backdrop(painter, screen, error))) {
        return ASC_ERROR_PLATFORM;
    }
    const asc_status status = use_shader(painter, tube, layer, screen, error);
    if (status == ASC_OK) {
        painter->gl.DrawArrays(GL_TRIANGLES, 0, mesh->vertices.count);
    }
    return status;
}

asc_status asc_painter_draw(asc_painter *painter, const asc_tube *tube, const asc_layer *layers,
                            int32_t count, int32_t width, int32_t height, asc_error *error) {
    const asc_rect screen = {0, 0, width, height};
    painter->gl.Viewport(0, 0, width, height);
    painter->gl.Clear(GL_COLOR_BUFFER_BIT);
    // Preparing a layer checks it too, so it comes before the glow.
    bool is_needed[ASC_DISPLAY_MAX_LAYERS];
    for (int32_t index = 0; index < count; index++) {
        is_needed[index] = asc_mesh_is_needed(&layers[index]);
        const asc_status status = is_needed[index] ? asc_atlas_prepare(painter->layers[index].atlas,
                                                                       &layers[index], error)
                                                   : ASC_OK;
        if (status != ASC_OK) {
            return status;
        }
    }
    if (tube->bloom > 0) {
        asc_glow_gather(&painter->glow, layers, is_needed, count, screen);
    }
    // The layers over the first hold text, which must stay sharp and keep its contrast.
    const asc_tube sharp = {.scanlines = tube->scanlines, .vignette = tube->vignette / 2};
    asc_status status = ASC_OK;
    for (int32_t index = 0; index < count && status == ASC_OK; index++) {
        if (is_needed[index]) {
            status = draw_layer(painter, &painter->layers[index], index == 0 ? tube : &sharp,
                                &layers[index], screen, error);
        }
    }
    return status;
}

// A window's own buffer may have no pixels where the window is covered, so this draws in another.
asc_status asc_painter_photograph(asc_painter *painter, const asc_tube *tube,
                                  const asc_layer *layers, int32_t count, int32_t width,
                                  int32_t height, asc_colour *pixels, asc_error *error) {
    const GladGLContext *gl = &painter->gl;
    GLuint frame = 0;
    GLuint film = 0;
    gl->GenFramebuffers(1, &frame);
    gl->GenRenderbuffers(1, &film);
    gl->BindFramebuffer(GL_FRAMEBUFFER, frame);
    gl->BindRenderbuffer(GL_RENDERBUFFER, film);
    gl->RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, film);
    const asc_status status =
        gl->GetError() == GL_NO_ERROR
            ? asc_painter_draw(painter, tube, layers, count, width, height, error)
            : asc_fail(error, ASC_ERROR_PLATFORM,
                       "the graphics driver has no room for a picture of %d by %d", (int)width,
                       (int)height);
    for (int32_t row = 0; row < height && status == ASC_OK; row++) {
        gl->ReadPixels(0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                       pixels + (ptrdiff_t)row * width);
    }
    gl->DeleteFramebuffers(1, &frame);
    gl->DeleteRenderbuffers(1, &film);
    return status;
}
