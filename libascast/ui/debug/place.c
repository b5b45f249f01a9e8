// Where the player is, in the figures that a script's `goto` takes, beside a slice of the map.
#include "ui/debug/debug.h"

#include <ascast/place.h>
#include <ascast/text.h>
#include <ascast/vector.h>

#include <stdio.h>

enum { FIGURES_COLUMNS = 12 };

#define METRES_A_COLUMN 1.5F

// A label further above or below the feet than this is on another storey.
#define STOREY_METRES 4.0F

static void draw_marks(const asc_debug *debug, const asc_plan_view *slice, asc_vec3 feet, float yaw,
                       asc_cells *cells) {
    asc_plan_marker marker;
    asc_plan_marker_init(&marker, sizeof marker);
    for (int32_t index = 0; index < debug->label_count; index++) {
        const debug_label *label = &debug->labels[index];
        marker.position = (asc_vec2){label->point.x, label->point.y};
        marker.cell = (asc_cell){'*', label->colour, {0}};
        if (label->point.z > feet.z && label->point.z < feet.z + STOREY_METRES) {
            asc_plan_draw_marker(slice, &marker, cells);
        }
    }
    marker.position = (asc_vec2){feet.x, feet.y};
    marker.yaw = yaw;
    marker.cell = (asc_cell){0, asc_rgb(0), asc_debug_palette.accent};
    asc_plan_draw_marker(slice, &marker, cells);
}

static asc_status draw_slice(asc_debug *debug, asc_vec3 feet, float yaw, asc_cells *cells,
                             asc_rect area, asc_error *error) {
    if (debug->plan == NULL) {
        asc_plan_options options;
        asc_plan_options_init(&options, sizeof options);
        options.allocator = &debug->allocator;
        asc_error failure = {0};
        debug->plan = asc_plan_create(debug->map, &options, &failure);
        if (debug->plan == NULL) {
            return asc_error_set(error, failure.status, failure.message);
        }
    }
    asc_plan_view slice;
    asc_plan_view_init(&slice, sizeof slice);
    slice.area = area;
    slice.storey = asc_plan_storey_at(debug->plan, feet.z);
    slice.scale = METRES_A_COLUMN;
    slice.flags = ASC_PLAN_FURNITURE;
    // It fails only for a player who is nowhere, whose figures say as much.
    if (asc_plan_view_follow(&slice, (asc_vec2){feet.x, feet.y}, NULL) != ASC_OK) {
        return ASC_OK;
    }
    const asc_status status = asc_plan_draw(debug->plan, &slice, NULL, cells, error);
    draw_marks(debug, &slice, feet, yaw, cells);
    return status;
}

asc_status asc_debug_draw_place(asc_debug *debug, const asc_view *view, asc_cells *cells,
                                asc_rect area, asc_error *error) {
    const asc_controller *player = debug->player;
    const asc_vec3 eye = player != NULL ? player->eye : view->eye;
    const asc_vec3 point = player != NULL ? player->body.position : eye;
    const float yaw = player != NULL ? player->yaw : view->yaw;
    const float pitch = player != NULL ? player->pitch : view->pitch;
    const asc_zone *zone = asc_map_zone(debug->map, asc_map_zone_at(debug->map, eye));
    asc_debug_heading(cells, area.y, player != NULL ? "FEET" : "EYE",
                      zone != NULL ? zone->name : "");
    const struct {
        const char *name;
        float number;
        int decimals;
    } figures[] = {{"x", point.x, 2},
                   {"y", point.y, 2},
                   {"z", point.z, 2},
                   {"yaw", asc_degrees(yaw), 1},
                   {"pitch", asc_degrees(pitch), 0}};
    for (int32_t line = 0;
         line < area.height - 1 && line < (int32_t)(sizeof figures / sizeof *figures); line++) {
        const asc_rect row = {1, area.y + 1 + line, FIGURES_COLUMNS - 2, 1};
        char number[DEBUG_LINE_BYTES];
        (void)snprintf(number, sizeof number, "%.*f", figures[line].decimals,
                       (double)figures[line].number);
        asc_debug_write(cells, row, figures[line].name, asc_debug_palette.faint, ASC_ALIGN_START);
        asc_debug_write(cells, row, number, asc_debug_palette.text, ASC_ALIGN_END);
    }
    const asc_rect slice = {FIGURES_COLUMNS, area.y + 1, area.width - FIGURES_COLUMNS - 1,
                            area.height - 1};
    return debug->map != NULL ? draw_slice(debug, point, yaw, cells, slice, error) : ASC_OK;
}
