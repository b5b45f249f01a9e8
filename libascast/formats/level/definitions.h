// The one-line statements that define something for later ones to name, and the atmosphere.
#ifndef ASC_LEVEL_DEFINITIONS_H
#define ASC_LEVEL_DEFINITIONS_H

#include "formats/level/statement.h"

bool asc_level_material(loader *load, const statement *given, scope *within);
bool asc_level_tape(loader *load, const statement *given, scope *within);
bool asc_level_sheet(loader *load, const statement *given, scope *within);
bool asc_level_zone(loader *load, const statement *given, scope *within);
bool asc_level_door(loader *load, const statement *given, scope *within);
bool asc_level_atmosphere(loader *load, const statement *given, scope *within);

#endif
