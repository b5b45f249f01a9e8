/** @file
 * Cell buffers as plain text, ANSI text and files.
 *
 * Each row is a line that ends in a line feed. An empty cell is a space, and a cell that holds
 * anything but a printable single-width character is a `?`.
 */
#ifndef ASCAST_ENCODE_H
#define ASCAST_ENCODE_H

#include <ascast/cells.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Writes the glyphs as UTF-8, and returns the length of the whole text in bytes.
 *
 * If that is less than `capacity` it all fitted. Otherwise `text` has as many whole characters as
 * fit. It ends with a 0 either way. Pass NULL to ask for the length alone.
 */
ASC_API size_t asc_cells_encode_text(const asc_cells *cells, char *text, size_t capacity);

/** As asc_cells_encode_text(), with 24-bit colour codes wherever a colour changes.
 *
 * Colours are as they would be on a black screen, but a background with alpha 0 is the terminal's
 * own. Each line resets the colours at its end. A code is never cut short.
 */
ASC_API size_t asc_cells_encode_ansi(const asc_cells *cells, char *text, size_t capacity);

/** Writes a file in the format that its name ends with: `.txt`, `.ans` or `.png`.
 *
 * A PNG has the built-in font and cells of 8 by 16 pixels; asc_raster gives any other. Working
 * memory comes from the buffer's allocator.
 */
ASC_API asc_status asc_cells_save(const asc_cells *cells, const char *path, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
