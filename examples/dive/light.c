// The lamp casts a fan of rays, and a cell is in shadow if it lies beyond the end of its ray.
#include "light.h"

enum { RAYS = 720, MOONLIGHT_SEED = 1 };

// In metres.
#define LAMP_RANGE 38.0F
#define HALO_RANGE 26.0F // of what spills all round the beam
#define SOAK 2.6F        // how far light shows into the rock that it strikes
#define MOON_DEPTH 42.0F

#define GLOW_CARRY 0.86F // the share of a glow that reaches the next column
#define GLOW_STRENGTH 2.2F

// Water swallows red first, so the lamp is warm where it is strong and green where it is weak.
static const tint lamp_tint = {0.35F, 0.85F, 0.8F};
static const tint lamp_warmth = {0.7F, 0.05F, -0.2F};
static const tint moon_tint = {0.3F, 0.55F, 0.75F};

// The strength of the lamp at so many metres from it, with nothing in the way.
static float beam(asc_vec2 at, float distance, asc_vec2 aim) {
    const float alignment = (at.x * aim.x + at.y * aim.y) / most(distance, CELL_WIDTH);
    const float left = most(1 - distance / LAMP_RANGE, 0);
    const float halo = most(1 - distance / HALO_RANGE, 0);
    return fade(alignment, 0.72F, 0.93F) * left + 0.55F * halo;
}

static void shine(lighting *light, const slice *cut, cave *world) {
    const submersible *sub = cut->sub;
    const asc_vec2 bulb = {sub->facing * BULB_OFFSET, 0};
    const asc_vec3 source = submersible_point(sub, bulb);
    float lengths[RAYS];
    for (int32_t ray = 0; ray < RAYS; ray++) {
        const asc_vec3 way = asc_aim(sub->yaw, 2 * PI * (float)ray / RAYS);
        lengths[ray] = cave_cast(world, source, way, LAMP_RANGE);
    }
    const asc_vec2 aim = {sub->facing * cosf(sub->lamp_pitch), sinf(sub->lamp_pitch)};
    for (int32_t row = 0; row < cut->rows; row++) {
        for (int32_t column = 0; column < cut->columns; column++) {
            asc_vec2 at = slice_metres(cut, column, row);
            at.x -= bulb.x;
            const float distance = sqrtf(at.x * at.x + at.y * at.y);
            const float strength = beam(at, distance, aim);
            if (strength == 0) {
                continue;
            }
            // Three rays soften a shadow's edge.
            const int32_t middle = RAYS + round_down(atan2f(at.y, at.x) * RAYS / (2 * PI) + 0.5F);
            const float soak = cut->patches[row][column].clearance > 0 ? CELL_WIDTH : SOAK;
            for (int32_t ray = middle - 1; ray <= middle + 1; ray++) {
                light->lamp[row][column] +=
                    strength / 3 * fade(distance - lengths[ray % RAYS], soak, 0);
            }
        }
    }
}

// Smears a line of cells both ways, and keeps its total.
static void smear(tint *first, int32_t count, ptrdiff_t stride, float carry) {
    for (int32_t pass = 0; pass < 2; pass++) {
        tint carried = *first;
        for (int32_t index = 0; index < count; index++) {
            tint *cell = first + index * stride;
            carried = *cell = tint_add(tint_add((tint){0, 0, 0}, carried, carry), *cell, 1 - carry);
        }
        first += (count - 1) * stride;
        stride = -stride;
    }
}

// Shafts of moonlight slant down from the surface, and sway.
static float moonlight(const slice *cut, int32_t column, int32_t row, float seconds) {
    const float depth = (float)(cut->first_row + row) * CELL_HEIGHT;
    if (depth > MOON_DEPTH) {
        return 0;
    }
    const float across = (float)(cut->first_column + column) * CELL_WIDTH + 0.35F * depth;
    const float shaft = asc_noise(MOONLIGHT_SEED, (asc_vec3){across / 3.5F, seconds / 5, 0});
    const float left = 1 - most(depth, 0) / MOON_DEPTH;
    return left * left * (0.75F + 0.75F * shaft) *
           fade(cut->patches[row][column].clearance, -SOAK, 0);
}

void light_slice(lighting *light, const slice *cut, cave *world, float seconds) {
    for (int32_t row = 0; row < cut->rows; row++) {
        for (int32_t column = 0; column < cut->columns; column++) {
            const patch *here = &cut->patches[row][column];
            const look *stuff = &looks[here->stuff];
            const float share = here->clearance > 0 ? 0.3F * fade(here->backdrop, 6, 0) : 1;
            light->glow[row][column] =
                tint_add((tint){0, 0, 0}, stuff->colour, stuff->glow * share * GLOW_STRENGTH);
            light->lamp[row][column] = 0;
        }
        smear(light->glow[row], cut->columns, 1, GLOW_CARRY);
    }
    for (int32_t column = 0; column < cut->columns; column++) {
        smear(&light->glow[0][0] + column, cut->rows, SLICE_MAX_COLUMNS, GLOW_CARRY * GLOW_CARRY);
        for (int32_t row = 0; row < cut->rows; row++) {
            light->glow[row][column] =
                tint_add(light->glow[row][column], moon_tint, moonlight(cut, column, row, seconds));
        }
    }
    if (cut->sub->is_lit) {
        shine(light, cut, world);
    }
}

tint light_at(const lighting *light, int32_t column, int32_t row) {
    const float lamp = light->lamp[row][column];
    return tint_add(light->glow[row][column], tint_add(lamp_tint, lamp_warmth, least(lamp, 1)),
                    lamp);
}
