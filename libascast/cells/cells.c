// The life of a cell buffer, and access to its cells.
#include "cells/cells.h"

#include "base/error.h"
#include "base/integers.h"
#include "base/memory.h"

#include <string.h>

static asc_status check_size(int32_t columns, int32_t rows, asc_error *error) {
    if (columns >= 1 && rows >= 1 && columns <= ASC_CELLS_MAX_SIDE && rows <= ASC_CELLS_MAX_SIDE) {
        return ASC_OK;
    }
    return asc_fail(error, ASC_ERROR_ARGUMENT,
                    "a cell buffer cannot be %d by %d: columns and rows go from 1 to %d", columns,
                    rows, ASC_CELLS_MAX_SIDE);
}

asc_cells *asc_cells_create(int32_t columns, int32_t rows, const asc_allocator *allocator,
                            asc_error *error) {
    const asc_allocator memory = asc_allocator_or_heap(allocator);
    asc_cells *cells = asc_allocate(&memory, 1, sizeof *cells, error);
    if (cells == NULL) {
        return NULL;
    }
    cells->allocator = memory;
    if (asc_cells_resize(cells, columns, rows, error) != ASC_OK) {
        asc_cells_destroy(cells);
        return NULL;
    }
    return cells;
}

void asc_cells_destroy(asc_cells *cells) {
    if (cells != NULL) {
        const asc_allocator memory = cells->allocator;
        asc_release(&memory, cells->data);
        asc_release(&memory, cells);
    }
}

asc_status asc_cells_resize(asc_cells *cells, int32_t columns, int32_t rows, asc_error *error) {
    if (cells == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the cell buffer is NULL");
    }
    if (check_size(columns, rows, error) != ASC_OK) {
        return ASC_ERROR_ARGUMENT;
    }
    if (columns == cells->columns && rows == cells->rows) {
        return ASC_OK;
    }
    if (cells->is_frame) {
        return asc_fail(error, ASC_ERROR_STATE, "a frame of art cannot be resized");
    }
    asc_cell *data = asc_allocate(&cells->allocator, (size_t)columns * rows, sizeof *data, error);
    if (data == NULL) {
        return ASC_ERROR_MEMORY;
    }
    const asc_rect kept = asc_cells_clip(cells, &(asc_rect){0, 0, columns, rows});
    for (int32_t row = 0; row < kept.height; row++) {
        memcpy(&data[(ptrdiff_t)row * columns], asc_cell_at(cells, 0, row),
               kept.width * sizeof *data);
    }
    asc_release(&cells->allocator, cells->data);
    cells->data = data;
    cells->columns = columns;
    cells->rows = rows;
    return ASC_OK;
}

int32_t asc_cells_columns(const asc_cells *cells) {
    return cells != NULL ? cells->columns : 0;
}

int32_t asc_cells_rows(const asc_cells *cells) {
    return cells != NULL ? cells->rows : 0;
}

asc_cell *asc_cells_data(asc_cells *cells) {
    return cells != NULL ? cells->data : NULL;
}

const asc_cell *asc_cells_read_data(const asc_cells *cells) {
    return cells != NULL ? cells->data : NULL;
}

asc_rect asc_clip(asc_rect area, int32_t width, int32_t height) {
    const int32_t left = int_clamp(area.x, 0, width);
    const int32_t top = int_clamp(area.y, 0, height);
    return (asc_rect){left, top, int_clamp((int64_t)area.x + area.width, left, width) - left,
                      int_clamp((int64_t)area.y + area.height, top, height) - top};
}

asc_rect asc_cells_clip(const asc_cells *cells, const asc_rect *area) {
    const asc_rect whole = {0, 0, asc_cells_columns(cells), asc_cells_rows(cells)};
    return area != NULL ? asc_clip(*area, whole.width, whole.height) : whole;
}
