// Views of a plan: checking them, and fitting them to a rectangle or a moving point.
#include "ui/plan/projection.h"

#include "base/error.h"
#include "base/options.h"
#include "base/trig.h"
#include "world/validate.h"

#define LEAST_SCALE 0.001F
#define LEAST_CELL_ASPECT 0.01F
#define MOST_CELL_ASPECT 100.0F
// Walls lie at round numbers, and so would the edges of cells. This share of a cell keeps rounding
// from deciding which side a wall is on.
#define NUDGE_CELLS 0.013F

enum { MOST_AREA_CELLS = 1 << 20 };

void asc_plan_view_init(asc_plan_view *view, size_t size) {
    const asc_plan_view defaults = {.yaw = ASC_PI / 2, .scale = 1, .cell_aspect = 0.5F};
    asc_options_fill(view, size, &defaults, sizeof defaults);
}

static bool valid_area(asc_rect area, asc_error *error) {
    const float most = MOST_AREA_CELLS;
    return asc_valid_range((float)area.x, -most, most, "the view's column", error) &&
           asc_valid_range((float)area.y, -most, most, "the view's row", error) &&
           asc_valid_range((float)area.width, 0, most, "the view's width", error) &&
           asc_valid_range((float)area.height, 0, most, "the view's height", error);
}

bool asc_plan_project(projection *lens, const asc_plan_view *view, asc_error *error) {
    asc_plan_view given;
    if (!ASC_READ_OPTIONS(asc_plan_view, given, view, error) || !valid_area(given.area, error) ||
        !asc_valid_vec2(given.centre, "the view's centre", error) ||
        !asc_valid_number(given.yaw, "the view's yaw", error) ||
        !asc_valid_length(given.scale, "the view's scale", error) ||
        !asc_valid_range(given.cell_aspect, LEAST_CELL_ASPECT, MOST_CELL_ASPECT,
                         "the view's cell aspect", error)) {
        return false;
    }
    const asc_vec2 up = asc_direction(given.yaw);
    *lens = (projection){
        given,
        {up.y, -up.x},
        {-up.x, -up.y},
        {given.scale, given.scale / given.cell_aspect},
        {(float)given.area.width / 2 + NUDGE_CELLS, (float)given.area.height / 2 + NUDGE_CELLS}};
    return true;
}

asc_status asc_plan_view_fit(asc_plan_view *view, asc_vec2 low, asc_vec2 high, asc_error *error) {
    projection lens;
    if (!asc_plan_project(&lens, view, error) || !asc_valid_vec2(low, "the low corner", error) ||
        !asc_valid_vec2(high, "the high corner", error)) {
        return INVALID;
    }
    // The corners come to the middles of the outermost cells, where lines are drawn.
    const asc_vec2 needed = lens_span(&lens, vec2_subtract(high, low));
    const float factor = fmaxf(needed.x / fmaxf((float)lens.view.area.width - 1, 0.5F),
                               needed.y / fmaxf((float)lens.view.area.height - 1, 0.5F));
    lens.view.scale = glm_clamp(lens.view.scale * factor, LEAST_SCALE, ASC_MAP_MAX_REACH);
    lens.view.centre = vec2_scale(vec2_add(low, high), 0.5F);
    asc_options_fill(view, view->size, &lens.view, sizeof lens.view);
    return ASC_OK;
}

asc_status asc_plan_view_follow(asc_plan_view *view, asc_vec2 point, asc_error *error) {
    projection lens;
    if (!asc_plan_project(&lens, view, error) ||
        !asc_valid_vec2(point, "the point to follow", error)) {
        return INVALID;
    }
    const asc_vec2 turned = lens_turn(&lens, point);
    lens.view.centre =
        vec2_add(vec2_scale(lens.right, roundf(turned.x / lens.cell.x) * lens.cell.x),
                 vec2_scale(lens.down, roundf(turned.y / lens.cell.y) * lens.cell.y));
    asc_options_fill(view, view->size, &lens.view, sizeof lens.view);
    return ASC_OK;
}
