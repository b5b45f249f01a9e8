// The rules by which typed glyphs and colour keys become cells, in C and in level text alike.
#ifndef ASC_CELLS_ART_TEXT_H
#define ASC_CELLS_ART_TEXT_H

#include <ascast/art.h>

#include "cells/text_lines.h"

// The key for a character, or NULL.
const asc_art_key *asc_art_find_key(const asc_art_text *text, uint32_t character);

// Paints as many cells as the longer line has. With `colours` NULL, each glyph is its own key.
// Returns the column of a colour that has no key, or ASC_NONE.
int32_t asc_art_paint_row(const asc_art_text *text, asc_text_line glyphs,
                          const asc_text_line *colours, asc_cell *row);

#endif
