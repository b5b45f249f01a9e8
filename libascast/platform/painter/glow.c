// Works bloom out from the cells, which are far fewer than the pixels, and adds it to their
// backgrounds, so that it costs nothing at each pixel.
#include "platform/painter/glow.h"

#include <string.h>

enum { COLUMNS = ASC_GLOW_COLUMNS, ROWS = ASC_GLOW_ROWS, CHANNELS = 4, COVER = 3 };

// A colour glows by how far its brightest channel is above this.
enum { DIMMEST_GLOWING = 110 };

#define INK_SHARE 0.3F // of a cell, for a usual glyph
#define HALO_GAIN 3.2F
#define HAZE_GAIN 0.7F
// The shares of the near halo and of the wide haze that reach the next texel.
#define HALO_CARRY 0.35F
#define HAZE_CARRY 0.72F
// Light is taken less this share of the haze around it. A lamp in the dark then has a halo, and a
// bright wall does not wash out.
#define ADAPTATION 0.6F

typedef struct cell_range {
    int32_t first, end;
} cell_range;

// One side of the screen, and of a layer on it.
typedef struct axis {
    int32_t texels, screen_pixels, start, pixels, cells;
} axis;

// The cells under a texel: at least one, unless its middle is off the layer.
static cell_range cells_under(axis along, int32_t texel) {
    const int32_t from = texel * along.screen_pixels / along.texels - along.start;
    const int32_t to = (texel + 1) * along.screen_pixels / along.texels - along.start;
    const int32_t middle = (from + to) / 2;
    if (middle < 0 || middle >= along.pixels) {
        return (cell_range){0, 0};
    }
    const int32_t half = along.pixels / 2;
    const int32_t first = ((from > 0 ? from : 0) * along.cells + half) / along.pixels;
    const int32_t end =
        ((to < along.pixels ? to : along.pixels) * along.cells + half) / along.pixels;
    const int32_t only = middle * along.cells / along.pixels;
    return first < end ? (cell_range){first, end} : (cell_range){only, only + 1};
}

static int32_t brightest_channel(asc_colour colour) {
    const int32_t warm = colour.r > colour.g ? colour.r : colour.g;
    return warm > colour.b ? warm : colour.b;
}

static inline void add_light(asc_radiance *sum, asc_colour colour, float share) {
    const int32_t excess = brightest_channel(colour) - DIMMEST_GLOWING;
    const float cover = share * (float)colour.a * (1.0F / UINT8_MAX);
    sum->channels[COVER] += cover;
    if (excess > 0) {
        const float weight = cover * (float)excess * (1.0F / (UINT8_MAX - DIMMEST_GLOWING));
        sum->channels[0] += weight * (float)colour.r;
        sum->channels[1] += weight * (float)colour.g;
        sum->channels[2] += weight * (float)colour.b;
    }
}

static void lay_cells(asc_radiance *light, const asc_cell *cells, int32_t stride, cell_range across,
                      cell_range down) {
    asc_radiance sum = {{0}};
    for (int32_t row = down.first; row < down.end; row++) {
        for (int32_t column = across.first; column < across.end; column++) {
            const asc_cell *cell = &cells[row * stride + column];
            const float ink = cell->glyph > ' ' ? INK_SHARE : 0;
            if (ink > 0) {
                add_light(&sum, cell->foreground, ink);
            }
            if (cell->background.a != 0) {
                add_light(&sum, cell->background, 1 - ink);
            }
        }
    }
    if (sum.channels[COVER] > 0) {
        const float each = 1 / (float)((across.end - across.first) * (down.end - down.first));
        const float rest = 1 - sum.channels[COVER] * each;
        for (int32_t channel = 0; channel < CHANNELS; channel++) {
            light->channels[channel] =
                light->channels[channel] * rest + sum.channels[channel] * each;
        }
    }
}

static void lay_layer(asc_glow *glow, const asc_layer *layer, asc_rect screen) {
    const asc_rect area = layer->area;
    const axis sideways = {COLUMNS, screen.width, area.x, area.width,
                           asc_cells_columns(layer->cells)};
    const axis upright = {ROWS, screen.height, area.y, area.height, asc_cells_rows(layer->cells)};
    const asc_cell *cells = asc_cells_read_data(layer->cells);
    cell_range across[COLUMNS];
    for (int32_t column = 0; column < COLUMNS; column++) {
        across[column] = cells_under(sideways, column);
    }
    for (int32_t row = 0; row < ROWS; row++) {
        const cell_range down = cells_under(upright, row);
        for (int32_t column = 0; column < COLUMNS; column++) {
            lay_cells(&glow->light[row * COLUMNS + column], cells, sideways.cells, across[column],
                      down);
        }
    }
}

// Drags a share of each texel into the next, there and back, which blurs evenly at any width.
static void blur_line(asc_radiance *line, int32_t count, ptrdiff_t stride, float carry) {
    for (int32_t way = 0; way < 2; way++, stride = -stride) {
        asc_radiance carried = *line;
        for (int32_t step = 1; step < count; step++) {
            line += stride;
            for (int32_t channel = 0; channel < CHANNELS; channel++) {
                carried.channels[channel] =
                    carried.channels[channel] * carry + line->channels[channel] * (1 - carry);
            }
            *line = carried;
        }
    }
}

static void blur(asc_radiance *field, float carry) {
    for (ptrdiff_t row = 0; row < ROWS; row++) {
        blur_line(field + row * COLUMNS, COLUMNS, 1, carry);
    }
    for (int32_t column = 0; column < COLUMNS; column++) {
        blur_line(field + column, ROWS, COLUMNS, carry);
    }
}

void asc_glow_gather(asc_glow *glow, const asc_layer *layers, const bool *is_needed, int32_t count,
                     asc_rect screen) {
    memset(glow->light, 0, sizeof glow->light);
    for (int32_t index = 0; index < count; index++) {
        if (is_needed[index]) {
            lay_layer(glow, &layers[index], screen);
        }
    }
    blur(glow->light, HALO_CARRY);
    memcpy(glow->haze, glow->light, sizeof glow->haze);
    blur(glow->haze, HAZE_CARRY);
    for (int32_t index = 0; index < ROWS * COLUMNS; index++) {
        float *light = glow->light[index].channels;
        const float *haze = glow->haze[index].channels;
        for (int32_t channel = 0; channel < COVER; channel++) {
            const float halo = light[channel] - ADAPTATION * haze[channel];
            const float sum = HALO_GAIN * (halo > 0 ? halo : 0) + HAZE_GAIN * haze[channel];
            light[channel] = sum < UINT8_MAX ? sum : UINT8_MAX;
        }
    }
}

// The light at a place along a line of texels whose middles are at whole numbers.
static inline asc_radiance light_along(const asc_radiance *line, int32_t count, ptrdiff_t stride,
                                       float place) {
    const float last = (float)(count - 1);
    const float at_most = place < last ? place : last;
    const float held = at_most > 0 ? at_most : 0;
    const int32_t before = held < last ? (int32_t)held : count - 2;
    const float *from = line[before * stride].channels;
    const float *to = line[(before + 1) * stride].channels;
    asc_radiance light;
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        light.channels[channel] =
            from[channel] + (to[channel] - from[channel]) * (held - (float)before);
    }
    return light;
}

// Dark paper takes the most, so that glyphs keep their contrast and no channel overflows.
static uint32_t added_to(asc_colour paper, asc_radiance light, float bloom) {
    const float room = (float)(UINT8_MAX - brightest_channel(paper)) * (1.0F / UINT8_MAX);
    const float share = bloom * room * room;
    return (uint32_t)(light.channels[0] * share) | (uint32_t)(light.channels[1] * share) << 8 |
           (uint32_t)(light.channels[2] * share) << 16;
}

void asc_glow_shed(const asc_glow *glow, float bloom, asc_rect screen, asc_packing *layer) {
    const int32_t columns = layer->columns, rows = layer->rows;
    const asc_vec2 scale = {COLUMNS / (float)screen.width, ROWS / (float)screen.height};
    const asc_vec2 step = {scale.x * (float)layer->area.width / (float)columns,
                           scale.y * (float)layer->area.height / (float)rows};
    const asc_vec2 first = {scale.x * (float)layer->area.x + step.x / 2 - 0.5F,
                            scale.y * (float)layer->area.y + step.y / 2 - 0.5F};
    asc_cell_texel *texel = layer->texels.items;
    for (int32_t row = 0; row < rows; row++) {
        asc_radiance line[COLUMNS];
        for (int32_t column = 0; column < COLUMNS; column++) {
            line[column] =
                light_along(glow->light + column, ROWS, COLUMNS, first.y + step.y * (float)row);
        }
        for (int32_t column = 0; column < columns; column++, texel++) {
            const asc_radiance light =
                light_along(line, COLUMNS, 1, first.x + step.x * (float)column);
            asc_colour paper;
            memcpy(&paper, &texel->background, sizeof paper);
            texel->background += added_to(paper, light, bloom);
        }
    }
}
