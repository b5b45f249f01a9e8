// The coats of the map's faces, kept through a frame: the next strip mostly sees the same ones.
#ifndef ASC_RENDER_WARDROBE_H
#define ASC_RENDER_WARDROBE_H

#include "render/kernel/coat.h"

#define asc_coat_wall KERNEL(coat_wall)
#define asc_coat_flat KERNEL(coat_flat)
#define asc_note_odd_wall KERNEL(note_odd_wall)

enum { HANGER_BITS = 7, HANGERS = 1 << HANGER_BITS };

// Two addresses that no other face has together.
typedef struct label {
    const void *own, *beyond;
} label;

// A face has one place here, and turns out the last that had it.
typedef struct wardrobe {
    label labels[HANGERS]; // NULL between frames
    coat coats[HANGERS];
} wardrobe;

// These fill in a coat. It has no surface where the piece is sky, or a wall beside a slope.
void asc_coat_wall(const strip *at, const piece *seen, coat *worn);
void asc_coat_flat(const strip *at, const piece *seen, coat *worn);

// Notes a wall whose coat has no surface.
void asc_note_odd_wall(strip *at, const piece *seen);

ALWAYS_INLINE const coat *coat_of(const strip *at, const piece *seen, bool upright) {
    const label wanted =
        upright ? (label){&seen->room->light[seen->side], (const char *)seen->next + seen->above}
                : (label){plane_of(seen), NULL};
    const uint32_t scramble = 0x9E3779B1U;
    const uint32_t sum = (uint32_t)((uintptr_t)wanted.own + (uintptr_t)wanted.beyond);
    const uint32_t hanger = sum * scramble >> (32 - HANGER_BITS);
    label *hung = &at->wardrobe->labels[hanger];
    coat *worn = &at->wardrobe->coats[hanger];
    if (hung->own != wanted.own || (upright && hung->beyond != wanted.beyond)) {
        *hung = wanted;
        (upright ? asc_coat_wall : asc_coat_flat)(at, seen, worn);
    }
    return worn;
}

#endif
