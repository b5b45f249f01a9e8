// How a sprite is lit: as a whole, or cell by cell where a cone or a shadow may fall across it.
#ifndef ASC_RENDER_BILLBOARD_LIGHT_H
#define ASC_RENDER_BILLBOARD_LIGHT_H

#include "render/figures/billboard.h"

// A glaze's gain is in 4096ths. Times a shade in 4096ths, the top half is in 256ths.
enum { GAIN_ONE = 4096, SHADE_TO_GAIN = GAIN_ONE / SHADE_ONE };

// Works out the billboard's own glaze, and whether it is dappled.
void asc_billboard_light(billboard *board, const scene *world);

// Fills in a glaze for each cell of a strip's row that has a bit in `cells`.
void asc_billboard_dapple(const billboard *board, const scene *world, int32_t first_column,
                          int32_t row, uint32_t cells, glaze coats[MAX_CANVAS_WIDTH]);

#endif
