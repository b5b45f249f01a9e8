// Picking a glyph from a ramp.
#include "cells/ramp.h"

#include <ascast/ramp.h>

#include "cells/utf8.h"

#include <string.h>

const char *asc_ramp_classic(void) {
    return ASC_CLASSIC_RAMP;
}

static size_t place_of(float brightness, size_t count) {
    if (brightness >= 1) {
        return count - 1;
    }
    return brightness > 0 ? (size_t)((double)brightness * (double)count) : 0;
}

uint32_t asc_ramp_glyph(const char *ramp, float brightness) {
    const char *text = ramp != NULL ? ramp : "";
    size_t plain = 0;
    while (asc_is_plain_ascii(text[plain])) {
        plain++;
    }
    if (plain > 0 && text[plain] == '\0') {
        return (uint32_t)text[place_of(brightness, plain)];
    }
    const size_t length = strlen(text);
    const size_t count = (size_t)asc_decode_glyphs(text, length, NULL, 0);
    if (count == 0) {
        return (uint32_t)ASC_CLASSIC_RAMP[place_of(brightness, strlen(ASC_CLASSIC_RAMP))];
    }
    const char *end = text + length;
    for (size_t before = place_of(brightness, count); before > 0; before--) {
        asc_next_glyph(&text, end);
    }
    return asc_next_glyph(&text, end);
}
