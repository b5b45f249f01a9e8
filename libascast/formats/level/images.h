// The `image` statement, and the art of sheets and materials, which is a name or an image's path.
#ifndef ASC_LEVEL_IMAGES_H
#define ASC_LEVEL_IMAGES_H

#include "formats/level/options.h"

enum { MAX_ART_USES = 3 };

// An option that takes art. A table's OPTION_WORD row fills `word`.
typedef struct art_use {
    const asc_word *word; // or NULL, which leaves `*art` as it is
    const asc_art **art;
    asc_art *owned; // made from an image, for the caller to destroy
    float shape;    // that image's width over its height
} art_use;

// A kind of statement that takes art.
typedef struct art_taker {
    const option *options; // its own
    const option *art;     // those that fill the words of the uses
    const char *glyphs; // the ramp for its images, unless the line gives one; NULL for the classic
} art_taker;

// Reads a statement's options: its own into `target`, its art, and those
// that say how to read images. Then finds or reads each use's art, and pays for it.
bool asc_level_read_with_art(loader *load, const statement *given, const art_taker *taker,
                             void *target, art_use uses[MAX_ART_USES]);

// Destroys the art that the uses own.
void asc_level_drop_art(art_use uses[MAX_ART_USES]);

// Runs `image`.
bool asc_level_image(loader *load, const statement *given, scope *within);

#endif
