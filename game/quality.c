// LOW is meant to look like a terminal, so its glyphs stand on darker backgrounds. ULTRA's are
// so small that they need a little more contrast to show as characters.
#include "quality.h"

const quality qualities[QUALITY_COUNT] = {
    [QUALITY_LOW] = {"LOW", 28, 0.35F},
    [QUALITY_HIGH] = {"HIGH", 56, 0.58F},
    [QUALITY_ULTRA] = {"ULTRA", 84, 0.54F},
};

bool is_terminal_grid(int32_t columns, int32_t rows) {
    return columns >= LEAST_TERMINAL_COLUMNS && rows >= LEAST_TERMINAL_ROWS &&
           rows < qualities[QUALITY_LOW].rows;
}
