// Paints with a graphics card: each layer's cells, atlas and lens are textures that a shader reads.
#ifndef ASC_PLATFORM_PAINTER_HARDWARE_H
#define ASC_PLATFORM_PAINTER_HARDWARE_H

#include <ascast/display.h>

#include "formats/raster/lens.h"
#include "platform/painter/mesh.h"
#include "platform/painter/shader.h"
#include "platform/painter/texture.h"

typedef struct asc_layer_textures {
    asc_texture cells, glyphs, lens;
    uint32_t atlas_revision; // that `glyphs` holds
} asc_layer_textures;

// All zeroes is a new one.
typedef struct asc_hardware {
    asc_shader shaders[ASC_SHADER_KINDS]; // each is built when it is first needed
    asc_layer_textures layers[ASC_DISPLAY_MAX_LAYERS];
    asc_texture backdrop;
    asc_mesh mesh;
    asc_rect screen;
} asc_hardware;

// A driver that cannot build shaders is found out here, where another display can still be had.
asc_status asc_hardware_start(asc_hardware *hardware, const GladGLContext *gl, asc_error *error);

// Starts a black picture, in the framebuffer that is bound.
void asc_hardware_begin(asc_hardware *hardware, const GladGLContext *gl, asc_rect screen);

// Draws layer number `index`. `lens` is NULL, or from asc_tube_focus().
asc_status asc_hardware_draw(asc_hardware *hardware, const GladGLContext *gl, int32_t index,
                             const asc_packing *layer, const asc_lens *lens,
                             const asc_allocator *allocator, asc_error *error);

void asc_hardware_free(asc_hardware *hardware, const asc_allocator *allocator);

#endif
