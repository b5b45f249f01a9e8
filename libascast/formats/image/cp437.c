// Code page 437 as the screen showed it, with pictures in place of the control codes.
#include "formats/image/cp437.h"

#include "cells/utf8.h"

enum { FIRST_HIGH = 127, CODE_COUNT = 256 };

static const uint_least16_t low[] = u" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
static const uint_least16_t high[] = u"⌂"
                                     u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                     u"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                     u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                     u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";

uint32_t asc_cp437_glyph(uint32_t code) {
    if (code < ' ') {
        return low[code];
    }
    if (code < FIRST_HIGH) {
        return code;
    }
    return code < CODE_COUNT ? high[code - FIRST_HIGH] : ASC_STAND_IN;
}
