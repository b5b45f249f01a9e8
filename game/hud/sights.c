// The crosshair, and the arcs around it that show where damage came from.
#include "hud/parts.h"

#include <math.h>

// Of the screen's height or width, whichever is less.
#define ARC_RADIUS_SHARE 0.27F
#define ARC_THICKNESS_SHARE 0.055F
#define ARC_HALF_RADIANS 0.42F

enum { BRACKET_COLUMNS = 3 };

static const asc_colour pad_colour = {0, 0, 0, 255};
// White is the colour of the scenery's edges, among which the arms would be lost.
static const asc_colour arm_colour = {200, 255, 0, 255};
static const asc_colour arc_shadow = {40, 0, 4, 255};

// A glyph of the text's, from the crosshair's cell.
typedef struct stroke {
    int32_t column, row;
    uint32_t glyph;
} stroke;

static const stroke arms[] = {{-3, 0, U'╺'}, {-2, 0, U'━'}, {-1, 0, U'╸'}, {1, 0, U'╺'},
                              {2, 0, U'━'},  {3, 0, U'╸'},  {0, -1, U'┃'}, {0, 1, U'┃'}};
static const stroke corners[] = {{-3, -1, U'┏'}, {3, -1, U'┓'}, {-3, 1, U'┗'}, {3, 1, U'┛'}};

// The dark that sets the arms off from any background: fine cells, from the top left one of the
// four under the crosshair's cell.
static const stroke pads[] = {
    {-6, 0, U'▗'}, {-5, 0, U'▄'}, {-4, 0, U'▄'}, {-3, 0, U'▄'}, {-2, 0, U'▄'}, {-1, 0, U'▖'},
    {2, 0, U'▗'},  {3, 0, U'▄'},  {4, 0, U'▄'},  {5, 0, U'▄'},  {6, 0, U'▄'},  {7, 0, U'▖'},
    {-6, 1, U'▝'}, {-5, 1, U'▀'}, {-4, 1, U'▀'}, {-3, 1, U'▀'}, {-2, 1, U'▀'}, {-1, 1, U'▘'},
    {2, 1, U'▝'},  {3, 1, U'▀'},  {4, 1, U'▀'},  {5, 1, U'▀'},  {6, 1, U'▀'},  {7, 1, U'▘'},
    {0, -3, U'▂'}, {0, -2, U'█'}, {0, -1, U'█'}, {0, 2, U'█'},  {0, 3, U'█'},  {0, 4, U'▔'},
    {1, -3, U'▂'}, {1, -2, U'█'}, {1, -1, U'█'}, {1, 2, U'█'},  {1, 3, U'█'},  {1, 4, U'▔'}};

#define DRAW_STROKES(cells, column, row, strokes, ink)                                             \
    draw_strokes(cells, column, row, strokes, sizeof(strokes) / sizeof *(strokes), ink)

static void draw_strokes(asc_cells *cells, int32_t column, int32_t row, const stroke *strokes,
                         size_t count, asc_colour ink) {
    for (const stroke *each = strokes; each < strokes + count; each++) {
        asc_cells_put(cells, column + each->column, row + each->row,
                      &(asc_cell){each->glyph, ink, clear});
    }
}

static bool is_on_machine(const frame *now) {
    const run *played = now->played;
    asc_hit hit;
    if (asc_simulation_trace(played->simulation, ASC_PLAYER, now->camera->eye,
                             asc_aim(now->camera->yaw, now->camera->pitch),
                             weapons[WEAPON_SCANNER].range, &hit, NULL) != ASC_OK ||
        hit.kind != ASC_HIT_BODY) {
        return false;
    }
    const int32_t kind = asc_simulation_read_actor(played->simulation, hit.body)->kind;
    return kinds[kind].family == FAMILY_MACHINE || kind == KIND_ROCKET;
}

static void draw_crosshair(const frame *now) {
    const canvas *sheet = &now->sheet;
    const news *latest = now->latest;
    const int32_t column = sheet->columns / 2;
    const int32_t row = sheet->rows / 2;
    if (now->played->setup.is_peaceful) {
        asc_cells_print(sheet->text, column, row, "+", brass, clear);
        return;
    }
    // Machines are red on black themselves, so the hostile crosshair stays white within.
    const bool is_hostile = is_on_machine(now);
    const asc_colour pad = is_hostile ? alarm : pad_colour;
    if (sheet->detail > 1) {
        DRAW_STROKES(sheet->fine, column * sheet->detail, row * sheet->detail, pads, pad);
        DRAW_STROKES(sheet->text, column, row, arms, is_hostile ? chalk : arm_colour);
        asc_cells_print(sheet->text, column, row, "·", is_hostile ? chalk : arm_colour, clear);
    } else if (is_hostile) {
        // A far machine is only a few cells, which a glyph in the middle would hide.
        asc_cells_print(sheet->text, column - BRACKET_COLUMNS, row, "[", chalk, pad);
        asc_cells_print(sheet->text, column + BRACKET_COLUMNS, row, "]", chalk, pad);
    } else {
        // Dark on light is what stands out in a terminal with no colours.
        asc_cells_print(sheet->text, column, row, "+", soot, chalk);
    }
    if (latest->kill_ticks > 0 || latest->hit_ticks > 0) {
        DRAW_STROKES(sheet->text, column, row, corners, latest->kill_ticks > 0 ? brass : chalk);
    }
    if (latest->kill_ticks > 0) {
        asc_cells_print(sheet->text, column, row, "X", soot, brass);
    }
}

// A crescent that comes to a point outwards. Ahead is up. Lengths are in fine columns, and `offset`
// is from the middle of the screen, with y up.
static asc_colour arc_colour(asc_vec2 offset, asc_vec2 way, float side) {
    const float along = offset.x * way.x + offset.y * way.y;
    const float aside = fabsf(offset.x * way.y - offset.y * way.x);
    const float taper = 1 - aside / (ARC_HALF_RADIANS * ARC_RADIUS_SHARE * side);
    const float out = sqrtf(along * along + aside * aside) - ARC_RADIUS_SHARE * side;
    const float depth = ARC_THICKNESS_SHARE * side * taper;
    if (along < 0 || taper < 0 || out < -1 || out > depth + 1) {
        return clear;
    }
    return out >= 0 && out <= depth ? alarm : arc_shadow;
}

static void draw_wound(const frame *now, const wound *blow) {
    asc_cells *cells = now->sheet.fine;
    const asc_vec2 middle = {(float)asc_cells_columns(cells) / 2, (float)asc_cells_rows(cells) / 2};
    const float side = 2 * fminf(middle.x, 2 * middle.y);
    const float turn = asc_turn_between(now->camera->yaw, blow->yaw);
    const asc_vec2 way = {-sinf(turn), cosf(turn)};
    const float radius = ARC_RADIUS_SHARE * side;
    const int32_t reach = (int32_t)(ARC_HALF_RADIANS * radius) + 3;
    const int32_t centre_column = (int32_t)(middle.x + way.x * radius);
    const int32_t centre_row = (int32_t)(middle.y - way.y * radius / 2);
    const float opacity = opacity_with(blow->ticks);
    for (int32_t row = centre_row - reach / 2; row <= centre_row + reach / 2; row++) {
        for (int32_t column = centre_column - reach; column <= centre_column + reach; column++) {
            const asc_vec2 corner = {(float)column + 0.5F - middle.x, 2 * (middle.y - (float)row)};
            const asc_colour upper = arc_colour((asc_vec2){corner.x, corner.y - 0.5F}, way, side);
            const asc_colour lower = arc_colour((asc_vec2){corner.x, corner.y - 1.5F}, way, side);
            if (upper.a > 0) {
                asc_cells_put(cells, column, row,
                              &(asc_cell){U'▀', asc_colour_fade(upper, opacity),
                                          asc_colour_fade(lower, opacity)});
            } else if (lower.a > 0) {
                asc_cells_put(cells, column, row,
                              &(asc_cell){U'▄', asc_colour_fade(lower, opacity), clear});
            }
        }
    }
}

void draw_sights(const frame *now) {
    for (int32_t index = 0; index < MOST_WOUNDS; index++) {
        if (now->latest->wounds[index].ticks > 0) {
            draw_wound(now, &now->latest->wounds[index]);
        }
    }
    draw_crosshair(now);
}
