// Draws on a slice, at points that slice_project() gives. What lies off the slice fades away.
#ifndef DIVE_PEN_H
#define DIVE_PEN_H

#include "slice.h"

#include <ascast/cells.h>

enum { FIGURE_ROWS = 6 };

// A small picture. Each letter of `inks` names the ink of the glyph at its place: see pen.c.
typedef struct figure {
    const char *glyphs[FIGURE_ROWS], *inks[FIGURE_ROWS];
    int32_t column, row; // the cell that goes on the point
} figure;

typedef struct pen {
    asc_cells *cells;
    const slice *cut;
    float opacity; // from 0 to 1
} pen;

// A glyph, where there is water for it.
void pen_dot(const pen *nib, asc_vec3 at, uint32_t glyph, asc_colour colour);

// A thin line, where there is water for it.
void pen_line(const pen *nib, asc_vec3 from, asc_vec3 to, asc_colour colour);

void pen_figure(const pen *nib, asc_vec3 at, const figure *shape, bool is_mirrored);

#endif
