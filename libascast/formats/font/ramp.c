// A ramp from the ink that a font's glyphs really put in a cell.
#include "base/error.h"
#include "cells/utf8.h"
#include "formats/font/font.h"

#include <stdlib.h>
#include <string.h>

enum { CELL_WIDTH = 16, CELL_HEIGHT = 32, MAX_CANDIDATES = 256 };

// Punctuation that spreads over the cell. Letters read as words, and edge glyphs as edges.
#define DEFAULT_CANDIDATES " .:;-~=+*!?<>%&$#@"

typedef struct candidates {
    int32_t count;
    struct candidate {
        uint32_t glyph;
        int32_t ink;
    } items[MAX_CANDIDATES]; // In rising order of ink, no two the same.
} candidates;

static asc_status add_candidate(candidates *found, const asc_font *font, uint32_t glyph,
                                asc_error *error) {
    uint8_t pixels[CELL_WIDTH * CELL_HEIGHT] = {0};
    const asc_bitmap cell = {pixels, CELL_WIDTH, CELL_HEIGHT, CELL_WIDTH, CELL_WIDTH, CELL_HEIGHT};
    const asc_status status = asc_font_draw(font, glyph, &cell, asc_font_allocator(font), error);
    int32_t ink = 0;
    for (size_t index = 0; index < sizeof pixels; index++) {
        ink += pixels[index];
    }
    int32_t place = 0;
    while (place < found->count && found->items[place].ink < ink) {
        place++;
    }
    if (place == found->count || found->items[place].ink != ink) {
        memmove(&found->items[place + 1], &found->items[place],
                (size_t)(found->count++ - place) * sizeof *found->items);
        found->items[place] = (struct candidate){glyph, ink};
    }
    return status;
}

// Each step takes the glyph nearest to its share of the ink that leaves enough for the steps above.
static void choose(const candidates *found, int32_t length, char *ramp) {
    const int32_t least = found->items[0].ink;
    const int32_t range = found->items[found->count - 1].ink - least;
    int32_t next = 0;
    for (int32_t step = 0; step < length; step++) {
        const int32_t wanted = least + range * step / (length - 1);
        while (next < found->count - (length - step) &&
               abs(found->items[next + 1].ink - wanted) < abs(found->items[next].ink - wanted)) {
            next++;
        }
        ramp += asc_encode_glyph(found->items[next++].glyph, ramp);
    }
    *ramp = '\0';
}

asc_status asc_font_measure_ramp(const asc_font *font, const char *glyphs, int32_t length,
                                 char ramp[ASC_RAMP_MAX_BYTES], asc_error *error) {
    if (font == NULL || ramp == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the font or the place for the ramp is NULL");
    }
    if (length < 2 || length > ASC_RAMP_MAX_GLYPHS) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "a ramp takes from 2 to %d glyphs, not %d",
                        ASC_RAMP_MAX_GLYPHS, length);
    }
    const char *text = glyphs != NULL ? glyphs : DEFAULT_CANDIDATES;
    uint32_t decoded[MAX_CANDIDATES];
    const int32_t count = asc_decode_glyphs(text, strlen(text), decoded, MAX_CANDIDATES);
    if (count > MAX_CANDIDATES) {
        return asc_fail(error, ASC_ERROR_LIMIT, "a ramp is chosen from at most %d glyphs, not %d",
                        MAX_CANDIDATES, count);
    }
    candidates found = {0};
    for (int32_t index = 0; index < count; index++) {
        if (add_candidate(&found, font, decoded[index], error) != ASC_OK) {
            return ASC_ERROR_MEMORY;
        }
    }
    if (found.count < length) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "a ramp of %d needs as many glyphs that differ in ink, and there are %d",
                        length, found.count);
    }
    choose(&found, length, ramp);
    return ASC_OK;
}
