// Finding the cells of a picture that an edge runs through, and a glyph that follows it.
#ifndef ASC_IMAGE_EDGES_H
#define ASC_IMAGE_EDGES_H

#include "formats/image/samples.h"

// Samples to a cell, along each axis.
enum { EDGE_SAMPLES = 4 };

typedef struct cell_edge {
    float strength; // about the step in colour across it, where black to white is 1
    char glyph;     // 0 for no edge
    bool is_flat;
} cell_edge;

// Fills an edge for each cell. It uses up the samples.
void asc_find_edges(const sample_grid *fine, cell_edge *edges);

#endif
