// Draws a plan: lays its lines, then gives each cell its glyph and the colour of its ground.
#include "base/error.h"
#include "base/options.h"
#include "cells/cells.h"
#include "ui/plan/lines.h"
#include "world/validate.h"

// By the arms of a cell: right, up, left and down are bits 0 to 3.
static const uint32_t thin_lines[] = U"·╶╵└╴─┘┴╷┌│├┐┬┤┼";
static const uint32_t heavy_lines[] = U"■╺╹┗╸━┛┻╻┏┃┣┓┳┫╋";
static const uint32_t ascii_lines[] = U"o-|+--++|+|+++++";

// By the compass point on the screen, where north is up. Treads lie across the way of the stairs.
static const uint32_t treads[2][5] = {U"║═║═", U"H=H="};
static const uint32_t chevrons[2][5] = {U"»▲«▼", U">^<v"};

void asc_plan_style_init(asc_plan_style *style, size_t size) {
    const asc_plan_style defaults = {.paper = asc_rgb(0x0E1018),
                                     .floor = asc_rgb(0x3A4052),
                                     .furniture = {255, 255, 255, 40},
                                     .water = asc_rgb(0x2878C8),
                                     .stairs = asc_rgb(0xC8CCD8),
                                     .drop = asc_rgb(0x1A1E2C),
                                     .wall = asc_rgb(0xE4E6EE),
                                     .glass = asc_rgb(0x8CD2F0),
                                     .railing = asc_rgb(0xB09868),
                                     .door = asc_rgb(0xF09040)};
    asc_options_fill(style, size, &defaults, sizeof defaults);
}

static bool has_flag(const drawing *work, uint32_t flag) {
    return (work->lens.view.flags & flag) != 0;
}

static spot spot_shown(const drawing *work, asc_vec2 point) {
    const spot found = *leaf_spot_at(work->plan, work->storey, point);
    return found.is_seen || !has_flag(work, ASC_PLAN_SEEN_ONLY) ? found : (spot){0};
}

static asc_colour ground_colour(const drawing *work, spot at) {
    const asc_plan_style *style = &work->style;
    switch (at.ground) {
    case GROUND_SOLID:
        return style->paper;
    case GROUND_DROP:
        return style->drop;
    case GROUND_WATER:
        return style->water;
    default:
        break;
    }
    const asc_colour floor =
        colour_by_id(style->zone_colours, style->zone_count, at.zone - 1, style->floor);
    const bool is_shaded =
        at.ground == GROUND_RAISED || (at.has_furniture && has_flag(work, ASC_PLAN_FURNITURE));
    return is_shaded ? asc_colour_over(style->furniture, floor) : floor;
}

static uint32_t flight_glyph(const drawing *work, uint32_t kind, compass way) {
    const bool is_ascii = has_flag(work, ASC_PLAN_ASCII);
    if (kind == GROUND_LIFT) {
        return is_ascii ? 'X' : U'╳';
    }
    const asc_vec2 turned = lens_turn(&work->lens, compass_step(way));
    const compass on_screen = compass_of((asc_vec2){turned.x, -turned.y});
    return (kind == GROUND_ESCALATOR ? chevrons : treads)[is_ascii][on_screen];
}

// With no blocks to show it, and perhaps no colour, the ground needs a glyph of its own.
static uint32_t ascii_ground(const drawing *work, spot at) {
    if (at.ground == GROUND_WATER || at.ground == GROUND_DROP) {
        return at.ground == GROUND_WATER ? '~' : ':';
    }
    const bool is_shaded =
        at.ground == GROUND_RAISED ||
        (at.ground == GROUND_FLOOR && at.has_furniture && has_flag(work, ASC_PLAN_FURNITURE));
    return is_shaded ? '#' : ' ';
}

// A railing stands on the floor, wherever in its cell the drop begins.
static spot spot_under_line(const drawing *work, asc_vec2 point) {
    const projection *lens = &work->lens;
    spot found = spot_shown(work, point);
    for (int32_t corner = 0; corner < 4 && found.ground == GROUND_DROP; corner++) {
        const asc_vec2 across = vec2_scale(lens->right, lens->cell.x * (corner < 2 ? 0.5F : -0.5F));
        const asc_vec2 along = vec2_scale(lens->down, lens->cell.y * (corner % 2 ? 0.5F : -0.5F));
        found = spot_shown(work, vec2_add(point, vec2_add(across, along)));
    }
    return found;
}

static void finish_line(const drawing *work, asc_cell *cell, asc_vec2 point) {
    const uint32_t laid = cell->glyph;
    const line_kind kind = laid >> KIND_SHIFT & KIND_MASK;
    cell->background =
        kind >= LINE_GLASS ? work->style.paper : ground_colour(work, spot_under_line(work, point));
    if (kind == LINE_DOOR) {
        // A line alone would hardly show a door's colour.
        cell->background = cell->foreground;
        cell->foreground = asc_rgb(0);
    }
    if (kind == LINE_FLIGHT) {
        cell->glyph = flight_glyph(work, laid >> GROUND_SHIFT & GROUND_MASK, laid >> WAY_SHIFT);
    } else if (has_flag(work, ASC_PLAN_ASCII)) {
        cell->glyph = kind == LINE_DOOR ? '%' : ascii_lines[laid & ALL_ARMS];
    } else {
        cell->glyph = (kind == LINE_WALL ? heavy_lines : thin_lines)[laid & ALL_ARMS];
    }
}

static uint32_t spot_bits(spot at) {
    return at.zone | (uint32_t)at.ground << 16 | (uint32_t)at.has_furniture << 24;
}

static asc_cell plain_cell(asc_colour colour) {
    return (asc_cell){colour.a > 0 ? ' ' : 0, colour, colour};
}

// A cell shows the ground in its upper and its lower half, which makes the samples square.
static asc_cell ground_cell(const drawing *work, asc_vec2 point, spot upper, spot lower) {
    const spot middle = spot_shown(work, point);
    const asc_colour colour = ground_colour(work, middle);
    if (middle.ground >= GROUND_STAIRS &&
        (upper.ground >= GROUND_STAIRS || lower.ground >= GROUND_STAIRS)) {
        return (asc_cell){flight_glyph(work, middle.ground, middle.way), work->style.stairs,
                          colour};
    }
    if (has_flag(work, ASC_PLAN_ASCII)) {
        const uint32_t glyph = ascii_ground(work, middle);
        return glyph == ' ' ? plain_cell(colour) : (asc_cell){glyph, work->style.stairs, colour};
    }
    const asc_colour top = ground_colour(work, upper);
    const asc_colour bottom = ground_colour(work, lower);
    if (memcmp(&top, &bottom, sizeof top) == 0) {
        return plain_cell(top);
    }
    // The ink must be the more solid of the two, since the background lies behind it as well.
    return top.a >= bottom.a ? (asc_cell){U'▀', top, bottom} : (asc_cell){U'▄', bottom, top};
}

static void finish_row(const drawing *work, int32_t row) {
    const projection *lens = &work->lens;
    const asc_vec2 first =
        lens_point(lens, (asc_vec2){(float)(work->clip.x - lens->view.area.x) + 0.5F,
                                    (float)(row - lens->view.area.y) + 0.5F});
    const asc_vec2 step = vec2_scale(lens->right, lens->cell.x);
    const asc_vec2 quarter =
        vec2_scale(lens->down, has_flag(work, ASC_PLAN_ASCII) ? 0 : lens->cell.y / 4);
    asc_cell *cells = asc_cell_at(work->cells, work->clip.x, row);
    // Most cells lie wholly on the same plain ground as the one before.
    uint32_t plain_bits = UINT32_MAX;
    asc_cell plain = {0};
    for (int32_t index = 0; index < work->clip.width; index++) {
        const asc_vec2 point = vec2_add(first, vec2_scale(step, (float)index));
        if (cells[index].glyph != 0) {
            finish_line(work, &cells[index], point);
            continue;
        }
        const spot upper = spot_shown(work, vec2_subtract(point, quarter));
        const spot lower = spot_shown(work, vec2_add(point, quarter));
        const bool is_plain = spot_bits(upper) == spot_bits(lower) && upper.ground < GROUND_STAIRS;
        if (is_plain && spot_bits(upper) == plain_bits) {
            cells[index] = plain;
            continue;
        }
        cells[index] = ground_cell(work, point, upper, lower);
        if (is_plain) {
            plain_bits = spot_bits(upper);
            plain = cells[index];
        }
    }
}

static bool read_style(asc_plan_style *chosen, const asc_plan_style *style, asc_error *error) {
    asc_plan_style_init(chosen, sizeof *chosen);
    if (style != NULL && !ASC_READ_OPTIONS(asc_plan_style, *chosen, style, error)) {
        return false;
    }
    if ((chosen->zone_count > 0 && chosen->zone_colours == NULL) ||
        (chosen->door_count > 0 && chosen->door_colours == NULL)) {
        asc_fail(error, INVALID, "the style counts zone or door colours that are NULL");
        return false;
    }
    return true;
}

asc_status asc_plan_draw(const asc_plan *plan, const asc_plan_view *view,
                         const asc_plan_style *style, asc_cells *cells, asc_error *error) {
    if (plan == NULL || cells == NULL) {
        return asc_fail(error, INVALID, "the plan or the cell buffer is NULL");
    }
    drawing work = {.plan = plan, .cells = cells};
    if (!asc_plan_project(&work.lens, view, error) || !read_style(&work.style, style, error) ||
        !asc_valid_id(work.lens.view.storey, plan->leaf_count, "storey", error)) {
        return INVALID;
    }
    work.storey = &plan->leaves[work.lens.view.storey];
    work.clip = asc_cells_clip(cells, &work.lens.view.area);
    if (work.clip.width > 0 && work.clip.height > 0) {
        asc_cells_fill(cells, &work.clip, &(asc_cell){0});
        asc_plan_lay_lines(&work);
        for (int32_t row = work.clip.y; row < work.clip.y + work.clip.height; row++) {
            finish_row(&work, row);
        }
    }
    return ASC_OK;
}
