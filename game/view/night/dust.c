// The motes fill a cube, which repeats through the world. They are not particles, since those take
// no moving light.
#include "view/night/dust.h"

#include <math.h>

#define CUBE_METRES 6.0
#define DRIFT 0.07F // in m/s
#define NEAREST_METRES 0.4F
#define FAINTEST_LIGHT 0.15F

enum { MOTE_COUNT = 1400, SEED = 1 };

// From the top of a cell to its foot, so that a mote sinks by less than a row at a time.
static const char glyphs[] = "`'..";

// Along one axis, how far from `middle` the nearest copy of the next mote is.
static float drifted(uint64_t *random, double seconds, float middle) {
    const double start = (double)asc_random_between(random, 0, (float)CUBE_METRES);
    const double speed = (double)asc_random_between(random, -DRIFT, DRIFT);
    const double cubes = (start + speed * seconds - (double)middle) / CUBE_METRES;
    return (float)((cubes - floor(cubes) - 0.5) * CUBE_METRES);
}

// It spares letters, which may be the writing or a sign.
static void draw_mote(const moment *now, asc_vec3 place, asc_colour colour, float light) {
    const int32_t columns = asc_cells_columns(now->grid), rows = asc_cells_rows(now->grid);
    if (place.x < 0 || place.y < 0 || place.x >= (float)columns || place.y >= (float)rows) {
        return;
    }
    const int32_t column = (int32_t)place.x, row = (int32_t)place.y;
    asc_cell *cell = &asc_cells_data(now->grid)[row * columns + column];
    if (place.z < asc_renderer_depth(now->renderer, column, row) &&
        (cell->glyph < 'A' || cell->glyph > 'Z')) {
        cell->glyph = (uint32_t)glyphs[(int32_t)((place.y - (float)row) * (sizeof glyphs - 1))];
        cell->foreground = asc_colour_mix(cell->background, colour, held_share(light));
    }
}

void dust_draw(const moment *now, const asc_view *camera, const asc_light *torch) {
    const float reach = (float)CUBE_METRES / 2, rim = cosf(torch->outer_angle);
    const int32_t columns = asc_cells_columns(now->grid), rows = asc_cells_rows(now->grid);
    // A coarse grid has room for fewer.
    const int32_t count = columns * rows / 6 < MOTE_COUNT ? columns * rows / 6 : MOTE_COUNT;
    uint64_t random = SEED;
    for (int32_t index = 0; index < count && torch->intensity > FAINTEST_LIGHT; index++) {
        asc_vec3 offset;
        offset.x = drifted(&random, now->seconds, torch->position.x);
        offset.y = drifted(&random, now->seconds, torch->position.y);
        offset.z = drifted(&random, now->seconds, torch->position.z);
        const float ahead = asc_vec3_dot(offset, torch->direction);
        if (ahead < NEAREST_METRES || ahead < rim * asc_vec3_length(offset)) {
            continue;
        }
        const asc_vec3 mote = asc_vec3_add(torch->position, offset);
        const float light = asc_light_strength_at(torch, now->played->map, mote) *
                            rising(ahead, reach, reach * 0.6F);
        asc_vec3 place;
        if (light > FAINTEST_LIGHT && asc_view_project(camera, columns, rows, mote, &place)) {
            draw_mote(now, place, torch->colour, light);
        }
    }
}
