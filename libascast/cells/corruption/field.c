// Samples the lattice, and blends between its rows.
#include "cells/corruption/field.h"

#include <ascast/noise.h>

void asc_field_sample(asc_field *field, const asc_corrupt_frame *frame, asc_dice_use use,
                      float hills, float drift) {
    const uint64_t seed = asc_dice(frame, use, 0, 0);
    for (int32_t row = 0; row <= ASC_FIELD_ROWS; row++) {
        for (int32_t column = 0; column <= ASC_FIELD_COLUMNS; column++) {
            const asc_vec3 point = {(float)column / ASC_FIELD_COLUMNS * frame->width * hills,
                                    (float)row / ASC_FIELD_ROWS * hills, frame->seconds * drift};
            field->values[row][column] = asc_noise(seed, point);
        }
    }
    field->steps_per_column = ASC_FIELD_COLUMNS / (float)frame->cells->columns;
}

void asc_field_seek(asc_field *field, const asc_cells *cells, int32_t row) {
    const float place = ((float)row + 0.5F) * ASC_FIELD_ROWS / (float)cells->rows;
    const int32_t step = (int32_t)place;
    const float *above = field->values[step];
    const float *below = field->values[step + 1];
    for (int32_t column = 0; column <= ASC_FIELD_COLUMNS; column++) {
        field->row[column] =
            above[column] + (below[column] - above[column]) * (place - (float)step);
    }
}
