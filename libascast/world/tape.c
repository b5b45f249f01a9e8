// Putting writing on materials and walls, and laying its text out in letters and in pixels.
#include "world/tape.h"

#include "base/error.h"
#include "base/options.h"
#include "cells/utf8.h"
#include "world/map.h"
#include "world/pixel_font.h"
#include "world/validate.h"

#include <string.h>
#include <utf8proc.h>

// Any faster, and the letters of a cell would flicker.
#define MAX_RATE 8.0F
#define MAX_REACH_METRES 10000.0F
enum { PHRASE_GAP = 3, PHRASE_END = '|', DEFAULT_PLAIN_ROWS = 64 };

void asc_tape_init(asc_tape *writing, size_t size) {
    const asc_tape defaults = {.colour = asc_rgb(0xFF2820),
                               .coverage = 1,
                               .plain_rows = DEFAULT_PLAIN_ROWS,
                               .reach = MAX_REACH_METRES};
    asc_options_fill(writing, size, &defaults, sizeof defaults);
}

void asc_tape_release(tape *writing, const asc_allocator *allocator) {
    asc_release(allocator, writing->text.items);
    asc_release(allocator, writing->glyphs.items);
    asc_release(allocator, writing->pixels.items);
}

// Returns how many characters a text has, or 0 with `error` filled.
static int32_t count_characters(const char *text, asc_error *error) {
    int32_t count = 0;
    bool has_words = false;
    for (const utf8proc_uint8_t *next = (const utf8proc_uint8_t *)text; *next != 0; count++) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t bytes = utf8proc_iterate(next, -1, &code);
        if (bytes < 1 || asc_visible_glyph((uint32_t)code) != (uint32_t)code) {
            asc_fail(error, INVALID, "character %d of a tape's text is not printable in one cell",
                     count + 1);
            return 0;
        }
        if (count == ASC_TAPE_MAX_LENGTH) {
            asc_fail(error, INVALID, "a tape's text may have at most %d characters",
                     ASC_TAPE_MAX_LENGTH);
            return 0;
        }
        has_words = has_words || (code != ' ' && code != PHRASE_END);
        next += bytes;
    }
    if (!has_words) {
        asc_fail(error, INVALID, "a tape's text has no words");
    }
    return has_words ? count : 0;
}

static void append(tape *writing, uint32_t glyph) {
    writing->glyphs.items[writing->glyphs.count++] = glyph;
    const pixel_letter *letter = asc_pixel_letter(glyph);
    for (int32_t x = 0; x <= letter->width; x++) {
        uint32_t column = 0;
        for (int32_t y = 0; y < LETTER_ROWS; y++) {
            column |= (uint32_t)(letter->rows[y][x] == '#') << y;
        }
        writing->pixels.items[writing->pixels.count++] = (uint8_t)column;
    }
}

static void lay_out(tape *writing) {
    const char *next = writing->text.items;
    const char *end = next + strlen(next);
    writing->glyphs.count = writing->pixels.count = 0;
    for (uint32_t glyph = PHRASE_END; glyph != 0;) {
        glyph = asc_next_glyph(&next, end);
        const bool ends = glyph == 0 || glyph == PHRASE_END;
        for (int32_t i = 0; i < (ends ? PHRASE_GAP : 1); i++) {
            append(writing, ends ? ' ' : glyph);
        }
    }
}

static asc_status set_text(tape *writing, const char *text, const asc_allocator *from,
                           asc_error *error) {
    const int32_t characters = count_characters(text, error);
    if (characters == 0) {
        return INVALID;
    }
    const size_t bytes = strlen(text) + 1;
    const int32_t glyphs = (characters + 1) * PHRASE_GAP;
    // The text comes last, so that a failure leaves `given` pointing at it.
    if (!ASC_RESERVE(from, writing->glyphs, glyphs - writing->glyphs.count, error) ||
        !ASC_RESERVE(from, writing->pixels, glyphs * (LETTER_MAX_WIDTH + 1) - writing->pixels.count,
                     error) ||
        !ASC_RESERVE(from, writing->text, (int64_t)bytes, error)) {
        return ASC_ERROR_MEMORY;
    }
    memmove(writing->text.items, text, bytes);
    lay_out(writing);
    return ASC_OK;
}

static asc_status set_tape(asc_map *map, tape *writing, const asc_tape *theirs, asc_error *error) {
    asc_tape given;
    if (!ASC_READ_OPTIONS(asc_tape, given, theirs, error) ||
        !asc_valid_name(given.text, "a tape's text", error) ||
        !asc_valid_range(given.coverage, 0, 1, "a tape's coverage", error) ||
        !asc_valid_range(given.rate, 0, MAX_RATE, "a tape's rate", error) ||
        !asc_valid_range(given.glow, 0, 1, "a tape's glow", error) ||
        !asc_valid_range(given.reach, 1, MAX_REACH_METRES, "a tape's reach", error) ||
        !asc_valid_range((float)given.plain_rows, 0, (float)INT32_MAX, "a tape's plain rows",
                         error)) {
        return INVALID;
    }
    if (writing->given.text == NULL || strcmp(writing->given.text, given.text) != 0) {
        const asc_status status = set_text(writing, given.text, &map->allocator, error);
        if (status != ASC_OK) {
            return status;
        }
    }
    writing->given = given;
    writing->given.text = writing->text.items;
    return ASC_OK;
}

// The index of a material's tape, or the count if it has none.
static int32_t slot_of(const asc_map *map, asc_id id) {
    int32_t slot = 0;
    while (slot < map->tape_count && map->tapes[slot].material != id) {
        slot++;
    }
    return slot;
}

asc_status asc_map_set_tape(asc_map *map, asc_id id, const asc_tape *writing, asc_error *error) {
    if (!asc_valid_map(map, error) || !asc_valid_id(id, map->materials.count, "material", error)) {
        return INVALID;
    }
    const int32_t slot = slot_of(map, id);
    if (writing == NULL) {
        if (slot < map->tape_count) {
            const tape wiped = map->tapes[slot];
            map->tapes[slot] = map->tapes[--map->tape_count];
            map->tapes[map->tape_count] = wiped;
        }
        return ASC_OK;
    }
    if (slot == ASC_MAP_MAX_TAPES) {
        return asc_fail(error, ASC_ERROR_LIMIT, "at most %d materials may have a tape",
                        ASC_MAP_MAX_TAPES);
    }
    const asc_status status = set_tape(map, &map->tapes[slot], writing, error);
    if (status == ASC_OK) {
        map->tapes[slot].material = id;
        map->tape_count += slot == map->tape_count;
    }
    return status;
}

asc_status asc_map_set_wall_tape(asc_map *map, const asc_tape *writing, asc_error *error) {
    if (!asc_valid_map(map, error)) {
        return INVALID;
    }
    if (writing == NULL) {
        map->wall_tape.given.text = NULL;
        return ASC_OK;
    }
    return set_tape(map, &map->wall_tape, writing, error);
}

const asc_tape *asc_map_tape(const asc_map *map, asc_id id) {
    if (map == NULL) {
        return NULL;
    }
    const int32_t slot = slot_of(map, id);
    return slot < map->tape_count ? &map->tapes[slot].given : NULL;
}
