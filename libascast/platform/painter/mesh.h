// The quads that a shader draws a layer with.
#ifndef ASC_PLATFORM_PAINTER_MESH_H
#define ASC_PLATFORM_PAINTER_MESH_H

#include "formats/raster/packing.h"

typedef struct asc_mesh_vertex {
    float x, y;      // in the screen's pixels, from the top left
    asc_vec2 origin; // see asc_mesh::cells_per_pixel
} asc_mesh_vertex;

// All zeroes is an empty one. Its arrays are kept from layer to layer and frame to frame.
typedef struct asc_mesh {
    ASC_ARRAY(asc_mesh_vertex) vertices; // triangles
    ASC_ARRAY(asc_rect) spans;           // between them, they hold every pixel that is drawn
    // A pixel of the layer lies in the cell floor(pixel * cells_per_pixel + origin). In a layer
    // too fine for floats this is 0, and the origin of each quad is its own cell.
    asc_vec2 cells_per_pixel;
    bool is_dense; // it is one quad, so a pixel may read any cell
} asc_mesh;

// Fills the mesh for a layer, clipped to a screen of this size. With `is_whole` it is one quad
// wherever it can be, however few of its cells are visible.
bool asc_mesh_build(asc_mesh *mesh, const asc_packing *layer, asc_rect screen, bool is_whole,
                    const asc_allocator *allocator, asc_error *error);

void asc_mesh_free(asc_mesh *mesh, const asc_allocator *allocator);

#endif
