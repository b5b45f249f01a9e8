// LOW is meant to look like a terminal, so its glyphs stand on darker backgrounds. ULTRA's are
// so small that they need a little more contrast to show as characters.
#include "look/quality.h"

const quality qualities[QUALITY_COUNT] = {
    [QUALITY_LOW] = {"LOW", 28, 0.35F},
    [QUALITY_HIGH] = {"HIGH", 56, 0.58F},
    [QUALITY_ULTRA] = {"ULTRA", 84, 0.54F},
};
