// Each cell asks how far it is from the nearest tube, and takes its glyph and its glow from that.
// Cells are twice as tall as they are wide.
#include "screens/banner.h"

#include "base/shares.h"
#include "look/palette.h"
#include "screens/sign_font.h"

#include <math.h>

// In the font's units.
#define TUBE_RADIUS 1.0F
#define LETTER_GAP 3.4F
#define LINE_PITCH 12.0F
#define GLOW_REACH 2.6F
#define SLANT 0.16F // across for each unit up

#define LEAST_COLUMNS_PER_UNIT 0.9F

// Small letters are sampled a little low, so that a bar between two rows falls on one of them.
#define SMALL_DROP 0.35F
#define SMALL_TUBE_RADIUS 0.85F

enum { MARGIN_COLUMNS = 7, MARGIN_ROWS = 2 };
enum {
    SMALL_MARGIN_COLUMNS = 2,
    SMALL_SPACE_COLUMNS = 3,
    SMALL_LETTER_ROWS = SMALL_BANNER_ROWS - 2
};

// The rim is made of squares of two cells. Every other one has a bulb, and every third bulb is out.
enum { SQUARE_COLUMNS = 2, BULB_SPACING = 2, BULB_CYCLE = 3 };

// Where the words go, in the font's units from the middle of the board.
typedef struct layout {
    asc_vec2 corners[BANNER_MAX_WORDS];
    asc_vec2 size;
    float columns_per_unit;
} layout;

static float word_width(const char *letters) {
    float width = -LETTER_GAP;
    for (; *letters != '\0'; letters++) {
        width += sign_letter_width(*letters) + LETTER_GAP;
    }
    return width;
}

static layout lay_out(const banner *sign, asc_rect area, bool is_stacked) {
    const bool has_two = sign->words[1].letters != NULL;
    const float first = word_width(sign->words[0].letters);
    const float second = has_two ? word_width(sign->words[1].letters) : 0;
    layout made;
    if (is_stacked && has_two) {
        made.size = (asc_vec2){fmaxf(first, second), LINE_PITCH + SIGN_FONT_HEIGHT};
        made.corners[0] = (asc_vec2){-first / 2, -made.size.y / 2};
        made.corners[1] = (asc_vec2){-second / 2, LINE_PITCH - made.size.y / 2};
    } else {
        const float space = has_two ? sign_letter_width(' ') + 2 * LETTER_GAP : 0;
        made.size = (asc_vec2){first + space + second, SIGN_FONT_HEIGHT};
        made.corners[0] = (asc_vec2){-made.size.x / 2, -made.size.y / 2};
        made.corners[1] = (asc_vec2){made.size.x / 2 - second, -made.size.y / 2};
    }
    made.size.x += 2 * TUBE_RADIUS + SLANT * SIGN_FONT_HEIGHT;
    made.size.y += 2 * TUBE_RADIUS;
    made.columns_per_unit = fminf((float)(area.width - 2 * MARGIN_COLUMNS) / made.size.x,
                                  2 * (float)(area.height - 2 * MARGIN_ROWS) / made.size.y);
    return made;
}

static asc_colour shade_at(const banner_word *word, float y) {
    const float down = held_share(y / SIGN_FONT_HEIGHT) * (BANNER_SHADES - 1);
    const int32_t upper = (int32_t)fminf(down, BANNER_SHADES - 2);
    return asc_colour_mix(asc_rgb(word->shades[upper]), asc_rgb(word->shades[upper + 1]),
                          down - (float)upper);
}

static asc_cell tube_cell(char letter, asc_colour shade, asc_colour behind) {
    return (asc_cell){(uint32_t)letter, asc_colour_mix(shade, white, 0.8F),
                      asc_colour_mix(behind, shade, 0.92F)};
}

// Lights a cell at a point that is measured from the word's corner.
static void light_cell(asc_cell *cell, const banner_word *word, asc_vec2 point,
                       float columns_per_unit) {
    if (point.y < -TUBE_RADIUS - GLOW_REACH ||
        point.y > SIGN_FONT_HEIGHT + TUBE_RADIUS + GLOW_REACH) {
        return;
    }
    point.x += SLANT * (point.y - SIGN_FONT_HEIGHT / 2.0F);
    float nearest = TUBE_RADIUS + GLOW_REACH;
    char letter = '\0';
    for (const char *next = word->letters; *next != '\0' && point.x > -nearest; next++) {
        const float width = sign_letter_width(*next);
        const float distance =
            point.x < width + nearest ? sign_letter_distance(*next, point) : nearest;
        if (distance < nearest) {
            nearest = distance;
            letter = *next;
        }
        point.x -= width + LETTER_GAP;
    }
    if (letter == '\0') {
        return;
    }
    const asc_colour shade = shade_at(word, point.y);
    const float outside_columns = (nearest - TUBE_RADIUS) * columns_per_unit;
    const float glow = 1 - fmaxf(nearest - TUBE_RADIUS, 0) / GLOW_REACH;
    if (outside_columns < -0.25F) {
        *cell = tube_cell(letter, shade, cell->background);
    } else if (outside_columns < 0.35F) {
        *cell = (asc_cell){'+', asc_colour_mix(shade, white, 0.2F),
                           asc_colour_mix(cell->background, shade, 0.48F)};
    } else if (cell->glyph == ' ' || cell->glyph == '.') {
        cell->background = asc_colour_mix(cell->background, shade, 0.24F * glow * glow);
        cell->foreground = asc_colour_mix(cell->background, shade, 0.8F * glow * glow);
        cell->glyph = '.';
    }
}

// Counts squares clockwise round a board from its top left corner.
static int32_t way_round(asc_rect board, int32_t x, int32_t y) {
    const int32_t last = board.width / SQUARE_COLUMNS - 1;
    const int32_t along = x / SQUARE_COLUMNS + y;
    return y == 0 || x / SQUARE_COLUMNS == last ? along : 2 * (last + board.height - 1) - along;
}

static asc_cell rim_cell(const banner *sign, asc_rect board, int32_t x, int32_t y, int32_t step) {
    const asc_colour lit = asc_rgb(sign->bulbs);
    const asc_colour dark = asc_rgb(sign->board);
    const int32_t way = way_round(board, x, y);
    if (way % BULB_SPACING != 0) {
        return (asc_cell){' ', lit, dark};
    }
    const uint32_t half = x % SQUARE_COLUMNS == 0 ? '(' : ')';
    if (way / BULB_SPACING % BULB_CYCLE == step % BULB_CYCLE) {
        return (asc_cell){half, asc_colour_mix(dark, lit, 0.55F), asc_colour_mix(dark, lit, 0.12F)};
    }
    return (asc_cell){half, asc_colour_mix(lit, white, 0.85F), asc_colour_mix(dark, lit, 0.72F)};
}

static asc_cell face_cell(const banner *sign, const layout *words, asc_vec2 point) {
    asc_cell cell = {' ', white, asc_rgb(sign->board)};
    for (int32_t word = 0; word < BANNER_MAX_WORDS && sign->words[word].letters != NULL; word++) {
        const asc_vec2 corner = words->corners[word];
        light_cell(&cell, &sign->words[word], (asc_vec2){point.x - corner.x, point.y - corner.y},
                   words->columns_per_unit);
    }
    return cell;
}

static layout best_layout(const banner *sign, asc_rect area) {
    const layout in_line = lay_out(sign, area, false);
    const layout stacked = lay_out(sign, area, true);
    return stacked.columns_per_unit > in_line.columns_per_unit ? stacked : in_line;
}

// Small letters have a column for each of the font's units, and lie square on the grid. With NULL
// cells this only measures them. Returns the column after the last.
static int32_t write_small(const banner *sign, asc_cells *cells, int32_t column, int32_t top) {
    for (const banner_word *word = sign->words;
         word < sign->words + BANNER_MAX_WORDS && word->letters != NULL; word++) {
        column += word > sign->words ? SMALL_SPACE_COLUMNS : 0;
        for (const char *letter = word->letters; *letter != '\0'; letter++) {
            const int32_t width = (int32_t)sign_letter_width(*letter) + 2;
            for (int32_t cell = 0; cells != NULL && cell < width * SMALL_LETTER_ROWS; cell++) {
                const int32_t x = cell % width, y = cell / width;
                const asc_vec2 point = {(float)x - 0.5F, 2 * (float)y + SMALL_DROP};
                if (sign_letter_distance(*letter, point) < SMALL_TUBE_RADIUS) {
                    const asc_cell tube =
                        tube_cell(*letter, shade_at(word, point.y), asc_rgb(sign->board));
                    asc_cells_put(cells, column + x, top + y, &tube);
                }
            }
            column += width + 1;
        }
    }
    return column - 1;
}

static int32_t small_columns(const banner *sign) {
    const int32_t columns = write_small(sign, NULL, 0, 0) + 2 * SMALL_MARGIN_COLUMNS;
    return columns + columns % SQUARE_COLUMNS;
}

static void draw_small(const banner *sign, asc_cells *cells, asc_rect area, int32_t step) {
    asc_rect board = {.y = area.y + area.height - SMALL_BANNER_ROWS,
                      .width = small_columns(sign),
                      .height = SMALL_BANNER_ROWS};
    board.x = area.x + (area.width - board.width) / 2;
    asc_cells_fill(cells, &board, &(asc_cell){' ', white, asc_rgb(sign->board)});
    for (int32_t x = 0; x < board.width; x++) {
        for (int32_t y = 0; y < board.height; y += board.height - 1) {
            const asc_cell cell = rim_cell(sign, board, x, y, step);
            asc_cells_put(cells, board.x + x, board.y + y, &cell);
        }
    }
    write_small(sign, cells, board.x + SMALL_MARGIN_COLUMNS, board.y + 1);
}

bool banner_fits(const banner *sign, int32_t columns, int32_t rows) {
    return best_layout(sign, (asc_rect){0, 0, columns, rows}).columns_per_unit >=
               LEAST_COLUMNS_PER_UNIT ||
           (columns >= small_columns(sign) && rows >= SMALL_BANNER_ROWS);
}

void banner_draw(const banner *sign, asc_cells *cells, asc_rect area, int32_t step) {
    const layout words = best_layout(sign, area);
    const float scale = words.columns_per_unit;
    if (scale < LEAST_COLUMNS_PER_UNIT) {
        draw_small(sign, cells, area, step);
        return;
    }
    asc_rect board = {.width = (int32_t)(words.size.x * scale) + 2 * MARGIN_COLUMNS,
                      .height = (int32_t)lroundf(words.size.y * scale / 2) + 2 * MARGIN_ROWS};
    board.width -= board.width % SQUARE_COLUMNS;
    board.x = area.x + (area.width - board.width) / 2;
    board.y = area.y + area.height - board.height;
    for (int32_t y = 0; y < board.height; y++) {
        for (int32_t x = 0; x < board.width; x++) {
            const bool is_rim = x < SQUARE_COLUMNS || x >= board.width - SQUARE_COLUMNS || y == 0 ||
                                y == board.height - 1;
            const asc_vec2 point = {(float)(2 * x + 1 - board.width) / 2 / scale,
                                    (float)(2 * y + 1 - board.height) / scale};
            const asc_cell cell =
                is_rim ? rim_cell(sign, board, x, y, step) : face_cell(sign, &words, point);
            asc_cells_put(cells, board.x + x, board.y + y, &cell);
        }
    }
}
