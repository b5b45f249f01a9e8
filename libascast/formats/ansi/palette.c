// A glyph is often just a brighter shade of its background, and both are often dark, so their
// nearest colours in a palette would be the same grey. These rules keep hue and contrast instead.
#include "formats/ansi/palette.h"

#include "base/integers.h"

#include <ascast/ansi.h>

#include <stdlib.h>

enum { CUBE_START = 16, CUBE_SIDE = 6, GREYS_START = 232 };
enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

// The gap in lightness that a glyph keeps from its paper, if it had as much, and the steps by which
// its ink is moved to get there.
enum { LEAST_CONTRAST = 36, CONTRAST_STEP = 14, MOST_CONTRAST_STEPS = 8 };

// A glyph with this gap is meant to be read.
enum { TEXT_CONTRAST = 80 };

// How far from grey a colour must be to have a hue, to be vivid, and to be a strong red.
enum { LEAST_TINT_PERCENT = 30, LEAST_VIVID_PERCENT = 48, LEAST_WARNING_PERCENT = 65 };

// How bright a pale paper must be to fill its cell. Highlights are, and sunlit floors are not.
enum { LEAST_HIGHLIGHT = 240 };

// How bright a strong red must be to warn: as paper, as ink, and as the paper under such ink.
enum { LEAST_RED_PAPER = 80, LEAST_RED_INK = 170, LEAST_RED_GLOW = 24 };

enum { FIRST_BLOCK = 0x2580, LAST_BLOCK = 0x259F };

typedef struct choice {
    uint8_t ink, paper;
} choice;

static int32_t lightness(asc_colour colour) {
    return (5 * colour.r + 9 * colour.g + 2 * colour.b) / 16;
}

static int32_t peak(asc_colour colour) {
    return int_max(colour.r, int_max(colour.g, colour.b));
}

static int32_t trough(asc_colour colour) {
    return int_min(colour.r, int_min(colour.g, colour.b));
}

static bool is_saturated(asc_colour colour, int32_t percent) {
    return 100 * (peak(colour) - trough(colour)) > percent * peak(colour);
}

// Of 256 colours. The first sixteen differ between terminals, and are left alone.

static asc_colour colour_numbered(int32_t number) {
    static const uint8_t levels[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};
    if (number >= GREYS_START) {
        const uint8_t grey = (uint8_t)(8 + 10 * (number - GREYS_START));
        return (asc_colour){grey, grey, grey, UINT8_MAX};
    }
    const int32_t place = number - CUBE_START;
    return (asc_colour){levels[place / (CUBE_SIDE * CUBE_SIDE)],
                        levels[place / CUBE_SIDE % CUBE_SIDE], levels[place % CUBE_SIDE],
                        UINT8_MAX};
}

// A place on the colour wheel, with grey in the middle.
static asc_vec2 tint(asc_colour colour) {
    return (asc_vec2){(float)(2 * colour.r - colour.g - colour.b) / 2,
                      (float)(colour.g - colour.b) * 0.866F};
}

// The cube has no dark or soft tints, so a colour counts as stronger the darker it is. The wrong
// hue costs more than the wrong strength.
static uint8_t search_256(asc_colour colour) {
    const float lightness_weight = 3, hue_weight = 6;
    const float strengthening = 1 + 0.9F * (float)(UINT8_MAX - peak(colour)) / UINT8_MAX;
    const asc_vec2 own = tint(colour), aim = {own.x * strengthening, own.y * strengthening};
    const float strength_squared = own.x * own.x + own.y * own.y + 1;
    int32_t best = CUBE_START;
    float least_cost = 0;
    for (int32_t number = CUBE_START; number <= UINT8_MAX; number++) {
        const asc_colour offered = colour_numbered(number);
        const asc_vec2 at = tint(offered), off = {at.x - aim.x, at.y - aim.y};
        const float lighter = (float)(lightness(offered) - lightness(colour));
        const float aside = at.x * own.y - at.y * own.x;
        const float cost = lightness_weight * lighter * lighter + off.x * off.x + off.y * off.y +
                           hue_weight * aside * aside / strength_squared;
        if (number == CUBE_START || cost < least_cost) {
            best = number;
            least_cost = cost;
        }
    }
    return (uint8_t)best;
}

// The value that stands for all those with the same top bits. Black and white stay as they are.
static uint8_t rounded(uint8_t channel) {
    const int32_t top = channel >> (8 - ASC_PALETTE_BITS);
    return (uint8_t)(top * UINT8_MAX / ((1 << ASC_PALETTE_BITS) - 1));
}

static inline uint8_t nearest_256(asc_palette *palette, asc_colour colour) {
    enum { BITS = ASC_PALETTE_BITS, DROPPED = 8 - BITS };
    uint8_t *known = &palette->nearest[(colour.r >> DROPPED) << 2 * BITS |
                                       (colour.g >> DROPPED) << BITS | colour.b >> DROPPED];
    if (*known == 0) {
        *known = search_256(
            (asc_colour){rounded(colour.r), rounded(colour.g), rounded(colour.b), UINT8_MAX});
        palette->lightness[*known] = (uint8_t)lightness(colour_numbered(*known));
    }
    return *known;
}

static uint8_t shifted(uint8_t channel, int32_t by) {
    return (uint8_t)int_min(int_max(channel + by, 0), UINT8_MAX);
}

static choice choose_256(asc_palette *palette, asc_colour ink, asc_colour paper) {
    choice chosen = {nearest_256(palette, ink), nearest_256(palette, paper)};
    const int32_t contrast = lightness(ink) - lightness(paper), way = contrast < 0 ? -1 : 1;
    const int32_t needed = int_min(abs(contrast), LEAST_CONTRAST);
    const int32_t ground = palette->lightness[chosen.paper], by = way * CONTRAST_STEP;
    for (int32_t step = 0;
         step < MOST_CONTRAST_STEPS && way * (palette->lightness[chosen.ink] - ground) < needed;
         step++) {
        ink = (asc_colour){shifted(ink.r, by), shifted(ink.g, by), shifted(ink.b, by), ink.a};
        chosen.ink = nearest_256(palette, ink);
    }
    return chosen;
}

// Of 16 colours, which are all loud: most cells become a coloured glyph on black.

// The angle on the colour wheel of a colour that is not grey, from -60 up to 300 with red at 0.
static int32_t hue_degrees(asc_colour colour, int32_t high, int32_t range) {
    if (colour.r == high) {
        return 60 * (colour.g - colour.b) / range;
    }
    return colour.g == high ? 120 + 60 * (colour.b - colour.r) / range
                            : 240 + 60 * (colour.r - colour.g) / range;
}

// RED to CYAN, or WHITE for a grey. Red warns, so it is kept narrow: pinks are magenta, browns
// yellow, and pale reds white.
static uint8_t hue(asc_colour colour) {
    enum { FIRST_BROWN_DEGREE = 15 };
    static const struct {
        int32_t last_degree;
        uint8_t colour;
    } sectors[] = {{-15, MAGENTA}, {23, RED},   {70, YELLOW},  {160, GREEN},
                   {205, CYAN},    {265, BLUE}, {300, MAGENTA}};
    const int32_t high = peak(colour);
    const int32_t range = high - trough(colour);
    if (range == 0 || !is_saturated(colour, LEAST_TINT_PERCENT)) {
        return WHITE;
    }
    const int32_t degrees = hue_degrees(colour, high, range);
    size_t sector = 0;
    for (size_t index = 0; index < sizeof sectors / sizeof *sectors; index++) {
        sector += degrees > sectors[index].last_degree;
    }
    const uint8_t named = sectors[sector].colour;
    if (named != RED) {
        return named;
    }
    if (degrees >= FIRST_BROWN_DEGREE && high < LEAST_HIGHLIGHT) {
        return YELLOW;
    }
    return is_saturated(colour, LEAST_VIVID_PERCENT) ? RED : WHITE;
}

static inline bool is_strong_red(asc_colour colour, int32_t least) {
    return colour.r >= least && is_saturated(colour, LEAST_WARNING_PERCENT) && hue(colour) == RED;
}

static uint8_t paper_16(asc_colour paper) {
    enum { LEAST_VIVID_PAPER = 215 };
    const int32_t least =
        is_saturated(paper, LEAST_VIVID_PERCENT) ? LEAST_VIVID_PAPER : LEAST_HIGHLIGHT;
    return peak(paper) >= least || is_strong_red(paper, LEAST_RED_PAPER) ? hue(paper) : BLACK;
}

// For a cell that loses its paper: a dark glyph on a light one stays as easy to see.
static asc_colour lighter_of(asc_colour ink, asc_colour paper) {
    return lightness(ink) >= lightness(paper) ? ink : paper;
}

static uint8_t ink_16(asc_colour ink) {
    enum { LEAST_HUE = 76, LEAST_GREY = 130, LEAST_BRIGHT = 190, LEAST_BRIGHT_BLUE = 110 };
    const uint8_t colour = hue(ink);
    const int32_t level = peak(ink);
    if (level < (colour == WHITE ? LEAST_GREY : LEAST_HUE)) {
        return ASC_BRIGHT + BLACK;
    }
    return level >= (colour == BLUE ? LEAST_BRIGHT_BLUE : LEAST_BRIGHT) ? ASC_BRIGHT + colour
                                                                        : colour;
}

static choice choose_16(asc_colour ink, asc_colour paper, bool may_ink_warn) {
    const bool glows_red =
        may_ink_warn && is_strong_red(ink, LEAST_RED_INK) && is_strong_red(paper, LEAST_RED_GLOW);
    const uint8_t ground = glows_red ? RED : paper_16(paper);
    if (ground == BLACK) {
        return (choice){ink_16(lighter_of(ink, paper)), BLACK};
    }
    // Every colour with green in it is too light to carry a lighter one.
    const int32_t contrast = lightness(ink) - lightness(paper);
    if (contrast < 0 || (ground & GREEN) != 0) {
        return (choice){BLACK, ground};
    }
    return (choice){ASC_BRIGHT | (contrast >= TEXT_CONTRAST ? WHITE : ink_16(ink)), ground};
}

// Blocks draw shapes that carry on into the paper of their neighbours, so they take its colours.
static choice choose_16_block(asc_colour ink, asc_colour paper) {
    const uint8_t as_paper = paper_16(ink);
    return (choice){as_paper != BLACK ? as_paper : ink_16(ink), paper_16(paper)};
}

// Of no colours: three weights give the light, and reverse video what is bright or warns.

static choice choose_style(asc_colour ink, asc_colour paper, bool may_ink_warn) {
    enum { LEAST_REVERSED = 150, LEAST_NORMAL = 160, LEAST_BOLD = 215 };
    const bool is_highlight = peak(paper) >= LEAST_HIGHLIGHT && lightness(paper) >= LEAST_REVERSED;
    if (is_highlight || is_strong_red(paper, LEAST_RED_PAPER) ||
        (may_ink_warn && is_strong_red(ink, LEAST_RED_INK))) {
        return (choice){ASC_NORMAL, ASC_REVERSED};
    }
    const int32_t level = peak(lighter_of(ink, paper));
    static const uint8_t weights[] = {ASC_FAINT, ASC_NORMAL, ASC_BOLD};
    return (choice){weights[(level >= LEAST_NORMAL) + (level >= LEAST_BOLD)], 0};
}

void asc_palette_reduce(asc_palette *palette, int32_t colours, const asc_cell *look,
                        asc_cell *reduced) {
    const asc_colour ink = look->foreground, paper = look->background;
    const bool is_block = look->glyph >= FIRST_BLOCK && look->glyph <= LAST_BLOCK;
    // Red ink must not fill a space, or turn a block into the opposite shape.
    const bool may_ink_warn = !is_block && look->glyph != ' ';
    choice chosen;
    if (colours == ASC_COLOURS_256) {
        chosen = choose_256(palette, ink, paper);
    } else if (colours == ASC_COLOURS_16) {
        chosen = is_block ? choose_16_block(ink, paper) : choose_16(ink, paper, may_ink_warn);
    } else {
        chosen = choose_style(ink, paper, may_ink_warn);
    }
    *reduced = (asc_cell){
        look->glyph, {.r = chosen.ink, .a = UINT8_MAX}, {.r = chosen.paper, .a = UINT8_MAX}};
}
