// Drifting noise over a buffer. It is sampled on one coarse lattice whatever the grid, so it has
// the same shapes and about the same cost at every size.
#ifndef ASC_CELLS_CORRUPTION_FIELD_H
#define ASC_CELLS_CORRUPTION_FIELD_H

#include "cells/corruption/frame.h"

enum { ASC_FIELD_COLUMNS = 24, ASC_FIELD_ROWS = 14 };

typedef struct asc_field {
    float values[ASC_FIELD_ROWS + 1][ASC_FIELD_COLUMNS + 1];
    float row[ASC_FIELD_COLUMNS + 1];
    float steps_per_column;
} asc_field;

// Its values are those of asc_noise(), with `hills` to the buffer's height and `drift` a second.
void asc_field_sample(asc_field *field, const asc_corrupt_frame *frame, asc_dice_use use,
                      float hills, float drift);

// Makes ready to read one of a buffer's rows.
void asc_field_seek(asc_field *field, const asc_cells *cells, int32_t row);

static inline float asc_field_at(const asc_field *field, int32_t column) {
    const float place = ((float)column + 0.5F) * field->steps_per_column;
    const int32_t step = (int32_t)place;
    return field->row[step] + (field->row[step + 1] - field->row[step]) * (place - (float)step);
}

#endif
