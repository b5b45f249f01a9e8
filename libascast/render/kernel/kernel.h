// The vectorised part of the renderer, as the rest sees it: one entry for each instruction set.
#ifndef ASC_RENDER_KERNEL_H
#define ASC_RENDER_KERNEL_H

#include "render/figures/figures.h"

// Enough for the widest vector.
enum { KERNEL_ALIGNMENT = 64 };

// One task's work.
typedef struct job {
    const scene *scene;
    int32_t first_column, end_column; // the first is at the start of a strip
    asc_cell *cells;
    float *depths;          // for each strip of the grid, rows + 2 vectors
    void *scratch;          // its own, as much as scratch_size() asks for
    const figures *figures; // projected for this kernel's strips
} job;

typedef struct kernel {
    const char *name;
    int32_t lanes;
    size_t (*scratch_size)(const asc_map *map, int32_t rows); // a multiple of the alignment
    void (*draw)(const job *work);
    // For a facet of a shadow map: `depths` is the facet's, and there are no cells or figures.
    void (*draw_depths)(const job *work);
} kernel;

extern const kernel asc_kernel_baseline;
extern const kernel asc_kernel_avx2;
extern const kernel asc_kernel_avx512;

#endif
