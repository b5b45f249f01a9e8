// Edge glyphs. Lines that run across the strip are known exactly, to a fraction of a row, from the
// geometry. Upright ones are found afterwards, where neighbouring columns show different faces.
#include "render/kernel/lines.h"
#include "render/kernel/shuffles.h"
#include "render/kernel/strip.h"
#include "render/moving_light.h"
#include "render/tones.h"

// How thick a cap is. Farther off it stays one cell thick.
#define CAP_METRES 0.06F
// A cap is polished, so it gives back more light than a surface does.
#define CAP_SHINE 1.15F
// However thin, it gives its cell this share of its colour.
#define CAP_STAIN 0.4F
// An edge shows in front of cells that are nearer by up to this share, as its own faces may be.
#define DEPTH_TOLERANCE 0.97F
// A glyph loses up to this share of its contrast, by this depth.
#define MOST_FAINT 0.55F
#define FAINT_METRES 28.0F
// An edge with something this many times as far off behind it is darkened by this many 256ths.
#define SILHOUETTE_DEPTHS 1.15F
enum { SILHOUETTE_SHADE = 60 };
// No line takes more rows than this in one column: steeper ones are upright edges.
#define MAX_ROWS_A_COLUMN 6.0F

void asc_add_edge(strip *at, const edge *line, asc_colour cap, const lightmap *light) {
    if (at->edge_count == MAX_EDGES) {
        return;
    }
    edge *kept = &at->edges[at->edge_count++];
    *kept = *line;
    if (cap.a > 0) {
        kept->paint = cap;
        kept->cap = HAS_INK | lit_as_middle(at, colour_shares(cap, CAP_SHINE), light);
    }
}

ALWAYS_INLINE halves share_of(floats fraction) {
    return both_halves(to_ints(held(fraction, 0, 1) * 256));
}

// Far things crowd together, so their glyphs give way to their colours. It also tells near from
// far.
ALWAYS_INLINE halves faintness(floats depth) {
    const floats share = least(depth * (1 / FAINT_METRES), splat(1));
    return both_halves(to_ints(share * share * (256 * MOST_FAINT)));
}

// A rail that a torch left dark would be a black line through its beam.
static words cap_in_torchlight(const strip *at, const edge *line, ptrdiff_t row) {
    const floats depth = line->depth;
    const vectors seen = {at->ray_x * depth, at->ray_y * depth, at->rises[row] * depth};
    const vectors light = light_falling_squarely(&at->scene, seen, true, NULL);
    const asc_vec3 paint = colour_shares(line->paint, COLOUR_ONE * at->scene.brightness);
    const ints added = to_ints(least(light.x * paint.x, splat(UINT8_MAX))) |
                       to_ints(least(light.y * paint.y, splat(UINT8_MAX))) << 8 |
                       to_ints(least(light.z * paint.z, splat(UINT8_MAX))) << 16;
    return byte_sum(splat_word(line->cap), (words)added);
}

// An edge's cells are the ones nearest the line: one in each column, or one in each row if it is
// steep.
ALWAYS_INLINE void draw_edge(strip *at, const edge *line, floats *nearest, bool torchlit) {
    const floats slope = held(line->slope, -MAX_ROWS_A_COLUMN, MAX_ROWS_A_COLUMN);
    const floats steepness = magnitude(slope);
    const bool capped = line->cap != 0;
    const floats thickness =
        capped ? CAP_METRES * at->scene.camera.focal_rows / line->depth : splat(0);
    const floats reach = most(most(steepness, splat(1)), thickness) * 0.5F;
    const floats middle = line->row - pick(steepness > SLASH_SLOPE, splat(0), splat(SHALLOW_SHIFT));

    const floats depth = line->depth * DEPTH_TOLERANCE;
    const halves faint = faintness(line->depth);
    for (row_walk walk =
             walk_of(&at->screen, rows_between(&at->screen, middle - reach, middle + reach));
         walk.row < walk.end; step_down(&walk)) {
        const ptrdiff_t row = walk.row;
        // The line passes between this cell's centre and that of the cell above or below.
        const floats below_centre = line->row - ((float)row + 0.5F);
        const ints lower = below_centre > 0;
        const floats other_depth = pick(lower, at->depths[row + 1], at->depths[row - 1]);
        const ints shown = lanes_in_row(&walk) & (line->depth < nearest[row]) &
                           (depth < (capped ? most(at->depths[row], other_depth * 0.9F)
                                            : most(at->depths[row], other_depth)));
        if (!any(shown)) {
            continue;
        }
        const words own = at->spare[0][row];
        words colour;
        words ink;
        if (capped) {
            const halves haze = share_of(1 - clearness_of_full(line->depth, at->scene.fog_rate, 1));
            const words cap = torchlit ? cap_in_torchlight(at, line, row) : splat_word(line->cap);
            ink = mixed(cap, splat_word(at->scene.fog), haze);
            colour = mixed(own, ink, share_of(CAP_STAIN + thickness * (1 - CAP_STAIN)));
            at->depths[row] = pick(shown, least(line->depth, at->depths[row]), at->depths[row]);
        } else {
            const words other = pick_words(lower, at->spare[0][row + 1], at->spare[0][row - 1]);
            colour = mixed(own, other, share_of(0.5F - magnitude(below_centre) / (2 * reach)));
            ink = mixed(line_ink(colour), paper_of(colour, at->scene.background), faint);
            const ints outlines =
                most(at->depths[row], other_depth) > line->depth * SILHOUETTE_DEPTHS;
            colour = mixed(colour, splat_word(0), (halves)outlines & SILHOUETTE_SHADE);
        }
        words glyph = line_glyph(line_kind(splat(1), slope, below_centre > SHALLOW_SHIFT));
        glyph = pick_words((thickness > 0.8F) & (steepness <= SLASH_SLOPE), splat_word('='), glyph);
        nearest[row] = pick(shown, line->depth, nearest[row]);
        at->colours[row] = pick_words(shown, colour | HAS_INK | KEEPS_GLYPH, at->colours[row]);
        at->inks[row] = pick_words(shown, ink, at->inks[row]);
        at->glyphs[row] = pick_words(shown, glyph, at->glyphs[row]);
    }
}

// `torchlit` is a constant in each copy of the loop.
ALWAYS_INLINE void draw_kept_edges(strip *at, floats *nearest, bool torchlit) {
    for (int32_t i = 0; i < at->edge_count; i++) {
        draw_edge(at, &at->edges[i], nearest, torchlit);
    }
}

// The lanes of a row whose face, or the one to their left, is upright and ends there.
ALWAYS_INLINE ints ends_at_left(const strip *at, int32_t row) {
    const words own = at->keys[row];
    const words left = from_left(at->left_keys[row], own);
    return (own != left) & (((own | left) & KEY_UPRIGHT) != 0);
}

// One row alone is a step in a sloping line; two or more together are an upright edge.
static void draw_upright_edges(strip *at) {
    const int32_t rows = at->scene.camera.rows;
    ints above = splat_int(0);
    ints here = ends_at_left(at, 0);
    for (int32_t row = 0; row < rows; row++) {
        const ints below = row + 1 < rows ? ends_at_left(at, row + 1) : splat_int(0);
        const words colour = at->colours[row];
        const ints shown = here & (above | below) & ((colour & KEEPS_GLYPH) == 0);
        above = here;
        here = below;
        if (!any(shown)) {
            continue;
        }
        at->glyphs[row] = pick_words(shown, splat_word('|'), at->glyphs[row]);
        at->colours[row] = colour | ((words)shown & HAS_INK);
        const words ink = mixed(line_ink(colour), paper_of(colour, at->scene.background),
                                faintness(at->depths[row]));
        at->inks[row] = pick_words(shown, ink, at->inks[row]);
    }
}

static void fade_far_glyphs(const strip *at) {
    const float background = at->scene.background;
    const halves as_ink = splat_half((int32_t)(256 * ramp_share(background) / INK_SHARE));
    for (int32_t row = 0; row < at->scene.camera.rows; row++) {
        const words colour = at->colours[row];
        const words ink =
            pick_by_top_bit(colour, at->inks[row], brightened(colour, as_ink, splat_half(0)));
        at->inks[row] = mixed(ink, paper_of(colour, background), faintness(at->depths[row]));
        at->colours[row] = colour | HAS_INK;
    }
}

void asc_draw_edges(strip *at) {
    fade_far_glyphs(at);
    const int32_t rows = at->scene.camera.rows;
    floats *nearest = (floats *)at->spare[1];
    for (int32_t row = 0; row < rows; row++) {
        at->spare[0][row] = at->colours[row];
        nearest[row] = splat(at->scene.far);
        if (at->number == 1) {
            at->left_keys[row] = splat_word(at->keys[row][0]);
        }
    }
    at->spare[0][-1] = at->colours[0];
    at->spare[0][rows] = at->colours[rows - 1];
    at->depths[-1] = at->depths[0];
    at->depths[rows] = at->depths[rows - 1];
    if (at->scene.has_shaped_light) {
        draw_kept_edges(at, nearest, true);
    } else {
        draw_kept_edges(at, nearest, false);
    }
    draw_upright_edges(at);
}
