// Art is a list of cell buffers of one size.
#include <ascast/art.h>

#include "base/error.h"
#include "base/memory.h"
#include "cells/cells.h"

#include <string.h>

struct asc_art {
    asc_allocator allocator;
    int32_t frame_count;
    asc_cells *frames[];
};

asc_art *asc_art_create(int32_t columns, int32_t rows, int32_t frames,
                        const asc_allocator *allocator, asc_error *error) {
    if (frames < 1 || frames > ASC_ART_MAX_FRAMES) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "art cannot have %d frames: it takes from 1 to %d",
                 frames, ASC_ART_MAX_FRAMES);
        return NULL;
    }
    if (columns < 1 || rows < 1 || columns > ASC_ART_MAX_SIDE || rows > ASC_ART_MAX_SIDE) {
        asc_fail(error, ASC_ERROR_ARGUMENT,
                 "art cannot be %d by %d: columns and rows go from 1 to %d", columns, rows,
                 ASC_ART_MAX_SIDE);
        return NULL;
    }
    const asc_allocator memory = asc_allocator_or_heap(allocator);
    asc_art *art = asc_allocate(&memory, 1, sizeof *art + frames * sizeof(asc_cells *), error);
    if (art == NULL) {
        return NULL;
    }
    art->allocator = memory;
    while (art->frame_count < frames) {
        asc_cells *frame = asc_cells_create(columns, rows, &memory, error);
        if (frame == NULL) {
            asc_art_destroy(art);
            return NULL;
        }
        frame->is_frame = true;
        art->frames[art->frame_count++] = frame;
    }
    return art;
}

asc_art *asc_art_copy(const asc_art *art, const asc_allocator *allocator, asc_error *error) {
    if (art == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the art to copy is NULL");
        return NULL;
    }
    const int32_t columns = art->frames[0]->columns;
    const int32_t rows = art->frames[0]->rows;
    asc_art *copy = asc_art_create(columns, rows, art->frame_count, allocator, error);
    for (int32_t frame = 0; frame < asc_art_frame_count(copy); frame++) {
        memcpy(copy->frames[frame]->data, art->frames[frame]->data,
               sizeof(asc_cell) * columns * rows);
    }
    return copy;
}

void asc_art_destroy(asc_art *art) {
    if (art == NULL) {
        return;
    }
    for (int32_t frame = 0; frame < art->frame_count; frame++) {
        asc_cells_destroy(art->frames[frame]);
    }
    const asc_allocator memory = art->allocator;
    asc_release(&memory, art);
}

int32_t asc_art_frame_count(const asc_art *art) {
    return art != NULL ? art->frame_count : 0;
}

asc_cells *asc_art_frame(asc_art *art, int32_t frame) {
    return asc_art_read_frame(art, frame) != NULL ? art->frames[frame] : NULL;
}

const asc_cells *asc_art_read_frame(const asc_art *art, int32_t frame) {
    return art != NULL && frame >= 0 && frame < art->frame_count ? art->frames[frame] : NULL;
}
