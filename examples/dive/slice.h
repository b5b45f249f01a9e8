// The cross-section of the cave that the screen shows, sampled once a frame.
//
// Its cells are fixed to the cave, not to the submersible, so the picture scrolls by whole cells
// and nothing shimmers. It has two units: metres from the submersible, with y up, and cells from
// the top left corner, with y down.
#ifndef DIVE_SLICE_H
#define DIVE_SLICE_H

#include "submersible.h"

enum { SLICE_MAX_COLUMNS = 232, SLICE_MAX_ROWS = 64 };

// In metres.
#define CELL_WIDTH 0.4F
#define CELL_HEIGHT 0.8F
#define SIGHT_DEPTH 16.0F // how far behind the slice a wall can be seen
#define HINT_DEPTH 4.0F   // how far off the slice water shows through rock

typedef struct patch {
    float clearance;      // at the cell's middle
    float backdrop;       // In water, the metres to the wall behind, up to SIGHT_DEPTH.
    float behind, before; // In rock, the clearance HINT_DEPTH to each side.
    material stuff;       // of the rock, or of the wall behind
} patch;

typedef struct slice {
    const submersible *sub;
    int32_t columns, rows;
    int32_t first_column, first_row; // Where cell 0, 0 lies in the endless grid.
    asc_vec2 centre;                 // of the submersible, in cells
    patch patches[SLICE_MAX_ROWS][SLICE_MAX_COLUMNS];
} slice;

// Samples the cave round a submersible, which must outlast the use of the slice.
void slice_cut(slice *cut, cave *world, const submersible *sub, int32_t columns, int32_t rows);

// The patch at a cell, or the nearest one if that is off the screen.
const patch *slice_patch(const slice *cut, int32_t column, int32_t row);

// The middle of a cell, in metres.
asc_vec2 slice_metres(const slice *cut, int32_t column, int32_t row);

// Where a point shows: x and y in cells, and z in metres behind the slice.
asc_vec3 slice_project(const slice *cut, asc_vec3 point);

// A number from 0 to 1 that sticks to a cell as the picture scrolls.
float slice_grain(const slice *cut, int32_t column, int32_t row);

#endif
