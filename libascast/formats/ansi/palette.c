// The nearest colours of each palette.
#include "formats/ansi/palette.h"

#include <ascast/ansi.h>

enum { CUBE_START = 16, CUBE_SIDE = 6, HALF = 128 };

static asc_paint nearest(int32_t colours, asc_paint paint) {
    asc_paint cube = 0, corner = 0;
    for (int32_t channel = 0; channel < 3; channel++) {
        const uint8_t value = asc_paint_channel(paint, channel);
        cube = cube * CUBE_SIDE + value * CUBE_SIDE / (UINT8_MAX + 1);
        corner |= (asc_paint)(value >= HALF) << channel;
    }
    return colours == ASC_COLOURS_256 ? CUBE_START + cube : corner;
}

void asc_palette_reduce(int32_t colours, asc_look *looks, int32_t count) {
    for (asc_look *look = looks; look < looks + count; look++) {
        look->ink = nearest(colours, look->ink);
        look->paper = nearest(colours, look->paper);
        if (colours == ASC_COLOURS_16) {
            look->ink += ASC_BRIGHT;
        } else if (colours == ASC_COLOURS_NONE) {
            *look = (asc_look){look->glyph, 0, look->paper != 0 ? ASC_REVERSED : 0};
        }
    }
}
