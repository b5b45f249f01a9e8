// Uploads each layer's cells and atlas as textures, and draws its mesh. It uses only the calls that
// WebGL 2 also has.
#include "platform/painter.h"

#include <ascast/display.h>

#include "base/error.h"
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
    asc_shader opaque, translucent;
    layer_store layers[ASC_DISPLAY_MAX_LAYERS];
    gl_texture backdrop;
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
    if (gladLoadGLContext(&painter->gl, loader) == 0 || !painter->gl.VERSION_3_3) {
        return asc_fail(error, ASC_ERROR_PLATFORM, "the graphics driver lacks OpenGL 3.3");
    }
    set_fixed_state(&painter->gl);
    const asc_status status = asc_shader_build(&painter->opaque, &painter->gl, false, error);
    return status == ASC_OK ? asc_shader_build(&painter->translucent, &painter->gl, true, error)
                            : status;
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

static asc_status draw_layer(asc_painter *painter, layer_store *store, const asc_layer *layer,
                             asc_rect screen, asc_error *error) {
    const GladGLContext *gl = &painter->gl;
    asc_mesh *mesh = &painter->mesh;
    if (!asc_mesh_is_needed(layer)) {
        return ASC_OK;
    }
    const asc_status status = asc_atlas_prepare(store->atlas, layer, error);
    if (status != ASC_OK || layer->area.width == 0 || layer->area.height == 0) {
        return status;
    }
    if (!asc_mesh_build(mesh, layer, store->atlas, screen, &painter->allocator, error)) {
        return ASC_ERROR_MEMORY;
    }
    if (!upload_layer(painter, store, layer->cells, error) ||
        (!mesh->is_opaque && !copy_backdrop(painter, screen, error))) {
        return ASC_ERROR_PLATFORM;
    }
    const asc_shader *shader = mesh->is_opaque ? &painter->opaque : &painter->translucent;
    gl->UseProgram(shader->program);
    gl->Uniform2f(shader->screen_size, (float)screen.width, (float)screen.height);
    // The middle of the layer's top left pixel, as gl_FragCoord gives it.
    gl->Uniform2f(shader->layer_corner, (float)layer->area.x + 0.5F,
                  (float)screen.height - (float)layer->area.y - 0.5F);
    gl->Uniform2f(shader->cells_per_pixel, mesh->cells_per_pixel.x, mesh->cells_per_pixel.y);
    gl->DrawArrays(GL_TRIANGLES, 0, mesh->vertices.count);
    return ASC_OK;
}

asc_status asc_painter_draw(asc_painter *painter, const asc_layer *layers, int32_t count,
                            int32_t width, int32_t height, asc_error *error) {
    const asc_rect screen = {0, 0, width, height};
    painter->gl.Viewport(0, 0, width, height);
    painter->gl.Clear(GL_COLOR_BUFFER_BIT);
    asc_status status = ASC_OK;
    for (int32_t index = 0; index < count && status == ASC_OK; index++) {
        status = draw_layer(painter, &painter->layers[index], &layers[index], screen, error);
    }
    return status;
}
