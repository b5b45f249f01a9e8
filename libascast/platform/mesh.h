// A layer in the form that the shader reads: a texel for each cell, and the quads to draw.
#ifndef ASC_PLATFORM_MESH_H
#define ASC_PLATFORM_MESH_H

#include <ascast/font.h>

#include "base/memory.h"

typedef struct asc_cell_texel {
    uint32_t foreground, background; // red in the lowest byte
    int32_t atlas_x, atlas_y;        // added to a pixel of the layer, gives its pixel in the atlas
} asc_cell_texel;

typedef struct asc_mesh_vertex {
    float x, y;      // in the screen's pixels, from the top left
    asc_vec2 origin; // see asc_mesh::cells_per_pixel
} asc_mesh_vertex;

// All zeroes is an empty one. Its arrays are kept from layer to layer and frame to frame.
typedef struct asc_mesh {
    ASC_ARRAY(asc_cell_texel) texels;
    ASC_ARRAY(asc_mesh_vertex) vertices; // triangles
    ASC_ARRAY(asc_rect) spans;           // between them, they hold every pixel that is drawn
    ASC_ARRAY(int32_t) column_starts;    // in the layer's pixels, with the right edge at the end
    // A pixel of the layer lies in the cell floor(pixel * cells_per_pixel + origin). In a layer
    // too fine for floats this is 0, and the origin of each quad is its own cell.
    asc_vec2 cells_per_pixel;
    bool is_dense;  // it is one quad, so a pixel may read any cell
    bool is_opaque; // no quad lets what is under it show
} asc_mesh;

// Fills the mesh for a layer whose atlas is prepared, clipped to a screen of this size. With
// `is_whole` it is one quad wherever it can be, however few of its cells are visible.
bool asc_mesh_build(asc_mesh *mesh, const asc_layer *layer, const asc_atlas *atlas, asc_rect screen,
                    bool is_whole, const asc_allocator *allocator, asc_error *error);

// False for a layer that shows nothing, as a menu's does in play.
bool asc_mesh_is_needed(const asc_layer *layer);

void asc_mesh_free(asc_mesh *mesh, const asc_allocator *allocator);

#endif
