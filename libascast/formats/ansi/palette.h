// Chooses readable colours for terminals that have few.
#ifndef ASC_FORMATS_ANSI_PALETTE_H
#define ASC_FORMATS_ANSI_PALETTE_H

#include "formats/ansi/look.h"

// The first bright colour of the sixteen.
enum { ASC_BRIGHT = 8 };

// With no colours, ink is always 0, and paper is 0 or this.
enum { ASC_REVERSED = 1 };

// Turns the 24-bit paints of `looks` into those of an ASC_COLOURS depth.
void asc_palette_reduce(int32_t colours, asc_look *looks, int32_t count);

#endif
