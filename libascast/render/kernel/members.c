// Draws the figures that fall in a strip, in their order. No cell's result depends on where the
// strips divide.
#include "render/kernel/stages.h"

ALWAYS_INLINE void draw_mote(const strip *at, const mote *shown, const canvas *onto) {
    if (shown->shape == ASC_SHAPE_PUFF) {
        asc_draw_puff(at, shown);
    } else {
        asc_mote_draw(shown, onto);
    }
}

void asc_draw_figures(strip *at, uint32_t which) {
    const figures *all = at->figures;
    const canvas onto = {at->first_column,        LANES,
                         (uint32_t *)at->colours, (uint32_t *)at->inks,
                         (uint32_t *)at->glyphs,  (float *)at->depths};
    const int32_t first_sign = all->shadows.count;
    const int32_t first_sprite = first_sign + all->signs.count;
    const int32_t first_mote = first_sprite + all->sprites.count;
    const uint64_t *members = &all->members.items[(ptrdiff_t)(at->number - 1) * all->strip_words];
    for (int32_t word = 0; word < all->strip_words; word++) {
        for (uint64_t bits = members[word]; bits != 0; bits &= bits - 1) {
            const int32_t number = word * MEMBER_BITS + __builtin_ctzll(bits);
            if ((which & (number < first_sprite ? FIGURES_LYING : FIGURES_STANDING)) == 0) {
                continue;
            }
            if (number >= first_mote) {
                asc_draw_veils(at);
                draw_mote(at, &all->motes.items[all->mote_order.items[number - first_mote].index],
                          &onto);
            } else if (number >= first_sprite) {
                const int32_t index = all->order.items[number - first_sprite].index;
                asc_draw_sprite(at, &all->sprites.items[index]);
            } else if (number >= first_sign) {
                asc_lettering_draw(&all->signs.items[number - first_sign], &at->scene, &onto);
            } else {
                asc_draw_shadow(at, &all->shadows.items[number]);
            }
        }
    }
    asc_draw_veils(at);
}
