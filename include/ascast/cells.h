/** @file
 * The cell buffer: a grid of coloured characters that everything is drawn into.
 *
 * Drawing cannot fail: it is clipped to the buffer, and a NULL buffer acts as one of no size. Where
 * a call takes an `area`, NULL means the whole buffer.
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

/** The lines that asc_cells_box() draws. */
enum {
    ASC_BORDER_NONE = 0,   /**< Only the background. */
    ASC_BORDER_ASCII = 1,  /**< `+`, `-` and `|`. */
    ASC_BORDER_SINGLE = 2, /**< Thin box-drawing lines. */
    ASC_BORDER_DOUBLE = 3, /**< Double box-drawing lines. */
    ASC_BORDER_HEAVY = 4,  /**< Thick box-drawing lines. */
};

/** A grid of cells. Column 0 is on the left and row 0 at the top. */
typedef struct asc_cells asc_cells;

/** Makes a buffer of empty, transparent cells. Free it with asc_cells_destroy(). */
ASC_API asc_cells *asc_cells_create(int32_t columns, int32_t rows, const asc_allocator *allocator,
                                    asc_error *error);

/** Frees a buffer. NULL is allowed. */
ASC_API void asc_cells_destroy(asc_cells *cells);

/** Changes the size. Cells keep their column and row, and new ones are empty.
 *
 * It costs nothing when the size is the same, so it may be called every frame.
 */
ASC_API asc_status asc_cells_resize(asc_cells *cells, int32_t columns, int32_t rows,
                                    asc_error *error);

/** The buffer's width. */
ASC_API int32_t asc_cells_columns(const asc_cells *cells);

/** The buffer's height. */
ASC_API int32_t asc_cells_rows(const asc_cells *cells);

/** The cells in place, row after row with no gaps. Valid until a resize or destroy. */
ASC_API asc_cell *asc_cells_data(asc_cells *cells);

/** As asc_cells_data(), for reading. */
ASC_API const asc_cell *asc_cells_read_data(const asc_cells *cells);

/** Makes every cell empty and transparent. */
ASC_API void asc_cells_clear(asc_cells *cells);

/** Replaces every cell of `area` with `cell`, alpha included. */
ASC_API void asc_cells_fill(asc_cells *cells, const asc_rect *area, const asc_cell *cell);

/** Lays `cell` over the one at a column and row. Boxes, blits and text all go by this rule.
 *
 * Its background is blended over the old one by its alpha. Its glyph and foreground replace the old
 * ones, unless the glyph is 0 or the foreground's alpha is 0: then the old glyph stays, tinted by
 * the background. So a space erases a glyph, and an empty cell is glass.
 */
ASC_API void asc_cells_put(asc_cells *cells, int32_t column, int32_t row, const asc_cell *cell);

/** Lays `background` over `area`, and a border on its outermost cells.
 *
 * `border` is an ASC_BORDER value; any other draws nothing. A box one cell thin is a line.
 */
ASC_API void asc_cells_box(asc_cells *cells, const asc_rect *area, int32_t border,
                           asc_colour foreground, asc_colour background);

/** Lays `area` of `source` over `cells`, with the area's corner at a column and row.
 *
 * `opacity` multiplies every alpha; it is held to 0 to 1, and NaN draws nothing. The two buffers
 * may be the same, and the areas may overlap.
 */
ASC_API void asc_cells_blit(asc_cells *cells, int32_t column, int32_t row, const asc_cells *source,
                            const asc_rect *area, float opacity);

#ifdef __cplusplus
}
#endif

#endif
