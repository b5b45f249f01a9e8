// Spells the parameters of control sequences. Each call writes at `out` and returns the new end,
// past which it may spoil up to ASC_CODE_OVERRUN bytes.
#ifndef ASC_FORMATS_ANSI_CODES_H
#define ASC_FORMATS_ANSI_CODES_H

#include <ascast/base.h>

#include <string.h>

enum { ASC_CODE_OVERRUN = 8 };

// The first of the codes that set each of the two colours.
enum { ASC_INK_CODES = 30, ASC_PAPER_CODES = 40 };

// What to add to those for the terminal's own colour.
enum { ASC_CODE_OWN = 9 };

// The digits of each byte, then a semicolon.
typedef struct asc_numeral {
    char text[4];
    uint32_t length;
} asc_numeral;

extern const asc_numeral asc_numerals[UINT8_MAX + 1];

#define ASC_SPELL(out, literal)                                                                    \
    ((char *)memcpy((out), (literal), sizeof(literal)) + sizeof(literal) - 1)

// A parameter and its semicolon.
static inline char *asc_spell_byte(char *out, uint8_t value) {
    memcpy(out, asc_numerals[value].text, sizeof asc_numerals[value].text);
    return out + asc_numerals[value].length;
}

// As asc_spell_byte(), for a column or a row.
char *asc_spell_number(char *out, int32_t value);

// The parameters of a 24-bit colour, for ASC_INK_CODES or ASC_PAPER_CODES.
static inline char *asc_spell_colour(char *out, int32_t codes, asc_colour colour) {
    out = codes == ASC_INK_CODES ? ASC_SPELL(out, "38;2;") : ASC_SPELL(out, "48;2;");
    out = asc_spell_byte(out, colour.r);
    out = asc_spell_byte(out, colour.g);
    return asc_spell_byte(out, colour.b);
}

// Ends a sequence with its letter, in place of the last semicolon.
static inline char *asc_spell_end(char *out, char letter) {
    out[-1] = letter;
    return out;
}

#endif
