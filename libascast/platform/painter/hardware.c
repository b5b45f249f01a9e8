#include "platform/painter/hardware.h"

asc_status asc_hardware_start(asc_hardware *hardware, const GladGLContext *gl, asc_error *error) {
    GLuint vertex_array = 0;
    GLuint buffer = 0;
    gl->GenVertexArrays(1, &vertex_array);
    gl->BindVertexArray(vertex_array);
    gl->GenBuffers(1, &buffer);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer);
    gl->EnableVertexAttribArray(ASC_VERTEX_ATTRIBUTE);
    gl->VertexAttribPointer(ASC_VERTEX_ATTRIBUTE, sizeof(asc_mesh_vertex) / sizeof(float), GL_FLOAT,
                            GL_FALSE, 0, NULL);
    gl->ClearColor(0, 0, 0, 1);
    return asc_shader_build(&hardware->shaders[0], gl, 0, error);
}

void asc_hardware_begin(asc_hardware *hardware, const GladGLContext *gl, asc_rect screen) {
    hardware->screen = screen;
    gl->Clear(GL_COLOR_BUFFER_BIT);
}

static bool upload_layer(asc_layer_textures *textures, const GladGLContext *gl,
                         const asc_packing *layer, const asc_lens *lens, asc_error *error) {
    const asc_atlas_image *image = layer->atlas;
    const uint8_t *news = image->revision != textures->atlas_revision ? image->coverage : NULL;
    if (!asc_texture_use(&textures->glyphs, gl, ASC_ATLAS_UNIT, image->width, image->height, news,
                         error)) {
        return false;
    }
    textures->atlas_revision = image->revision;
    return asc_texture_use(&textures->cells, gl, ASC_CELLS_UNIT, layer->columns, layer->rows,
                           layer->texels.items, error) &&
           (lens == NULL ||
            asc_texture_use(&textures->lens, gl, ASC_LENS_UNIT,
                            (int32_t)(lens->columns - lens->rows), 2, lens->rows, error));
}

// Copies only the pixels that the mesh will cover. OpenGL counts rows from the bottom.
static bool copy_backdrop(asc_hardware *hardware, const GladGLContext *gl, asc_error *error) {
    const asc_rect screen = hardware->screen;
    if (!asc_texture_use(&hardware->backdrop, gl, ASC_BACKDROP_UNIT, screen.width, screen.height,
                         NULL, error)) {
        return false;
    }
    for (int32_t index = 0; index < hardware->mesh.spans.count; index++) {
        const asc_rect span = hardware->mesh.spans.items[index];
        const int32_t bottom = screen.height - span.y - span.height;
        gl->CopyTexSubImage2D(GL_TEXTURE_2D, 0, span.x, bottom, span.x, bottom, span.width,
                              span.height);
    }
    return true;
}

static bool use_shader(asc_hardware *hardware, const GladGLContext *gl, const asc_packing *layer,
                       const asc_lens *lens, asc_error *error) {
    const asc_mesh *mesh = &hardware->mesh;
    const asc_rect screen = hardware->screen;
    const uint32_t kind =
        (layer->is_opaque ? 0 : ASC_SHADER_TRANSLUCENT) | (lens != NULL ? ASC_SHADER_LENS : 0) |
        (lens != NULL && lens->moves_red && mesh->is_dense ? ASC_SHADER_FRINGED : 0);
    asc_shader *shader = &hardware->shaders[kind];
    if (shader->program == 0 && asc_shader_build(shader, gl, kind, error) != ASC_OK) {
        return false;
    }
    gl->UseProgram(shader->program);
    gl->Uniform2f(shader->screen_size, (float)screen.width, (float)screen.height);
    // The middle of the layer's top left pixel, from the screen's bottom left.
    gl->Uniform2f(shader->layer_corner, (float)layer->area.x + 0.5F,
                  (float)screen.height - (float)layer->area.y - 0.5F);
    gl->Uniform2f(shader->cells_per_pixel, mesh->cells_per_pixel.x, mesh->cells_per_pixel.y);
    return true;
}

asc_status asc_hardware_draw(asc_hardware *hardware, const GladGLContext *gl, int32_t index,
                             const asc_packing *layer, const asc_lens *lens,
                             const asc_allocator *allocator, asc_error *error) {
    asc_mesh *mesh = &hardware->mesh;
    if (!asc_mesh_build(mesh, layer, hardware->screen, lens != NULL && lens->moves_red, allocator,
                        error)) {
        return ASC_ERROR_MEMORY;
    }
    if (!upload_layer(&hardware->layers[index], gl, layer, lens, error) ||
        (!layer->is_opaque && !copy_backdrop(hardware, gl, error)) ||
        !use_shader(hardware, gl, layer, lens, error)) {
        return ASC_ERROR_PLATFORM;
    }
    gl->BufferData(GL_ARRAY_BUFFER, mesh->vertices.count * (GLsizeiptr)sizeof(asc_mesh_vertex),
                   mesh->vertices.items, GL_STREAM_DRAW);
    gl->DrawArrays(GL_TRIANGLES, 0, mesh->vertices.count);
    return ASC_OK;
}

void asc_hardware_free(asc_hardware *hardware, const asc_allocator *allocator) {
    asc_mesh_free(&hardware->mesh, allocator);
}
