// Turns a material's art into the table of levels that palette.h describes.
#include "world/looks/pattern.h"

#include "base/error.h"
#include "cells/stroke.h"
#include "world/looks/ramps.h"

#include <cglm/util.h>
#include <string.h>

// A glyph's share of its cell, for mixing ink into a level too coarse to show the glyph.
#define INK_SHARE 0.3F

// The part of the art, in its own cells, that one index along an axis covers.
typedef struct extent {
    float from, to;
} extent;

// The average of part of the art, and its glyph that is nearest to the part's middle.
typedef struct blend {
    asc_vec3 ground, inked; // without its ink, and with
    float glyph_share;
    const asc_cell *marked; // or NULL
    float away;             // how far `marked` is from the middle, along plus up
} blend;

static int32_t log2_ceiling(int32_t count) {
    return count > 1 ? 32 - __builtin_clz((uint32_t)count - 1) : 0;
}

static extent covered_by(int32_t index, int32_t side, int32_t cells) {
    if (index >= side) {
        return (extent){(float)(index - side), (float)(index - side + 1)};
    }
    if (index == 0) {
        return (extent){0, (float)cells};
    }
    const int32_t count = 1 << (log2_ceiling(index + 1) - 1);
    const float size = (float)cells / (float)count;
    return (extent){(float)(index - count) * size, (float)(index - count + 1) * size};
}

static float overlap(extent range, int32_t cell) {
    return glm_min(range.to, (float)(cell + 1)) - glm_max(range.from, (float)cell);
}

static asc_colour ground_of(const asc_cell *cell) {
    if (cell->background.a > 0) {
        return cell->background;
    }
    return cell->foreground.a > 0 ? cell->foreground : asc_rgb(0xFFFFFF);
}

static bool has_glyph(const asc_cell *cell) {
    return cell->glyph > ' ';
}

static bool has_ink(const asc_cell *cell) {
    return has_glyph(cell) && cell->background.a > 0 && cell->foreground.a > 0;
}

static uint32_t tinted(asc_vec3 rgb, float scale, asc_colour tint) {
    const asc_vec3 by = colour_shares(tint, 1);
    return pack_scaled((asc_vec3){rgb.x * by.x, rgb.y * by.y, rgb.z * by.z}, scale);
}

static blend blend_of(const asc_cell *cell) {
    const asc_vec3 ground = colour_shares(ground_of(cell), 1);
    const float ink = has_ink(cell) ? INK_SHARE : 0;
    return (blend){ground,
                   add_scaled(vec3_scale(ground, 1 - ink), colour_shares(cell->foreground, 1), ink),
                   has_glyph(cell) ? 1 : 0, has_glyph(cell) ? cell : NULL, 0};
}

// Mixes in `part`, which lies at `index` along an axis. Of equally near glyphs the first wins.
static void mix_in(blend *sum, const blend *part, extent range, int32_t index) {
    const float share = overlap(range, index) / (range.to - range.from);
    sum->ground = add_scaled(sum->ground, part->ground, share);
    sum->inked = add_scaled(sum->inked, part->inked, share);
    if (part->marked == NULL) {
        return;
    }
    sum->glyph_share += part->glyph_share * share;
    const float away = part->away + fabsf((float)index + 0.5F - (range.from + range.to) / 2);
    if (sum->marked == NULL || away < sum->away) {
        sum->marked = part->marked;
        sum->away = away;
    }
}

// It keeps a glyph only where at least half of the part has glyphs: sparse ones would shimmer.
static bool make_texel(palette *tables, const material *surface, const blend *part, texel *made,
                       const asc_allocator *allocator, asc_error *error) {
    const asc_cell *marked = part->glyph_share >= 0.5F ? part->marked : NULL;
    const uint32_t colour =
        tinted(marked != NULL ? part->ground : part->inked, UINT8_MAX, surface->given.colour);
    if (marked == NULL) {
        *made = texel_of(colour, 0, surface->ramp, 0);
        return true;
    }
    const int32_t glyph = asc_palette_ramp(tables, &marked->glyph, 1, allocator, error);
    const uint32_t stroke = glyph_stroke(marked->glyph);
    const uint32_t flags = ((stroke & STROKE_NARROW) != 0 ? TEXEL_NARROW : 0) |
                           ((stroke & STROKE_FLAT) != 0 ? TEXEL_FLAT : 0) |
                           (has_ink(marked) ? TEXEL_HAS_INK : 0);
    *made = texel_of(colour,
                     tinted(colour_shares(marked->foreground, 1), UINT8_MAX, surface->given.colour),
                     glyph, flags);

    return glyph != ASC_NONE;
}

// Averages each column of a frame over some of its rows, which count up from the bottom.
static void blend_columns(const pattern *table, const asc_cell *cells, extent up, blend *columns) {
    memset(columns, 0, (size_t)table->columns * sizeof *columns);
    for (int32_t y = (int32_t)up.from; (float)y < up.to; y++) {
        for (int32_t x = 0; x < table->columns; x++) {
            const blend cell = blend_of(&cells[(table->rows - 1 - y) * table->columns + x]);
            mix_in(&columns[x], &cell, up, y);
        }
    }
}

// `columns` is room for a blend of each of the art's columns.
static bool fill_frame(palette *tables, const material *surface, int32_t frame, blend *columns,
                       const asc_allocator *allocator, asc_error *error) {
    const pattern *table = &surface->pattern;
    const asc_cell *cells = asc_cells_read_data(asc_art_read_frame(surface->art, frame));
    for (int32_t v = 0; v < table->row_side + table->rows; v++) {
        blend_columns(table, cells, covered_by(v, table->row_side, table->rows), columns);
        texel *row =
            &tables->texels
                 .items[table->first + ((frame * 2 * table->row_side + v) << table->row_shift)];
        for (int32_t u = 0; u < table->column_side + table->columns; u++) {
            const extent across = covered_by(u, table->column_side, table->columns);
            blend part = {0};
            for (int32_t x = (int32_t)across.from; (float)x < across.to; x++) {
                mix_in(&part, &columns[x], across, x);
            }
            if (!make_texel(tables, surface, &part, &row[u], allocator, error)) {
                return false;
            }
        }
    }
    return true;
}

// Each level of a frame repeats upwards.
static void note_neighbours(const pattern *table, texel *frame) {
    for (int32_t first = 1; first <= table->row_side; first *= 2) {
        const int32_t count = first < table->row_side ? first : table->rows;
        for (int32_t v = 0; v < count; v++) {
            texel *lower = &frame[(first + v) << table->row_shift];
            texel *upper = &frame[(first + (v + 1) % count) << table->row_shift];
            for (int32_t u = 0; u < table->column_side + table->columns; u++) {
                lower[u].above = upper[u].colour;
                upper[u].below = lower[u].colour;
            }
        }
    }
}

// Sizes a pattern's table, and returns how many texels it takes.
static int64_t measure(pattern *table, const asc_art *art) {
    table->columns = asc_cells_columns(asc_art_read_frame(art, 0));
    table->rows = asc_cells_rows(asc_art_read_frame(art, 0));
    table->frames = asc_art_frame_count(art);
    table->column_side = 1 << log2_ceiling(table->columns);
    table->row_side = 1 << log2_ceiling(table->rows);
    table->row_shift = log2_ceiling(table->columns) + 1;

    return (int64_t)table->frames * 2 * table->row_side << table->row_shift;
}

bool asc_palette_pattern(palette *tables, material *surface, const asc_allocator *allocator,
                         asc_error *error) {
    pattern *table = &surface->pattern;
    table->first = tables->texels.count;
    const int64_t count = surface->art != NULL ? measure(table, surface->art) : 1;
    if (tables->texels.count + count > MAX_TEXELS) {
        asc_fail(error, ASC_ERROR_LIMIT, "the map's patterns need more than the limit of %d texels",
                 MAX_TEXELS);
        return false;
    }
    if (!ASC_RESERVE(allocator, tables->texels, count, error)) {
        return false;
    }
    memset(&tables->texels.items[table->first], 0, (size_t)count * sizeof(texel));
    tables->texels.items[table->first] =
        texel_of(pack_colour(surface->given.colour), 0, surface->ramp, 0);
    tables->texels.count += (int32_t)count;
    blend *columns = asc_allocate(allocator, (size_t)table->columns, sizeof *columns, error);
    bool made = columns != NULL;
    for (int32_t frame = 0; made && frame < table->frames; frame++) {
        made = fill_frame(tables, surface, frame, columns, allocator, error);
        note_neighbours(table, &tables->texels.items[table->first + count / table->frames * frame]);
    }
    asc_release(allocator, columns);
    for (int32_t i = table->first; i < tables->texels.count; i++) {
        const uint32_t flags = tables->texels.items[i].ink & ~(uint32_t)PACKED_RGB;
        table->is_detailed = table->is_detailed || flags != 0;
        table->has_strokes = table->has_strokes || (flags & (TEXEL_NARROW | TEXEL_FLAT)) != 0;
    }
    return made;
}
