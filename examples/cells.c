// Cells, text and ramps, with no map: four lit globes, each shaded with a ramp of its own.
#include <ascast/platform.h>

#include <math.h>

// A terminal has a grid of its own, so the layout follows whatever grid there is.
enum { COLUMNS = 128, ROWS = 36, GLOBES = 4, PANEL_COLUMNS = 80 };
enum { CARD_TRIM_ROWS = 7, PANEL_ROWS = 5 }; // What a card has besides its globe, and the caption.

// A ramp is any string of glyphs, from dark to bright.
static const struct globe {
    const char *name, *ramp;
    uint32_t colour;
    int32_t border;
} globes[GLOBES] = {{"CLASSIC", " .:-=+*#%@", 0xFFB040, ASC_BORDER_ASCII},
                    {"BUBBLES", " .·°oO0@", 0x50E0FF, ASC_BORDER_SINGLE},
                    {"WEAVE", " `'/xX%#", 0x80FF70, ASC_BORDER_DOUBLE},
                    {"BLOCKS", " ░▒▓█", 0xFF60B0, ASC_BORDER_HEAVY}};

static const char caption[] =
    "A cell is one character with two colours. Text wraps and aligns within any rectangle, accents "
    "included: déjà vu, smörgåsbord. Colours have alpha, so this panel only dims what is behind "
    "it.";

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static asc_cell shade(const struct globe *globe, float brightness) {
    const asc_colour colour = asc_rgb(globe->colour);
    return (asc_cell){asc_ramp_glyph(globe->ramp, brightness), colour,
                      asc_colour_fade(colour, 0.275F * brightness)};
}

// Cells are twice as tall as they are wide, so a round thing takes twice as many columns as rows.
static void draw_globe(asc_cells *cells, const struct globe *globe, int32_t middle_column,
                       int32_t middle_row, int32_t radius, asc_vec3 sun) {
    for (int32_t row = -radius; row < radius; row++) {
        for (int32_t column = -2 * radius; column < 2 * radius; column++) {
            const float right = ((float)column + 0.5F) / (float)(2 * radius);
            const float up = -((float)row + 0.5F) / (float)radius;
            const float rest = 1 - right * right - up * up;
            if (rest > 0) {
                const float lit = asc_vec3_dot((asc_vec3){sqrtf(rest), right, up}, sun);
                const asc_cell cell = shade(globe, 0.2F + 0.8F * fmaxf(lit, 0));
                asc_cells_put(cells, middle_column + column, middle_row + row, &cell);
            }
        }
    }
}

static void draw_card(asc_cells *cells, const struct globe *globe, asc_rect card, asc_vec3 sun) {
    const int32_t radius = (card.height - CARD_TRIM_ROWS) / 2;
    const asc_colour paper = asc_rgb(0x0C0C18);
    asc_cells_box(cells, &card, globe->border, asc_rgb(globe->colour), paper);
    asc_cells_fill(cells, &(asc_rect){card.x + 1, card.y + 1, card.width - 2, card.height - 2},
                   &(asc_cell){' ', paper, paper});
    asc_cells_print(cells, card.x + 3, card.y + 1, globe->name, asc_rgb(0xFFFFFF), paper);
    draw_globe(cells, globe, card.x + card.width / 2, card.y + radius + 3, radius, sun);
    for (int32_t step = 0, steps = card.width - 6; step < steps; step++) {
        const asc_cell cell = shade(globe, (float)step / (float)steps);
        asc_cells_put(cells, card.x + 3 + step, card.y + card.height - 3, &cell);
    }
}

static void draw_waves(asc_cells *cells, float seconds) {
    asc_cell *cell = asc_cells_data(cells);
    for (int32_t row = 0; row < asc_cells_rows(cells); row++) {
        for (int32_t column = 0; column < asc_cells_columns(cells); column++) {
            const float swell = sinf((float)column / 9 + seconds) * 2 + (float)row / 2;
            *cell++ = (asc_cell){asc_ramp_glyph(" .-~=", 0.5F + sinf(swell) / 2), asc_rgb(0x5060C0),
                                 asc_rgb(0x181C48)};
        }
    }
}

static asc_status start(asc_app *app, asc_error *error) {
    return asc_app_set_grid(app, ASC_VIEW_LAYER, COLUMNS, ROWS, error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    asc_cells *cells = asc_app_cells(app, ASC_VIEW_LAYER);
    const float seconds = (float)view->time;
    draw_waves(cells, seconds);
    const int32_t columns = asc_cells_columns(cells), rows = asc_cells_rows(cells);
    const int32_t pitch = columns / GLOBES;
    const int32_t radius = least((pitch - 4) / 4, (rows - CARD_TRIM_ROWS - PANEL_ROWS) / 2);
    const int32_t card_rows = 2 * radius + CARD_TRIM_ROWS;
    const int32_t gap = (rows - card_rows - PANEL_ROWS) / 3;
    for (int32_t index = 0; index < GLOBES && radius > 0; index++) {
        const asc_rect card = {1 + index * pitch, gap, pitch - 2, card_rows};
        draw_card(cells, &globes[index], card, asc_aim(sinf(seconds - 1), 0.6F));
    }
    asc_text_style style;
    asc_text_style_init(&style, sizeof style);
    style.align = style.vertical_align = ASC_ALIGN_CENTRE;
    const int32_t width = least(PANEL_COLUMNS, columns - 2);
    const asc_rect panel = {(columns - width) / 2, rows - gap - PANEL_ROWS, width, PANEL_ROWS};
    const asc_rect inside = {panel.x + 2, panel.y + 1, panel.width - 4, panel.height - 2};
    asc_cells_box(cells, &panel, ASC_BORDER_SINGLE, style.foreground, (asc_colour){0, 0, 0, 190});
    return asc_cells_print_in(cells, &inside, caption, &style, error);
}

int main(int count, char **arguments) {
    const asc_program program = {sizeof program, "Cells", .start = start, .draw = draw};
    return asc_main(&program, count, arguments);
}
