// Picks each part's frame, lights it and lays it over the cells.
#include "base/error.h"
#include "base/options.h"
#include "cells/cells.h"
#include "render/hand/hand.h"
#include "world/packed.h"
#include "world/validate.h"

// The art's colours are multiplied by DARKEST in no light, and by 1 in full light.
#define DARKEST 0.5F
#define BRIGHTEST 1.1F
#define FLASH_SECONDS 0.12F
#define FLASH_GAIN 0.6F

enum { GAIN_ONE = 256 };

void asc_hand_look_init(asc_hand_look *look, size_t size) {
    const asc_hand_look defaults = {.blend = 1, .light = {1, 1, 1}, .bob = 1, .flash = 1};
    asc_options_fill(look, size, &defaults, sizeof defaults);
}

static bool read_look(asc_hand_look *ours, const asc_hand_look *theirs, asc_error *error) {
    asc_hand_look_init(ours, sizeof *ours);
    return (theirs == NULL || ASC_READ_OPTIONS(asc_hand_look, *ours, theirs, error)) &&
           asc_valid_range(ours->blend, 0, 1, "the hand's blend", error) &&
           asc_valid_vec3(ours->light, "the hand's light", error) &&
           asc_valid_range(ours->bob, 0, 1, "the hand's bob", error) &&
           asc_valid_range(ours->flash, 0, 1, "the hand's flash", error);
}

static asc_vec2 offset_in(const pose *held, int32_t height, float bob) {
    asc_vec2 offset = vec2_add(held->recoil, vec2_scale(vec2_add(held->sway, held->bob), bob));
    offset.y = glm_max(offset.y, -ASC_HAND_MAX_LIFT) + held->lowered * (float)height;
    return offset;
}

// The cell that the parts' columns and rows count from.
static asc_vec2 origin_of(const asc_hand *hand, const asc_hand_look *look, const asc_cells *cells) {
    const int32_t height = hand->held != ASC_NONE ? hand->weapons.items[hand->held].height : 0;
    const asc_vec2 before = offset_in(&hand->before, height, look->bob);
    const asc_vec2 now = offset_in(&hand->now, height, look->bob);
    return (asc_vec2){floorf((float)cells->columns / 2) +
                          roundf(glm_lerp(before.x, now.x, look->blend)),
                      (float)cells->rows + roundf(glm_lerp(before.y, now.y, look->blend))};
}

static int32_t frame_of(const asc_hand *hand, const asc_weapon *given, const weapon_part *part) {
    const double firing_step = hand->shot_seconds * (double)given->firing_rate;
    return firing_step < part->firing.length
               ? part->firing.frames[(int32_t)firing_step]
               : part->idle.frames[(int64_t)(hand->idle_seconds * (double)given->idle_rate) %
                                   part->idle.length];
}

static float softened(float light) {
    return glm_clamp(glm_lerp(DARKEST, 1, light), DARKEST, BRIGHTEST);
}

static asc_vec3 light_on(const asc_hand *hand, const asc_weapon *given, const asc_hand_look *look) {
    const asc_vec3 scene = {softened(look->light.x), softened(look->light.y),
                            softened(look->light.z)};
    const float left = glm_max(1 - (float)hand->shot_seconds / FLASH_SECONDS, 0);
    return add_scaled(scene, colour_shares(given->flash, (float)given->flash.a / UINT8_MAX),
                      FLASH_GAIN * left * look->flash);
}

static uint8_t gained(uint8_t channel, int32_t gain) {
    const int32_t product = channel * gain / GAIN_ONE;
    return (uint8_t)(product < UINT8_MAX ? product : UINT8_MAX);
}

static asc_colour lit(asc_colour colour, const int32_t gains[4]) {
    return (asc_colour){gained(colour.r, gains[0]), gained(colour.g, gains[1]),
                        gained(colour.b, gains[2]), gained(colour.a, gains[3])};
}

// `gains` are for red, green, blue and alpha.
static void lay_frame(asc_cells *cells, const asc_cells *frame, asc_vec2 corner,
                      const int32_t gains[4]) {
    const asc_rect whole = {(int32_t)corner.x, (int32_t)corner.y, frame->columns, frame->rows};
    const asc_rect inside = asc_cells_clip(cells, &whole);
    for (int32_t row = inside.y; row < inside.y + inside.height; row++) {
        for (int32_t column = inside.x; column < inside.x + inside.width; column++) {
            const asc_cell *source = asc_cell_at(frame, column - whole.x, row - whole.y);
            if (source->glyph == 0) {
                continue;
            }
            // Art with no ink has the background's colour, and so still hides the glyph behind.
            const asc_colour ink =
                source->foreground.a > 0 ? source->foreground : source->background;
            const asc_cell cell = {source->glyph, lit(ink, gains), lit(source->background, gains)};
            if (cell.background.a == UINT8_MAX) {
                *asc_cell_at(cells, column, row) = cell;
            } else {
                asc_cells_lay(cells, column, row, cell);
            }
        }
    }
}

static void lay_weapon(const asc_hand *hand, const asc_hand_look *look, asc_cells *cells,
                       asc_vec2 origin) {
    const kept_weapon *held = &hand->weapons.items[hand->held];
    const asc_vec3 light = light_on(hand, &held->given, look);
    for (int32_t i = 0; i < held->part_count; i++) {
        const asc_weapon_part *given = &held->given.parts[i];
        const int32_t frame = frame_of(hand, &held->given, &held->parts[i]);
        const int32_t gains[4] = {(int32_t)(glm_lerp(light.x, 1, given->glow) * GAIN_ONE),
                                  (int32_t)(glm_lerp(light.y, 1, given->glow) * GAIN_ONE),
                                  (int32_t)(glm_lerp(light.z, 1, given->glow) * GAIN_ONE),
                                  given->is_flash ? (int32_t)(look->flash * GAIN_ONE) : GAIN_ONE};
        if (frame != ASC_NONE && gains[3] > 0) {
            lay_frame(cells, asc_art_read_frame(held->parts[i].art, frame),
                      vec2_add(origin, (asc_vec2){(float)given->column, (float)given->row}), gains);
        }
    }
}

asc_status asc_hand_draw(const asc_hand *hand, const asc_hand_look *look, asc_cells *cells,
                         asc_vec2 *muzzle, asc_error *error) {
    asc_hand_look given;
    if (hand == NULL || cells == NULL) {
        return asc_fail(error, INVALID, "the hand or the cell buffer is NULL");
    }
    if (!read_look(&given, look, error)) {
        return INVALID;
    }
    asc_vec2 place = origin_of(hand, &given, cells);
    if (hand->held != ASC_NONE) {
        lay_weapon(hand, &given, cells, place);
        place = vec2_add(place, hand->weapons.items[hand->held].given.muzzle);
    }
    if (muzzle != NULL) {
        *muzzle = (asc_vec2){place.x / (float)cells->columns, place.y / (float)cells->rows};
    }
    return ASC_OK;
}
