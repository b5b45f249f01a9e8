#include "support/emulator.h"

#include <stdlib.h>
#include <vterm.h>

emulator *emulator_create(int32_t columns, int32_t rows) {
    VTerm *terminal = vterm_new(rows, columns);
    vterm_set_utf8(terminal, 1);
    vterm_screen_reset(vterm_obtain_screen(terminal), 1);
    return (emulator *)terminal;
}

void emulator_destroy(emulator *terminal) {
    vterm_free((VTerm *)terminal);
}

void emulator_resize(emulator *terminal, int32_t columns, int32_t rows) {
    vterm_set_size((VTerm *)terminal, rows, columns);
}

void emulator_feed(emulator *terminal, const char *bytes, size_t size) {
    vterm_input_write((VTerm *)terminal, bytes, size);
}

static asc_colour colour_of(const VTermColor *colour, bool is_reversed) {
    if (VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour)) {
        return (asc_colour){.a = is_reversed ? EMULATOR_REVERSED : EMULATOR_OWN};
    }
    if (VTERM_COLOR_IS_INDEXED(colour)) {
        return (asc_colour){.r = colour->indexed.idx, .a = EMULATOR_INDEXED};
    }
    return (asc_colour){colour->rgb.red, colour->rgb.green, colour->rgb.blue, EMULATOR_24_BIT};
}

asc_cell emulator_cell(const emulator *terminal, int32_t column, int32_t row) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen((VTerm *)terminal), (VTermPos){row, column}, &cell);
    uint32_t glyph = cell.chars[0] != 0 ? cell.chars[0] : ' ';
    if (cell.width != 1 || (cell.chars[0] != 0 && cell.chars[1] != 0)) {
        glyph = 0;
    }
    return (asc_cell){glyph, colour_of(&cell.fg, cell.attrs.reverse),
                      colour_of(&cell.bg, cell.attrs.reverse)};
}

static int32_t furthest(int32_t so_far, asc_colour a, asc_colour b) {
    const int32_t gaps[] = {abs(a.r - b.r), abs(a.g - b.g), abs(a.b - b.b)};
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++) {
        so_far = gaps[i] > so_far ? gaps[i] : so_far;
    }
    return so_far;
}

int32_t emulator_error(const emulator *terminal, const asc_cells *cells) {
    const int32_t columns = asc_cells_columns(cells), count = columns * asc_cells_rows(cells);
    const asc_cell *wanted = asc_cells_read_data(cells);
    int32_t worst = 0;
    for (int32_t i = 0; i < count; i++) {
        const asc_cell shown = emulator_cell(terminal, i % columns, i / columns);
        if (shown.glyph != (wanted[i].glyph != 0 ? wanted[i].glyph : ' ')) {
            return UINT8_MAX + 1;
        }
        worst = furthest(worst, shown.background, wanted[i].background);
        if (shown.glyph != ' ') {
            worst = furthest(worst, shown.foreground, wanted[i].foreground);
        }
    }
    return worst;
}
