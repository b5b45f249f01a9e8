// chafa, printing cells in 24-bit colour with all its optimisations. Filling its canvas and freeing
// its text are left out of its time.
#include "printer.h"

#include <chafa.h>

typedef struct peer {
    ChafaCanvas *canvas;
    ChafaTermInfo *terminal;
    GString *text;
} peer;

static gint packed(asc_colour colour) {
    return colour.r << 16 | colour.g << 8 | colour.b;
}

static void prepare(void *state, const asc_cells *cells) {
    peer *chafa = state;
    g_string_free(chafa->text, TRUE);
    const asc_cell *cell = asc_cells_read_data(cells);
    for (int32_t row = 0; row < asc_cells_rows(cells); row++) {
        for (int32_t column = 0; column < asc_cells_columns(cells); column++, cell++) {
            chafa_canvas_set_char_at(chafa->canvas, column, row, cell->glyph);
            chafa_canvas_set_colors_at(chafa->canvas, column, row, packed(cell->foreground),
                                       packed(cell->background));
        }
    }
}

static const char *print(void *state, const asc_cells *cells, size_t *size) {
    (void)cells;
    peer *chafa = state;
    chafa->text = chafa_canvas_print(chafa->canvas, chafa->terminal);
    *size = chafa->text->len;
    return chafa->text->str;
}

static void destroy(void *state) {
    peer *chafa = state;
    g_string_free(chafa->text, TRUE);
    chafa_term_info_unref(chafa->terminal);
    chafa_canvas_unref(chafa->canvas);
    g_free(chafa);
}

printer chafa_printer(int32_t columns, int32_t rows) {
    ChafaCanvasConfig *config = chafa_canvas_config_new();
    chafa_canvas_config_set_geometry(config, columns, rows);
    chafa_canvas_config_set_canvas_mode(config, CHAFA_CANVAS_MODE_TRUECOLOR);
    chafa_canvas_config_set_optimizations(config, CHAFA_OPTIMIZATION_ALL);
    peer *chafa = g_malloc(sizeof *chafa);
    *chafa = (peer){chafa_canvas_new(config),
                    chafa_term_db_get_fallback_info(chafa_term_db_get_default()), g_string_new("")};
    chafa_canvas_config_unref(config);
    // Until pixels have been drawn on it, a canvas is cleared whenever it is printed.
    const guint8 pixel[] = {0, 0, 0, UINT8_MAX};
    chafa_canvas_draw_all_pixels(chafa->canvas, CHAFA_PIXEL_RGBA8_UNASSOCIATED, pixel, 1, 1,
                                 sizeof pixel);
    return (printer){"terminal chafa", chafa, prepare, print, destroy};
}
