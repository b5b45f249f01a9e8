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

#define CORNER_SIGN "◇"

// Over the heads of whatever stands there.
#define WAYPOINT_HEIGHT_METRES 2.6F
#define CORNER_HEIGHT_METRES 1.2F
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

static void draw_in_world(const frame *now, const char *sign, const char *label, int32_t column,
                          int32_t row, int32_t top) {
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
    write_plate(&at, sign, soot, brass);
    if (at.column + width > sheet->columns) {
        at.column -= SIGN_COLUMNS + width;
    }
    write_plate(&at, label, brass, smoke);
}

// In storeys, from the player to the objective.
static int32_t climb_of(const frame *now) {
    return asc_plan_storey_at(now->maps->plan, now->played->state.target.z) -
           asc_plan_storey_at(now->maps->plan, player_feet(now->played).z);
}

// A prompt takes its place, and in a fight it would only be in the way of what it points at.
bool has_waypoint(const frame *now) {
    const run *played = now->played;
    const float least_metres = played->state.hunters > 0 ? FIGHT_METRES : ARRIVED_METRES;
    return run_objective(played) != NULL && run_usable(played) == ASC_NONE &&
           chart_knows(now->maps, played->state.target) &&
           (climb_of(now) != 0 ||
            asc_vec3_distance(player_feet(played), played->state.target) >= least_metres);
}

void draw_waypoint(const frame *now, int32_t top, int32_t bottom) {
    const canvas *sheet = &now->sheet;
    if (!has_waypoint(now)) {
        return;
    }
    const signpost way = wayfinder_signpost(now->way, now->played);
    const asc_vec3 feet = player_feet(now->played);
    char label[LINE_BYTES];
    (void)snprintf(label, sizeof label, "%ld m%s", lroundf(way.metres), storey_word(climb_of(now)));
    asc_vec3 point = way.place;
    point.z += way.is_goal ? WAYPOINT_HEIGHT_METRES : CORNER_HEIGHT_METRES;
    asc_vec3 place;
    if (asc_view_project(now->camera, sheet->columns, sheet->rows, point, &place) && place.x >= 1 &&
        place.x < (float)sheet->columns - 1) {
        draw_in_world(now, way.is_goal ? OBJECTIVE_SIGN : CORNER_SIGN, label, (int32_t)place.x,
                      (int32_t)fmaxf(fminf(place.y, (float)bottom), (float)top), top);
        return;
    }
    const float yaw = asc_yaw_of(asc_vec3_subtract(point, feet));
    draw_on_edge(now, label, asc_turn_between(now->camera->yaw, yaw) > 0, sheet->rows / 2);
}
