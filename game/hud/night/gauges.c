// Battery and sanity: a name, a bar and a word each.
#include "hud/night/vigil.h"
#include "look/wits.h"
#include "rules/night/torch.h"

#include <math.h>
#include <stdio.h>

enum { NAME_COLUMNS = 7, BAR_COLUMNS = 10, WORD_COLUMNS = 10, GAUGE_ROWS = 2 };

#define LOW_CHARGE 0.2F

static void draw_gauge(asc_cells *cells, asc_rect line, const char *name, float share,
                       const char *word, asc_colour ink) {
    asc_cells_print(cells, line.x + 1, line.y, name, pewter, clear);
    draw_bar(cells, (asc_rect){line.x + NAME_COLUMNS, line.y, BAR_COLUMNS, 1}, U'━',
             roundf(share * BAR_COLUMNS) / BAR_COLUMNS, ink);
    asc_cells_print(cells, line.x + NAME_COLUMNS + BAR_COLUMNS + 1, line.y, word, ink, clear);
}

int32_t draw_gauges(const frame *now) {
    const canvas *sheet = &now->sheet;
    const night *dark = &now->played->night;
    asc_rect plate = {sheet->inside.x, sheet->inside.y + sheet->inside.height - GAUGE_ROWS,
                      NAME_COLUMNS + BAR_COLUMNS + WORD_COLUMNS, GAUGE_ROWS};
    lay_glass(sheet->text, plate, smoke);
    canvas_keep_clear(sheet, CLEAR_HEALTH, plate);
    canvas_keep_clear(sheet, CLEAR_WEAPONS, (asc_rect){0});

    const float charge = torch_charge(now->played);
    char word[LINE_BYTES];
    (void)snprintf(word, sizeof word, "%d%%%s", (int)ceilf(100 * charge),
                   dark->is_torch_on ? "" : " OFF");
    const asc_colour lit = charge < LOW_CHARGE ? alarm : brass;
    draw_gauge(sheet->text, plate, "TORCH", charge, word,
               dark->is_torch_on ? lit : asc_colour_mix(lit, slate, 0.55F));

    const wits_step step = wits_step_at(dark->sanity);
    const asc_colour inks[WITS_COUNT] = {pewter, chalk, brass, ember, alarm};
    const bool is_mending = dark->is_sheltered && dark->sanity < 1;
    plate.y++;
    draw_gauge(sheet->text, plate, "MIND", dark->sanity, is_mending ? "MENDING" : wits_name(step),
               dark->is_sheltered ? pale_mint : inks[step]);
    return plate.y - GAUGE_ROWS - 1; // which leaves a row free
}
