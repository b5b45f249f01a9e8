// These glyphs are drawn from geometry, since a font's own join up only at the proportions and
// sizes that it was designed for. Straight lines are whole pixels thick and depend only on the side
// of the cell that they cross, which neighbours share.
#include "formats/font/strokes.h"

#include <math.h>

// A thin line's thickness, as a share of the cell's width or half its height.
#define LINE_SHARE 0.21F
// Slanted lines are grey at their sides, and need more to look as strong.
#define SLANT_SHARE 0.25F

enum { FULL = UINT8_MAX, EIGHTHS = 8 };
enum { NO_ARM, THIN, HEAVY, DOUBLE };

// The weights of the arms of U+2500 to U+257F, a digit each: left, right, up, down. Those with
// none are dashed, curved or slanted.
static const uint16_t box_arms[] = {
    0x1100, 0x2200, 0x0011, 0x0022, 0x0000, 0x0000, 0x0000, 0x0000, // ─ ━ │ ┃ ┄ ┅ ┆ ┇
    0x0000, 0x0000, 0x0000, 0x0000, 0x0101, 0x0201, 0x0102, 0x0202, // ┈ ┉ ┊ ┋ ┌ ┍ ┎ ┏
    0x1001, 0x2001, 0x1002, 0x2002, 0x0110, 0x0210, 0x0120, 0x0220, // ┐ ┑ ┒ ┓ └ ┕ ┖ ┗
    0x1010, 0x2010, 0x1020, 0x2020, 0x0111, 0x0211, 0x0121, 0x0112, // ┘ ┙ ┚ ┛ ├ ┝ ┞ ┟
    0x0122, 0x0221, 0x0212, 0x0222, 0x1011, 0x2011, 0x1021, 0x1012, // ┠ ┡ ┢ ┣ ┤ ┥ ┦ ┧
    0x1022, 0x2021, 0x2012, 0x2022, 0x1101, 0x2101, 0x1201, 0x2201, // ┨ ┩ ┪ ┫ ┬ ┭ ┮ ┯
    0x1102, 0x2102, 0x1202, 0x2202, 0x1110, 0x2110, 0x1210, 0x2210, // ┰ ┱ ┲ ┳ ┴ ┵ ┶ ┷
    0x1120, 0x2120, 0x1220, 0x2220, 0x1111, 0x2111, 0x1211, 0x2211, // ┸ ┹ ┺ ┻ ┼ ┽ ┾ ┿
    0x1121, 0x1112, 0x1122, 0x2121, 0x1221, 0x2112, 0x1212, 0x2221, // ╀ ╁ ╂ ╃ ╄ ╅ ╆ ╇
    0x2212, 0x2122, 0x1222, 0x2222, 0x0000, 0x0000, 0x0000, 0x0000, // ╈ ╉ ╊ ╋ ╌ ╍ ╎ ╏
    0x3300, 0x0033, 0x0301, 0x0103, 0x0303, 0x3001, 0x1003, 0x3003, // ═ ║ ╒ ╓ ╔ ╕ ╖ ╗
    0x0310, 0x0130, 0x0330, 0x3010, 0x1030, 0x3030, 0x0311, 0x0133, // ╘ ╙ ╚ ╛ ╜ ╝ ╞ ╟
    0x0333, 0x3011, 0x1033, 0x3033, 0x3301, 0x1103, 0x3303, 0x3310, // ╠ ╡ ╢ ╣ ╤ ╥ ╦ ╧
    0x1130, 0x3330, 0x3311, 0x1133, 0x3333, 0x0000, 0x0000, 0x0000, // ╨ ╩ ╪ ╫ ╬ ╭ ╮ ╯
    0x0000, 0x0000, 0x0000, 0x0000, 0x1000, 0x0010, 0x0100, 0x0001, // ╰ ╱ ╲ ╳ ╴ ╵ ╶ ╷
    0x2000, 0x0020, 0x0200, 0x0002, 0x1200, 0x0012, 0x2100, 0x0021, // ╸ ╹ ╺ ╻ ╼ ╽ ╾ ╿
};

// Pixels from `start` up to but not including `end`.
typedef struct span {
    int32_t start, end;
} span;

// Paints `along` on one axis (0 is x, 1 is y) by `across` on the other.
static void paint(const asc_bitmap *bitmap, int32_t axis, span along, span across, uint8_t ink) {
    const span columns = axis == 0 ? along : across;
    const span rows = axis == 0 ? across : along;
    for (int32_t y = 0; y < bitmap->height; y++) {
        for (int32_t x = 0; x < bitmap->width; x++) {
            if (x >= columns.start && x < columns.end && y >= rows.start && y < rows.end) {
                bitmap->pixels[y * bitmap->stride + x] = ink;
            }
        }
    }
}

static int32_t side_of(const asc_bitmap *bitmap, int32_t axis) {
    return axis == 0 ? bitmap->width : bitmap->height;
}

static float thickness(const asc_bitmap *bitmap, float share) {
    return fmaxf(share * fminf((float)bitmap->least_width, (float)bitmap->least_height / 2), 1);
}

static int32_t line_pixels(const asc_bitmap *bitmap) {
    return (int32_t)lroundf(thickness(bitmap, LINE_SHARE));
}

// Where a line through the cell's middle crosses `axis`. A double line is two thin ones and a gap.
static span band(const asc_bitmap *bitmap, int32_t axis, int32_t weight) {
    const int32_t thin = line_pixels(bitmap);
    const int32_t start = (side_of(bitmap, axis) - thin) / 2;
    if (weight == DOUBLE) {
        return (span){start - thin, start + 2 * thin};
    }
    return weight == HEAVY ? (span){start - thin / 2, start + 2 * thin - thin / 2}
                           : (span){start, start + thin};
}

// From the border that an arm leaves by, up to the far side of `middle`.
static span reach(const asc_bitmap *bitmap, int32_t axis, int32_t end, span middle) {
    return end == 0 ? (span){0, middle.end} : (span){middle.start, side_of(bitmap, axis)};
}

// A box glyph is drawn in this order.
enum { DOUBLE_BANDS, DOUBLE_GAPS, SINGLE_LINES, STAGE_COUNT };

// `arms` has the weights by axis, and then by end: left or up first.
static void draw_arm(const asc_bitmap *bitmap, const int32_t arms[2][2], int32_t axis, int32_t end,
                     int32_t stage) {
    const int32_t other = 1 - axis;
    const int32_t weight = arms[axis][end];
    if (weight == NO_ARM || (weight == DOUBLE) == (stage == SINGLE_LINES)) {
        return;
    }
    const int32_t crossing = arms[other][0] > arms[other][1] ? arms[other][0] : arms[other][1];
    const bool meets_double_side =
        arms[other][0] == DOUBLE && arms[other][1] == DOUBLE && arms[axis][1 - end] == NO_ARM;
    span middle = band(bitmap, axis, stage == DOUBLE_GAPS ? THIN : crossing);
    if (stage == SINGLE_LINES && meets_double_side) {
        // As in ╟, it stops at the nearer line.
        const span gap = band(bitmap, axis, THIN);
        middle = (span){gap.end, gap.start};
    }
    paint(bitmap, axis, reach(bitmap, axis, end, middle),
          band(bitmap, other, stage == DOUBLE_GAPS ? THIN : weight),
          stage == DOUBLE_GAPS ? 0 : FULL);
}

static void draw_arms(const asc_bitmap *bitmap, uint16_t digits) {
    const int32_t arms[2][2] = {{digits >> 12, digits >> 8 & 0xF},
                                {digits >> 4 & 0xF, digits & 0xF}};
    for (int32_t stage = 0; stage < STAGE_COUNT; stage++) {
        for (int32_t arm = 0; arm < 4; arm++) {
            draw_arm(bitmap, arms, arm / 2, arm % 2, stage);
        }
    }
}

// Inks a pixel whose middle is `distance` from the middle of a line.
static void shade(const asc_bitmap *bitmap, int32_t x, int32_t y, float distance, float width) {
    const float share = fminf(fmaxf((width + 1) / 2 - fabsf(distance), 0), 1);
    uint8_t *pixel = &bitmap->pixels[y * bitmap->stride + x];
    *pixel = (uint8_t)fmaxf(*pixel, roundf(share * FULL));
}

// From corner to corner.
static void draw_slant(const asc_bitmap *bitmap, bool rises) {
    const float width = (float)bitmap->width;
    const float height = (float)bitmap->height;
    const float length = sqrtf(width * width + height * height);
    for (int32_t y = 0; y < bitmap->height; y++) {
        const float down = rises ? height - (float)y - 0.5F : (float)y + 0.5F;
        for (int32_t x = 0; x < bitmap->width; x++) {
            shade(bitmap, x, y, (((float)x + 0.5F) * height - down * width) / length,
                  thickness(bitmap, SLANT_SHARE));
        }
    }
}

// A rounded corner whose arms go right or left (1 or -1), and down or up.
static void draw_arc(const asc_bitmap *bitmap, float right, float down) {
    const span column = band(bitmap, 0, THIN);
    const span row = band(bitmap, 1, THIN);
    const float radius = fminf((float)column.start, (float)row.start);
    for (int32_t y = 0; y < bitmap->height; y++) {
        const float beyond_y = radius - down * (float)(2 * y + 1 - row.start - row.end) / 2;
        for (int32_t x = 0; x < bitmap->width; x++) {
            const float beyond_x =
                radius - right * (float)(2 * x + 1 - column.start - column.end) / 2;
            const float distance = beyond_x > 0 && beyond_y > 0
                                       ? sqrtf(beyond_x * beyond_x + beyond_y * beyond_y)
                                       : fmaxf(beyond_x, beyond_y);
            shade(bitmap, x, y, distance - radius, (float)line_pixels(bitmap));
        }
    }
}

static span eighths(int32_t side, int32_t start, int32_t end) {
    const span rounded = {(side * start + EIGHTHS / 2) / EIGHTHS,
                          (side * end + EIGHTHS / 2) / EIGHTHS};
    if (rounded.end > rounded.start) {
        return rounded;
    }
    return start == 0 ? (span){0, 1} : (span){side - 1, side};
}

// The sides are in eighths of the cell.
static void draw_block(const asc_bitmap *bitmap, int32_t left, int32_t right, int32_t top,
                       int32_t bottom, uint8_t ink) {
    paint(bitmap, 0, eighths(bitmap->width, left, right), eighths(bitmap->height, top, bottom),
          ink);
}

// U+2580 to U+259F.
static void draw_block_element(const asc_bitmap *bitmap, int32_t glyph) {
    // For ▖▗▘▙▚▛▜▝▞▟, a bit for each quarter: top left, top right, bottom left, bottom right.
    static const uint8_t quarters[] = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};
    if (glyph == U'▀' || glyph == U'▔') {
        draw_block(bitmap, 0, EIGHTHS, 0, glyph == U'▀' ? EIGHTHS / 2 : 1, FULL);
    } else if (glyph == U'▐' || glyph == U'▕') {
        draw_block(bitmap, glyph == U'▐' ? EIGHTHS / 2 : EIGHTHS - 1, EIGHTHS, 0, EIGHTHS, FULL);
    } else if (glyph <= (int32_t)U'█') {
        draw_block(bitmap, 0, EIGHTHS, (int32_t)U'█' - glyph, EIGHTHS, FULL);
    } else if (glyph <= (int32_t)U'▏') {
        draw_block(bitmap, 0, (int32_t)U'▏' - glyph + 1, 0, EIGHTHS, FULL);
    } else if (glyph <= (int32_t)U'▓') {
        // An even tone, since a stipple would beat against cells of two sizes.
        draw_block(bitmap, 0, EIGHTHS, 0, EIGHTHS, (uint8_t)((glyph - U'░' + 1) * FULL / 4));
    } else {
        for (int32_t quarter = 0; quarter < 4; quarter++) {
            const int32_t left = quarter % 2 * EIGHTHS / 2;
            const int32_t top = quarter / 2 * EIGHTHS / 2;
            if ((quarters[glyph - U'▖'] >> quarter & 1) != 0) {
                draw_block(bitmap, left, left + EIGHTHS / 2, top, top + EIGHTHS / 2, FULL);
            }
        }
    }
}

bool asc_draw_strokes(uint32_t glyph, const asc_bitmap *bitmap) {
    if (glyph == '_') {
        paint(bitmap, 0, (span){0, bitmap->width},
              (span){bitmap->height - line_pixels(bitmap), bitmap->height}, FULL);
    } else if (glyph == '|') {
        draw_arms(bitmap, box_arms[U'│' - U'─']);
    } else if (glyph == '/' || glyph == '\\' || glyph == U'╱' || glyph == U'╲') {
        draw_slant(bitmap, glyph == '/' || glyph == U'╱');
    } else if (glyph == U'╳') {
        draw_slant(bitmap, true);
        draw_slant(bitmap, false);
    } else if (glyph >= U'╭' && glyph <= U'╰') {
        draw_arc(bitmap, glyph == U'╭' || glyph == U'╰' ? 1 : -1, glyph <= U'╮' ? 1 : -1);
    } else if (glyph >= U'─' && glyph <= U'╿' && box_arms[glyph - U'─'] != 0) {
        draw_arms(bitmap, box_arms[glyph - U'─']);
    } else if (glyph >= U'▀' && glyph <= U'▟') {
        draw_block_element(bitmap, (int32_t)glyph);
    } else {
        return false;
    }
    return true;
}
