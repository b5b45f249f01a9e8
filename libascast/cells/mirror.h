// What a glyph looks like in an upright mirror, for art that faces the other way.
#ifndef ASC_CELLS_MIRROR_H
#define ASC_CELLS_MIRROR_H

#include <stdint.h>
#include <string.h>

static inline uint32_t mirror_image(uint32_t glyph) {
    static const char pairs[] = "/\\()[]{}<>`'";
    static const uint32_t drawn_pairs[] = U"▌▐▘▝▖▗▛▜▙▟▚▞▏▕┌┐└┘├┤┏┓┗┛┣┫╔╗╚╝╠╣╭╮╰╯╱╲╴╶╸╺◢◣◤◥◀▶←→";
    if (glyph <= '~') {
        const char *found = memchr(pairs, (int)glyph, sizeof pairs - 1);
        return found != NULL ? (uint32_t)pairs[(found - pairs) ^ 1] : glyph;
    }
    for (size_t index = 0; drawn_pairs[index] != 0; index++) {
        if (drawn_pairs[index] == glyph) {
            return drawn_pairs[index ^ 1];
        }
    }
    return glyph;
}

#endif
