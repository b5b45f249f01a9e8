// Whether the next cell needs a move or a colour cannot be predicted. So each is spelled whether it
// is needed or not, and then kept or written over, with no branch.
#include "formats/ansi/pen.h"

#include <ascast/ansi.h>

#include "cells/utf8.h"
#include "formats/ansi/codes.h"
#include "formats/ansi/palette.h"
#include "render/lanes.h"

enum { BRIGHT_INK_CODES = 90, REVERSE_CODE = 7 };

// Up to this many cells are no longer to print again than to move over.
enum { MOST_REPRINTED = 3 };

ALWAYS_INLINE char *kept_if(bool is_needed, char *start, const char *end) {
    return start + ((end - start) & -(ptrdiff_t)is_needed);
}

ALWAYS_INLINE asc_colour taken_if(bool is_needed, asc_colour wanted, asc_colour old) {
    uint32_t bits[2];
    memcpy(&bits[0], &old, sizeof old);
    memcpy(&bits[1], &wanted, sizeof wanted);
    bits[0] ^= (bits[0] ^ bits[1]) & -(uint32_t)is_needed;
    memcpy(&old, &bits[0], sizeof old);
    return old;
}

static char *spell_16_ink(char *out, asc_colour old, uint8_t ink) {
    if (ink >= ASC_BRIGHT) {
        return asc_spell_byte(out, (uint8_t)(BRIGHT_INK_CODES + ink - ASC_BRIGHT));
    }
    // The Linux console takes a bright colour for bold, and stays bold until it is told.
    out = old.r >= ASC_BRIGHT || old.a == 0 ? ASC_SPELL(out, "22;") : out;
    return asc_spell_byte(out, (uint8_t)(ASC_INK_CODES + ink));
}

ALWAYS_INLINE char *spell_colour(char *out, int32_t colours, int32_t codes, asc_colour old,
                                 asc_colour colour) {
    const bool is_ink = codes == ASC_INK_CODES;
    switch (colours) {
    case ASC_COLOURS_24_BIT:
        return asc_spell_colour(out, codes, colour);
    case ASC_COLOURS_256:
        return asc_spell_byte(is_ink ? ASC_SPELL(out, "38;5;") : ASC_SPELL(out, "48;5;"), colour.r);
    case ASC_COLOURS_16:
        return is_ink ? spell_16_ink(out, old, colour.r)
                      : asc_spell_byte(out, (uint8_t)(codes + colour.r));
    default:
        return out;
    }
}

// With no colours, every change starts from a reset.
static char *spell_style(char *out, asc_colour ink, asc_colour paper) {
    const uint8_t code = paper.r == ASC_REVERSED ? REVERSE_CODE : ink.r;
    out = ASC_SPELL(out, "0;");
    return code != ASC_NORMAL ? asc_spell_byte(out, code) : out;
}

ALWAYS_INLINE void take_colours(asc_pen *pen, asc_cell look, int32_t colours,
                                asc_colour tolerance) {
    const bool needs_ink = (look.glyph != ' ') & !asc_is_near(look.foreground, pen->ink, tolerance);
    const bool needs_paper = !asc_is_near(look.background, pen->paper, tolerance);
    char *out = ASC_SPELL(pen->out, "\033[");
    out = kept_if(needs_ink, out,
                  spell_colour(out, colours, ASC_INK_CODES, pen->ink, look.foreground));
    out = kept_if(needs_paper, out,
                  spell_colour(out, colours, ASC_PAPER_CODES, pen->paper, look.background));
    pen->ink = taken_if(needs_ink, look.foreground, pen->ink);
    pen->paper = taken_if(needs_paper, look.background, pen->paper);
    if (colours == ASC_COLOURS_NONE) {
        out = spell_style(out, pen->ink, pen->paper);
    }
    pen->out = kept_if(needs_ink | needs_paper, pen->out, asc_spell_end(out, 'm'));
}

// A line feed cannot scroll, since there is a row to go to.
ALWAYS_INLINE void go_to_row(asc_pen *pen, int32_t column, int32_t row) {
    if (pen->row != ASC_NONE && row == pen->row + 1) {
        pen->out = ASC_SPELL(pen->out, "\r\n");
        pen->column = 0;
    } else {
        char *out = asc_spell_number(ASC_SPELL(pen->out, "\033["), row + 1);
        pen->out = asc_spell_end(column > 0 ? asc_spell_number(out, column + 1) : out, 'H');
        pen->column = column;
    }
    pen->row = row;
}

// A step of one needs no number.
ALWAYS_INLINE void go_forward(asc_pen *pen, int32_t column) {
    const int32_t steps = column - pen->column;
    char *digits = ASC_SPELL(pen->out, "\033[");
    char *end = steps <= UINT8_MAX ? asc_spell_byte(digits, (uint8_t)steps)
                                   : asc_spell_number(digits, steps);
    pen->out = kept_if(steps > 0, pen->out, asc_spell_end(end - (steps == 1), 'C'));
}

// Crosses a short gap by printing it again, if it has the pen's colours.
ALWAYS_INLINE void reprint(asc_pen *pen, const asc_cell *shown, int32_t column) {
    const int32_t steps = column - pen->column;
    if (steps > MOST_REPRINTED) {
        return;
    }
    for (int32_t step = 0; step < steps; step++) {
        const asc_cell look = shown[pen->column + step];
        const asc_cell again = {look.glyph, pen->ink, pen->paper};
        if (look.glyph > '~' || !asc_look_matches(look, again, asc_tolerance(0))) {
            return;
        }
        pen->out[step] = (char)look.glyph;
    }
    pen->out += steps;
    pen->column = column;
}

// The copies let the compiler keep all in registers, as a write through `out` could change
// anything.
ALWAYS_INLINE void write_cells(asc_pen *given, asc_row_change change, int32_t colours,
                               asc_colour tolerance) {
    asc_pen pen = *given;
    for (int32_t index = 0; index < change.count; index++) {
        const int32_t column = change.stale[index];
        asc_cell look = change.wanted[column];
        if (!asc_look_is_plain(look)) {
            look = asc_look_of(look);
            if (asc_look_matches(look, change.shown[column], tolerance)) {
                continue;
            }
        }
        if (pen.row != change.row) {
            go_to_row(&pen, column, change.row);
        }
        if (colours != ASC_COLOURS_24_BIT) {
            reprint(&pen, change.shown, column);
        }
        go_forward(&pen, column);
        take_colours(&pen, look, colours, tolerance);
        if (look.glyph <= '~') {
            *pen.out++ = (char)look.glyph;
        } else {
            pen.out += asc_encode_glyph(look.glyph, pen.out);
        }
        change.shown[column] = (asc_cell){look.glyph, pen.ink, pen.paper};
        pen.column = column + 1;
    }
    *given = pen;
}

void asc_pen_write_24_bit(asc_pen *pen, const asc_row_change *change, asc_colour tolerance) {
    write_cells(pen, *change, ASC_COLOURS_24_BIT, tolerance);
}

void asc_pen_write_palette(asc_pen *pen, const asc_row_change *change, int32_t colours) {
    write_cells(pen, *change, colours, asc_tolerance(0));
}
