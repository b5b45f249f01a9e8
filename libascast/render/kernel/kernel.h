// The vectorised part of the renderer, as the rest sees it: one entry for each instruction set.
#ifndef ASC_RENDER_KERNEL_H
#define ASC_RENDER_KERNEL_H

#include "render/figures/figures.h"

// Enough for the widest vector.
enum { KERNEL_ALIGNMENT = 32 };

// What a frame knows of one fixture. Strips count from 1.
typedef struct meeting {
    uint16_t first_strip, end_strip; // those that may show it; both 0 until it is first met
    uint16_t strip, lanes;           // the last strip to meet it, and a bit for each lane that did
} meeting;

// One frame's work.
typedef struct job {
    const scene *scene;
    asc_cell *cells;
    float *depths;     // for each strip, rows + 2 vectors
    void *scratch;     // as much as scratch_size() asks for
    meeting *meetings; // zeroed: one for each placement, then one for each panel
    figures *figures;  // projected for this kernel's strips
} job;

typedef struct kernel {
    const char *name;
    int32_t lanes;
    size_t (*scratch_size)(int32_t rows);
    void (*draw)(const job *work);
    // For a facet of a shadow map: `depths` is the facet's, and there are no cells or figures.
    void (*draw_depths)(const job *work);
} kernel;

extern const kernel asc_kernel_baseline;
extern const kernel asc_kernel_avx2;

#endif
