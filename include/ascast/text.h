/** @file
 * Text in a cell buffer.
 *
 * Each character takes one cell. A letter and its combining accents are composed into one, and
 * marks that do not compose are dropped. A line feed starts a new line, with or without a carriage
 * return before it. Other control characters, wide characters and bad bytes show as `?`.
 */
#ifndef ASCAST_TEXT_H
#define ASCAST_TEXT_H

#include <ascast/cells.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Where text sits in its area, on either axis. */
enum {
    ASC_ALIGN_START = 0,  /**< Left or top. */
    ASC_ALIGN_CENTRE = 1, /**< An odd cell to spare goes after the text. */
    ASC_ALIGN_END = 2,    /**< Right or bottom. */
};

/** How text is laid out and coloured. */
typedef struct asc_text_style {
    uint32_t size;          /**< sizeof this struct. */
    asc_colour foreground;  /**< Default white. */
    asc_colour background;  /**< Behind the characters alone; default none. */
    int32_t align;          /**< An ASC_ALIGN value for each line; default left. */
    int32_t vertical_align; /**< An ASC_ALIGN value for the block of lines; default top. */
    bool wraps;             /**< Breaks long lines, at spaces where it can; default true. */
} asc_text_style;

/** Fills in the defaults. */
ASC_API void asc_text_style_init(asc_text_style *style, size_t size);

/** Lays text over the cells from a column and row, unwrapped and clipped. NULL draws nothing. */
ASC_API void asc_cells_print(asc_cells *cells, int32_t column, int32_t row, const char *text,
                             asc_colour foreground, asc_colour background);

/** Lays text out in `area`, or the whole buffer for NULL, and draws what falls inside it.
 *
 * `style` may be NULL for the defaults.
 */
ASC_API asc_status asc_cells_print_in(asc_cells *cells, const asc_rect *area, const char *text,
                                      const asc_text_style *style, asc_error *error);

/** The cells that text takes when wrapped to `width` columns, or unwrapped for 0 or less.
 *
 * The rectangle's corner is 0, 0. A line feed at the very end adds no line, and NULL has no size.
 */
ASC_API asc_rect asc_text_measure(const char *text, int32_t width);

#ifdef __cplusplus
}
#endif

#endif
