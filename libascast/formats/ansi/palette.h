// Chooses readable colours for terminals that have few.
#ifndef ASC_FORMATS_ANSI_PALETTE_H
#define ASC_FORMATS_ANSI_PALETTE_H

#include <ascast/cells.h>

// The first bright colour of the sixteen.
enum { ASC_BRIGHT = 8 };

// With no colours, ink is the code for a weight, and paper is 0 or ASC_REVERSED.
enum { ASC_NORMAL = 0, ASC_BOLD = 1, ASC_FAINT = 2 };
enum { ASC_REVERSED = 1 };

enum { ASC_PALETTE_BITS = 5 };

// The choice among 256 for each colour of ASC_PALETTE_BITS a channel, or 0 until it is first
// needed.
typedef struct asc_palette {
    uint8_t nearest[1 << 3 * ASC_PALETTE_BITS];
    uint8_t lightness[UINT8_MAX + 1]; // of each colour that is among those choices
} asc_palette;

// Turns a 24-bit look into one for a lesser ASC_COLOURS depth.
void asc_palette_reduce(asc_palette *palette, int32_t colours, const asc_cell *look,
                        asc_cell *reduced);

#endif
