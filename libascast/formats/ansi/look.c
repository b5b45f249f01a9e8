// Turns cells into looks, and compares whole rows of them.
#include "formats/ansi/look.h"

#include "cells/cells.h"
#include "cells/utf8.h"
#include "render/lanes.h"

#include <utf8proc.h>

// A cell is three lanes, so three vectors hold a whole number of cells. A batch of such groups has
// a bit for each of its lanes in 64 bits.
enum { CELL_LANES = 3, GROUP_CELLS = LANES, BATCH_CELLS = 20 };

_Static_assert(BATCH_CELLS % GROUP_CELLS == 0, "a batch is whole groups");

#define GLYPH_LANES UINT64_C(0x249249249249249)

typedef uint8_t octets __attribute__((vector_size(sizeof(words))));

// A glyph that a terminal took for another width would shift the rest of its row.
static uint32_t printable(uint32_t code_point) {
    static const uint32_t disputed[][2] = {
        {0x6DE, 0x6DE},     // an Arabic sign that older tables have as a mark
        {0x1160, 0x11FF},   // Hangul vowels and finals, which join the letter before
        {0x3248, 0x324F},   // numbers on squares
        {0x4DC0, 0x4DFF},   // hexagrams
        {0xD7B0, 0xD7FF},   // more Hangul vowels and finals
        {0x1F1E6, 0x1F1FF}, // the halves of flags
        {0x1F93B, 0x1F93B}, // two pictures that older tables have as emoji
        {0x1F946, 0x1F946},
    };
    const uint32_t glyph = asc_visible_glyph(code_point);
    if (glyph <= '~') {
        return glyph;
    }
    for (size_t index = 0; index < sizeof disputed / sizeof *disputed; index++) {
        if (glyph >= disputed[index][0] && glyph <= disputed[index][1]) {
            return ASC_STAND_IN;
        }
    }
    return utf8proc_category((int32_t)glyph) == UTF8PROC_CATEGORY_CN ? ASC_STAND_IN : glyph;
}

asc_cell asc_work_out_look(asc_cell cell) {
    const asc_colour paper = asc_colour_over(cell.background, asc_rgb(0));
    return (asc_cell){cell.foreground.a > 0 ? printable(cell.glyph) : ' ',
                      asc_colour_over(cell.foreground, paper), paper};
}

static words vector_at(const asc_cell *cells, int32_t index) {
    words vector;
    memcpy(&vector, (const char *)cells + index * sizeof vector, sizeof vector);
    return vector;
}

// The bit of the first lane of each stale cell in a batch.
static uint64_t stale_bits(const asc_cell *cells, const asc_cell *shown, const asc_cell *limits) {
    uint64_t matching = 0, spaces = 0;
    for (int32_t index = 0; index < BATCH_CELLS / GROUP_CELLS * CELL_LANES; index++) {
        const words a = vector_at(cells, index), b = vector_at(shown, index);
        const words limit = vector_at(limits, index % CELL_LANES);
        const ints near = (ints)(((octets)a <= (octets)byte_sum(b, limit)) &
                                 ((octets)b <= (octets)byte_sum(a, limit)));
        matching |= (uint64_t)lane_bits(near == -1) << index * LANES;
        spaces |= (uint64_t)lane_bits(a == ' ') << index * LANES;
    }
    const uint64_t fresh = matching & (matching >> 1 | spaces) & matching >> 2;
    return ~fresh & GLYPH_LANES;
}

int32_t asc_find_stale(const asc_cell *cells, const asc_cell *shown, int32_t columns,
                       asc_colour tolerance, uint16_t *stale) {
    asc_cell limits[GROUP_CELLS];
    for (int32_t index = 0; index < GROUP_CELLS; index++) {
        limits[index] = (asc_cell){0, tolerance, tolerance};
    }
    int32_t count = 0, column = 0;
    for (; column + BATCH_CELLS <= columns; column += BATCH_CELLS) {
        uint64_t bits = stale_bits(&cells[column], &shown[column], limits);
        for (; bits != 0; bits &= bits - 1) {
            stale[count++] = (uint16_t)(column + (uint32_t)__builtin_ctzll(bits) / CELL_LANES);
        }
    }
    for (; column < columns; column++) {
        stale[count] = (uint16_t)column;
        count += !asc_look_matches(cells[column], shown[column], tolerance);
    }
    return count;
}
