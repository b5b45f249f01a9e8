// Draws maps for the renderer's tests. Any failure fails the test.
#ifndef TESTS_STUDIO_H
#define TESTS_STUDIO_H

#include <ascast/ascast.h>

#define DEGREE 0.017453292519943295F

typedef struct studio {
    asc_map *map;
    asc_renderer *renderer;
    asc_cells *cells;
    asc_view view;
} studio;

// Takes over a built map. The view has its defaults.
studio studio_of(asc_map *map, int32_t columns, int32_t rows);

// A 200 by 56 studio on level text, less its first line, with the eye at `eye` looking east.
// It has no fog to speak of, and no dark corners.
studio studio_of_level(const char *text, asc_vec3 eye);

void studio_close(studio *set);

void studio_draw(studio *set);

asc_cell studio_cell(const studio *set, int32_t column, int32_t row);

// The way that a point of the screen looks, scaled to one metre of depth. Cell centres are on
// halves.
asc_vec3 studio_ray(const studio *set, double column, double row);

// The cell that a point of the world falls in.
asc_cell studio_cell_at(const studio *set, asc_vec3 point);

// How many cells show one of these glyphs.
int32_t studio_count(const studio *set, const char *glyphs);

#endif
