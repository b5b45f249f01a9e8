// Finds the stale cells of a row, and reaches and colours each in as few bytes as it can.
#include "formats/ansi/pen.h"

#include <ascast/ansi.h>

#include "cells/utf8.h"
#include "formats/ansi/codes.h"
#include "formats/ansi/palette.h"

enum { BRIGHT_INK_CODES = 90 };

static char *spell_ink(char *out, int32_t colours, asc_paint old, asc_paint ink) {
    if (colours == ASC_COLOURS_24_BIT) {
        return asc_spell_paint(out, ASC_INK_CODES, ink);
    }
    if (colours == ASC_COLOURS_256) {
        return asc_spell_byte(ASC_SPELL(out, "38;5;"), (uint8_t)ink);
    }
    if (ink >= ASC_BRIGHT) {
        return asc_spell_byte(out, (uint8_t)(BRIGHT_INK_CODES + ink - ASC_BRIGHT));
    }
    // The Linux console takes a bright colour for bold, and stays bold until it is told.
    out = old >= ASC_BRIGHT ? ASC_SPELL(out, "22;") : out;
    return asc_spell_byte(out, (uint8_t)(ASC_INK_CODES + ink));
}

static char *spell_paper(char *out, int32_t colours, asc_paint paper) {
    switch (colours) {
    case ASC_COLOURS_24_BIT:
        return asc_spell_paint(out, ASC_PAPER_CODES, paper);
    case ASC_COLOURS_256:
        return asc_spell_byte(ASC_SPELL(out, "48;5;"), (uint8_t)paper);
    case ASC_COLOURS_16:
        return asc_spell_byte(out, (uint8_t)(ASC_PAPER_CODES + paper));
    default:
        return paper == ASC_REVERSED ? ASC_SPELL(out, "7;") : ASC_SPELL(out, "0;");
    }
}

static char *spell_move(char *out, const asc_pen *pen, int32_t column, int32_t row) {
    if (row == pen->row) {
        out = ASC_SPELL(out, "\033[");
        out = column - pen->column > 1 ? asc_spell_number(out, column - pen->column) : out + 1;
        return asc_spell_end(out, 'C');
    }
    if (column == 0 && pen->row != ASC_NONE && row == pen->row + 1) {
        return ASC_SPELL(out, "\r\n");
    }
    out = asc_spell_number(ASC_SPELL(out, "\033["), row + 1);
    return asc_spell_end(column > 0 ? asc_spell_number(out, column + 1) : out, 'H');
}

void asc_pen_write_row(asc_pen *pen, int32_t row, const asc_look *wanted, asc_look *shown,
                       int32_t columns) {
    const uint32_t slack = asc_paint_slack(pen->tolerance);
    char *out = pen->out;
    for (int32_t column = 0; column < columns; column++) {
        const asc_look look = wanted[column];
        const bool is_blank = look.glyph == ' ';
        if (look.glyph == shown[column].glyph &&
            asc_paint_is_near(look.paper, shown[column].paper, slack) &&
            (is_blank || asc_paint_is_near(look.ink, shown[column].ink, slack))) {
            continue;
        }
        if (column != pen->column || row != pen->row) {
            out = spell_move(out, pen, column, row);
        }
        const bool needs_ink = !is_blank && !asc_paint_is_near(look.ink, pen->ink, slack);
        const bool needs_paper = !asc_paint_is_near(look.paper, pen->paper, slack);
        if (needs_ink || needs_paper) {
            out = ASC_SPELL(out, "\033[");
            if (needs_ink) {
                out = spell_ink(out, pen->colours, pen->ink, look.ink);
                pen->ink = look.ink;
            }
            if (needs_paper) {
                out = spell_paper(out, pen->colours, look.paper);
                pen->paper = look.paper;
            }
            out = asc_spell_end(out, 'm');
        }
        out += asc_encode_glyph(look.glyph, out);
        shown[column] = (asc_look){look.glyph, pen->ink, pen->paper};
        pen->column = column + 1;
        pen->row = row;
    }
    pen->out = out;
}
