// On each bearing the sonar shows its longest echo among several slopes, so a passage shows as a
// spoke whether it climbs or falls.
#include "sonar.h"

#include "palette.h"

enum { BEARINGS = 72, SLOPES = 4 }; // slopes on each side of level

enum { PANEL = 0x04080C, FRAME = 0x4A6470 };

#define RANGE 28.0F // metres
#define SLOPE_STEP asc_radians(11)

static void listen(float *echoes, const submersible *sub, cave *world) {
    for (int32_t bearing = 0; bearing < BEARINGS; bearing++) {
        echoes[bearing] = 0;
        for (int32_t slope = -SLOPES; slope <= SLOPES; slope++) {
            const float yaw = sub->yaw + 2 * PI * (float)bearing / BEARINGS;
            const asc_vec3 way = asc_aim(yaw, (float)slope * SLOPE_STEP);
            echoes[bearing] = most(echoes[bearing], cave_cast(world, sub->position, way, RANGE));
        }
    }
}

// `right` and `up` run from -1 to 1 over the dial, and `sweep` is the share of a turn.
static asc_cell dial_cell(const float *echoes, float right, float up, float sweep) {
    const float radius = sqrtf(right * right + up * up);
    const float turn = 1 + atan2f(up, right) / (2 * PI);
    const float afterglow = 1 - fmodf(sweep + 2 - turn, 1);
    const bool is_open = radius * RANGE <= echoes[(int32_t)(turn * BEARINGS + 0.5F) % BEARINGS];
    const tint side = up > 0 ? behind_tint : before_tint;
    asc_cell cell = {' ', tint_colour(side, 0.6F + 0.4F * afterglow), asc_rgb(PANEL)};
    if (radius > 1.04F) {
        cell.glyph = 0;
    } else if (up == 0) {
        cell = (asc_cell){is_open ? '=' : '-', asc_rgb(is_open ? 0xFFF0C0 : 0x605848),
                          asc_rgb(is_open ? 0x383424 : PANEL)};
    } else if (is_open) {
        cell.glyph = ':';
        cell.background = tint_colour(side, 0.14F + 0.2F * afterglow * afterglow);
    } else if (radius > 0.93F) {
        cell.glyph = '.';
        cell.foreground = asc_rgb(0x607880);
    }
    return cell;
}

// Something at a point, held to the rim if it is out of range.
static void blip(asc_cells *cells, int32_t column, int32_t row, asc_vec3 offset, asc_cell cell) {
    const float range = most(sqrtf(offset.x * offset.x + offset.y * offset.y), RANGE);
    asc_cells_put(cells, column + round_down(offset.x / range * SONAR_COLUMNS + 0.5F),
                  row - round_down(offset.y / range * SONAR_ROWS + 0.5F), &cell);
}

void sonar_paint(asc_cells *cells, int32_t column, int32_t row, const game *dive, cave *world) {
    float echoes[BEARINGS];
    listen(echoes, &dive->sub, world);
    const asc_rect frame = {column - SONAR_COLUMNS - 1, row - SONAR_ROWS - 1, 2 * SONAR_COLUMNS + 3,
                            2 * SONAR_ROWS + 3};
    asc_cells_fill(cells, &frame, &(asc_cell){' ', .background = asc_rgb(PANEL)});
    asc_cells_box(cells, &frame, ASC_BORDER_SINGLE, asc_rgb(FRAME), asc_rgb(PANEL));
    const float sweep = (float)(dive->ticks % PING_TICKS) / PING_TICKS;
    for (int32_t up = -SONAR_ROWS; up <= SONAR_ROWS; up++) {
        for (int32_t right = -SONAR_COLUMNS; right <= SONAR_COLUMNS; right++) {
            const asc_cell cell =
                dial_cell(echoes, (float)right / SONAR_COLUMNS, (float)up / SONAR_ROWS, sweep);
            asc_cells_put(cells, column + right, row - up, &cell);
        }
    }
    const asc_vec3 goal = route_station(&cave_geology(world)->way, game_goal(dive, world));
    const asc_colour dark = asc_rgb(0x201000);
    blip(cells, column, row, (asc_vec3){0, 0, 0},
         (asc_cell){dive->sub.facing > 0 ? '>' : '<', dark, asc_rgb(0xFFD23C)});
    blip(cells, column, row, submersible_offset(&dive->sub, goal),
         (asc_cell){'*', dark, asc_rgb(0xFFA040)});
    asc_cells_print(cells, column - 4, frame.y, " behind ", tint_colour(behind_tint, 1),
                    (asc_colour){0});
    asc_cells_print(cells, column - 5, row + SONAR_ROWS + 1, " in front ",
                    tint_colour(before_tint, 1), (asc_colour){0});
}
