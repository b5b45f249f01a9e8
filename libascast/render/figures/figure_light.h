// The moving light that falls on the cells of sprites and signs. They have no side that is turned
// from a lamp, so lamps count as falling squarely on them.
#ifndef ASC_RENDER_FIGURE_LIGHT_H
#define ASC_RENDER_FIGURE_LIGHT_H

#include "render/moving_light.h"

// Red, green and blue in x, y and z, for LANES cells of a row from `column` on. `caster` is NULL,
// or the middle of a sprite: that is not shaded by itself, and takes only the shaped lights here.
vectors asc_light_on_figure(const scene *world, int32_t column, int32_t row, float depth,
                            const asc_vec3 *caster);

#endif
