// Bloom: the light of all the layers on a coarse grid, blurred, and shed on the cells of one.
#ifndef ASC_PLATFORM_PAINTER_GLOW_H
#define ASC_PLATFORM_PAINTER_GLOW_H

#include "formats/raster/packing.h"

// The same for every screen, so that a glow keeps its share of the picture and its cost.
enum { ASC_GLOW_COLUMNS = 80, ASC_GLOW_ROWS = 45 };

typedef struct asc_radiance {
    float channels[4]; // red, green and blue from 0 to 255, and how much is covered from 0 to 1
} asc_radiance;

typedef struct asc_glow {
    asc_radiance light[ASC_GLOW_ROWS * ASC_GLOW_COLUMNS]; // in rows from the top
    asc_radiance haze[ASC_GLOW_ROWS * ASC_GLOW_COLUMNS];  // working memory
} asc_glow;

// It reads only the layers that are needed.
void asc_glow_gather(asc_glow *glow, const asc_layer *layers, const bool *is_needed, int32_t count,
                     asc_rect screen);

// Adds `bloom` of the light to a layer's backgrounds.
void asc_glow_shed(const asc_glow *glow, float bloom, asc_rect screen, asc_packing *layer);

#endif
