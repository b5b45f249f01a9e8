// A material as the renderer wants it: tables to index, with nothing left to work out per cell.
#ifndef ASC_WORLD_MATERIAL_H
#define ASC_WORLD_MATERIAL_H

#include <ascast/material.h>

typedef struct material {
    asc_material given;
} material;

#endif
