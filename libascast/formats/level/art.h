// The `art` block, and the art that materials and sheets name.
#ifndef ASC_LEVEL_ART_H
#define ASC_LEVEL_ART_H

#include "formats/level/loader.h"

// Runs `art`.
bool asc_level_art(loader *load, const statement *given, scope *within);

// The art that a word's text names; NULL for `none`.
bool asc_level_find_art(const loader *load, const asc_word *word, const asc_art **art);

// Pays for a copy of `art`, which may be NULL.
bool asc_level_spend_art(loader *load, const asc_art *art, asc_position position);

#endif
