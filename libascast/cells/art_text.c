// Art from pictures typed as text.
#include <ascast/art.h>
#include <ascast/text.h>

#include "base/error.h"
#include "base/options.h"
#include "cells/cells.h"
#include "cells/text_lines.h"
#include "cells/utf8.h"

void asc_art_text_init(asc_art_text *text, size_t size) {
    const asc_art_text defaults = {
        .frame_count = 1, .transparent = ' ', .foreground = asc_rgb(0xFFFFFF)};
    asc_options_fill(text, size, &defaults, sizeof defaults);
}

// Finds the size that every frame has.
static bool measure(const asc_art_text *text, asc_rect *size, asc_error *error) {
    if (text->frames == NULL || text->key_count < 0 ||
        (text->keys == NULL && text->key_count > 0)) {
        asc_fail(error, ASC_ERROR_ARGUMENT,
                 "the art's frames or keys are NULL, or its count of keys is negative");
        return false;
    }
    for (int32_t frame = 0; frame < text->frame_count && frame < ASC_ART_MAX_FRAMES; frame++) {
        const asc_rect own = asc_text_measure(text->frames[frame], 0);
        if (frame > 0 && (own.width != size->width || own.height != size->height)) {
            asc_fail(error, ASC_ERROR_FORMAT,
                     "frame %d of the art has %d rows and %d columns, but frame 0 has %d and %d",
                     frame, own.height, own.width, size->height, size->width);
            return false;
        }
        const asc_rect keyed =
            asc_text_measure(text->colours != NULL ? text->colours[frame] : NULL, 0);
        if (keyed.width > own.width || keyed.height > own.height) {
            asc_fail(error, ASC_ERROR_FORMAT,
                     "the colours of frame %d have %d rows and %d columns, but it has %d and %d",
                     frame, keyed.height, keyed.width, own.height, own.width);
            return false;
        }
        *size = own;
    }
    return true;
}

static const asc_art_key *find_key(const asc_art_text *text, uint32_t character) {
    for (int32_t index = 0; index < text->key_count; index++) {
        if (text->keys[index].character == character) {
            return &text->keys[index];
        }
    }
    return NULL;
}

// Returns the column of a colour character that has no key, or ASC_NONE.
static int32_t read_row(const asc_art_text *text, asc_text_line glyphs, asc_text_line colours,
                        asc_cell *row) {
    for (int32_t column = 0; column < glyphs.length; column++) {
        const uint32_t glyph = asc_next_glyph(&glyphs.start, glyphs.end);
        const uint32_t colour =
            column < colours.length ? asc_next_glyph(&colours.start, colours.end) : ' ';
        if (glyph == text->transparent) {
            continue;
        }
        const asc_art_key *key = find_key(text, colour != ' ' ? colour : glyph);
        if (key == NULL && colour != ' ') {
            return column;
        }
        row[column] = key != NULL ? (asc_cell){glyph, key->foreground, key->background}
                                  : (asc_cell){glyph, text->foreground, text->background};
    }
    return ASC_NONE;
}

static bool read_frame(const asc_art_text *text, int32_t frame, asc_cells *cells,
                       asc_error *error) {
    asc_text_lines glyph_lines = asc_text_lines_begin(text->frames[frame], 0);
    asc_text_lines colour_lines =
        asc_text_lines_begin(text->colours != NULL ? text->colours[frame] : NULL, 0);
    asc_text_line glyphs;
    for (int32_t row = 0; asc_text_lines_next(&glyph_lines, &glyphs); row++) {
        asc_text_line colours = {0};
        asc_text_lines_next(&colour_lines, &colours);
        const int32_t column = read_row(text, glyphs, colours, asc_cell_at(cells, 0, row));
        if (column != ASC_NONE) {
            asc_fail(error, ASC_ERROR_FORMAT,
                     "the colour at column %d, row %d of the art's frame %d has no key", column,
                     row, frame);
            return false;
        }
    }
    return true;
}

asc_art *asc_art_from_text(const asc_art_text *text, const asc_allocator *allocator,
                           asc_error *error) {
    asc_art_text chosen;
    asc_rect size = {0};
    if (!ASC_READ_OPTIONS(asc_art_text, chosen, text, error) || !measure(&chosen, &size, error)) {
        return NULL;
    }
    asc_art *art = asc_art_create(size.width, size.height, chosen.frame_count, allocator, error);
    for (int32_t frame = 0; frame < asc_art_frame_count(art); frame++) {
        if (!read_frame(&chosen, frame, asc_art_frame(art, frame), error)) {
            asc_art_destroy(art);
            return NULL;
        }
    }
    return art;
}
