// A sheet's art, worked out once into what the renderer needs to draw it at any size.
#ifndef ASC_WORLD_LOOKS_STENCIL_H
#define ASC_WORLD_LOOKS_STENCIL_H

#include <ascast/art.h>

typedef enum patch_shape {
    PATCH_EMPTY,
    PATCH_LINE,        // a stroke, with the scene showing around it
    PATCH_SOLID,       // this and those below are the sprite's body
    PATCH_LEFT_WEDGE,  // the half to the left of its slash
    PATCH_RIGHT_WEDGE, // the half to the right
} patch_shape;

// A glyph as a line through three points, in tenths of a cell from its top left corner.
typedef struct pen_path {
    uint8_t glyph;
    uint8_t points[3][2];
} pen_path;

// Where a grain's colour comes from: its own patch or, by these bits, the next one towards it.
enum { OWNER_ACROSS = 1, OWNER_DOWN = 2, OWNER_BITS = 2 };

// One cell of art.
typedef struct patch {
    uint32_t glyph;
    uint32_t colour, ink; // packed
    uint32_t owners;      // two OWNER bits for each grain, row after row
    uint8_t shape;
    uint8_t path; // 1 + an index in asc_pen_paths, or 0 for a glyph that is not a line
    bool inked;   // its ink is its own, and not its colour again
    bool texture; // its glyph fills it
    bool detail;  // its glyph is to be shown, being neither texture nor part of the outline
} patch;

// Each patch is cut into this many grains each way.
enum { GRAINS = 4 };

enum {
    LEVEL_FULL = 255,    // a grain's level deep inside the body
    LEVEL_OUTLINE = 112, // just under half, so that patches that touch at a corner join
    LEVEL_FRINGE = 56,   // at or below this, no part of a grain is inside the outline
    SHADE_ONE = 128,     // a grain's shade where it shows its colour unchanged
};

// The body, blurred so that its outline is smooth.
typedef struct grain {
    uint8_t level;
    int8_t across, down; // how the level changes from one grain to the next
    uint8_t shade;
} grain;

// The weight of a solid patch in a tally. Wedges and lines have less.
enum { SOLID_WEIGHT = 8 };

// Sums over all the patches above and to the left of a corner. Colours are times their weight.
typedef struct tally {
    uint32_t red, green, blue, weight;
} tally;

// Each array holds frame after frame, and each frame row after row.
typedef struct stencil {
    int32_t columns, rows, frames;
    patch *patches;
    grain *grains;
    tally *tallies; // columns + 1 by rows + 1
} stencil;

// The way, along one axis, from the middle of a patch towards one of its grains.
static inline int32_t grain_side(int32_t position) {
    return position % GRAINS < GRAINS / 2 ? -1 : 1;
}

// Where a grain's bits lie in its patch's `owners`.
static inline int32_t owner_shift(int32_t x, int32_t y) {
    return (y % GRAINS * GRAINS + x % GRAINS) * OWNER_BITS;
}

extern const pen_path asc_pen_paths[];

stencil *asc_stencil_create(const asc_art *art, const asc_allocator *allocator, asc_error *error);
void asc_stencil_destroy(stencil *cut, const asc_allocator *allocator);

// Works out a stencil's grains from its patches.
bool asc_stencil_smooth(stencil *cut, const asc_allocator *allocator, asc_error *error);

// An empty patch for any place outside the frame.
static inline const patch *asc_stencil_patch(const stencil *cut, int32_t frame, int32_t x,
                                             int32_t y) {
    static const patch nothing = {0};
    if (x < 0 || x >= cut->columns || y < 0 || y >= cut->rows) {
        return &nothing;
    }
    return &cut->patches[(frame * cut->rows + y) * cut->columns + x];
}

#endif
