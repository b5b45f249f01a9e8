/** @file
 * The cell buffer: a grid of coloured characters that everything is drawn into.
 */
#ifndef ASCAST_CELLS_H
#define ASCAST_CELLS_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most columns or rows that a cell buffer may have. */
enum { ASC_CELLS_MAX_SIDE = 4096 };

/** One character of the picture. */
typedef struct asc_cell {
    uint32_t glyph;        /**< A single-width Unicode code point; 0 is an empty cell. */
    asc_colour foreground; /**< The glyph's colour. */
    asc_colour background; /**< The colour behind the glyph. */
} asc_cell;

/** A grid of cells. Column 0 is on the left and row 0 at the top. */
typedef struct asc_cells asc_cells;

/** Makes a buffer of empty, transparent cells. Free it with asc_cells_destroy(). */
ASC_API asc_cells *asc_cells_create(int32_t columns, int32_t rows, const asc_allocator *allocator,
                                    asc_error *error);

/** Frees a buffer. NULL is allowed. */
ASC_API void asc_cells_destroy(asc_cells *cells);

/** The buffer's width. */
ASC_API int32_t asc_cells_columns(const asc_cells *cells);

/** The buffer's height. */
ASC_API int32_t asc_cells_rows(const asc_cells *cells);

/** The cells in place, row after row with no gaps. Valid until a resize or destroy. */
ASC_API asc_cell *asc_cells_data(asc_cells *cells);

/** As asc_cells_data(), for reading. */
ASC_API const asc_cell *asc_cells_read(const asc_cells *cells);

#ifdef __cplusplus
}
#endif

#endif
