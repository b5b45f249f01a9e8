// What to do next, and where: a plate in the corner, and a waypoint in the world.
#include "hud/parts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_OBJECTIVE_COLUMNS = 52,
    MOST_OBJECTIVE_ROWS = 3,
    SIGN_COLUMNS = 3,
    // Within this of the crosshair, the waypoint is moved away.
    SIGHT_COLUMNS = 6,
    SIGHT_ROWS = 2,
};

// Over the heads of whatever stands there.
#define WAYPOINT_HEIGHT_METRES 2.6F
#define ARRIVED_METRES 2.5F
#define FIGHT_METRES 18.0F

int32_t draw_objective(const frame *now, asc_rect corner) {
    const canvas *sheet = &now->sheet;
    const part *objective = run_objective(now->played);
    if (objective == NULL) {
        return sheet->inside.y;
    }
    const int32_t room =
        least(corner.x - sheet->inside.x - SIGN_COLUMNS - 2, MOST_OBJECTIVE_COLUMNS);
    const asc_rect size = asc_text_measure(objective->text, room);
    const asc_rect plate = {sheet->inside.x, sheet->inside.y, size.width + SIGN_COLUMNS + 1,
                            least(size.height, MOST_OBJECTIVE_ROWS)};
    const bool is_new = now->latest->objective_ticks > 0;
    lay_glass(sheet->text, plate, is_new ? brass : smoke);
    asc_cells_print(sheet->text, plate.x + 1, plate.y, OBJECTIVE_SIGN, is_new ? soot : brass,
                    clear);
    write_within(sheet->text, (asc_rect){plate.x + SIGN_COLUMNS, plate.y, size.width, plate.height},
                 objective->text, is_new ? soot : chalk);
    if (is_new) {
        pen at = {sheet->text, plate.x, plate.y + plate.height,
                  opacity_with(now->latest->objective_ticks)};
        write_plate(&at, "NEW OBJECTIVE", brass, smoke);
    }
    // That row is always kept, so that what is below does not jump.
    return plate.y + plate.height + 1;
}

static const char *storey_word(int32_t climb) {
    if (climb == 0) {
        return "";
    }
    return climb > 0 ? " UPSTAIRS" : " DOWNSTAIRS";
}

static void draw_on_edge(const frame *now, const char *label, bool is_left, int32_t row) {
    const asc_rect inside = now->sheet.inside;
    pen at = {now->sheet.text, inside.x, row, 1};
    if (is_left) {
        write_plate(&at, "◀", soot, brass);
        write_plate(&at, label, brass, smoke);
    } else {
        at.column += inside.width - width_of(label) - 2 - SIGN_COLUMNS;
        write_plate(&at, label, brass, smoke);
        write_plate(&at, "▶", soot, brass);
    }
}

static void draw_in_world(const frame *now, const char *label, int32_t column, int32_t row,
                          int32_t top) {
    const canvas *sheet = &now->sheet;
    const int32_t width = width_of(label) + 2;
    const bool is_in_sights = column - SIGN_COLUMNS <= sheet->columns / 2 + SIGHT_COLUMNS &&
                              column + width >= sheet->columns / 2 - SIGHT_COLUMNS &&
                              abs(row - sheet->rows / 2) <= SIGHT_ROWS;
    // Far off, it would lie on the crosshair, so it stands above, or below if that is taken.
    if (is_in_sights) {
        const int32_t above = sheet->rows / 2 - SIGHT_ROWS - 1;
        row = above >= top ? above : sheet->rows / 2 + SIGHT_ROWS + 1;
    }
    pen at = {sheet->text, column - 1, row, 1};
    write_plate(&at, OBJECTIVE_SIGN, soot, brass);
    if (at.column + width > sheet->columns) {
        at.column -= SIGN_COLUMNS + width;
    }
    write_plate(&at, label, brass, smoke);
}

void draw_waypoint(const frame *now, int32_t top, int32_t bottom) {
    const canvas *sheet = &now->sheet;
    // A prompt takes its place.
    if (run_objective(now->played) == NULL || run_usable(now->played) != ASC_NONE ||
        !chart_knows(now->maps, now->played->state.target)) {
        return;
    }
    const asc_vec3 target = now->played->state.target;
    const asc_vec3 feet = player_feet(now->played);
    const float distance = asc_vec3_distance(feet, target);
    const int32_t climb =
        asc_plan_storey_at(now->maps->plan, target.z) - asc_plan_storey_at(now->maps->plan, feet.z);
    // In a fight it would only be in the way of what it points at.
    if (climb == 0 && distance < (now->played->state.hunters > 0 ? FIGHT_METRES : ARRIVED_METRES)) {
        return;
    }
    char label[LINE_BYTES];
    (void)snprintf(label, sizeof label, "%ld m%s", lroundf(distance), storey_word(climb));
    asc_vec3 point = target;
    point.z += WAYPOINT_HEIGHT_METRES;
    asc_vec3 place;
    if (asc_view_project(now->camera, sheet->columns, sheet->rows, point, &place) && place.x >= 1 &&
        place.x < (float)sheet->columns - 1) {
        draw_in_world(now, label, (int32_t)place.x,
                      (int32_t)fmaxf(fminf(place.y, (float)bottom), (float)top), top);
        return;
    }
    const float bearing = asc_yaw_of(asc_vec3_subtract(point, feet));
    draw_on_edge(now, label, asc_turn_between(now->camera->yaw, bearing) > 0, sheet->rows / 2);
}
