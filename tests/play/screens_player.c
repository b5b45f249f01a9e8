// Each tick is a frame, on a grid so small that the 3D view costs little.
#define _POSIX_C_SOURCE 200809L

#include "screens_player.h"

#include "formats/scratch.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

game *played;

void home_enter(void) {
    const char *home = scratch_enter();
    setenv("XDG_CONFIG_HOME", home, 1);
    setenv("XDG_DATA_HOME", home, 1);
    setenv("XDG_STATE_HOME", home, 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
}

void home_leave(void) {
    game_destroy(played);
    played = NULL;
    scratch_leave();
}

void launch(const options *given) {
    options chosen = given != NULL ? *given : (options){0};
    chosen.display = ASC_DISPLAY_NONE;
    chosen.columns = 16;
    chosen.rows = 6;
    asc_error error = {0};
    game_destroy(played);
    played = game_create(&chosen, &error);
    ck_assert_msg(played != NULL, "%s", error.message);
    wait_ticks(1);
}

void wait_ticks(int32_t ticks) {
    asc_error error = {0};
    for (; ticks > 0 && error.status == ASC_OK; ticks--) {
        asc_app_step(game_app(played), 1.0 / ASC_TICKS_PER_SECOND, &error);
    }
    ck_assert_msg(error.status == ASC_OK, "%s", error.message);
}

void press(asc_key key) {
    asc_input_set_key(asc_app_input(game_app(played)), key, true);
    wait_ticks(1);
    asc_input_set_key(asc_app_input(game_app(played)), key, false);
    wait_ticks(1);
}

int32_t cell_with(asc_id layer, const char *text, int32_t start) {
    const asc_cells *cells = asc_app_cells(game_app(played), layer);
    const int32_t length = (int32_t)strlen(text);
    for (; start + length <= asc_cells_columns(cells) * asc_cells_rows(cells); start++) {
        int32_t same = 0;
        while (same < length &&
               asc_cells_read_data(cells)[start + same].glyph == (uint32_t)text[same]) {
            same++;
        }
        if (same == length) {
            return start;
        }
    }
    return ASC_NONE;
}

int32_t hud_count(const char *text) {
    int32_t count = 0;
    for (int32_t cell = -1; (cell = cell_with(HUD_TEXT_LAYER, text, cell + 1)) != ASC_NONE;) {
        count++;
    }
    return count;
}

bool hud_shows(const char *text) {
    return hud_count(text) > 0;
}

// Leaves in `place` where its first letter is, as shares of the screen.
static bool find(const char *text, asc_vec2 *place) {
    asc_id top = 0;
    while (asc_app_cells(game_app(played), top + 1) != NULL) {
        top++;
    }
    const asc_cells *cells = asc_app_cells(game_app(played), top);
    const int32_t columns = asc_cells_columns(cells);
    const int32_t start = cell_with(top, text, 0);
    const int32_t row = start / columns;
    *place = (asc_vec2){((float)(start % columns) + 0.5F) / (float)columns,
                        ((float)row + 0.5F) / (float)asc_cells_rows(cells)};
    return start != ASC_NONE;
}

bool shows(const char *text) {
    return find(text, &(asc_vec2){0, 0});
}

asc_vec2 place_of(const char *text) {
    asc_vec2 place = {0, 0};
    ck_assert_msg(find(text, &place), "the screen does not show '%s'", text);
    return place;
}

void click_on(const char *text) {
    asc_input_set_pointer(asc_app_input(game_app(played)), place_of(text));
    press(ASC_MOUSE_LEFT);
}

void meet(actor_kind kind, float distance) {
    const asc_vec2 look = {asc_app_steering(game_app(played))->yaw, 0};
    asc_error error = {0};
    ck_assert_msg(run_spawn(game_run(played), kind, look, distance, &error), "%s", error.message);
}
