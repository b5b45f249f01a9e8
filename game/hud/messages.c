// Words that come and go: the banner, the loudspeakers' subtitles and notices.
#include "hud/parts.h"

enum {
    MOST_SUBTITLE_COLUMNS = 76,
    // With less room than this, the speaker's name goes above the words and not beside them.
    LEAST_INDENTED_COLUMNS = 44,
    EVENING_COLUMNS = 4, // about a word
    UPRIGHT_ROWS = 44,
    OBJECTIVE_ROWS = 4,
    SPEECH_ROWS = 8, // with a banner
    BANNER_ROWS = 3,
    // A banner that would come nearer than this to the crosshair goes without its border.
    CLEAR_ROWS = 5,
};

// There is more room under the corner than beside it.
static bool is_upright(const frame *now, asc_rect corner) {
    return room_beside(now, corner) < LEAST_INDENTED_COLUMNS && now->sheet.rows >= UPRIGHT_ROWS;
}

// Words come and go, and no button should move when they do.
void keep_words_clear(const frame *now, asc_rect corner) {
    const int32_t below = corner.y + corner.height;
    const bool are_under = is_upright(now, corner);
    canvas_keep_clear(&now->sheet, CLEAR_WORDS,
                      (asc_rect){0, 0, corner.x, are_under ? OBJECTIVE_ROWS : below});
    canvas_keep_clear(&now->sheet, CLEAR_SPEECH,
                      (asc_rect){0, below + 1, now->sheet.columns, are_under ? SPEECH_ROWS : 0});
}

// On an upright screen it moves `top`
// down there, and returns a corner that is out of the way.
static asc_rect make_way(const frame *now, asc_rect corner, int32_t *top) {
    if (is_upright(now, corner)) {
        *top = most(*top, spaced(now, corner.y + corner.height));
        corner.x = now->sheet.columns;
    }
    return corner;
}

// The least room that takes no more rows, so that no word is left alone on the last.
static asc_rect measure_evenly(const char *text, int32_t room) {
    const asc_rect widest = asc_text_measure(text, room);
    if (widest.height > 1) {
        for (int32_t width = width_of(text) / widest.height; width < widest.width;
             width += EVENING_COLUMNS) {
            const asc_rect size = asc_text_measure(text, width);
            if (size.height == widest.height) {
                return size;
            }
        }
    }
    return widest;
}

asc_rect draw_speech(const frame *now, asc_rect corner, int32_t top, const speech *said) {
    const canvas *sheet = &now->sheet;
    corner = make_way(now, corner, &top);
    const int32_t name_rows = room_beside(now, corner) < LEAST_INDENTED_COLUMNS;
    const int32_t indent = name_rows > 0 ? 1 : width_of(said->speaker) + 2;
    const int32_t room = least(room_beside(now, corner), MOST_SUBTITLE_COLUMNS) - indent - 1;
    const asc_rect size = measure_evenly(said->text, room);
    const int32_t width = most(indent + size.width, width_of(said->speaker) + 1) + 1;
    const asc_rect plate = {centred_beside(now, corner, width), top, width,
                            least(name_rows + size.height, sheet->rows / 2)};
    const asc_rect words = {plate.x + indent, top + name_rows, size.width,
                            plate.height - name_rows};
    lay_glass(sheet->text, plate, asc_colour_fade(smoke, said->opacity));
    asc_cells_print(sheet->text, plate.x + 1, top, said->speaker,
                    asc_colour_fade(said->ink, said->opacity), clear);
    write_within(sheet->text, words, said->text, asc_colour_fade(chalk, said->opacity));
    return words;
}

int32_t draw_subtitle(const frame *now, asc_rect corner, int32_t top) {
    if (now->latest->line_count == 0) {
        return top;
    }
    const speech said = {"MALLWATCH", alarm, now->latest->lines[0],
                         opacity_with(now->latest->line_ticks)};
    const asc_rect words = draw_speech(now, corner, top, &said);
    return spaced(now, words.y + words.height);
}

int32_t draw_banner(const frame *now, asc_rect corner, int32_t top) {
    const canvas *sheet = &now->sheet;
    const notice *banner = &now->latest->banner;
    if (banner->ticks == 0) {
        return top;
    }
    corner = make_way(now, corner, &top);
    const float opacity = opacity_with(banner->ticks);
    const asc_colour ink = asc_colour_fade(banner->colour, opacity);
    const int32_t margin = 3;
    const int32_t width = width_of(banner->text) + 2 * margin;
    const bool has_border = !sheet->is_compact && top + BANNER_ROWS <= sheet->rows / 2 - CLEAR_ROWS;
    const asc_rect plate = {centred_beside(now, corner, width), top, width,
                            has_border ? BANNER_ROWS : 1};
    lay_glass(sheet->text, plate, asc_colour_fade(smoke, opacity));
    if (has_border) {
        asc_cells_box(sheet->text, &plate, ASC_BORDER_SINGLE, ink, clear);
    }
    asc_cells_print(sheet->text, plate.x + margin, top + has_border, banner->text, ink, clear);
    return plate.y + plate.height;
}

int32_t draw_notices(const frame *now, int32_t bottom) {
    const canvas *sheet = &now->sheet;
    const news *latest = now->latest;
    for (const notice *each = latest->notices; each < latest->notices + MOST_NOTICES; each++) {
        if (each->ticks > 0) {
            pen at = {sheet->text, sheet->inside.x, bottom--, opacity_with(each->ticks)};
            write_text(&at, "▌", each->colour, smoke);
            write_text(&at, each->text, chalk, smoke);
            write_text(&at, " ", chalk, smoke);
        }
    }
    return bottom;
}
