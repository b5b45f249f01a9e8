// The motes fill a cube, which repeats through the world. They are not particles, since those take
// no moving light.
#include "view/night/dust.h"

#include <math.h>

#define CUBE_METRES 6.0F
#define DRIFT 0.07F // in m/s
#define NEAREST_METRES 0.4F
#define FAINTEST_LIGHT 0.15F

enum { SEED = 1 };

// From the top of a cell to its foot, so that a mote sinks by less than a row at a time.
static const char glyphs[] = "`'..";

static void scatter(dust_axis *axis, int32_t index, uint64_t *random) {
    axis->starts[index] = asc_random_between(random, 0, 1);
    axis->speeds[index] = asc_random_between(random, -DRIFT, DRIFT) / CUBE_METRES;
}

void dust_scatter(dust *motes) {
    uint64_t random = SEED;
    for (int32_t index = 0; index < DUST_MOTES; index++) {
        scatter(&motes->x, index, &random);
        scatter(&motes->y, index, &random);
        scatter(&motes->z, index, &random);
    }
}

// Along one axis, how far from `middle` the nearest copy of each mote is.
static void drift(const dust_axis *axis, float seconds, float middle, float *restrict offsets) {
    for (int32_t index = 0; index < DUST_MOTES; index++) {
        const float cubes =
            axis->starts[index] + axis->speeds[index] * seconds - middle / CUBE_METRES;
        const float rest = cubes - (float)(int32_t)cubes;
        offsets[index] = (rest - copysignf(0.5F, rest)) * CUBE_METRES;
    }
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

void dust_draw(const dust *motes, const moment *now, const asc_view *camera,
               const asc_light *torch) {
    if (torch->intensity <= FAINTEST_LIGHT) {
        return;
    }
    const float reach = CUBE_METRES / 2, rim = cosf(torch->outer_angle);
    const int32_t columns = asc_cells_columns(now->grid), rows = asc_cells_rows(now->grid);
    // A coarse grid has room for fewer.
    const int32_t count = columns * rows / 6 < DUST_MOTES ? columns * rows / 6 : DUST_MOTES;
    float x[DUST_MOTES], y[DUST_MOTES], z[DUST_MOTES];
    drift(&motes->x, (float)now->seconds, torch->position.x, x);
    drift(&motes->y, (float)now->seconds, torch->position.y, y);
    drift(&motes->z, (float)now->seconds, torch->position.z, z);
    const asc_vec3 aim = torch->direction;
    for (int32_t index = 0; index < count; index++) {
        const asc_vec3 offset = {x[index], y[index], z[index]};
        const float ahead = offset.x * aim.x + offset.y * aim.y + offset.z * aim.z;
        const float squared = offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
        if (ahead < rim * sqrtf(squared) || ahead < NEAREST_METRES || ahead >= reach) {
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
