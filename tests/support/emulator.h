// A terminal, played by libvterm, whose screen reads back as cells.
#ifndef TESTS_EMULATOR_H
#define TESTS_EMULATOR_H

#include <ascast/cells.h>

// What a colour that has been read back is, in place of its alpha.
enum {
    EMULATOR_OWN = 0,      // The terminal's own, which reads as black.
    EMULATOR_REVERSED = 1, // The same, in reverse video.
    EMULATOR_INDEXED = 2,  // One of the palette, whose number is in `r`.
    EMULATOR_24_BIT = 255,
};

typedef struct emulator emulator;

emulator *emulator_create(int32_t columns, int32_t rows);
void emulator_destroy(emulator *terminal);
void emulator_resize(emulator *terminal, int32_t columns, int32_t rows);
void emulator_feed(emulator *terminal, const char *bytes, size_t size);

// A cell that was never written is a space. One with combining marks, or a wide one, has glyph 0.
asc_cell emulator_cell(const emulator *terminal, int32_t column, int32_t row);

// How far the furthest channel on the screen is from that of `cells`, whose alphas are not read.
// The foreground of a space does not count, and a wrong glyph counts as 256.
int32_t emulator_error(const emulator *terminal, const asc_cells *cells);

#endif
