// The colour half of shading: turns a strip's sightings into the canvas, each cell once.
//
// It runs as short loops down the whole strip. One long loop would be one long chain of results,
// too long for the processor to overlap with the next row's.
#include "render/kernel/exposure.h"
#include "render/kernel/lighting.h"
#include "render/kernel/lines.h"

// The canvas brightness that a ramp's last glyph stands for.
#define RAMP_TOP 216.0F

// How far, in 256ths, a joint pulls its cell's colour towards its own.
enum { JOINT_STAIN = 32 };

// A row's glyphs are looked up this many rows after it is coloured, so that neither waits.
enum { GLYPH_LAG = 6 };

// The cell of a live buffer that one lane sees, or NULL.
static const asc_cell *screen_cell(const strip *at, int32_t row, int32_t lane) {
    const sighting *seen = &at->sightings[row];
    if ((seen->texel[lane] & SHOWS_SCREEN) == 0) {
        return NULL;
    }
    const asc_cells *screen = at->scene.map->materials.items[seen->extra[lane]].screen;
    return &asc_cells_read(screen)[seen->texel[lane] & TEXEL_INDEX];
}

// Puts each cell's texel in the colour and ink planes, for now. The fog's arithmetic fills the
// wait.
ALWAYS_INLINE void fetch_texels(const strip *at, words *clearness, bool detailed) {
    const floats *depths = at->depths;
    const float far = at->scene.far;
    const float fog_rate = at->scene.fog_rate;
    const texel *texels = at->scene.map->palette.texels.items;
    const sighting *sightings = at->sightings;
    words *const colours = at->colours;
    words *const inks = at->inks;
    const ptrdiff_t rows = at->scene.camera.rows;
    const bool blends = (at->scene.features & ASC_DRAW_EDGES) != 0;
    for (ptrdiff_t row = 0; row < rows; row++) {
        const sighting *seen = &sightings[row];
        clearness[row] = clearness_in(depths[row], far, fog_rate, detailed);
        if (!detailed) {
            colours[row] = look_up_pairs(texels, (const spilled *)&seen->texel).first;
            continue;
        }
        const ints on_texel = (ints)seen->texel >= 0;
        SPILL(index, (ints)(seen->texel & TEXEL_INDEX) & on_texel);
        word_pairs found = look_up_pairs(texels, &index);
        const ints blend = (ints)seen->extra & ((ints)seen->extra > 0) & on_texel;
        if (blends && any(blend > 0)) {
            SPILL(other, index.all + ((ints)((words)blend << 8) >> 8));
            found.first = mixed(found.first, look_up_pairs(texels, &other).first,
                                both_halves(blend >> PACKED_TOP_SHIFT)) |
                          (found.first & ~(uint32_t)PACKED_RGB);
        }
        colours[row] = found.first;
        inks[row] = found.second;
    }
}

static void fetch_screen_colours(const strip *at) {
    for (int32_t i = 0; i < at->scene.camera.rows * LANES; i++) {
        const asc_cell *cell = screen_cell(at, i / LANES, i % LANES);
        if (cell != NULL) {
            at->colours[i / LANES][i % LANES] = pack_colour(cell->background);
            at->inks[i / LANES][i % LANES] = pack_colour(cell->foreground) | TEXEL_HAS_INK;
        }
    }
}

ALWAYS_INLINE void note_lamplight(const strip *at, int32_t row, tones baked, tones whole) {
    const ints reached = ((words)whole.red_blue != (words)baked.red_blue) |
                         (((words)(whole.green ^ baked.green) & UINT16_MAX) != 0);
    const sighting *seen = &at->sightings[row];
    at->lamplight[row] =
        any(reached) ? shares_added(with_glow(baked, seen), with_glow(whole, seen)) : splat_word(0);
}

// Turns each sighting's light and square into the light itself: its red and blue, and its green.
static void gather_light(const strip *at) {
    const light_sample *samples = at->scene.map->light_samples.items;
    sighting *const sightings = at->sightings;
    const int32_t rows = at->scene.camera.rows;
    const bool has_moving_lights = at->scene.light_count > 0;
    for (int32_t row = 0; row < rows; row++) {
        tones light = baked_light(samples, &sightings[row]);
        if (__builtin_expect(has_moving_lights, 0)) {
            const tones baked = light;
            light = with_moving_lights(at, light, row);
            if (keeps_lamplight(at)) {
                note_lamplight(at, row, baked, light);
            }
        }
        light = with_glow(light, &sightings[row]);
        sightings[row].light = (words)light.red_blue;
        sightings[row].square = (words)light.green;
    }
}

// Where a texel's ramp starts among the palette's glyphs. Around a glyph that is drawn once, its
// texel is left bare so that it stands out.
ALWAYS_INLINE words ramp_of(word_pairs found, words sighted, bool detailed) {
    words index = found.first >> PACKED_TOP_SHIFT;
    if (detailed) {
        index |= (found.second & TEXEL_RAMP_HIGH) >> (PACKED_TOP_SHIFT - 8);
        index = pick_words((found.second & sighted & (TEXEL_NARROW | TEXEL_FLAT)) == 0, index,
                           splat_word(' '));
    }
    return index * ASC_MATERIAL_MAX_RAMP;
}

// A ramp's level goes by the brightest channel.
ALWAYS_INLINE words level_of(tones colour, halves per_level, halves last_level) {
    const halves blue = (halves)((words)colour.red_blue >> 16);
    const halves brightest = most_halves(most_halves(colour.red_blue, blue), colour.green);
    return (words)least_halves(high_product(brightest, per_level), last_level);
}

// The palette's first ramps are the ASCII glyphs.
ALWAYS_INLINE void add_joint(const strip *at, ptrdiff_t row, words extra, const exposure *seen) {
    const ints on_line = (ints)extra >> 31;
    const halves strength = both_halves((ints)(extra << 1 >> (JOINT_STRENGTH_SHIFT + 1))) * 17;
    const words own = at->colours[row];
    const words colour =
        pick_words(extra << 8 == 0, line_ink(own), packed_of(exposed(extra, seen)));
    const words paper = paper_of(own, at->scene.background);
    const words glyph = line_glyph((ints)(extra >> PACKED_TOP_SHIFT & 7));
    at->colours[row] =
        pick_words(on_line, mixed(own, colour, strength * JOINT_STAIN >> 8) | HAS_INK, own);
    at->inks[row] = pick_words(on_line, mixed(paper, colour, strength), at->inks[row]);
    at->glyphs[row] = pick_words(on_line, glyph * ASC_MATERIAL_MAX_RAMP, at->glyphs[row]);
}

// Turns a row of the glyph plane from indices among the palette's glyphs into the glyphs.
ALWAYS_INLINE void fetch_glyphs(const uint32_t *table, words *row) {
    *row = look_up(table, (const spilled *)row);
}

// Lights the fetched texels and chooses their glyphs.
ALWAYS_INLINE void colour_cells(const strip *at, const words *clearness, bool detailed) {
    const sighting *sightings = at->sightings;
    words *const colours = at->colours;
    words *const inks = at->inks;
    words *const glyphs = at->glyphs;
    const ptrdiff_t rows = at->scene.camera.rows;
    const bool lit = detailed && (at->scene.features & ASC_DRAW_LIGHT) != 0;
    const bool jointed = detailed && (at->scene.features & ASC_DRAW_EDGES) != 0;
    const tones fog = tones_of(splat_word(at->scene.fog));
    const halves brightness = canvas_gain(at);
    halves per_level = splat_half((int32_t)(65536 * ASC_MATERIAL_MAX_RAMP / RAMP_TOP));
    halves last_level = (halves)splat_int(ASC_MATERIAL_MAX_RAMP - 1);
    const uint32_t *table = at->scene.map->palette.ramps.items->glyphs;
    KEEP(per_level);
    KEEP(last_level);
    for (ptrdiff_t row = 0; row < rows; row++) {
        const sighting *seen = &sightings[row];
        const exposure through =
            exposure_of(gathered_light(seen, lit), (halves)clearness[row], brightness, fog);
        const word_pairs found = {colours[row], detailed ? inks[row] : splat_word(0)};
        const tones colour = exposed(found.first, &through);
        colours[row] = packed_of(colour) | (found.second & HAS_INK);
        glyphs[row] =
            ramp_of(found, seen->texel, detailed) + level_of(colour, per_level, last_level);
        if (detailed) {
            inks[row] = packed_of(exposed(found.second, &through));
        }
        if (jointed && any((ints)seen->extra >> 31)) {
            add_joint(at, row, seen->extra, &through);
        }
        if (row >= GLYPH_LAG) {
            fetch_glyphs(table, &glyphs[row - GLYPH_LAG]);
        }
    }
    for (ptrdiff_t row = rows > GLYPH_LAG ? rows - GLYPH_LAG : 0; row < rows; row++) {
        fetch_glyphs(table, &glyphs[row]);
    }
}

static void fetch_screen_glyphs(const strip *at) {
    for (int32_t i = 0; i < at->scene.camera.rows * LANES; i++) {
        const asc_cell *cell = screen_cell(at, i / LANES, i % LANES);
        if (cell != NULL) {
            at->glyphs[i / LANES][i % LANES] = cell->glyph != 0 ? cell->glyph : ' ';
        }
    }
}

// Blanks the cells that see nothing, and brings the sky to the view distance.
static void finish_far_cells(const strip *at) {
    const floats far = splat(at->scene.far);
    for (int32_t row = 0; row < at->scene.camera.rows; row++) {
        const ints empty = at->depths[row] == far;
        at->colours[row] = pick_words(empty, splat_word(at->scene.fog), at->colours[row]);
        at->glyphs[row] = pick_words(empty, splat_word(' '), at->glyphs[row]);
        at->depths[row] = least(at->depths[row], far);
    }
}

void asc_shade(strip *at) {
    words *const clearness = at->spare[0];
    if ((at->scene.features & ASC_DRAW_LIGHT) != 0) {
        gather_light(at);
    }
    if (at->has_details) {
        fetch_texels(at, clearness, true);
        if (at->has_screens) {
            fetch_screen_colours(at);
        }
        colour_cells(at, clearness, true);
    } else {
        fetch_texels(at, clearness, false);
        colour_cells(at, clearness, false);
    }
    if (at->has_screens) {
        fetch_screen_glyphs(at);
    }
    if (at->has_far_cells) {
        finish_far_cells(at);
    }
}
