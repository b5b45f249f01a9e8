// Each cell is one of four things: sky, the edge of the rock, the rock within, or water with the
// far wall seen through it.
#include "scenery.h"

static const tint black = {0, 0, 0};
static const tint deep_water = {0.012F, 0.055F, 0.115F};
static const tint haze = {0.25F, 0.25F, 0.18F}; // what water gives back of the light in it
static const tint gloom = {0.24F, 0.3F, 0.38F}; // the light by which an unlit edge still shows

static const char water_ramp[] = "  ....,:::;";

#define EDGE_REACH 1.5F   // metres of clearance beyond which no wall crosses a cell
#define MOTE_SHARE 0.025F // of the cells of water

// One cell, and what is known of it.
typedef struct spot {
    const slice *cut;
    const patch *here;
    int32_t column, row;
    tint light;
    float grain;
    float seconds;
} spot;

static const patch *beside(const spot *at, int32_t right, int32_t down) {
    return slice_patch(at->cut, at->column + right, at->row + down);
}

// The glyph for the wall's line through a cell, or 0 if it passes elsewhere. A level wall has one
// cell in each column and an upright one has one in each row, so the line is thin and unbroken.
static uint32_t edge_glyph(const spot *at) {
    const float here = at->here->clearance;
    if (fabsf(here) > EDGE_REACH) {
        return 0;
    }
    const float left = beside(at, -1, 0)->clearance, right = beside(at, 1, 0)->clearance;
    const float above = beside(at, 0, -1)->clearance, below = beside(at, 0, 1)->clearance;
    const float across = right - left, upward = above - below;
    const bool is_level = fabsf(upward) > 1.8F * fabsf(across);
    // The clearances where the line would enter and leave the cell, from the top or the right.
    const float start = (here + (is_level ? above : right)) / 2;
    const float end = (here + (is_level ? below : left)) / 2;
    if ((start > 0) == (end > 0)) {
        return 0;
    }
    if (!is_level && fabsf(upward) < 0.42F * fabsf(across)) {
        return '|';
    }
    if (!is_level) {
        return across * upward < 0 ? '/' : '\\';
    }
    const bool is_sloped = fabsf(upward) < 4 * fabsf(across);
    return asc_ramp_glyph(is_sloped ? "`'-.," : "\"--__", start / (start - end));
}

// How much of its own light a material shows: it breathes slowly, each cell in its own time.
static float own_glow(const spot *at, const look *stuff) {
    return stuff->glow > 0 ? stuff->glow * (0.7F + 0.2F * sinf(at->seconds + 40 * at->grain)) : 0;
}

// Water that is just off the slice shows through the rock as a veil of its side's colour.
static void add_hint(const spot *at, asc_cell *cell, tint ground) {
    const bool is_behind = at->here->behind > at->here->before;
    const float water = most(at->here->behind, at->here->before);
    const float strength = fade(water, 0, 1.5F) * fade(at->here->clearance, -0.4F, -1.5F);
    const tint side = is_behind ? behind_tint : before_tint;
    cell->background = tint_colour(tint_add(ground, side, 0.075F * strength), 1);
    if (strength > 0.2F &&
        (at->cut->first_column + at->column + at->cut->first_row + at->row) & 1) {
        cell->glyph = is_behind ? ':' : '\'';
        cell->foreground = tint_colour(side, 0.25F + 0.3F * strength);
    }
}

static asc_cell rock_cell(const spot *at) {
    const look *stuff = &looks[at->here->stuff];
    const float crust = mix(0.42F, 1, fade(at->here->clearance, -4, 0));
    tint light = tint_add(tint_add(black, at->light, 0.4F + 0.6F * crust), gloom, crust);
    light = tint_add(light, (tint){1, 1, 1}, own_glow(at, stuff) * 0.6F);
    const tint colour = tint_under(stuff->colour, light);
    const float brightness = tint_brightness(light) * (0.65F + 0.6F * at->grain);
    const tint ground = tint_add(black, colour, 0.22F * crust * crust);
    asc_cell cell = {asc_ramp_glyph(stuff->ramp, brightness), tint_colour(colour, 1.05F),
                     tint_colour(ground, 1)};
    if (tint_brightness(light) < 0.55F) {
        add_hint(at, &cell, ground);
    }
    return cell;
}

static asc_cell water_cell(const spot *at) {
    const look *stuff = &looks[at->here->stuff];
    const float nearness = fade(at->here->backdrop, SIGHT_DEPTH, -2);
    // The far wall is brighter where it turns towards the middle of the screen.
    const asc_vec2 out = slice_metres(at->cut, at->column, at->row);
    const float slope = (beside(at, -1, 0)->backdrop - beside(at, 1, 0)->backdrop) * out.x +
                        (beside(at, 0, 1)->backdrop - beside(at, 0, -1)->backdrop) * out.y / 2;
    const float relief = 1 + clamp(slope / (fabsf(out.x) + fabsf(out.y) + 1), -0.5F, 0.5F);
    const float glow = 0.4F * own_glow(at, stuff);
    const tint light = tint_add(tint_add(at->light, gloom, 0.55F), (tint){1, 1, 1}, glow);
    const tint wall = tint_add(black, tint_under(stuff->colour, light), nearness * relief);
    const tint water = tint_add(deep_water, tint_under(haze, at->light), 1);
    const tint ground = tint_add(water, wall, 0.06F);
    const float brightness = sqrtf(tint_brightness(wall)) * (0.3F + 0.3F * at->grain);
    asc_cell cell = {asc_ramp_glyph(stuff->ramp, least(brightness, 0.49F)),
                     tint_colour(tint_add(ground, wall, 0.55F / (1 + tint_brightness(wall))), 1),
                     tint_colour(ground, 1)};
    // Where the wall is too far off to show, light hangs in the water itself.
    if (tint_brightness(wall) < 0.22F * tint_brightness(at->light)) {
        cell.glyph =
            asc_ramp_glyph(water_ramp, tint_brightness(at->light) * (0.5F + at->grain / 2));
        cell.foreground = tint_colour(tint_add(ground, at->light, 0.27F), 1);
    }
    if (at->grain > 1 - MOTE_SHARE) {
        const float twinkle = 0.5F + 0.3F * sinf(1.3F * at->seconds + 4000 * at->grain);
        cell.glyph = '.';
        cell.foreground = tint_colour(tint_add(ground, tint_add(at->light, gloom, 1), twinkle), 1);
    }
    return cell;
}

static asc_cell sky_cell(const spot *at, int32_t rows_up) {
    const tint sky = tint_add((tint){0.01F, 0.015F, 0.05F}, (tint){0.09F, 0.1F, 0.17F},
                              fade((float)rows_up, 16, 0));
    if (rows_up == 1) {
        const float along = (float)(at->cut->first_column + at->column);
        const float swell = sinf(along / 3 + 1.5F * at->seconds) + sinf(along / 7 - at->seconds);
        return (asc_cell){asc_ramp_glyph("__.-~~", 0.5F + swell / 4), asc_rgb(0x9FD4F0),
                          tint_colour(sky, 1)};
    }
    const float star = fade(at->grain, 0.975F, 1);
    return (asc_cell){star > 0 ? asc_ramp_glyph("....'.+", star) : ' ',
                      tint_colour(tint_add(sky, (tint){0.8F, 0.8F, 0.85F}, star), 1),
                      tint_colour(sky, 1)};
}

static asc_cell scenery_cell(const spot *at) {
    const int32_t rows_up = -(at->cut->first_row + at->row);
    if (rows_up > 0) {
        return sky_cell(at, rows_up);
    }
    asc_cell cell = at->here->clearance > 0 ? water_cell(at) : rock_cell(at);
    const uint32_t edge = edge_glyph(at);
    if (edge != 0) {
        const look *stuff = &looks[at->here->stuff];
        const tint light = tint_add(tint_add(at->light, gloom, 1), (tint){1, 1, 1}, stuff->glow);
        cell.glyph = edge;
        cell.foreground = tint_colour(tint_under(stuff->colour, light), 2);
    }
    return cell;
}

void scenery_paint(asc_cells *cells, const slice *cut, const lighting *light, float seconds) {
    asc_cells_clear(cells);
    for (int32_t row = 0; row < cut->rows; row++) {
        asc_cell *line = asc_cells_data(cells) + (ptrdiff_t)row * asc_cells_columns(cells);
        for (int32_t column = 0; column < cut->columns; column++) {
            const spot at = {.cut = cut,
                             .here = &cut->patches[row][column],
                             .column = column,
                             .row = row,
                             .light = light_at(light, column, row),
                             .grain = slice_grain(cut, column, row),
                             .seconds = seconds};
            line[column] = scenery_cell(&at);
        }
    }
}
