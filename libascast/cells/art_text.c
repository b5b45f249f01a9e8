// Art from pictures typed as text.
#include "cells/art_text.h"

#include <ascast/text.h>

#include "base/error.h"
#include "base/options.h"
#include "cells/cells.h"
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

const asc_art_key *asc_art_find_key(const asc_art_text *text, uint32_t character) {
    for (int32_t index = 0; index < text->key_count; index++) {
        if (text->keys[index].character == character) {
            return &text->keys[index];
        }
    }
    return NULL;
}

int32_t asc_art_paint_row(const asc_art_text *text, asc_text_line glyphs,
                          const asc_text_line *colours, asc_cell *row) {
    asc_text_line keys = colours != NULL ? *colours : (asc_text_line){0};
    for (int32_t column = 0; column < glyphs.length || column < keys.length; column++) {
        const uint32_t glyph =
            column < glyphs.length ? asc_next_glyph(&glyphs.start, glyphs.end) : text->transparent;
        const uint32_t colour = column < keys.length ? asc_next_glyph(&keys.start, keys.end) : ' ';
        const asc_art_key *key = asc_art_find_key(text, colours != NULL ? colour : glyph);
        const bool is_clear = glyph == text->transparent;
        if (key != NULL) {
            row[column] = (asc_cell){is_clear ? ' ' : glyph, key->foreground, key->background};
        } else if (colour != ' ') {
            return column;
        } else if (!is_clear) {
            row[column] = (asc_cell){glyph, text->foreground, text->background};
        }
    }
    return ASC_NONE;
}

// A frame's own colours, or else those of the last frame before it that has any, or NULL.
static const char *colours_of(const asc_art_text *text, int32_t frame) {
    while (text->colours != NULL && frame > 0 && text->colours[frame] == NULL) {
        frame--;
    }
    return text->colours != NULL ? text->colours[frame] : NULL;
}

static bool read_frame(const asc_art_text *text, int32_t frame, asc_cells *cells,
                       asc_error *error) {
    const char *picture = colours_of(text, frame);
    asc_text_lines glyph_lines = asc_text_lines_begin(text->frames[frame], 0);
    asc_text_lines colour_lines = asc_text_lines_begin(picture, 0);
    asc_text_line glyphs;
    for (int32_t row = 0; asc_text_lines_next(&glyph_lines, &glyphs); row++) {
        asc_text_line colours = {0};
        asc_text_lines_next(&colour_lines, &colours);
        const int32_t column = asc_art_paint_row(text, glyphs, picture != NULL ? &colours : NULL,
                                                 asc_cell_at(cells, 0, row));
        if (column != ASC_NONE) {
            asc_fail(error, ASC_ERROR_FORMAT,
                     "the colour at column %d, row %d of the art's frame %d has no key", column,
                     row, frame);
            return false;
        }
    }
    return true;
}

asc_art *asc_art_parse(const asc_art_text *text, asc_error *error) {
    asc_art_text chosen;
    asc_rect size = {0};
    if (!ASC_READ_OPTIONS(asc_art_text, chosen, text, error) || !measure(&chosen, &size, error)) {
        return NULL;
    }
    asc_art *art =
        asc_art_create(size.width, size.height, chosen.frame_count, chosen.allocator, error);
    for (int32_t frame = 0; frame < asc_art_frame_count(art); frame++) {
        if (!read_frame(&chosen, frame, asc_art_frame(art, frame), error)) {
            asc_art_destroy(art);
            return NULL;
        }
    }
    return art;
}
