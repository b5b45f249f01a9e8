// Writes tapes on the shaded surfaces. Where there is writing goes by the world, and which letter a
// cell gets by the screen. It comes after the edges, so that no line crosses a word out.
#include "render/kernel/exposure.h"
#include "render/kernel/lighting.h"
#include "render/kernel/lines.h"
#include "world/looks/pixel_font.h"

// A line of large letters is this many pixels tall, and a pixel is a cell for each so many rows of
// the grid.
enum { LINE_PIXELS = LETTER_ROWS + 1, ROWS_TO_A_PIXEL = 80 };
// Shares, in 256ths: of a surface's colour that is lost under writing, and of a large letter's
// colour behind its glyphs.
enum { SMEAR_SHADE = 150, PIXEL_SHARE = 215 };
// Letters are brighter than their surface by this many 256ths, so that they read in poor light.
enum { LETTER_GAIN = 340 };
// Writing fades in over this much of the range of the patches' noise, which is 0 to 1.
#define PATCH_FADE 0.04F
// And it fades out over this share of its reach.
#define REACH_FADE 0.25F
// Where a pixel would cover more than this, a patch would hold only scraps of large words.
#define WIDEST_PIXEL_METRES 0.045F

// From 0 at whole numbers to 0.5 between them.
ALWAYS_INLINE floats zigzag(floats place) {
    return magnitude(place - nearest_whole(place));
}

// Two zigzags through space, each bent by another. Patches are some 4 m wide and half as tall.
ALWAYS_INLINE floats patch_noise(vectors point) {
    static const asc_vec3 waves[] = {{0.11F, 0.07F, 0.12F},
                                     {-0.13F, 0.21F, 0.37F},
                                     {-0.06F, 0.10F, -0.17F},
                                     {0.23F, 0.12F, -0.29F}};
    const float bend = 0.45F;
    return zigzag(vectors_along(point, waves[0]) + bend * zigzag(vectors_along(point, waves[1]))) +
           zigzag(vectors_along(point, waves[2]) + bend * zigzag(vectors_along(point, waves[3])));
}

// The level that a share of the noise lies below. A sum of two even spreads peaks in the middle.
static float level_for(float coverage) {
    const float level = coverage < 0.5F ? sqrtf(coverage / 2) : 1 - sqrtf((1 - coverage) / 2);
    return level * (1 + PATCH_FADE);
}

// Where a line of the screen starts in a loop of `length` steps. Each has its own place, and its
// own moment to move on, so that a wall never changes all at once.
static uint32_t start_of(int32_t line, double steps, int32_t length) {
    const uint32_t golden = 0x9E3779B9U;
    const uint32_t place = (uint32_t)((uint64_t)((uint32_t)line * golden) * (uint32_t)length >> 32);
    const double moment = (double)((uint32_t)(line * line) * golden) / 0x1p32;
    return (uint32_t)((place + (uint64_t)(steps + moment)) % (uint32_t)length);
}

static words plain_letters(const strip *at, const tape *writing, int32_t column, int32_t row) {
    const uint32_t length = (uint32_t)writing->glyphs.count;
    const double steps = at->scene.time * (double)writing->given.rate;
    uint32_t index = (start_of(row, steps, writing->glyphs.count) + (uint32_t)column) % length;
    words glyphs = {0};
    for (int32_t lane = 0; lane < LANES; lane++) {
        glyphs[lane] = writing->glyphs.items[index];
        index = index + 1 < length ? index + 1 : 0;
    }
    return glyphs;
}

static int32_t pixel_cells(const camera *lens) {
    return lens->rows > ROWS_TO_A_PIXEL ? lens->rows / ROWS_TO_A_PIXEL : 1;
}

// The depth up to which letters are large.
static float large_depth(const camera *lens, const tape *writing) {
    return lens->rows > writing->given.plain_rows
               ? WIDEST_PIXEL_METRES * lens->focal_columns / (float)pixel_cells(lens)
               : 0;
}

static words large_letters(const strip *at, const tape *writing, int32_t column, int32_t row) {
    const int32_t size = pixel_cells(&at->scene.camera);
    const uint32_t length = (uint32_t)writing->pixels.count;
    const double steps =
        at->scene.time * (double)writing->given.rate * length / writing->glyphs.count;
    const uint32_t start = start_of(row / size / LINE_PIXELS, steps, writing->pixels.count);
    const int32_t bit = row / size % LINE_PIXELS;
    uint32_t index = (start + (uint32_t)(column / size)) % length;
    words glyphs = {0};
    for (int32_t lane = 0, part = column % size; lane < LANES; lane++) {
        glyphs[lane] = (writing->pixels.items[index] >> bit & 1) != 0 ? '#' : ' ';
        if (++part == size) {
            part = 0;
            index = index + 1 < length ? index + 1 : 0;
        }
    }
    return glyphs;
}

ALWAYS_INLINE words ink_in(const strip *at, const tape *writing, int32_t row) {
    const tones falling =
        gathered_light(&at->sightings[row], (at->scene.features & ASC_DRAW_LIGHT) != 0);
    const tones light =
        glowing_by(falling, splat_half((int32_t)(writing->given.glow * UINT16_MAX)));
    const words clear = clearness_in(at->depths[row], at->scene.far, at->scene.fog_rate, false);
    const exposure through =
        exposure_of(light, (halves)clear, canvas_gain(at), tones_of(splat_word(at->scene.fog)));
    const words ink = packed_of(exposed(splat_word(pack_colour(writing->given.colour)), &through));
    return brightened(ink, splat_half(LETTER_GAIN), splat_half(0));
}

ALWAYS_INLINE void write_row(const strip *at, const tape *writing, ints lanes, int32_t column,
                             int32_t row) {
    const vectors points = vectors_plus(sight_lines(at, row), at->scene.camera.eye);
    const float reach = writing->given.reach;
    const floats strength =
        held((level_for(writing->given.coverage) - patch_noise(points)) * (1 / PATCH_FADE), 0, 1) *
        held((reach - at->depths[row]) * (1 / (REACH_FADE * reach)), 0, 1);
    lanes &= strength > 0;
    if (!any(lanes)) {
        return;
    }
    const ints large = lanes & (at->depths[row] < large_depth(&at->scene.camera, writing));
    words glyphs = any(lanes & ~large) ? plain_letters(at, writing, column, row) : (words){0};
    const words own = at->colours[row];
    const words ink = ink_in(at, writing, row);
    words colour = mixed(own, splat_word(0), splat_half(SMEAR_SHADE));
    if (any(large)) {
        glyphs = pick_words(large, large_letters(at, writing, column, row), glyphs);
        colour = pick_words(large & (glyphs != ' '), mixed(colour, ink, splat_half(PIXEL_SHARE)),
                            colour);
    }
    const halves share = both_halves(to_ints(strength * 256));
    at->colours[row] = pick_words(lanes, mixed(own, colour, share) | HAS_INK | KEEPS_GLYPH, own);
    at->inks[row] =
        pick_words(lanes, mixed(paper_of(own, at->scene.background), ink, share), at->inks[row]);
    at->glyphs[row] = pick_words(lanes, glyphs, at->glyphs[row]);
}

// A cell's texel tells its material, so shading need note nothing for the sake of tapes.
ALWAYS_INLINE ints lanes_of(const material *surface, const sighting *seen) {
    const words index = (seen->texel & (TEXEL_INDEX | SHOWS_SCREEN)) / TEXEL_STEP;
    return index - (uint32_t)surface->pattern.first < (uint32_t)surface->texel_count;
}

void asc_draw_writing(const strip *at) {
    const asc_map *map = at->scene.map;
    for (int32_t row = 0; row < at->scene.camera.rows; row++) {
        ints clean = at->depths[row] < at->scene.far;
        for (const tape *writing = map->tapes; writing < map->tapes + map->tape_count; writing++) {
            const ints lanes =
                clean & lanes_of(&map->materials.items[writing->material], &at->sightings[row]);
            if (any(lanes)) {
                write_row(at, writing, lanes, at->first_column, row);
                clean &= ~lanes;
            }
        }
        clean &= (at->keys[row] & KEY_UPRIGHT) != 0;
        if (tape_shows(&map->wall_tape) && any(clean)) {
            write_row(at, &map->wall_tape, clean, at->first_column, row);
        }
    }
}
