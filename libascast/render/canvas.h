// The working picture of one strip of columns, before it becomes cells.
#ifndef ASC_RENDER_CANVAS_H
#define ASC_RENDER_CANVAS_H

#include <stdint.h>

// Canvas colours are packed (world/looks/packed.h) with room for light brighter than full: a white
// surface in full light has COLOUR_ONE in each channel. A cell's background is its colour times the
// view's share. Its glyph is drawn in a brighter form of its ink or, without one, of its colour.
enum { COLOUR_ONE = 170 };

// A glyph's colour as a share of its ink.
#define INK_SHARE 1.2F

// The same for a ramp's glyph. It fades as the background takes over, so that lines stand out.
static inline float ramp_share(float background) {
    return INK_SHARE - 0.35F * background;
}

// Flags in the top byte of a canvas colour.
#define HAS_INK 0x80000000U
#define KEEPS_GLYPH 0x40000000U // an edge or a letter, which no lesser line may replace
// A sprite that has no halo of its own leaves such a cell alone, so scenery does not show through a
// halo and an enemy is never hidden by one.
#define BLANKED_BY_HALO 0x20000000U

// The light in which a glowing surface is drawn.
#define GLOW_LIGHT 1.3F

enum { MAX_CANVAS_WIDTH = 16 };

// Each plane holds `width` values for a row, row after row, with a spare row above and below.
typedef struct canvas {
    int32_t first_column;
    int32_t width; // the last strip may reach past the grid
    uint32_t *colours, *inks, *glyphs;
    float *depths;
} canvas;

#endif
