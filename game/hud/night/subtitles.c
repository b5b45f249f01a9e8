// The radio's words, typed as they are said. Static dims letters, and takes at most one from inside
// a long word, for a moment, so that every line can be read.
#include "hud/night/vigil.h"
#include "rules/night/radio.h"

#include <math.h>
#include <string.h>

enum { CRACKLE_TICKS = 24, SHORTEST_BROKEN_WORD = 5 };

#define DIMMED_SHARE 0.35F // of letters, at the worst
#define BROKEN_SHARE 0.45F // of long words

static const char noise[] = "~#*:";

static float interference(const night *dark) {
    return fminf(0.6F * dark->depth + 0.7F * dark->presence.nearness, 1);
}

// `word` has `length` letters, and this is the one at `index`.
static void crackle(asc_cell *cell, uint64_t word, int32_t length, int32_t index, float strength) {
    const bool is_broken = asc_random_between(&word, 0, 1) < BROKEN_SHARE * strength;
    // The last may be a full stop, and the one before it the last letter.
    if (is_broken && length >= SHORTEST_BROKEN_WORD &&
        index == 1 + asc_random_below(&word, length - 3)) {
        cell->glyph = (uint32_t)noise[asc_random_below(&word, sizeof noise - 1)];
        cell->foreground = ember;
        return;
    }
    uint64_t letter = asc_hash(word, &index, sizeof index);
    if (asc_random_between(&letter, 0, 1) < DIMMED_SHARE * strength) {
        cell->foreground = pewter;
    }
}

// The plate grows with the words: each row of it ends a cell after its last letter.
static void trim_plate(const frame *now, asc_rect words) {
    for (int32_t row = words.y; row < words.y + words.height; row++) {
        asc_cell *cells = asc_cells_data(now->sheet.text) + (ptrdiff_t)row * now->sheet.columns;
        const int32_t last = least(words.x + words.width, now->sheet.columns - 1);
        for (int32_t column = last; column >= 0 && (column == 0 || cells[column - 1].glyph <= ' ');
             column--) {
            cells[column] = (asc_cell){0};
        }
    }
}

// The whole line is on the plate already, so that no word moves as it is typed.
static void type_out(const frame *now, asc_rect area, const char *text, float flash) {
    const run *played = now->played;
    const int32_t said = radio_letters(played);
    const int32_t beat = flash > 0 ? played->state.tick / CRACKLE_TICKS : 0;
    int32_t next = 0, start = 0;
    for (int32_t place = 0; place < area.width * area.height && text[next] != '\0'; place++) {
        const int32_t column = area.x + place % area.width, row = area.y + place / area.width;
        asc_cell cell = asc_cells_read_data(now->sheet.text)[row * now->sheet.columns + column];
        if (cell.glyph <= ' ') {
            continue;
        }
        while (text[next] == ' ') {
            start = ++next;
        }
        if (next < said) {
            crackle(&cell, asc_hash((uint64_t)beat, &start, sizeof start),
                    (int32_t)strcspn(text + start, " "), next - start,
                    interference(&played->night));
        } else {
            cell = (asc_cell){next == said ? '_' : ' ', pewter, cell.background};
        }
        asc_cells_data(now->sheet.text)[row * now->sheet.columns + column] = cell;
        next++;
    }
}

int32_t draw_radio(const frame *now, asc_rect corner, int32_t top, float flash) {
    const char *text = radio_text(now->played);
    if (text == NULL) {
        return top;
    }
    const asc_rect words = draw_speech(now, corner, top, &(speech){"RADIO", mint, text, 1});
    type_out(now, words, text, flash);
    trim_plate(now, words);
    return spaced(now, words.y + words.height);
}
