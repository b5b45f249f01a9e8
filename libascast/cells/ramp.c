// Picking a glyph from a ramp.
#include "cells/ramp.h"

#include <ascast/ramp.h>

#include "cells/utf8.h"

#include <math.h>
#include <string.h>

const char *asc_ramp_classic(void) {
    return ASC_CLASSIC_RAMP;
}

uint32_t asc_ramp_glyph(const char *ramp, float brightness) {
    const bool has_glyphs = ramp != NULL && asc_decode_glyphs(ramp, strlen(ramp), NULL, 0) > 0;
    const char *text = has_glyphs ? ramp : ASC_CLASSIC_RAMP;
    const char *end = text + strlen(text);
    const double count = asc_decode_glyphs(text, (size_t)(end - text), NULL, 0);
    const int32_t chosen = (int32_t)fmin(fmax((double)brightness * count, 0), count - 1);
    for (int32_t skipped = 0; skipped < chosen; skipped++) {
        asc_next_glyph(&text, end);
    }
    return asc_next_glyph(&text, end);
}
