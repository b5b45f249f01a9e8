// Draws a puff: a ragged disc whose cells are each at a stage of life of their own. They take its
// glyph and its depth, or are only tinted, as those of other motes are.
#include "render/kernel/shuffles.h"
#include "render/kernel/stages.h"

// A puff's roughness is part billows and part grain. It eats into the rim and ages the inside.
#define BILLOW_SHARE 0.72F
#define RAGGEDNESS 0.7F // of its radius squared
#define MOTTLING 0.6F   // of the life that it has left

// From 0 to 1 for each cell. It goes by the place within the puff, and so moves with it.
ALWAYS_INLINE floats grain_of(ints columns, int32_t row, uint32_t quirks) {
    halves bits = (halves)columns * 0x9E37 +
                  splat_half((row * 0x7F4B + (int32_t)(quirks & UINT8_MAX)) & UINT16_MAX);
    bits = (bits ^ bits >> 7) * 0x2C1B;
    return to_floats((ints)bits & UINT16_MAX) * (1.0F / UINT16_MAX);
}

// From 0 to 1: two triangle waves that cross at a slant. Places are in radii from the middle.
ALWAYS_INLINE floats billow_of(floats across, float down, float phase) {
    const floats first = across * 1.1F + (down * 0.45F + phase);
    const floats second = across * -0.6F + (down * 1.3F + phase * 3);
    return magnitude(first - nearest_whole(first)) + magnitude(second - nearest_whole(second));
}

ALWAYS_INLINE void lay_stages(const strip *at, const mote *shown, int32_t row, ints inside,
                              ints stages) {
    const burst_kind *kind = shown->kind;
    SPILL(index, stages);
    const word_pairs looks = look_up_pairs(kind->looks, &index);
    const words colours = (kind->given.flags & ASC_BURST_MOTLEY) != 0
                              ? splat_word(shown->colour)
                              : lit_colours(looks.first, shown->gain, shown->lift);
    const ints cover =
        inside &
        (small_product((ints)(looks.first >> PACKED_TOP_SHIFT), splat_int(shown->cover + 1)) >> 8);
    const ints marked = (cover >= LEAST_GLYPH_COVER) & (looks.second != ' ');
    const halves share = both_halves(cover);
    const words behind = at->colours[row];
    const words ink =
        mixed(pick_words(marked, splat_word(PACKED_RGB), at->inks[row]), colours,
              (halves)pick_words(marked, (words)splat_half(256 - INK_WHITENING), (words)share));
    at->colours[row] = mixed(behind, colours, share) | (behind & ~(uint32_t)PACKED_RGB) |
                       ((words)marked & (HAS_INK | KEEPS_GLYPH));
    at->inks[row] = pick_words(inside, ink, at->inks[row]);
    at->glyphs[row] = pick_words(marked, looks.second, at->glyphs[row]);
    at->depths[row] = pick(marked, splat(shown->place.z), at->depths[row]);
}

void asc_draw_puff(const strip *at, const mote *shown) {
    const int32_t middle_column = (int32_t)whole_below(shown->place.x);
    const int32_t middle_row = (int32_t)whole_below(shown->place.y);
    const float per_row = 1 / shown->radius.y;
    const float phase = (float)(shown->quirks & UINT8_MAX) / UINT8_MAX;
    const ints columns = LANE_NUMBERS + at->first_column;
    const floats across = (to_floats(columns) + (0.5F - shown->place.x)) / shown->radius.x;
    for (int32_t row = shown->box.top; row < shown->box.bottom; row++) {
        const float down = ((float)row + 0.5F - shown->place.y) * per_row;
        const floats distance = across * across + down * down;
        const ints near = (distance < 1) & (at->depths[row] >= shown->place.z);
        if (!any(near)) {
            continue;
        }
        const floats rough =
            BILLOW_SHARE * billow_of(across, down, phase) +
            (1 - BILLOW_SHARE) * grain_of(columns - middle_column, row - middle_row, shown->quirks);
        const floats out = distance * (1 + RAGGEDNESS * rough);
        const floats spent = out * out + MOTTLING * rough * rough;
        const ints stages = to_ints(
            least(shown->stage + (LIFE_STAGES - shown->stage) * spent, splat(LIFE_STAGES - 1)));
        lay_stages(at, shown, row, near & (out < 1), stages);
    }
}
