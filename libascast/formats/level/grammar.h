// The statements of level text: what each is called, and where it may stand.
#ifndef ASC_LEVEL_GRAMMAR_H
#define ASC_LEVEL_GRAMMAR_H

#include "formats/level/statement.h"

// Recognises a line's statement, within one of the IN_ kinds.
bool asc_level_recognise(const asc_line *line, uint32_t holder, statement *found, asc_error *error);

// Recognises the placing statement on the rest of a `put`'s line.
bool asc_level_recognise_put(const statement *given, statement *placing, asc_error *error);

#endif
