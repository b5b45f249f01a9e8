#include "night_room.h"

#include "formats/scratch.h"
#include "rules/night/stages.h"

#include <check.h>

enum { MOST_TEXT_BYTES = 32768 };

static const char hall[] = "ascast 1\n"
                           "atmosphere ambient=#101828 fog=#020308 grain=0.5\n"
                           "area size=40,12 height=5\n"
                           "mark spawn at=10,6\n"
                           "thing sanctuary at=3,6 size=4,4,3\n"
                           "thing exit at=39,1 size=1,1,1 sets=out\n"
                           "thing objective at=39,1 text=\"Find the way out\" until=out\n";

night *dark;

void night_open(int32_t columns, int32_t rows) {
    put_file("hall.level", hall);
    launch(&(options){.level = "hall.level",
                      .playback = PLAYBACK_SCRIPT,
                      .skips_title = true,
                      .setup = {1, DIFFICULTY_NORMAL, false, MODE_AFTER_HOURS}});
    ck_assert_int_eq(asc_app_set_grid(played->app, ASC_VIEW_LAYER, columns, rows, NULL), ASC_OK);
    played->run->figures = (night_figures){.battery_seconds = played->run->figures.battery_seconds};
    played->run->now.stage = stage_named("key");
    dark = &played->run->night;
}

void night_go(float x, float y, float yaw_degrees) {
    ck_assert_int_eq(asc_controller_teleport(asc_simulation_player(played->run->simulation),
                                             played->run->map, (asc_vec3){x, y, 0},
                                             asc_radians(yaw_degrees), NULL),
                     ASC_OK);
    asc_steering_face(asc_app_steering(played->app), asc_radians(yaw_degrees), 0);
}

void night_hold(uint32_t buttons, int32_t ticks) {
    asc_error error = {0};
    const asc_command command = {.yaw = asc_app_steering(played->app)->yaw, .buttons = buttons};
    for (; ticks > 0 && error.status == ASC_OK; ticks--) {
        flow_tick(played, &command, &error);
    }
    asc_app_redraw(played->app);
    ck_assert_msg(error.status == ASC_OK && asc_app_step(played->app, 0, &error) == ASC_OK, "%s",
                  error.message);
}

void night_haunt(float x, float y) {
    dark->presence = (presence){.phase = PRESENCE_SURGING,
                                .awareness = 1,
                                .threat = 1,
                                .body = asc_body_default(),
                                .last_position = {x, y, 0}};
    dark->presence.body.position = dark->presence.last_position;
}

const asc_cells *night_layer(asc_id layer) {
    return asc_app_cells(played->app, layer);
}

const char *night_text(asc_id layer) {
    static char text[MOST_TEXT_BYTES];
    const asc_cells *cells = night_layer(layer);
    const int32_t columns = asc_cells_columns(cells), rows = asc_cells_rows(cells);
    ck_assert_int_lt((intmax_t)(columns + 1) * rows, MOST_TEXT_BYTES);
    char *end = text;
    for (int32_t index = 0; index < columns * rows; index++) {
        const uint32_t glyph = asc_cells_read_data(cells)[index].glyph;
        *end++ = (char)(glyph == 0 ? ' ' : (glyph < 127 ? glyph : '?'));
        if (index % columns == columns - 1) {
            *end++ = '\n';
        }
    }
    *end = '\0';
    return text;
}
