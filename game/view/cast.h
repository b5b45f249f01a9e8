// How each actor looks: its sheet, frame and tint for its mood.
#ifndef MALL_VIEW_CAST_H
#define MALL_VIEW_CAST_H

#include "rules/run.h"

typedef struct cast cast;

// Adds the sheets of data/cast/ to a map, whatever its level.
bool cast_load(asc_map *map, asc_error *error);

// Finds those sheets in a map.
cast *cast_create(const asc_map *map, asc_error *error);
void cast_destroy(cast *players);

// Submits the sprites of every actor. `flash`, from 0 to 1, scales how brightly they flash.
bool cast_submit(const cast *players, const run *played, asc_renderer *renderer,
                 const asc_view *camera, float blend, float flash, asc_error *error);

#endif
