// Draws a sign's cells. Each takes the depth of the sign's plane in its column, which is exactly
// in front of the wall behind it at any angle.
#include "render/figures/lettering_sight.h"

#include "render/moving_light.h"
#include "world/looks/pixel_font.h"

// Lettering shines through fog as if it were this much of the way off.
#define FOG_SHARE 0.5F
// Lettering is as bright as a canvas goes, so that it stands out from a glowing board.
#define SIGN_LIGHT 1.5F
// Shares, in 256ths: of a lit pixel's colour behind its glyph, and of the board that is shaded
// away behind bright plain letters.
enum { PIXEL_SHARE = 205, BOARD_SHADE = 110 };
// From this many columns or rows to a font pixel, an odd one more or less no longer shows.
#define SMOOTH_COLUMNS 4.0F
#define SMOOTH_ROWS 2.5F
// A large letter stays upright until its top or bottom slopes by this much.
#define SLANT_ROWS 1.5F
// How readily a pixel's size is rounded up. A letter that grew wider would touch the next.
#define COLUMN_SLACK 0.01F
#define ROW_SLACK 0.5F

// For a sign that does not wholly glow, so that each cell has an ink of its own.
typedef struct paint {
    float glow;
    asc_vec3 colour, fog, baked_light;
} paint;

typedef struct pen {
    const scene *world;
    const canvas *onto;
    cell_box box;
    uint32_t ink;
    const paint *lit; // or NULL
} pen;

static asc_vec3 moving_light_on(const scene *world, int32_t column, int32_t row, float depth) {
    const camera *lens = &world->camera;
    const asc_vec3 place = {(float)column + 0.5F, (float)row + 0.5F, depth};
    const asc_vec3 seen = vec3_subtract(camera_point(lens, place), lens->eye);
    const vectors lines = {splat(seen.x), splat(seen.y), splat(seen.z)};
    return vectors_lane(light_falling_squarely(world, lines, false, NULL), 0);
}

static uint32_t lit_ink(const pen *with, int32_t column, int32_t row, float depth) {
    const paint *lit = with->lit;
    const asc_vec3 falling =
        vec3_add(lit->baked_light, moving_light_on(with->world, column, row, depth));
    const asc_vec3 light = add_scaled((asc_vec3){lit->glow, lit->glow, lit->glow}, falling,
                                      (1 - lit->glow) / SIGN_LIGHT);
    return pack_scaled(vec3_add(lit->fog, vec3_product(lit->colour, light)), 1);
}

ALWAYS_INLINE uint32_t ink_at(const pen *with, int32_t column, int32_t row, float depth) {
    return with->lit != NULL ? lit_ink(with, column, row, depth) : with->ink;
}

static void put(const pen *with, int32_t index, uint32_t colour, uint32_t ink, uint32_t glyph,
                float depth) {
    with->onto->colours[index] = colour | HAS_INK | KEEPS_GLYPH;
    with->onto->inks[index] = ink;
    with->onto->glyphs[index] = glyph;
    with->onto->depths[index] = depth;
}

// Where `count` pixels of `size` cells begin and end when they are centred on `middle`. Those
// that hold a letter's strokes, every other one from each end, are all of one whole size,
// and so are the gaps between. A letter with a `stem` has a stroke in its gap, which must be no
// wider.
static void snap_pixels(float middle, float size, int32_t count, float slack, bool stem,
                        int32_t *edges) {
    const int32_t strokes = count % 2 == 0 ? 2 : (count + 1) / 2;
    const int32_t gaps = count - strokes;
    const float stroke = glm_max(whole_below(size + 0.25F + slack / 2), 1);
    const float spare = size * (float)count - stroke * (float)strokes;
    const float room = gaps > 0 ? glm_max(whole_below(spare / (float)gaps + slack), 1) : 0;
    const float gap = stem ? glm_min(room, stroke) : room;
    const float outer = stroke + whole_below((room - gap) / 2);
    const float total = outer * (float)strokes + gap * (float)gaps;
    edges[0] = (int32_t)whole_nearest(middle - total / 2);
    for (int32_t i = 0; i < count; i++) {
        const int32_t from_end = i < count / 2 ? i : count - 1 - i;
        edges[i + 1] = edges[i] + (int32_t)(from_end % 2 == 0 ? outer : gap);
    }
}

static void draw_pixel_column(const pen *with, const pixel_letter *letter, int32_t pixel,
                              int32_t column, float depth, const int32_t *tops) {
    for (int32_t y = 0; y < LETTER_ROWS; y++) {
        const int32_t end = tops[y + 1] < with->box.bottom ? tops[y + 1] : with->box.bottom;
        const bool lit = letter->rows[y][pixel] == '#';
        for (int32_t row = tops[y] > with->box.top ? tops[y] : with->box.top; row < end; row++) {
            const int32_t index = canvas_index(with->onto, column, row);
            if (lit && depth < with->onto->depths[index]) {
                const uint32_t ink = ink_at(with, column, row, depth);
                put(with, index, blend(with->onto->colours[index], ink, PIXEL_SHARE), ink, '#',
                    depth);
            }
        }
    }
}

// The screen position that is `pixels` into the text. Where perspective would squeeze the far end
// below a column to a pixel, it borrows room from the near end.
static float pixel_column(const lettering *text, const camera *lens, int32_t pixels) {
    const float along = (float)pixels * text->pixel_width - text->half_width;
    return glm_clamp(column_of(lens, lettering_point(text, along)), text->left + (float)pixels,
                     text->right - (text->pixels - (float)pixels));
}

// As T, I and Y have.
static bool has_stem(const pixel_letter *letter) {
    const char *row = letter->rows[LETTER_ROWS - 2];
    return letter->width == 3 && row[0] != '#' && row[1] == '#' && row[2] != '#';
}

// A small letter is an upright stamp on whole cells. A large one slants with the sign.
static void draw_letter(const lettering *text, const pen *with, const pixel_letter *letter,
                        int32_t start) {
    const camera *lens = &with->world->camera;
    const float left = pixel_column(text, lens, start);
    const float right = pixel_column(text, lens, start + letter->width);
    if (right + 1 < (float)with->box.left || left - 1 > (float)with->box.right) {
        return;
    }
    int32_t edges[LETTER_MAX_WIDTH + 1];
    int32_t tops[LETTER_ROWS + 1];
    const float size = (right - left) / (float)letter->width;
    snap_pixels((left + right) / 2, size, letter->width, COLUMN_SLACK, has_stem(letter), edges);
    for (int32_t x = 0; size >= SMOOTH_COLUMNS && x <= letter->width; x++) {
        edges[x] = (int32_t)whole_nearest(pixel_column(text, lens, start + x));
    }
    const asc_vec2 first = lettering_rows(text, lens, depth_at(text, lens, left));
    const asc_vec2 last = lettering_rows(text, lens, depth_at(text, lens, right));
    const float size_in_rows = (first.y + last.y) / (2 * LETTER_ROWS);
    snap_pixels((first.x + last.x) / 2, size_in_rows, LETTER_ROWS, ROW_SLACK, false, tops);
    const bool slants = size_in_rows >= SMOOTH_ROWS &&
                        fabsf(first.x - last.x) + fabsf(first.y - last.y) / 2 > SLANT_ROWS;
    int32_t pixel = 0;
    for (int32_t column = edges[0] > with->box.left ? edges[0] : with->box.left;
         column < with->box.right && column < edges[letter->width]; column++) {
        while (column >= edges[pixel + 1]) {
            pixel++;
        }
        const float depth = depth_at(text, lens, (float)column + 0.5F);
        for (int32_t y = 0; slants && y <= LETTER_ROWS; y++) {
            const asc_vec2 here = lettering_rows(text, lens, depth);
            tops[y] = (int32_t)whole_nearest(here.x + here.y * ((float)y / LETTER_ROWS - 0.5F));
        }
        draw_pixel_column(with, letter, pixel, column, depth, tops);
    }
}

static void draw_pixels(const lettering *text, const pen *with) {
    int32_t start = 0;
    for (int32_t i = 0; i < text->length; i++) {
        const pixel_letter *letter = asc_pixel_letter(text->glyphs[i]);
        draw_letter(text, with, letter, start);
        start += letter->width + 1;
    }
}

static uint32_t plain_glyph(const lettering *text, int32_t column) {
    const int32_t place = column - text->first_column;
    return place % text->pitch == 0 ? text->glyphs[place / text->pitch] : ' ';
}

// A cell that lies off the sign says nothing of what hides the sign, so a line of sight decides.
static void draw_plain(lettering *text, const pen *with) {
    const camera *lens = &with->world->camera;
    const bool bright =
        word_at(brightness_of(tones_of(splat_word(pack_colour(text->sign->colour)))), 0) >
        UINT8_MAX / 2;
    for (int32_t column = with->box.left; column < with->box.right; column++) {
        const float middle = (float)column + 0.5F;
        const float depth = depth_at(text, lens, middle);
        const asc_vec2 rows = lettering_rows(text, lens, depth);
        const int32_t row = plain_row(text, rows);
        const int32_t index = canvas_index(with->onto, column, row);
        if (row < with->box.top || row >= with->box.bottom || depth >= with->onto->depths[index]) {
            continue;
        }
        const bool spills = middle > text->right || middle < text->left;
        if ((spills || rows.y < 1) && !asc_lettering_is_in_sight(text, with->world, 0)) {
            continue;
        }
        const uint32_t board = with->onto->colours[index];
        if (text->style == STYLE_DASH || asc_lettering_is_a_scrap(text, with->world)) {
            // A dash neither takes the place of a letter, nor hides one that is drawn after it.
            if (!spills && (board & KEEPS_GLYPH) == 0) {
                put(with, index, blend(board, 0, 0), ink_at(with, column, row, depth), '=',
                    with->onto->depths[index]);
            }
            continue;
        }
        put(with, index, blend(board, 0, bright ? BOARD_SHADE : 0),
            ink_at(with, column, row, depth), plain_glyph(text, column), depth);
    }
}

// A quick test, with room to spare for letters that are snapped past the sign's near end.
static bool may_show(const lettering *text, cell_box box, const canvas *onto) {
    const uint32_t columns = columns_of(box, onto);
    for (int32_t row = box.top; row < box.bottom; row++) {
        if ((cells_beyond(onto, row, text->nearest / 2) & columns) != 0) {
            return true;
        }
    }
    return false;
}

void asc_lettering_draw(lettering *text, const scene *world, const canvas *onto) {
    pen with = {.world = world, .onto = onto, .box = box_in_strip(text->box, onto)};
    if (text->style == STYLE_PIXELS && !may_show(text, with.box, onto)) {
        return;
    }
    const float clearness = clearness_of(world, text->centre.y * FOG_SHARE);
    const asc_vec3 fog = unpack_scaled(world->fog, 1 - clearness);
    const asc_vec3 own =
        colour_shares(text->sign->colour, SIGN_LIGHT * COLOUR_ONE * world->brightness);
    with.ink = pack_scaled(add_scaled(fog, own, clearness), 1);
    const float glow =
        powered_glow(world->map, text->sign->glow, (text->sign->flags & ASC_SIGN_BATTERY) != 0);
    paint lit;
    if (glow < 1 && (world->features & ASC_DRAW_LIGHT) != 0) {
        lit = (paint){glow, vec3_scale(own, clearness), fog,
                      asc_map_light_at(world->map, text->sign->centre)};
        with.lit = &lit;
    }

    if (text->style == STYLE_PIXELS) {
        draw_pixels(text, &with);
    } else {
        draw_plain(text, &with);
    }
}
