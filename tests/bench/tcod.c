// libtcod's OPENGL2 renderer, stretching its console over the window. Filling the console is left
// out of its time.
#include "presenter.h"
#include "row.h"

#include <libtcod.h>
#include <stdlib.h>

enum { TILE_WIDTH = 4, TILE_HEIGHT = 8, TILE_PIXELS = TILE_WIDTH * TILE_HEIGHT };

typedef struct peer {
    TCOD_Tileset *tileset;
    TCOD_Console *console;
    TCOD_Context *context;
} peer;

// What a glyph looks like makes no difference to the time.
static TCOD_Tileset *make_tileset(void) {
    TCOD_Tileset *tileset = TCOD_tileset_new(TILE_WIDTH, TILE_HEIGHT);
    for (int glyph = ' '; tileset != NULL && glyph <= '~'; glyph++) {
        TCOD_ColorRGBA pixels[TILE_PIXELS];
        for (int index = 0; index < TILE_PIXELS; index++) {
            pixels[index] =
                (TCOD_ColorRGBA){UINT8_MAX, UINT8_MAX, UINT8_MAX, (uint8_t)(glyph * index)};
        }
        if (TCOD_tileset_set_tile_(tileset, glyph, pixels) < 0) {
            TCOD_tileset_delete(tileset);
            return NULL;
        }
    }
    return tileset;
}

static void close_peer(void *state) {
    peer *tcod = state;
    TCOD_context_delete(tcod->context);
    TCOD_console_delete(tcod->console);
    TCOD_tileset_delete(tcod->tileset);
    free(tcod);
}

static void *open_peer(const asc_cells *cells, asc_error *error) {
    peer *tcod = calloc(1, sizeof *tcod);
    if (tcod == NULL) {
        row_fail(error, "out of memory");
        return NULL;
    }
    tcod->tileset = make_tileset();
    tcod->console = TCOD_console_new(asc_cells_columns(cells), asc_cells_rows(cells));
    const TCOD_ContextParams wanted = {.tcod_version = TCOD_COMPILEDVERSION,
                                       .pixel_width = WINDOW_WIDTH,
                                       .pixel_height = WINDOW_HEIGHT,
                                       .renderer_type = TCOD_RENDERER_OPENGL2,
                                       .tileset = tcod->tileset};
    // It falls back on other renderers, with a warning.
    if (tcod->tileset == NULL || tcod->console == NULL ||
        TCOD_context_new(&wanted, &tcod->context) != TCOD_E_OK) {
        row_fail(error, TCOD_get_error());
        close_peer(tcod);
        return NULL;
    }
    return tcod;
}

static TCOD_ColorRGBA colour_of(asc_colour colour) {
    return (TCOD_ColorRGBA){colour.r, colour.g, colour.b, colour.a};
}

static void prepare(void *state, const asc_cells *cells) {
    const peer *tcod = state;
    const asc_cell *cell = asc_cells_read_data(cells);
    for (int index = 0; index < tcod->console->elements; index++, cell++) {
        tcod->console->tiles[index] = (TCOD_ConsoleTile){
            (int)cell->glyph, colour_of(cell->foreground), colour_of(cell->background)};
    }
}

static bool present(void *state, const asc_cells *cells, asc_error *error) {
    (void)cells;
    const peer *tcod = state;
    return TCOD_context_present(tcod->context, tcod->console, NULL) >= 0 ||
           row_fail(error, TCOD_get_error());
}

const presenter tcod_presenter = {"window libtcod", open_peer, prepare, present, close_peer};
