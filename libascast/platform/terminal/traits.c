// Reads TERM, COLORTERM, NO_COLOR, ASCAST_COLOURS and the locale's variables. Empty is unset.
#include "platform/terminal/traits.h"

#include <ascast/ansi.h>

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

static const char *const colour_names[] = {[ASC_COLOURS_NONE] = "none",
                                           [ASC_COLOURS_16] = "16",
                                           [ASC_COLOURS_256] = "256",
                                           [ASC_COLOURS_24_BIT] = "24-bit"};

// The first part that TERM has decides. With none of them, it has 16 colours.
static const struct {
    const char *part;
    int32_t colours;
} term_parts[] = {
    {"direct", ASC_COLOURS_24_BIT},  {"truecolor", ASC_COLOURS_24_BIT},
    {"kitty", ASC_COLOURS_24_BIT},   {"alacritty", ASC_COLOURS_24_BIT},
    {"foot", ASC_COLOURS_24_BIT},    {"ghostty", ASC_COLOURS_24_BIT},
    {"wezterm", ASC_COLOURS_24_BIT}, {"256col", ASC_COLOURS_256},
    {"mono", ASC_COLOURS_NONE},      {"vt1", ASC_COLOURS_NONE},
    {"vt2", ASC_COLOURS_NONE},
};

// The first row that holds a glyph decides.
static const struct {
    uint32_t first, last;
    char ascii;
} likenesses[] = {
    {U'─', U'━', '-'},  {U'│', U'┃', '|'}, {U'═', U'═', '='}, {U'║', U'║', '|'}, {U'╱', U'╱', '/'},
    {U'╲', U'╲', '\\'}, {U'─', U'╿', '+'}, {U'░', U'░', '.'}, {U'▒', U'▒', ':'}, {U'▁', U'▂', '_'},
    {U'▀', U'▀', '='},  {U'▄', U'▄', '='}, {U'▀', U'▟', '#'}, {U'■', U'▪', '#'}, {U'▲', U'▵', '^'},
    {U'▶', U'▻', '>'},  {U'▼', U'▿', 'v'}, {U'◀', U'◅', '<'}, {U'○', U'○', 'o'}, {U'←', U'←', '<'},
    {U'↑', U'↑', '^'},  {U'→', U'→', '>'}, {U'↓', U'↓', 'v'}, {U'«', U'«', '<'}, {U'»', U'»', '>'},
    {U'‹', U'‹', '<'},  {U'›', U'›', '>'}, {U'·', U'·', '.'}, {U'…', U'…', '.'}, {U'‐', U'―', '-'},
    {U'‘', U'‛', '\''}, {U'“', U'‟', '"'}, {U'×', U'×', 'x'}, {U'°', U'°', 'o'}, {U'≈', U'≈', '~'},
    {U'À', U'Å', 'A'},  {U'È', U'Ë', 'E'}, {U'à', U'å', 'a'}, {U'è', U'ë', 'e'}, {U'ì', U'ï', 'i'},
    {U'ò', U'ö', 'o'},  {U'ù', U'ü', 'u'},
};

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

static bool has_unicode_locale(void) {
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *locale = "";
    for (size_t index = 0; index < sizeof names / sizeof *names && *locale == '\0'; index++) {
        locale = variable(names[index]);
    }
    return strstr(locale, "UTF-8") != NULL || strstr(locale, "utf8") != NULL ||
           strstr(locale, "utf-8") != NULL || strstr(locale, "UTF8") != NULL;
}

static int32_t guess_colours(const char *term) {
    const char *claim = variable("COLORTERM");
    if (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0) {
        return ASC_COLOURS_24_BIT;
    }
    for (size_t row = 0; row < sizeof term_parts / sizeof *term_parts; row++) {
        if (strstr(term, term_parts[row].part) != NULL) {
            return term_parts[row].colours;
        }
    }
    return ASC_COLOURS_16;
}

asc_status asc_traits_read(terminal_traits *traits, asc_error *error) {
    const char *term = variable("TERM");
    const char *choice = variable("ASCAST_COLOURS");
    if (*term == '\0' || strcmp(term, "dumb") == 0) {
        return asc_fail(error, ASC_ERROR_PLATFORM, "cannot use a terminal: TERM is %s",
                        *term == '\0' ? "not set" : "dumb");
    }
    *traits = (terminal_traits){.shows_unicode = has_unicode_locale()};
    if (*choice == '\0') {
        traits->colours = *variable("NO_COLOR") == '\0' ? guess_colours(term) : ASC_COLOURS_NONE;
        traits->is_guess = traits->colours == ASC_COLOURS_16 || traits->colours == ASC_COLOURS_256;
        return ASC_OK;
    }
    for (; traits->colours <= ASC_COLOURS_24_BIT; traits->colours++) {
        if (strcmp(choice, colour_names[traits->colours]) == 0) {
            return ASC_OK;
        }
    }
    return asc_fail(error, ASC_ERROR_PLATFORM,
                    "cannot use a terminal: ASCAST_COLOURS takes 24-bit, 256, 16 or none");
}

static uint32_t likeness_of(uint32_t glyph) {
    for (size_t row = 0; row < sizeof likenesses / sizeof *likenesses; row++) {
        if (glyph >= likenesses[row].first && glyph <= likenesses[row].last) {
            return (uint32_t)likenesses[row].ascii;
        }
    }
    return '*';
}

void asc_reduce_to_ascii(asc_cells *cells) {
    asc_cell *cell = asc_cells_data(cells);
    for (int32_t left = asc_cells_columns(cells) * asc_cells_rows(cells); left > 0;
         left--, cell++) {
        if (cell->glyph > '~') {
            cell->glyph = likeness_of(cell->glyph);
        }
    }
}
