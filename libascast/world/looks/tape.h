// Writing on surfaces, as the renderer wants it: loops to index by a place on the screen.
#ifndef ASC_WORLD_LOOKS_TAPE_H
#define ASC_WORLD_LOOKS_TAPE_H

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

// Keeps a copy of a text and lays it out. A failure leaves the tape as it was.
asc_status asc_tape_set_text(tape *writing, const char *text, const asc_allocator *from,
                             asc_error *error);

void asc_tape_release(tape *writing, const asc_allocator *allocator);

#endif
