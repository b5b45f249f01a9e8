// Places a sprite on the screen, picks its picture and lights it.
#ifndef ASC_RENDER_BILLBOARD_PLACE_H
#define ASC_RENDER_BILLBOARD_PLACE_H

#include "render/figures/billboard.h"

// False if it is out of range. It may still be off the screen, where its shadow is not.
bool asc_billboard_project(billboard *board, const scene *world, const asc_sprite *sprite);

// Picks its picture and lights it, unless that is done.
void asc_billboard_prepare(billboard *board, const scene *world);

#endif
