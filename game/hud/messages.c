// Words that come and go: the banner, the loudspeakers' subtitles and notices.
#include "hud/parts.h"

enum {
    LEAST_SUBTITLE_COLUMNS = 28,
    MOST_SUBTITLE_COLUMNS = 76,
    MOST_SUBTITLE_ROWS = 5,
    BANNER_ROWS = 3
};

static const char speaker[] = "MALLWATCH";

// Between the panels if there is room, or else above them. Returns its top row.
static int32_t draw_subtitle(const frame *now, int32_t panel_top) {
    const canvas *sheet = &now->sheet;
    const int32_t between = sheet->inside.width - 2 * (PANEL_COLUMNS + 2);
    const bool fits_between = between >= LEAST_SUBTITLE_COLUMNS;
    const int32_t room = least(fits_between ? between : sheet->inside.width, MOST_SUBTITLE_COLUMNS);
    const char *text = now->latest->lines[0];
    const asc_rect size = asc_text_measure(text, room - 2);
    const int32_t rows = least(size.height, MOST_SUBTITLE_ROWS);
    const int32_t width = most(size.width, width_of(speaker)) + 2;
    const int32_t bottom = fits_between ? sheet->inside.y + sheet->inside.height : panel_top;
    const asc_rect plate = {(sheet->columns - width) / 2, bottom - rows, width, rows};
    const float opacity = opacity_with(now->latest->line_ticks);
    lay_glass(sheet->text, plate, faded(smoke, opacity));
    write_within(sheet->text, (asc_rect){plate.x + 1, plate.y, width - 2, rows}, text,
                 faded(chalk, opacity));
    pen at = {sheet->text, plate.x, plate.y - 1, opacity};
    write_plate(&at, speaker, alarm, smoke);
    return at.row;
}

static void draw_banner(const frame *now) {
    const canvas *sheet = &now->sheet;
    const notice *banner = &now->latest->banner;
    const float opacity = opacity_with(banner->ticks);
    const int32_t width = width_of(banner->text) + 6;
    const asc_rect plate = {(sheet->columns - width) / 2,
                            sheet->rows / 2 - BANNER_RISE_ROWS - BANNER_ROWS, width, BANNER_ROWS};
    lay_glass(sheet->text, plate, faded(smoke, opacity));
    asc_cells_box(sheet->text, &plate, ASC_BORDER_SINGLE, faded(banner->colour, opacity), clear);
    write_centred(sheet, plate.y + 1, banner->text, banner->colour, clear, opacity);
}

int32_t draw_subtitles(const frame *now) {
    const asc_rect inside = now->sheet.inside;
    const int32_t top =
        inside.y + inside.height - (now->played->setup.is_peaceful ? 0 : PANEL_ROWS);
    return (now->latest->line_count > 0 ? least(top, draw_subtitle(now, top)) : top) - 1;
}

void draw_notices(const frame *now, int32_t bottom) {
    const canvas *sheet = &now->sheet;
    const news *latest = now->latest;
    if (latest->banner.ticks > 0) {
        draw_banner(now);
    }
    for (const notice *each = latest->notices; each < latest->notices + MOST_NOTICES; each++) {
        if (each->ticks > 0) {
            pen at = {sheet->text, sheet->inside.x, bottom--, opacity_with(each->ticks)};
            write_text(&at, "▌", each->colour, smoke);
            write_text(&at, each->text, chalk, smoke);
            write_text(&at, " ", chalk, smoke);
        }
    }
}
