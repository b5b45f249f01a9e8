// Turns a material's art into the table of levels that material.h describes.
#include "base/error.h"
#include "base/memory.h"
#include "cells/stroke.h"
#include "world/material.h"
#include "world/packed.h"

#include <cglm/util.h>

// A glyph's share of its cell, for mixing ink into a level too coarse to show the glyph.
#define INK_SHARE 0.3F

// The part of the art, in its own cells, that one index along an axis covers.
typedef struct extent {
    float from, to;
} extent;

int32_t asc_material_code(material *surface, uint32_t glyph, const asc_allocator *allocator,
                          asc_error *error) {
    if (glyph < FIRST_WIDE_CODE) {
        return (int32_t)glyph;
    }
    if (surface->code_points == NULL) {
        surface->code_points = asc_allocate(allocator, GLYPH_CODES, sizeof(uint32_t), error);
        if (surface->code_points == NULL) {
            return ASC_NONE;
        }
        for (uint32_t code = 0; code < FIRST_WIDE_CODE; code++) {
            surface->code_points[code] = code;
        }
    }
    int32_t code = FIRST_WIDE_CODE;
    for (; code < FIRST_WIDE_CODE + surface->wide_code_count; code++) {
        if (surface->code_points[code] == glyph) {
            return code;
        }
    }
    if (code == GLYPH_CODES) {
        asc_fail(error, ASC_ERROR_LIMIT, "a material may use at most %d glyphs outside ASCII",
                 GLYPH_CODES - FIRST_WIDE_CODE);
        return ASC_NONE;
    }
    surface->code_points[code] = glyph;
    surface->wide_code_count++;
    return code;
}

static int32_t log2_ceiling(int32_t count) {
    int32_t shift = 0;
    while (1 << shift < count) {
        shift++;
    }
    return shift;
}

static extent covered_by(int32_t index, int32_t side, int32_t cells) {
    if (index >= side) {
        return (extent){(float)(index - side), (float)(index - side + 1)};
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

// Averages part of a frame, whose rows count up from the bottom. It keeps a glyph, the one nearest
// the middle, only where at least half of the part has glyphs: sparse ones would shimmer.
static uint32_t average(const material *surface, const asc_cell *cells, extent across, extent up,
                        const asc_cell **marked) {
    const pattern *table = &surface->pattern;
    const asc_vec2 middle = {(across.from + across.to) / 2, (up.from + up.to) / 2};
    const float area = (across.to - across.from) * (up.to - up.from);
    asc_vec3 ground = {0, 0, 0};
    asc_vec3 inked = {0, 0, 0};
    float marked_area = 0;
    float nearest = (float)(table->columns + table->rows);
    *marked = NULL;
    for (int32_t y = (int32_t)up.from; (float)y < up.to; y++) {
        for (int32_t x = (int32_t)across.from; (float)x < across.to; x++) {
            const asc_cell *cell = &cells[(table->rows - 1 - y) * table->columns + x];
            const float share = overlap(across, x) * overlap(up, y) / area;
            const float ink = has_ink(cell) ? INK_SHARE : 0;
            ground = add_scaled(ground, colour_shares(ground_of(cell), 1), share);
            inked = add_scaled(inked, colour_shares(ground_of(cell), 1), share * (1 - ink));
            inked = add_scaled(inked, colour_shares(cell->foreground, 1), share * ink);
            const float away =
                fabsf((float)x + 0.5F - middle.x) + fabsf((float)y + 0.5F - middle.y);
            if (has_glyph(cell)) {
                marked_area += share;
                *marked = away < nearest ? cell : *marked;
                nearest = glm_min(nearest, away);
            }
        }
    }
    if (marked_area < 0.5F) {
        *marked = NULL;
    }
    return tinted(*marked != NULL ? ground : inked, UINT8_MAX, surface->given.colour);
}

static uint32_t detail_of(const material *surface, const asc_cell *cell) {
    const uint32_t flags = glyph_stroke(cell->glyph) | (has_ink(cell) ? DETAIL_HAS_INK : 0);
    return flags << PACKED_TOP_SHIFT |
           tinted(colour_shares(cell->foreground, 1), UINT8_MAX, surface->given.colour);
}

static bool fill_frame(material *surface, int32_t frame, const asc_allocator *allocator,
                       asc_error *error) {
    const pattern *table = &surface->pattern;
    const asc_cell *cells = asc_cells_read(asc_art_read_frame(surface->art, frame));
    for (int32_t v = 1; v < table->row_side + table->rows; v++) {
        const extent up = covered_by(v, table->row_side, table->rows);
        for (int32_t u = 1; u < table->column_side + table->columns; u++) {
            const int32_t index = ((frame * 2 * table->row_side + v) << table->row_shift) + u;
            const asc_cell *marked = NULL;
            table->texels[index] = average(
                surface, cells, covered_by(u, table->column_side, table->columns), up, &marked);
            if (marked != NULL) {
                const int32_t code = asc_material_code(surface, marked->glyph, allocator, error);
                if (code == ASC_NONE) {
                    return false;
                }
                table->texels[index] |= (uint32_t)code << PACKED_TOP_SHIFT;
                table->details[index] = detail_of(surface, marked);
            }
        }
    }
    return true;
}

static bool any_glyph(const asc_art *art, const pattern *table) {
    for (int32_t frame = 0; frame < table->frames; frame++) {
        const asc_cell *cells = asc_cells_read(asc_art_read_frame(art, frame));
        for (int32_t i = 0; i < table->columns * table->rows; i++) {
            if (has_glyph(&cells[i])) {
                return true;
            }
        }
    }
    return false;
}

bool asc_material_make_pattern(material *surface, const asc_allocator *allocator,
                               asc_error *error) {
    pattern *table = &surface->pattern;
    table->columns = asc_cells_columns(asc_art_read_frame(surface->art, 0));
    table->rows = asc_cells_rows(asc_art_read_frame(surface->art, 0));
    table->frames = asc_art_frame_count(surface->art);
    table->column_side = 1 << log2_ceiling(table->columns);
    table->row_side = 1 << log2_ceiling(table->rows);
    table->row_shift = log2_ceiling(table->columns) + 1;

    const size_t count = (size_t)table->frames * 2 * (size_t)table->row_side << table->row_shift;
    table->texels = asc_allocate(allocator, count, sizeof *table->texels, error);
    bool made = table->texels != NULL;
    if (made && any_glyph(surface->art, table)) {
        table->details = asc_allocate(allocator, count, sizeof *table->details, error);
        made = table->details != NULL;
    }
    for (int32_t frame = 0; made && frame < table->frames; frame++) {
        made = fill_frame(surface, frame, allocator, error);
    }
    return made;
}
