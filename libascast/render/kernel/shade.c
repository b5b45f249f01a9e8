// The colour half of shading: turns a strip's sightings into the canvas, each cell once.
#include "render/kernel/exposure.h"
#include "render/kernel/lines.h"

// The canvas brightness that a ramp's last glyph stands for.
#define RAMP_TOP 216.0F

// How far, in 256ths, a joint pulls its cell's colour towards its own.
enum { JOINT_STAIN = 32 };

// Without lines, texels are fetched this many rows before they are coloured. The loads and the
// arithmetic then overlap, and neither waits for the other.
enum { FETCH_LEAD = 6 };

// The cell of a live buffer that one lane sees, or NULL.
static const asc_cell *screen_cell(const strip *at, ptrdiff_t row, int32_t lane) {
    const sighting *seen = &at->sightings[row];
    if ((seen->texel[lane] & SHOWS_SCREEN) == 0) {
        return NULL;
    }
    const asc_cells *screen = at->scene.map->materials.items[seen->extra[lane]].screen;
    return &asc_cells_read_data(screen)[seen->texel[lane] & TEXEL_INDEX];
}

// What a copy of the loops is compiled for.
typedef struct shading {
    bool detailed; // the strip needs details, or the view has only one of light and edges
    bool lined;    // the view has edges, and so blends, joints and fading
} shading;

// The colours and inks of a row's texels, with any blends.
ALWAYS_INLINE word_pairs texels_at(const texel *texels, const spilled *index, words extra,
                                   bool lined) {
    // In a wider vector, half of a texel is no cheaper than the whole.
    if (LANES == 4 && !lined) {
        return look_up_pairs(texels, index);
    }
    word_pairs own;
    word_pairs beside;
    look_up_two_pairs(texels, index, &own, &beside);
    const ints blends = (ints)extra > PACKED_RGB;
    if (lined && any(blends)) {
        const words blend = extra & (words)blends;
        const words other = pick_by_flag(blend, BLENDS_UPWARDS, beside.second, beside.first);
        own.first = mixed_by_half_at_most(own.first, other, high_halves(blend) >> 8);
    }
    return own;
}

// What the loop needs of the strip, where its stores cannot be taken to change it.
typedef struct shader {
    const sighting *sightings;
    const floats *depths;
    words *colours, *inks, *glyphs;
    const texel *texels;
    const uint32_t *ramp_glyphs;
    float far, fog_rate;
    bool lit, has_screens;
    tones fog;
    halves brightness, paper, ramp_ink, per_level, last_level;
} shader;

ALWAYS_INLINE shader shader_of(const strip *at, shading kind) {
    const scene *world = &at->scene;
    return (shader){
        .sightings = at->sightings,
        .depths = at->depths,
        .colours = at->colours,
        .inks = at->inks,
        .glyphs = at->glyphs,
        .texels = world->map->palette.texels.items,
        .ramp_glyphs = world->map->palette.ramps.items->glyphs,
        .far = world->far,
        .fog_rate = world->fog_rate,
        .lit = kind.detailed ? (world->features & ASC_DRAW_LIGHT) != 0 : kind.lined,
        .has_screens = kind.detailed && (at->needs & NEEDS_SCREENS) != 0,
        .fog = tones_of(splat_word(world->fog)),
        .brightness = canvas_gain(at),
        .paper = paper_share(world->background),
        .ramp_ink = splat_half((int32_t)(UINT16_MAX * ramp_share(world->background) / INK_SHARE)),
        .per_level = splat_half((int32_t)(65536 * ASC_RAMP_MAX_GLYPHS / RAMP_TOP)),
        .last_level = (halves)splat_int(ASC_RAMP_MAX_GLYPHS - 1)};
}

static void fetch_screen_colours(const strip *at, ptrdiff_t row) {
    for (int32_t lane = 0; lane < LANES; lane++) {
        const asc_cell *cell = screen_cell(at, row, lane);
        if (cell != NULL) {
            at->colours[row][lane] = pack_colour(cell->background);
            at->inks[row][lane] = pack_colour(cell->foreground) | TEXEL_HAS_INK;
        }
    }
}

// For now, puts each cell's texel in the colour and ink planes, and its clearness in the glyph
// plane. Without details, the ink plane has the share of a cell's colour that its ink will be.
ALWAYS_INLINE void fetch_row(const strip *at, const shader *with, ptrdiff_t row, shading kind) {
    const sighting *seen = &with->sightings[row];
    with->glyphs[row] = clearness_in(with->depths[row], with->far, with->fog_rate, kind.detailed);
    const spilled *index = (const spilled *)&seen->texel;
    spilled unflagged;
    if (kind.detailed) {
        unflagged.all = (ints)(seen->texel & TEXEL_INDEX) & ((ints)seen->texel >= 0);
        KEEP_IN_MEMORY(unflagged);
        index = &unflagged;
    }
    const word_pairs found = texels_at(with->texels, index, seen->extra, kind.lined);
    with->colours[row] = found.first;
    if (kind.detailed) {
        with->inks[row] = found.second;
    } else if (kind.lined) {
        const fading fade = fading_at(with->depths[row], with->paper);
        with->inks[row] = (words)(high_product(fade.ink, with->ramp_ink) + fade.colour);
    }
    if (__builtin_expect(with->has_screens && top_bits(seen->texel) != 0, 0)) {
        fetch_screen_colours(at, row);
    }
}

// A texel's ramp. Around a glyph that is drawn once, its
// texel is left bare so that it stands out.
ALWAYS_INLINE words ramp_of(word_pairs found, words sighted, bool detailed) {
    words index = found.first >> PACKED_TOP_SHIFT;
    if (detailed) {
        index |= (found.second & TEXEL_RAMP_HIGH) >> (PACKED_TOP_SHIFT - 8);
        index = pick_words((found.second & sighted & (TEXEL_NARROW | TEXEL_FLAT)) == 0, index,
                           splat_word(' '));
    }
    return index;
}

// A ramp's level goes by the brightest channel.
ALWAYS_INLINE words level_of(tones colour, halves per_level, halves last_level) {
    const halves blue = high_halves((words)colour.red_blue);
    const halves brightest = most_halves(most_halves(colour.red_blue, blue), colour.green);
    return (words)least_halves(high_product(brightest, per_level), last_level);
}

// The palette's first ramps are the ASCII glyphs.
ALWAYS_INLINE void add_joint(const strip *at, ptrdiff_t row, words extra, const exposure *seen,
                             fading fade) {
    const ints on_line = (ints)extra >> 31;
    const halves strength = both_halves((ints)(extra << 1 >> (JOINT_STRENGTH_SHIFT + 1))) * 17;
    const words own = at->colours[row];
    const words colour =
        pick_words(extra << 8 == 0, line_ink(own), packed_of(exposed(extra, seen)));
    const words stained = mixed(own, colour, strength * JOINT_STAIN >> 8);
    const words ink = mixed(paper_of(own, at->scene.background), colour, strength);
    const words glyph = line_glyph((ints)(extra >> PACKED_TOP_SHIFT & 7));
    at->colours[row] = pick_words(on_line, stained | HAS_INK, own);
    at->inks[row] =
        pick_words(on_line, faded(tones_of(ink), tones_of(stained), fade), at->inks[row]);
    at->glyphs[row] = pick_words(on_line, glyph * ASC_RAMP_MAX_GLYPHS, at->glyphs[row]);
}

// A ramp's glyph takes its ink from its cell's colour, by `ramp_ink`.
ALWAYS_INLINE words faded_ink(word_pairs found, tones colour, const exposure *through, fading fade,
                              halves ramp_ink) {
    const halves of_ramp = high_product(fade.ink, ramp_ink);
    const words ink = pick_by_top_bit(found.second, found.second, found.first);
    fade.ink = (halves)pick_by_top_bit(found.second, (words)fade.ink, (words)of_ramp);
    return faded(held_tones(exposed(ink, through)), colour, fade);
}

// Lights a row's fetched texels, and chooses its glyphs if a wide vector holds a ramp that they all
// share. If not, it leaves their indices among the palette's glyphs, and returns false.
ALWAYS_INLINE bool colour_row(const strip *at, const shader *with, ptrdiff_t row, shading kind) {
    _Static_assert((int)ASC_RAMP_MAX_GLYPHS == (int)RUN_LENGTH, "a ramp is a run");
    const sighting *seen = &with->sightings[row];
    const exposure through = exposure_of(gathered_light(seen, with->lit), (halves)with->glyphs[row],
                                         with->brightness, with->fog);
    const word_pairs found = {with->colours[row], kind.detailed ? with->inks[row] : splat_word(0)};
    const tones colour = held_tones(exposed(found.first, &through));
    with->colours[row] =
        packed_of_held(colour) | (kind.lined ? splat_word(HAS_INK) : found.second & HAS_INK);
    const words ramps = ramp_of(found, seen->texel, kind.detailed);
    const words levels = level_of(colour, with->per_level, with->last_level);
    const bool jointed = kind.lined && top_bits(seen->extra) != 0;
    const bool shared =
        LANES > 4 && !jointed && lane_bits(ramps == in_every_lane(ramps)) == ALL_LANE_BITS;
    with->glyphs[row] =
        shared ? look_up_in_run(&with->ramp_glyphs[word_at(ramps, 0) * (size_t)RUN_LENGTH], levels)
               : ramps * RUN_LENGTH + levels;
    if (kind.lined) {
        const fading fade = fading_at(with->depths[row], with->paper);
        with->inks[row] = kind.detailed
                              ? faded_ink(found, colour, &through, fade, with->ramp_ink)
                              : packed_of_fine(tones_times(colour, (halves)with->inks[row]));
        if (jointed) {
            add_joint(at, row, seen->extra, &through, fade);
        }
    } else if (kind.detailed) {
        with->inks[row] = packed_of(exposed(found.second, &through));
    }
    return shared;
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
    const words fog = splat_word(at->scene.fog);
    for (int32_t row = 0; row < at->scene.camera.rows; row++) {
        const ints empty = at->depths[row] == far;
        at->colours[row] = pick_words(empty, fog, at->colours[row]);
        at->glyphs[row] = pick_words(empty, splat_word(' '), at->glyphs[row]);
        at->depths[row] = least(at->depths[row], far);
    }
}

ALWAYS_INLINE void shade_as(const strip *at, shading kind) {
    const shader with = shader_of(at, kind);
    const ptrdiff_t rows = at->scene.camera.rows;
    words **const waiting = (words **)at->spare[1];
    words **waiting_end = waiting;
    // With lines, one loop for both would be short of registers, so every row is fetched first.
    for (ptrdiff_t row = 0; (kind.lined || row < FETCH_LEAD) && row < rows; row++) {
        fetch_row(at, &with, row, kind);
    }
    for (ptrdiff_t row = 0; row < rows; row++) {
        if (!kind.lined && row + FETCH_LEAD < rows) {
            fetch_row(at, &with, row + FETCH_LEAD, kind);
        }
        if (!colour_row(at, &with, row, kind)) {
            *waiting_end++ = &with.glyphs[row];
        }
    }
    for (words **row = waiting; row < waiting_end; row++) {
        **row = look_up(with.ramp_glyphs, (const spilled *)*row);
    }
}

void asc_shade(strip *at) {
    const bool is_lit = (at->scene.features & ASC_DRAW_LIGHT) != 0;
    if (is_lit) {
        asc_gather_light(at);
    }
    const bool lined = (at->scene.features & ASC_DRAW_EDGES) != 0;
    const bool detailed = (at->needs & NEEDS_DETAILS) != 0 || is_lit != lined;
    if (lined && detailed) {
        shade_as(at, (shading){true, true});
    } else if (lined) {
        shade_as(at, (shading){false, true});
    } else if (detailed) {
        shade_as(at, (shading){true, false});
    } else {
        shade_as(at, (shading){false, false});
    }
    if ((at->needs & NEEDS_SCREENS) != 0) {
        fetch_screen_glyphs(at);
    }
    if (at->has_far_cells) {
        finish_far_cells(at);
    }
}
