// Writing on surfaces, as the renderer wants it: loops to index by a place on the screen.
#ifndef ASC_WORLD_TAPE_H
#define ASC_WORLD_TAPE_H

#include "base/memory.h"

#include <ascast/material.h>

typedef struct tape {
    asc_tape given; // its text points at `text`, or is NULL when it has been wiped
    asc_id material;
    ASC_ARRAY(char) text;
    ASC_ARRAY(uint32_t) glyphs; // with a gap after each phrase
    ASC_ARRAY(uint8_t) pixels;  // the same in the pixel font: columns, with bit 0 for the top
} tape;

static inline bool tape_shows(const tape *writing) {
    return writing->given.text != NULL && writing->given.coverage > 0;
}

void asc_tape_release(tape *writing, const asc_allocator *allocator);

#endif
