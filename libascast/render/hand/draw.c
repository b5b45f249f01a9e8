// Picks the weapon's size and each part's frame, lights it and lays it over the cells.
#include "base/error.h"
#include "base/options.h"
#include "cells/cells.h"
#include "render/hand/hand.h"
#include "world/looks/packed.h"
#include "world/validate.h"

// The art's colours are multiplied by DARKEST in no light, and by 1 in full light.
#define DARKEST 0.5F
#define BRIGHTEST 1.1F
#define FLASH_SECONDS 0.12F
#define FLASH_GAIN 0.6F

// Art may be drawn for this many times the rows that the buffer has, and still not be reduced.
#define MOST_OVERSIZE 1.25F

enum { GAIN_ONE = 256 };

// How the held weapon lies on a buffer.
typedef struct placing {
    const weapon_size *size;
    float scale;     // the buffer's cells to one of the art's: 1 or less
    asc_vec2 origin; // the cell that the parts' columns and rows count from
} placing;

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

static bool suits(const weapon_size *size, const asc_cells *cells) {
    return (float)size->given.rows <= MOST_OVERSIZE * (float)cells->rows;
}

static const weapon_size *choose_size(const kept_weapon *held, const asc_cells *cells) {
    const weapon_size *best = held->sizes;
    for (const weapon_size *each = best + 1; each < held->sizes + held->size_count; each++) {
        const bool is_larger = each->given.rows > best->given.rows;
        if (is_larger ? suits(each, cells) : !suits(best, cells)) {
            best = each;
        }
    }
    return best;
}

// `share` is of the motion that the first size has.
static asc_vec2 offset_in(const pose *held, float height, float share, float bob) {
    const asc_vec2 motion =
        vec2_add(held->recoil, vec2_scale(vec2_add(held->sway, held->bob), bob));
    return (asc_vec2){motion.x * share,
                      glm_max(motion.y * share, -ASC_HAND_MAX_LIFT) + held->lowered * height};
}

static placing place_on(const asc_hand *hand, const asc_hand_look *look, const asc_cells *cells) {
    static const kept_weapon nothing = {.size_count = 1};
    const kept_weapon *held = hand->held != ASC_NONE ? &hand->weapons.items[hand->held] : &nothing;
    const weapon_size *size = choose_size(held, cells);
    const float rows = (float)size->given.rows;
    const float scale = suits(size, cells) ? 1 : (float)cells->rows / rows;
    const float share = rows > 0 ? scale * rows / (float)held->sizes[0].given.rows : 1;
    const float height = (float)size->height * scale;
    const asc_vec2 before = offset_in(&hand->before, height, share, look->bob);
    const asc_vec2 now = offset_in(&hand->now, height, share, look->bob);
    const float middle = floorf((float)cells->columns / 2);
    // What hangs off the right edge comes in, as far as brings the muzzle to the middle.
    const float overhang = middle + (float)size->right * scale - (float)cells->columns;
    const float inwards = glm_max(glm_min(overhang, size->given.muzzle.x * scale), 0);
    return (placing){size,
                     scale,
                     {middle + roundf(glm_lerp(before.x, now.x, look->blend) - inwards),
                      (float)cells->rows + roundf(glm_lerp(before.y, now.y, look->blend))}};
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

// The art's cells that fall on one of the buffer's, along one axis and counted from the origin.
static int32_t first_under(int32_t cell, float scale) {
    return (int32_t)ceilf((float)cell / scale - 0.5F);
}

static asc_cell cell_of(const asc_cells *frame, const asc_weapon_part *part, float scale,
                        int32_t column, int32_t row) {
    if (scale == 1) {
        return *asc_cell_at(frame, column - part->column, row - part->row);
    }
    const int32_t left = first_under(column, scale), top = first_under(row, scale);
    return asc_reduce_art(frame, (asc_rect){left - part->column, top - part->row,
                                            first_under(column + 1, scale) - left,
                                            first_under(row + 1, scale) - top});
}

// The cells that a frame touches, counted from the origin.
static asc_rect extent_of(const asc_cells *frame, const asc_weapon_part *part, float scale) {
    const int32_t left = (int32_t)floorf((float)part->column * scale);
    const int32_t top = (int32_t)floorf((float)part->row * scale);
    return (asc_rect){left, top,
                      (int32_t)ceilf((float)(part->column + frame->columns) * scale) - left,
                      (int32_t)ceilf((float)(part->row + frame->rows) * scale) - top};
}

// `gains` are for red, green, blue and alpha.
static void lay_frame(asc_cells *cells, const asc_cells *frame, const asc_weapon_part *part,
                      const placing *place, const int32_t gains[4]) {
    const int32_t x = (int32_t)place->origin.x, y = (int32_t)place->origin.y;
    asc_rect whole = extent_of(frame, part, place->scale);
    whole.x += x;
    whole.y += y;
    const asc_rect inside = asc_cells_clip(cells, &whole);
    for (int32_t row = inside.y; row < inside.y + inside.height; row++) {
        for (int32_t column = inside.x; column < inside.x + inside.width; column++) {
            const asc_cell source = cell_of(frame, part, place->scale, column - x, row - y);
            if (source.glyph == 0) {
                continue;
            }
            // Art with no ink has the background's colour, and so still hides the glyph behind.
            const asc_colour ink = source.foreground.a > 0 ? source.foreground : source.background;
            const asc_cell cell = {source.glyph, lit(ink, gains), lit(source.background, gains)};
            if (cell.background.a == UINT8_MAX) {
                *asc_cell_at(cells, column, row) = cell;
            } else {
                asc_cells_lay(cells, column, row, cell);
            }
        }
    }
}

static void lay_weapon(const asc_hand *hand, const asc_hand_look *look, asc_cells *cells,
                       const placing *place) {
    const weapon_size *held = place->size;
    const asc_vec3 light = light_on(hand, &hand->weapons.items[hand->held].sizes[0].given, look);
    for (int32_t i = 0; i < held->part_count; i++) {
        const asc_weapon_part *given = &held->given.parts[i];
        const int32_t frame = frame_of(hand, &held->given, &held->parts[i]);
        const int32_t gains[4] = {(int32_t)(glm_lerp(light.x, 1, given->glow) * GAIN_ONE),
                                  (int32_t)(glm_lerp(light.y, 1, given->glow) * GAIN_ONE),
                                  (int32_t)(glm_lerp(light.z, 1, given->glow) * GAIN_ONE),
                                  given->is_flash ? (int32_t)(look->flash * GAIN_ONE) : GAIN_ONE};
        if (frame != ASC_NONE && gains[3] > 0) {
            lay_frame(cells, asc_art_read_frame(held->parts[i].art, frame), given, place, gains);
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
    const placing place = place_on(hand, &given, cells);
    if (hand->held != ASC_NONE) {
        lay_weapon(hand, &given, cells, &place);
    }
    if (muzzle != NULL) {
        const asc_vec2 at =
            vec2_add(place.origin, vec2_scale(place.size->given.muzzle, place.scale));
        *muzzle = (asc_vec2){at.x / (float)cells->columns, at.y / (float)cells->rows};
    }
    return ASC_OK;
}
