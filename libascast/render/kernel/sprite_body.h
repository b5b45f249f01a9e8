// The body of a sprite that is larger than its art, a row of cells at a time: its fill and its
// outline.
#ifndef ASC_RENDER_SPRITE_BODY_H
#define ASC_RENDER_SPRITE_BODY_H

#include "render/figures/dab.h"

#include <stddef.h>

// A cell is not on the outline if the body's slope puts it more than this many cells inside.
#define OUTLINE_SEARCH 3.0F

typedef struct dabs {
    words colour, ink, glyph;
    ints shade, ink_shade, share;
} dabs;

// The grains under some cells, and how far above the outline's level the body is at their centres.
typedef struct grains {
    ints x, y;
    ints level, shade;
    floats across, down;
    floats inside;
} grains;

// `x` and `y` count cells from the billboard's top left, and are within it.
ALWAYS_INLINE grains grains_at(const sampler *from, ints x, ints y) {
    _Static_assert(sizeof(grain) == sizeof(uint32_t), "a grain is read as a word");
    const floats place_x = (to_floats(x) + 0.5F) * from->step.x * GRAINS;
    const floats place_y = (to_floats(y) + 0.5F) * from->step.y * GRAINS;
    grains here = {.x = to_ints(place_x), .y = to_ints(place_y)};
    SPILL(index, here.y * (from->columns * GRAINS) + here.x);
    const words word = look_up((const uint32_t *)from->grains, &index);
    here.level = (ints)(word & UINT8_MAX);
    here.across = to_floats((ints)(word << 16) >> 24);
    here.down = to_floats((ints)(word << 8) >> 24);
    here.shade = (ints)(word >> 24);
    here.inside = to_floats(here.level - LEVEL_OUTLINE) +
                  here.across * (place_x - to_floats(here.x) - 0.5F) +
                  here.down * (place_y - to_floats(here.y) - 0.5F);
    return here;
}

// The patches under some cells. The last two are masks.
typedef struct patches {
    ints index;
    words glyph, colour, ink, owners;
    ints texture, detail;
} patches;

ALWAYS_INLINE patches patches_at(const sampler *from, ints index) {
    _Static_assert(sizeof(patch) == 24 && offsetof(patch, owners) == 12 &&
                       offsetof(patch, texture) == 19 && offsetof(patch, detail) == 20,
                   "a patch is read as three pairs of words");
    SPILL(pairs, index * 3);
    word_pairs first;
    word_pairs second;
    look_up_two_pairs(from->patches, &pairs, &first, &second);
    const word_pairs flags = look_up_pairs(&from->patches->shape, &pairs);
    return (patches){index,
                     first.first,
                     first.second,
                     second.first,
                     second.second,
                     flags.first >> 24 != 0,
                     flags.second << 24 != 0};
}

// The indices of the patches whose colours some grains have.
ALWAYS_INLINE ints owners_of(const sampler *from, const patches *own, const grains *here) {
    const ints eastern = (here->x & GRAINS / 2) != 0;
    words owner = own->owners >> owner_shift(0, here->y[0]);
    owner = pick_words(eastern, owner >> 2 * OWNER_BITS, owner);
    owner = pick_words((here->x & 1) != 0, owner >> OWNER_BITS, owner);
    return own->index + (((owner & OWNER_ACROSS) != 0) & (~eastern | 1)) +
           (((owner & OWNER_DOWN) != 0) & (grain_side(here->y[0]) * from->columns));
}

ALWAYS_INLINE words all_dyed(const sampler *from, words colour) {
    return pick_words(colour == from->undyed, splat_word(from->dye), colour);
}

// The art's own texture, or else a glyph as dense as the place is bright.
ALWAYS_INLINE dabs fill_dabs(const sampler *from, const patches *own, ints shade, ints inside) {
    const words lit = pick_words(shade < SHADE_ONE * 9 / 8, splat_word('%'), splat_word('#'));
    const words plain = pick_words(shade < SHADE_ONE * 7 / 8, splat_word(':'), lit);
    return (dabs){all_dyed(from, own->colour),
                  all_dyed(from, pick_words(own->texture, own->ink, own->colour)),
                  pick_words(own->texture, own->glyph, plain),
                  shade,
                  (ints)((words)small_product(shade, splat_int(FILL_INK_SHADE)) / SHADE_ONE),
                  inside & WHOLE};
}

// The outline is the cells of the body whose next cell outwards is not.
ALWAYS_INLINE void add_outline(const sampler *from, ints x, ints y, const grains *here,
                               dabs *body) {
    const floats across = here->across * from->step.x * GRAINS;
    const floats down = here->down * from->step.y * GRAINS;
    const floats reach = most(magnitude(across), magnitude(down));
    const ints near_edge = (body->share != 0) & (here->inside < OUTLINE_SEARCH * reach);
    if (!any(near_edge)) {
        return;
    }
    const ints upwards = magnitude(across) < reach;
    const ints outwards = (pick(upwards, down, across) > 0) | 1;
    x += outwards & ~upwards;
    y += outwards & upwards;
    const ints within = (x >= 0) & (x <= from->last_x) & (y >= 0) & (y <= from->last_y);
    const ints edge = near_edge & (~within | (grains_at(from, x & within, y & within).inside < 0));
    const floats depth = least(here->inside / reach, splat(1));
    body->glyph = pick_words(edge, outline_glyph(across, down, depth < 0.5F), body->glyph);
    body->ink = pick_words(edge, outline_ink(from, body->colour), body->ink);
    body->shade = pick_ints(edge, splat_int(OUTLINE_SHADE), body->shade);
    body->ink_shade = pick_ints(edge, splat_int(BRIGHT_INK_SHADE), body->ink_shade);
    body->share =
        pick_ints(edge, OUTLINE_SHARE + to_ints(depth * (WHOLE - OUTLINE_SHARE)), body->share);
}

// The body in the lanes that are `inside` it.
ALWAYS_INLINE dabs body_dabs(const sampler *from, ints x, ints y, const grains *here,
                             const patches *own, ints inside) {
    const ints owners = pick_ints(inside, owners_of(from, own, here), own->index);
    const patches lent = any(owners != own->index) ? patches_at(from, owners) : *own;
    dabs body = fill_dabs(from, &lent, here->shade, inside);
    add_outline(from, x, y, here, &body);
    return body;
}

#endif
