// Edge glyphs. Lines that run across the strip are known exactly, to a fraction of a row, from the
// geometry. Upright ones are found afterwards, where neighbouring columns show different faces.
// Each line only marks its cells, and then one pass down the strip colours all that are marked.
#include "render/kernel/lines.h"
#include "render/kernel/shuffles.h"
#include "render/kernel/stages.h"
#include "render/moving_light.h"
#include "render/tones.h"

// How thick a cap is. Farther off it stays one cell thick.
#define CAP_METRES 0.06F
// A cap is polished, so it gives back more light than a surface does.
#define CAP_SHINE 1.15F
// However thin, it gives its cell this share of its colour.
#define CAP_STAIN 0.4F
// From this many rows thick, it is drawn as a double line.
#define THICK_ROWS 0.8F
// An edge shows in front of cells that are nearer by up to this share, as its own faces may be.
#define DEPTH_TOLERANCE 0.97F
// An edge with something this many times as far off behind it is darkened by this many 256ths.
#define SILHOUETTE_DEPTHS 1.15F
enum { SILHOUETTE_SHADE = 60 };
// No line takes more rows than this in one column: steeper ones are upright edges.
#define MAX_ROWS_A_COLUMN 6.0F

// A cell's mark: the kind of line in its low bits, these flags, and in its high half the share, in
// 256ths, that its colour takes of the cell above or below, or of a cap.
enum { MARK_CAP = 0x100, MARK_SILHOUETTE = 0x200, MARK_LOWER = 0x400 };

void asc_cap_edge(const strip *at, edge *line, asc_colour cap, const lightmap *light) {
    line->paint = cap;
    line->cap = HAS_INK | lit_as_middle(at, colour_shares(cap, CAP_SHINE), light);
}

ALWAYS_INLINE ints share_of(floats fraction) {
    return to_ints(held(fraction * 256, 0, 256));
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

// A cap's ink, in the fog.
ALWAYS_INLINE words cap_ink(const strip *at, const edge *line, words cap) {
    const ints haze = share_of(1 - clearness_of_full(line->depth, at->scene.fog_rate, 1));
    return mixed(cap, splat_word(at->scene.fog), both_halves(haze));
}

// How an edge lies in each column.
typedef struct course {
    floats slope;
    ints shallow;
    floats thickness, reach; // in rows: of its cap, and of its cells to either side
} course;

ALWAYS_INLINE course course_of(const strip *at, const edge *line, bool capped) {
    const floats slope = held(line->slope, -MAX_ROWS_A_COLUMN, MAX_ROWS_A_COLUMN);
    const floats steepness = magnitude(slope);
    const floats thickness =
        capped ? CAP_METRES * at->scene.camera.focal_rows / line->depth : splat(0);
    return (course){slope, steepness <= SLASH_SLOPE, thickness,
                    most(steepness, capped ? most(thickness, splat(1)) : splat(1)) * 0.5F};
}

// An edge's cells are the ones nearest the line: one in each column, or one in each row if it is
// steep.
ALWAYS_INLINE row_walk walk_along(const strip *at, const edge *line) {
    const course way = course_of(at, line, line->cap != 0);
    const floats middle = line->row - (floats)(way.shallow & (ints)splat(SHALLOW_SHIFT));
    return walk_of(rows_between(&at->screen, middle - way.reach, middle + way.reach));
}

// `capped` is a constant in each copy of the loop.
ALWAYS_INLINE void mark_edge(const strip *at, const edge *line, row_walk walk, bool capped) {
    const course way = course_of(at, line, capped);
    const ints thick = way.shallow & (way.thickness > THICK_ROWS);
    const ints kind =
        pick_ints(thick, splat_int(LINE_THICK), line_kind(splat(1), way.slope, splat_int(0)));
    const ints low_kind = way.shallow & ~thick & LINE_LOW;
    const ints stain = share_of(CAP_STAIN + way.thickness * (1 - CAP_STAIN));
    const words cap = cap_ink(at, line, splat_word(line->cap));
    const floats depth = line->depth;
    const floats share_a_row = 128 / way.reach;
    floats *const depths = at->depths;
    floats *const nearest = at->line_depths;
    words *const marks = at->spare[0];
    for (floats below_centre = line->row - ((float)walk.row + 0.5F); walk.row < walk.end;
         step_down(&walk), below_centre -= 1) {
        const ptrdiff_t row = walk.row;
        // The line passes between this cell's centre and that of the cell above or below.
        const ints lower = below_centre > 0;
        const floats other = pick(lower, depths[row + 1], depths[row - 1]);
        const floats behind = most(depths[row], capped ? other * 0.9F : other);
        const ints shown =
            lanes_in_row(&walk) & (depth < nearest[row]) & (depth * DEPTH_TOLERANCE < behind);
        ints mark = kind | (low_kind & (below_centre > SHALLOW_SHIFT));
        if (capped) {
            const words ink = at->scene.has_shaped_light && any(shown)
                                  ? cap_ink(at, line, cap_in_torchlight(at, line, row))
                                  : cap;
            at->inks[row] = pick_words(shown, ink, at->inks[row]);
            depths[row] = pick(shown, least(depth, depths[row]), depths[row]);
            mark |= stain << 16 | MARK_CAP;
        } else {
            mark |= to_ints(most(128 - magnitude(below_centre) * share_a_row, splat(0))) << 16 |
                    (lower & MARK_LOWER) | ((behind > depth * SILHOUETTE_DEPTHS) & MARK_SILHOUETTE);
        }
        nearest[row] = pick(shown, depth, nearest[row]);
        marks[row] = pick_words(shown, (words)mark, marks[row]);
    }
}

// A copy of what draw_row() needs of the strip, which its stores cannot be taken to change.
typedef struct canvas_rows {
    words *colours, *inks, *glyphs, *marks;
    floats *depths, *line_depths;
    floats far;
    halves paper;
} canvas_rows;

// Draws the `shown` cells of a row. Those that have no mark are upright edges. `above` is the row
// above as it was before.
ALWAYS_INLINE void draw_row(const canvas_rows *at, ptrdiff_t row, ints shown, words above) {
    const ints marked = at->line_depths[row] < at->far;
    const words mark = pick_words(marked, at->marks[row], splat_word(LINE_UPRIGHT));
    const words own = at->colours[row];
    const words own_ink = at->inks[row];
    const words other = pick_by_flag(mark, MARK_CAP, own_ink,
                                     pick_by_flag(mark, MARK_LOWER, at->colours[row + 1], above));
    const tones fine = tones_between(tones_of(own), tones_of(other), high_halves(mark));
    const tones colour = {fine.red_blue >> 8, fine.green >> 8};
    const floats depth = pick(marked, at->line_depths[row], at->depths[row]);
    const words ink = faded(line_tones(colour), colour, fading_at(depth, at->paper));
    const words shade = pick_by_flag(
        mark, MARK_SILHOUETTE, (words)splat_half(256 - SILHOUETTE_SHADE), (words)splat_half(256));
    at->colours[row] = packed_of_fine(tones_times(colour, (halves)shade)) |
                       ((own | (words)shown) & HAS_INK) | ((words)marked & KEEPS_GLYPH);
    at->inks[row] = pick_words(shown, pick_by_flag(mark, MARK_CAP, own_ink, ink), own_ink);
    at->glyphs[row] = pick_words(shown, line_glyph((ints)mark), at->glyphs[row]);
    at->line_depths[row] = at->far;
}

// The top bit is set in the lanes of a row whose face, or the one to their left, is upright and
// ends there.
ALWAYS_INLINE words ends_at_left(const words *keys, const words *left_keys, ptrdiff_t row) {
    const words left = from_left(left_keys[row], keys[row]);
    return ~(words)(keys[row] == left) & (keys[row] | left) << __builtin_clz(KEY_UPRIGHT);
}

// A row that has lines, and by their top bits, the lanes that do.
typedef struct lined_row {
    words lanes;
    ptrdiff_t row;
} lined_row;

// Where faces end in one row alone, that is a step in a sloping line; two or more together are an
// upright edge. Returns the end of the list.
static lined_row *find_lined_rows(const strip *at, row_span rows, lined_row *end) {
    const words *const keys = at->keys;
    const words *const left_keys = at->left_keys;
    const floats *const line_depths = at->line_depths;
    const float far = at->scene.far;
    words above = splat_word(0);
    words here = ends_at_left(keys, left_keys, rows.first);
#pragma GCC unroll 2
    for (ptrdiff_t row = rows.first; row < rows.end; row++) {
        const words below = ends_at_left(keys, left_keys, row + 1);
        const words lanes = (here & (above | below)) | (words)(line_depths[row] < far);
        end->lanes = lanes;
        end->row = row;
        end += top_bits(lanes) != 0;
        above = here;
        here = below;
    }
    return end;
}

static void draw_rows(const strip *at, row_span rows) {
    // The visits are over, so their memory holds the list.
    lined_row *const lined = (lined_row *)at->visits;
    const lined_row *const end = find_lined_rows(at, rows, lined);
    const canvas_rows onto = {
        at->colours, at->inks,        at->glyphs,           at->spare[0],
        at->depths,  at->line_depths, splat(at->scene.far), paper_share(at->scene.background)};
    // The last row to be drawn, as it was before.
    words *const before = at->spare[1];
    ptrdiff_t last = PTRDIFF_MIN;
    for (const lined_row *next = lined; next < end; next++) {
        const ptrdiff_t row = next->row;
        const words above = *(row - 1 == last ? before : &onto.colours[row - 1]);
        *before = onto.colours[row];
        draw_row(&onto, row, (ints)next->lanes >> 31, above);
        last = row;
    }
}

void asc_draw_edges(strip *at) {
    const int32_t rows = at->scene.camera.rows;
    for (int32_t row = 0; at->number == 1 && row < rows; row++) {
        at->left_keys[row] = splat_word(at->keys[row][0]);
    }
    at->keys[rows] = at->left_keys[rows] = splat_word(0);
    at->colours[-1] = at->colours[0];
    at->colours[rows] = at->colours[rows - 1];
    at->depths[-1] = at->depths[0];
    at->depths[rows] = at->depths[rows - 1];
    row_span lined = at->upright_rows;
    if (at->number > 1) {
        take_in(&lined, at->left->upright_rows.first, at->left->upright_rows.end);
    }
    // Finding a walk is slow, and the mispredicted end of the last edge's would hold it up.
    row_walk *const walks = at->walks;
    for (int32_t i = 0; i < at->edge_count; i++) {
        walks[i] = walk_along(at, &at->edges[i]);
        take_in(&lined, walks[i].row, walks[i].end);
    }
    for (int32_t i = 0; i < at->edge_count; i++) {
        if (at->edges[i].cap != 0) {
            mark_edge(at, &at->edges[i], walks[i], true);
        } else {
            mark_edge(at, &at->edges[i], walks[i], false);
        }
    }
    draw_rows(at, lined);
}
