// Glyphs, lines and figures.
#include "pen.h"

#include "numbers.h"

#include <string.h>

// Metres off the slice at which things start to fade, and are gone.
#define SHARP_OFFSET 2.0F
#define GONE_OFFSET 8.0F

// Colours as 0xRRGGBB; a background of 0 is none.
static const struct {
    uint32_t foreground, background;
} inks[128] = {
    ['y'] = {0xFFD23C, 0},        // the hull's outline
    ['Y'] = {0x7A4A00, 0xF0B020}, // its plates
    ['p'] = {0x083848, 0xF0B020}, // a porthole
    ['s'] = {0xB8C4CC, 0},        // steel
    ['S'] = {0xE8E0D0, 0x6A2A24}, // the boat's side
    ['l'] = {0xFFFFE8, 0},        // a lamp
    ['w'] = {0xFFE9A0, 0},        // a lit window
    ['B'] = {0xFFFFFF, 0xC05800}, // a beacon's flash
    ['c'] = {0xE890B4, 0},        // a creature's outline
    ['C'] = {0xE890B4, 0x2A0C22}, // its flesh
    ['e'] = {0xE4FF7A, 0x2A0C22}, // its eyes
    ['g'] = {0x7CFFD8, 0},        // the sample
    ['G'] = {0xFFFFFF, 0x1FA88A}, // its heart
    ['b'] = {0xFFB050, 0x401800}, // its cage
};

static uint8_t alpha_at(const pen *nib, asc_vec3 at) {
    return (uint8_t)(255 * nib->opacity * fade(fabsf(at.z), GONE_OFFSET, SHARP_OFFSET));
}

void pen_dot(const pen *nib, asc_vec3 at, uint32_t glyph, asc_colour colour) {
    const int32_t column = round_down(at.x), row = round_down(at.y);
    colour.a = alpha_at(nib, at);
    if (slice_patch(nib->cut, column, row)->clearance > 0) {
        asc_cells_put(nib->cells, column, row, &(asc_cell){.glyph = glyph, .foreground = colour});
    }
}

void pen_line(const pen *nib, asc_vec3 from, asc_vec3 to, asc_colour colour) {
    const float across = to.x - from.x, down = to.y - from.y;
    const bool is_level = fabsf(across) > 1.9F * fabsf(down);
    const float start = is_level ? from.x : from.y, length = is_level ? across : down;
    const char *slant = across * down < 0 ? "/" : "\\";
    const char *upright = fabsf(across) < 0.45F * fabsf(down) ? "|" : slant;
    // One glyph at the middle of each column, or each row, that the line crosses.
    const int32_t last = round_down(start + most(length, 0) - 0.5F);
    for (int32_t step = round_down(start + least(length, 0) - 0.5F) + 1; step <= last; step++) {
        const asc_vec3 at = asc_vec3_mix(from, to, ((float)step + 0.5F - start) / length);
        const float lowness = at.y - (float)round_down(at.y);
        pen_dot(nib, at, asc_ramp_glyph(is_level ? "`--._" : upright, lowness), colour);
    }
}

static char mirrored(char glyph) {
    static const char pairs[] = "()/\\<>[]{}`'";
    const char *found = strchr(pairs, glyph);
    return (char)(found != NULL ? pairs[(found - pairs) ^ 1] : glyph);
}

void pen_figure(const pen *nib, asc_vec3 at, const figure *shape, bool is_mirrored) {
    const uint8_t alpha = alpha_at(nib, at);
    for (int32_t row = 0; row < FIGURE_ROWS && shape->glyphs[row] != NULL; row++) {
        for (int32_t column = 0; shape->glyphs[row][column] != '\0'; column++) {
            const char glyph = shape->glyphs[row][column];
            const uint8_t ink = (uint8_t)shape->inks[row][column];
            asc_cell cell = {(uint32_t)(is_mirrored ? mirrored(glyph) : glyph),
                             asc_rgb(inks[ink].foreground), asc_rgb(inks[ink].background)};
            cell.foreground.a = inks[ink].foreground != 0 ? alpha : 0;
            cell.background.a = inks[ink].background != 0 ? alpha : 0;
            const int32_t right = is_mirrored ? shape->column - column : column - shape->column;
            asc_cells_put(nib->cells, round_down(at.x) + right, round_down(at.y) + row - shape->row,
                          &cell);
        }
    }
}
