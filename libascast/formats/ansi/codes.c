// The digits of numbers, from a table.
#include "formats/ansi/codes.h"

#define TEN(tens, length)                                                                          \
    {tens "0;", length}, {tens "1;", length}, {tens "2;", length}, {tens "3;", length},            \
        {tens "4;", length}, {tens "5;", length}, {tens "6;", length}, {tens "7;", length},        \
        {tens "8;", length}, {                                                                     \
        tens "9;", length                                                                          \
    }

const asc_numeral asc_numerals[UINT8_MAX + 1] = {
    TEN("", 2),   TEN("1", 3),  TEN("2", 3),  TEN("3", 3),  TEN("4", 3),  TEN("5", 3),
    TEN("6", 3),  TEN("7", 3),  TEN("8", 3),  TEN("9", 3),  TEN("10", 4), TEN("11", 4),
    TEN("12", 4), TEN("13", 4), TEN("14", 4), TEN("15", 4), TEN("16", 4), TEN("17", 4),
    TEN("18", 4), TEN("19", 4), TEN("20", 4), TEN("21", 4), TEN("22", 4), TEN("23", 4),
    TEN("24", 4), {"250;", 4},  {"251;", 4},  {"252;", 4},  {"253;", 4},  {"254;", 4},
    {"255;", 4},
};

char *asc_spell_number(char *out, int32_t value) {
    if (value <= UINT8_MAX) {
        return asc_spell_byte(out, (uint8_t)value);
    }
    out = asc_spell_byte(out, (uint8_t)(value / 100)) - 1;
    out = asc_spell_byte(out, (uint8_t)(value / 10 % 10)) - 1;
    return asc_spell_byte(out, (uint8_t)(value % 10));
}
