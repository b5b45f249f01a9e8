// Glass tints the cells behind it and keeps their glyphs, except where it has a joint: a post or a
// frame.
#include "render/kernel/joints.h"
#include "render/mute.h"

// A pane's colour on the canvas, in each lane's fog.
ALWAYS_INLINE words tint_of(const strip *at, const band *part, uint32_t colour, halves haze) {
    const asc_vec3 own = unpack_scaled(colour, 1.0F / UINT8_MAX);
    const words glowing =
        splat_word(pack_scaled(own, GLOW_LIGHT * COLOUR_ONE * at->scene.brightness));
    const words lit = mixed(splat_word(lit_as_middle(at, own, part->light)), glowing,
                            splat_half((int32_t)(part->material->glow * 256)));
    const words seen = mixed(lit, splat_word(at->scene.fog), haze);
    if (at->scene.mute.a == 0) {
        return seen;
    }
    const muting by = muting_of(at->scene.mute);
    return muted(seen, &by);
}

void asc_draw_glass(strip *at, const band *part) {
    const material *surface = part->material;

    const halves haze =
        both_halves(to_ints(256 - clearness_of_full(part->depth, at->scene.fog_rate, 256)));
    const words tint =
        tint_of(at, part, at->scene.map->palette.texels.items[surface->pattern.first].colour, haze);
    const halves share = splat_half((int32_t)(surface->given.opacity * 256));

    const bool jointed = has_joints(at, surface);
    const asc_colour joint_colour = surface->given.joint_colour;
    const words post =
        joint_colour.a > 0 ? tint_of(at, part, pack_colour(joint_colour), haze) : line_ink(tint);
    mapping onto;
    map_band(at, part, true, &onto);
    const mason laying = mason_of(at, part);

    for (row_walk walk = walk_of(part->rows); walk.row < walk.end; step_down(&walk)) {
        const ptrdiff_t row = walk.row;
        const ints shown = lanes_in_row(&walk) & (part->depth < at->depths[row]);
        if (!any(shown)) {
            continue;
        }
        const words behind = at->colours[row];
        words colour = mixed(behind, tint, share) | (behind & ~(uint32_t)PACKED_RGB);
        words ink = mixed(at->inks[row], tint, share);
        if (jointed) {
            const joint line = joint_at(&laying, &onto, part->depth, at->rises[row], true);
            const ints marked = shown & (line.strength > 0.5F) & ((behind & KEEPS_GLYPH) == 0);
            colour |= (words)marked & HAS_INK;
            ink = pick_words(marked, post, ink);
            at->glyphs[row] = pick_words(marked, line_glyph(line.kind), at->glyphs[row]);
        }
        at->colours[row] = pick_words(shown, colour, behind);
        at->inks[row] = pick_words(shown, ink, at->inks[row]);
    }
}
