// The top right corner: the mini-map, north up, over the zone's name, the score and any seed.
#include "hud/parts.h"

#include <ascast/hash.h>

#include <math.h>
#include <stdio.h>

enum {
    MAP_COLUMNS = 23,
    MAP_ROWS = 7,
    TALL_MAP_ROWS = 8,
    LOW_MAP_ROWS = 5,
    SMALL_MAP_COLUMNS = 19,
    LEAST_ROOMY_COLUMNS = 70,
    DOOR_STAGES = 8, // a moving door is drawn anew this often
};

// On a fine layer. A coarse one shows less, to keep doorways open.
#define MAP_METRES_A_COLUMN 2.6F
#define COARSE_MAP_METRES_A_COLUMN 2.0F
#define MAZE_ZOOM 0.65F // so that its passages stay open
#define SMALL_LEVEL_SPANS 1.5F

static bool is_hunting(const mind *thoughts) {
    return thoughts->mood >= MOOD_ARRIVING && thoughts->mood <= MOOD_STUNNED;
}

// Those on another storey are hollow.
static void mark_hunters(const frame *now, const asc_plan_view *view) {
    const run *played = now->played;
    asc_plan_marker marker;
    asc_plan_marker_init(&marker, sizeof marker);
    marker.is_held = true;
    for (asc_id id = run_next(played, FAMILY_MACHINE, ASC_NONE); id != ASC_NONE;
         id = run_next(played, FAMILY_MACHINE, id)) {
        if (is_hunting(run_mind(played, id))) {
            const asc_vec3 at = asc_simulation_read_actor(played->simulation, id)->body.position;
            marker.position = (asc_vec2){at.x, at.y};
            marker.cell = asc_plan_storey_at(now->maps->plan, at.z) == view->storey
                              ? (asc_cell){U'•', chalk, alarm}
                              : (asc_cell){'o', alarm, soot};
            asc_plan_draw_marker(view, &marker, now->sheet.fine);
        }
    }
}

static void draw_frame(asc_cells *cells, asc_rect area, asc_colour paper) {
    const asc_rect sides[] = {{area.x, area.y, area.width, 1},
                              {area.x, area.y + area.height - 1, area.width, 1},
                              {area.x, area.y, 2, area.height},
                              {area.x + area.width - 2, area.y, 2, area.height}};
    for (size_t side = 0; side < sizeof sides / sizeof *sides; side++) {
        lay_glass(cells, sides[side], paper);
    }
    const asc_rect line = {area.x + 1, area.y, area.width - 2, area.height};
    asc_cells_box(cells, &line, ASC_BORDER_SINGLE, slate, clear);
}

// The view moves by whole cells, so most frames show the same plan as the one before.
static void draw_ground(const frame *now, const asc_plan_view *view) {
    const asc_map *map = now->played->map;
    asc_cells *cells = now->sheet.fine;
    uint64_t key = asc_hash(now->maps->plan_key, view, sizeof *view);
    const asc_plan_extent *seen = asc_plan_seen_extent(now->maps->plan, view->storey);
    key = seen != NULL ? asc_hash(key, seen, sizeof *seen) : key;
    for (asc_id door = 0; door < asc_map_door_count(map); door++) {
        const uint8_t stage = (uint8_t)(asc_map_door(map, door)->openness * DOOR_STAGES);
        key = asc_hash(key, &stage, sizeof stage);
    }
    keepsake *kept = &now->kept[KEPT_MAP];
    if (keepsake_recall(kept, key, cells, view->area) ||
        asc_plan_draw(now->maps->plan, view, &now->maps->style, cells, NULL) != ASC_OK) {
        return;
    }
    if (now->sheet.detail > 1) {
        draw_frame(cells, view->area, now->maps->style.paper);
    }
    keepsake_keep(kept, key, cells, view->area);
}

static void draw_mini_map(const frame *now, asc_rect area) {
    const canvas *sheet = &now->sheet;
    const asc_vec3 feet = player_feet(now->played);
    asc_plan_view view;
    asc_plan_view_init(&view, sizeof view);
    view.storey = asc_plan_storey_at(now->maps->plan, feet.z);
    view.area = area;
    view.flags = now->maps->flags | (sheet->detail > 1 ? ASC_PLAN_FURNITURE : 0U);
    // A small level is shown larger.
    const asc_vec2 extent = asc_map_extent(now->played->map);
    view.scale = fminf(sheet->detail > 1 ? MAP_METRES_A_COLUMN : COARSE_MAP_METRES_A_COLUMN,
                       fmaxf(extent.x, extent.y) * SMALL_LEVEL_SPANS / (float)area.width);
    view.scale *= now->maps->flags != 0 ? MAZE_ZOOM : 1;
    asc_plan_view fine = chart_fine_view(sheet, &view);
    // The player is in the middle of a cell, which on an even side is not the middle of the map.
    const float aside = area.height % 2 == 0 ? view.scale / view.cell_aspect / 2 : 0;
    // It fails only for a player who is nowhere, and then there is nothing to show.
    if (asc_plan_view_follow(&fine, (asc_vec2){feet.x, feet.y + aside}, NULL) != ASC_OK) {
        return;
    }
    draw_ground(now, &fine);
    mark_hunters(now, &fine);
    view.centre = fine.centre;
    chart_mark(now->maps, now->played, sheet, &view, now->camera->yaw, true);
}

// Returns the row below it.
static int32_t draw_points(const frame *now, int32_t row, const points *sum, const char *label,
                           asc_colour paper) {
    if (sum->ticks == 0) {
        return row;
    }
    char line[LINE_BYTES];
    (void)snprintf(line, sizeof line, "%s%+d", label, sum->amount);
    const asc_rect inside = now->sheet.inside;
    pen at = {now->sheet.text, inside.x + inside.width - width_of(line) - 2, row,
              opacity_with(sum->ticks)};
    write_plate(&at, line, soot, paper);
    return row + 1;
}

static bool shows_score(const run *played) {
    return !played->setup.is_peaceful && modes[played->setup.mode].is_armed;
}

// A long name has the line to itself. The score then goes on the foot of the map, so that nothing
// else moves, or below if there is no map. Returns the last row that it takes.
static int32_t draw_caption(const frame *now, asc_rect map) {
    const asc_rect line = {map.x, map.y + map.height, map.width, 1};
    char score[LINE_BYTES] = "";
    if (shows_score(now->played)) {
        (void)snprintf(score, sizeof score, " %d", now->played->now.tally.score);
    }
    const char *zone = run_zone(now->played);
    if (zone[0] == '\0' && score[0] == '\0') {
        return line.y;
    }
    const int32_t room = line.width - 2;
    lay_glass(now->sheet.text, line, smoke);
    write_within(now->sheet.text, (asc_rect){line.x + 1, line.y, room, 1}, zone, chalk);
    asc_rect plate = {line.x + 1 + room - width_of(score), line.y, width_of(score) + 1, 1};
    if (score[0] != '\0' && width_of(zone) + width_of(score) > room) {
        plate.y += map.height > 0 ? -1 : 1;
        lay_glass(now->sheet.text, plate, smoke);
    }
    asc_cells_print(now->sheet.text, plate.x, plate.y, score, brass, clear);
    return most(line.y, plate.y);
}

static void draw_seed(const frame *now, asc_rect line) {
    char seed[LINE_BYTES];
    (void)snprintf(seed, sizeof seed, "SEED %lu", (unsigned long)now->played->setup.seed);
    pen at = {now->sheet.text, line.x + line.width - width_of(seed) - 2, line.y, 1};
    write_plate(&at, seed, pewter, smoke);
}

asc_rect draw_corner(const frame *now, bool has_mini_map) {
    const canvas *sheet = &now->sheet;
    const int32_t width = sheet->columns >= LEAST_ROOMY_COLUMNS && !sheet->is_compact
                              ? MAP_COLUMNS
                              : SMALL_MAP_COLUMNS;
    const int32_t roomy_height = sheet->detail > 1 ? TALL_MAP_ROWS : MAP_ROWS;
    const int32_t height = sheet->is_compact ? LOW_MAP_ROWS : roomy_height;
    const asc_rect map = {sheet->inside.x + sheet->inside.width - width, sheet->inside.y, width,
                          has_mini_map ? height : 0};
    if (has_mini_map) {
        draw_mini_map(now, map);
    }
    int32_t row = draw_caption(now, map);
    if (modes[now->played->setup.mode].is_endless) {
        draw_seed(now, (asc_rect){map.x, ++row, width, 1});
    }
    if (shows_score(now->played)) {
        draw_points(now, draw_points(now, row + 1, &now->latest->earned, "", brass),
                    &now->latest->fined, "FINE ", alarm);
    }
    return (asc_rect){map.x, map.y, width, row + 1 - map.y};
}
