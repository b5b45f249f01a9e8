// How a sprite is lit: as a whole, or cell by cell where a cone or a shadow may fall across it.
#ifndef ASC_RENDER_BILLBOARD_LIGHT_H
#define ASC_RENDER_BILLBOARD_LIGHT_H

#include "render/figures/billboard.h"
#include "render/moving_light.h"

// Sprites are a little brighter than the surfaces around them, so that they stand out.
#define SPRITE_BOOST 1.35F
#define MAX_SPRITE_LIGHT 2.0F
// They take this share of a beam, or a pale one close by would be all white.
#define BEAM_SHARE 0.65F

// A glaze's gain is in 4096ths. Times a shade in 4096ths, the top half is in 256ths.
enum { GAIN_ONE = 4096, SHADE_TO_GAIN = GAIN_ONE / SHADE_ONE };

// Works out the billboard's own glaze, and whether it is dappled.
void asc_billboard_light(billboard *board, const scene *world);

// A glaze for each lane.
typedef struct glazes {
    tones gain, lift;
} glazes;

ALWAYS_INLINE tones tones_of_channels(floats red, floats green, floats blue) {
    return (tones){(halves)((words)to_ints(red) | (words)to_ints(blue) << 16),
                   (halves)to_ints(green)};
}

// One channel of the light that a sprite shows, as a share of its art's.
ALWAYS_INLINE floats light_shown(const billboard *board, float even, floats beam) {
    const floats taken = least(even + beam * BEAM_SHARE, splat(MAX_SPRITE_LIGHT));
    return board->glow * GLOW_LIGHT + taken * ((1 - board->glow) * SPRITE_BOOST);
}

// The glazes in a billboard's even light, with `beam` added to it.
ALWAYS_INLINE glazes glazes_of(const billboard *board, const scene *world, vectors beam) {
    const float clearness = clearness_of(world, board->depth);
    const float to_canvas = clearness * world->brightness * COLOUR_ONE / UINT8_MAX;
    const floats red = light_shown(board, board->even_light.x, beam.x) * to_canvas;
    const floats green = light_shown(board, board->even_light.y, beam.y) * to_canvas;
    const floats blue = light_shown(board, board->even_light.z, beam.z) * to_canvas;
    const asc_colour tint = board->sprite->tint;
    const float gain = (1 - (float)tint.a / UINT8_MAX) * GAIN_ONE;
    const asc_vec3 fog = unpack_scaled(world->fog, 1 - clearness);
    const asc_vec3 own = colour_shares(tint, tint.a);
    return (glazes){
        tones_of_channels(red * gain, green * gain, blue * gain),
        tones_of_channels(fog.x + own.x * red, fog.y + own.y * green, fog.z + own.z * blue)};
}

#endif
