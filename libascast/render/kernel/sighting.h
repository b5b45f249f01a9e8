// What the geometry half of shading notes about each cell, for the colour half to look up.
#ifndef ASC_RENDER_SIGHTING_H
#define ASC_RENDER_SIGHTING_H

#include "render/lanes.h"
#include "world/looks/palette.h"

// A face's key tells it from its neighbours. An upright face has KEY_UPRIGHT, its normal's x and y
// in the next two bytes, and a hash of its place and material in the rest. A flat one has its gloss
// in the second byte, KEY_FACES_UP and, under moving lights, its normal's x and y in the last two.
enum { KEY_UPRIGHT = 1, KEY_FACES_UP = 2, KEY_NORMAL_ONE = 127, KEY_GLOSS_SHIFT = 8 };

// Flags above the index in a sighting's texel. The first two hide a glyph that has the same flag.
#define OFF_MIDDLE_COLUMN TEXEL_NARROW
#define OFF_MIDDLE_ROW TEXEL_FLAT
// The index is of a live buffer's cell, and `extra` is the material.
#define SHOWS_SCREEN 0x80000000U
#define TEXEL_INDEX (TEXEL_NARROW - 1)

// A texel's index is in steps of 8 bytes, which an address can be scaled by.
enum { TEXEL_STEP = sizeof(texel) / 8 };

// A sighting's extra is 0, or one of these:
//   a joint:    IS_JOINT, its strength in 4 bits, its kind of line in 3, its packed colour or 0
//   a blend:    the share of the texel below in 7 bits or, with BLENDS_UPWARDS, of the one above
#define IS_JOINT 0x80000000U
#define BLENDS_UPWARDS 0x00800000U
enum { JOINT_STRENGTH_SHIFT = 27, JOINT_STRENGTH_MAX = 15 };

// What a row of cells sees, before it is coloured.
typedef struct sighting {
    words texel;
    // With ASC_DRAW_LIGHT, a byte each for its glow, the way up its lightmap's square, nothing, and
    // the way across. Without, an even light in both halves.
    words light;
    words square; // the lightmap sample at the square's first corner
    words extra;
} sighting;

// What some of a strip's sightings may need, and the shading of others can leave out.
enum {
    NEEDS_DETAILS = 1, // more of a texel than its colour and the first 256 ramps
    NEEDS_SCREENS = 2,
    NEEDS_GLOW = 4,
};

#endif
