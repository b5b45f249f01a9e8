// A line passes from each cell to the next through a side that they share, and leaves an arm in
// both. So it is unbroken at any scale and angle, and meets whatever it crosses.
#include "ui/plan/lines.h"

#include "cells/cells.h"

// A door that has risen this far, or sunk to this, no longer bars the way.
#define PASSABLE_GAP_METRES 1.5F
#define PASSABLE_TOP_METRES 0.45F

typedef struct nib {
    const drawing *work;
    line_kind kind;
    asc_colour colour;
} nib;

// A panel on the edge of two tiles is seen from either.
static bool is_seen(const nib *pen, asc_vec2 point) {
    const drawing *work = pen->work;
    const float reach = work->plan->map->tile_size / 4;
    const asc_vec2 aside = {reach, reach};
    return leaf_spot_at(work->plan, work->storey, vec2_add(point, aside))->is_seen ||
           leaf_spot_at(work->plan, work->storey, vec2_subtract(point, aside))->is_seen;
}

// `point` is where the line is in the world as it passes this cell of the view.
static void ink(const nib *pen, int32_t x, int32_t y, uint32_t arms, asc_vec2 point) {
    const drawing *work = pen->work;
    const int32_t column = work->lens.view.area.x + x;
    const int32_t row = work->lens.view.area.y + y;
    if ((uint32_t)(column - work->clip.x) >= (uint32_t)work->clip.width ||
        (uint32_t)(row - work->clip.y) >= (uint32_t)work->clip.height) {
        return;
    }
    const spot *under = leaf_spot_at(work->plan, work->storey, point);
    if ((work->lens.view.flags & ASC_PLAN_SEEN_ONLY) != 0 && !is_seen(pen, point)) {
        return;
    }
    asc_cell *cell = asc_cell_at(work->cells, column, row);
    uint32_t rest = cell->glyph & ~(uint32_t)ALL_ARMS;
    if (pen->kind >= (rest >> KIND_SHIFT & KIND_MASK)) {
        rest = pen->kind << KIND_SHIFT | (uint32_t)under->ground << GROUND_SHIFT |
               (uint32_t)under->way << WAY_SHIFT;
        cell->foreground = pen->colour;
    }
    cell->glyph = rest | (cell->glyph & ALL_ARMS) | (pen->kind == LINE_FLIGHT ? 0 : arms);
}

// Narrows the shares of a line, `within`, to where it lies from `low` to `high` on one axis.
static void clip_axis(float start, float run, float low, float high, asc_vec2 *within) {
    if (run == 0) {
        within->y = start < low || start > high ? -1 : within->y;
        return;
    }
    const float first = (low - start) / run;
    const float second = (high - start) / run;
    within->x = glm_max(within->x, glm_min(first, second));
    within->y = glm_min(within->y, glm_max(first, second));
}

// One axis of a walk through the cells. Shares are of the whole line.
typedef struct stride {
    int32_t cell, left, step;
    float next_share, share_per_cell;
} stride;

static stride stride_of(float start, float end, asc_vec2 within) {
    const float run = end - start;
    const int32_t first = (int32_t)floorf(start + run * within.x);
    const int32_t last = (int32_t)floorf(within.y == 1 ? end : start + run * within.y);
    if (first == last) {
        return (stride){.cell = first, .next_share = INFINITY};
    }
    const int32_t step = last > first ? 1 : -1;
    return (stride){first, (last - first) * step, step, ((float)(first + (step > 0)) - start) / run,
                    1 / fabsf(run)};
}

// Returns the share of the line at the edge that it crosses.
static float advance(stride *axis) {
    const float share = axis->next_share;
    axis->cell += axis->step;
    axis->left--;
    axis->next_share = axis->left > 0 ? share + axis->share_per_cell : INFINITY;
    return share;
}

static void walk(const nib *pen, asc_vec2 from, asc_vec2 to) {
    const drawing *work = pen->work;
    const asc_vec2 start = lens_place(&work->lens, from);
    const asc_vec2 end = lens_place(&work->lens, to);
    const asc_vec2 corner = {(float)(work->clip.x - work->lens.view.area.x),
                             (float)(work->clip.y - work->lens.view.area.y)};
    asc_vec2 within = {0, 1};
    clip_axis(start.x, end.x - start.x, corner.x - 1, corner.x + (float)work->clip.width + 1,
              &within);
    clip_axis(start.y, end.y - start.y, corner.y - 1, corner.y + (float)work->clip.height + 1,
              &within);
    if (within.x > within.y) {
        return;
    }
    stride across = stride_of(start.x, end.x, within);
    stride down = stride_of(start.y, end.y, within);
    const asc_vec2 run = vec2_subtract(to, from);
    if (across.left + down.left == 0 && pen->kind >= LINE_WALL) {
        // A door shorter than a cell must still close its doorway.
        const asc_vec2 turned = lens_turn(&work->lens, run);
        const uint32_t arms =
            fabsf(turned.x) > fabsf(turned.y) ? ARM_LEFT | ARM_RIGHT : ARM_UP | ARM_DOWN;
        ink(pen, across.cell, down.cell, pen->kind == LINE_DOOR ? arms : 0, from);
    }
    while (across.left + down.left > 0) {
        const int32_t x = across.cell;
        const int32_t y = down.cell;
        const bool goes_across = down.left == 0 || across.next_share < down.next_share;
        const asc_vec2 point =
            vec2_add(from, vec2_scale(run, advance(goes_across ? &across : &down)));
        const uint32_t sideways = across.step > 0 ? ARM_RIGHT : ARM_LEFT;
        const uint32_t upright = down.step > 0 ? ARM_DOWN : ARM_UP;
        const uint32_t arm = goes_across ? sideways : upright;
        ink(pen, x, y, arm, point);
        ink(pen, across.cell, down.cell, (arm << 2 | arm >> 2) & ALL_ARMS, point);
    }
}

static void lay_door(const drawing *work, const plan_line *line) {
    const asc_door *door = asc_map_door(work->plan->map, line->door);
    const asc_vec3 moved = vec3_scale(door->travel, door->openness);
    if (line->gap + moved.z >= PASSABLE_GAP_METRES || line->top + moved.z <= PASSABLE_TOP_METRES) {
        return;
    }
    const asc_plan_style *style = &work->style;
    const asc_colour colour =
        colour_by_id(style->door_colours, style->door_count, line->door, style->door);
    const bool is_hidden = memcmp(&colour, &style->wall, sizeof colour) == 0;
    const nib pen = {work, is_hidden ? LINE_WALL : LINE_DOOR, colour};
    const asc_vec2 slid = line->slides ? vec3_plan(moved) : (asc_vec2){0, 0};
    walk(&pen, vec2_add(line->from, slid), vec2_add(line->to, slid));
}

static void lay_range(const drawing *work, int32_t first, int32_t end) {
    const asc_colour colours[] = {[LINE_ROPE] = work->style.railing,
                                  [LINE_RAILING] = work->style.railing,
                                  [LINE_FLIGHT] = work->style.stairs,
                                  [LINE_GLASS] = work->style.glass,
                                  [LINE_WALL] = work->style.wall};
    for (int32_t index = first; index < end; index++) {
        const plan_line *line = &work->storey->lines.items[index];
        if (line->kind == LINE_DOOR) {
            lay_door(work, line);
        } else if (line->kind != LINE_ROPE || (work->lens.view.flags & ASC_PLAN_FURNITURE) != 0) {
            walk(&(nib){work, line->kind, colours[line->kind]}, line->from, line->to);
        }
    }
}

static int32_t block_holding(const asc_plan *plan, float metres, int32_t blocks) {
    return (int32_t)glm_clamp((metres / plan->map->tile_size + 1) / BLOCK_TILES, 0,
                              (float)(blocks - 1));
}

void asc_plan_lay_lines(const drawing *work) {
    const asc_plan *plan = work->plan;
    const projection *lens = &work->lens;
    const asc_vec2 half = {lens->middle.x * lens->cell.x, lens->middle.y * lens->cell.y};
    // A block's walls reach a tile into the next.
    const asc_vec2 reach = {
        fabsf(lens->right.x) * half.x + fabsf(lens->down.x) * half.y + plan->map->tile_size,
        fabsf(lens->right.y) * half.x + fabsf(lens->down.y) * half.y + plan->map->tile_size};
    const asc_vec2 low = vec2_subtract(lens->view.centre, reach);
    const asc_vec2 high = vec2_add(lens->view.centre, reach);
    const int32_t west = block_holding(plan, low.x, plan->block_columns);
    const int32_t east = block_holding(plan, high.x, plan->block_columns);
    const int32_t north = block_holding(plan, high.y, plan->block_rows);
    const int32_t *starts = work->storey->block_starts;
    for (int32_t row = block_holding(plan, low.y, plan->block_rows); row <= north; row++) {
        lay_range(work, starts[row * plan->block_columns + west],
                  starts[row * plan->block_columns + east + 1]);
    }
    const int32_t blocks = plan->block_columns * plan->block_rows;
    lay_range(work, starts[blocks], work->storey->lines.count);
}
