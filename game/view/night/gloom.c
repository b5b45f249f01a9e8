// Keeps the feelings in step with the run, and has each part of the picture follow them.
#include "view/night/gloom.h"

#include "base/failure.h"
#include "look/text_grid.h"
#include "view/night/beam.h"
#include "view/night/clingers.h"
#include "view/night/dust.h"
#include "view/night/figure.h"
#include "view/night/gaze.h"
#include "view/night/grip.h"
#include "view/night/writing.h"

#include <stdlib.h>

enum { LEGIBLE_ROW_PIXELS = 11 };

struct gloom {
    asc_app *app;
    asc_id hand_layer;
    asc_hand *hand;
    asc_corrupter *corrupter;
    feelings felt;
    dust motes;
    asc_light torch; // of the frame that is being drawn
    float written;   // how far the map's writing has spread
};

gloom *gloom_create(asc_app *app, asc_id hand_layer, const run *played, asc_error *error) {
    gloom *shown = allocate(sizeof *shown, error);
    if (shown == NULL) {
        return NULL;
    }
    *shown = (gloom){app, hand_layer, .hand = grip_create(played->map, error)};
    dust_scatter(&shown->motes);
    shown->corrupter = shown->hand != NULL ? asc_corrupter_create(NULL, error) : NULL;
    if (shown->corrupter == NULL) {
        gloom_destroy(shown);
        return NULL;
    }
    return shown;
}

void gloom_destroy(gloom *shown) {
    if (shown != NULL) {
        asc_corrupter_destroy(shown->corrupter);
        asc_hand_destroy(shown->hand);
        free(shown);
    }
}

static bool is_night(const run *played) {
    return played->setup.mode == MODE_AFTER_HOURS;
}

void gloom_tick(gloom *shown, const run *played) {
    if (is_night(played)) {
        feelings_tick(&shown->felt, played);
        grip_tick(shown->hand, played);
    }
}

static moment moment_of(const gloom *shown, const run *played, const settings *chosen) {
    const float blend = asc_app_blend(shown->app);
    const float dead_ticks =
        played->state.outcome == OUTCOME_DEAD ? (float)played->state.outcome_ticks + blend : 0;
    return (moment){played,
                    &shown->felt,
                    asc_app_renderer(shown->app),
                    asc_app_cells(shown->app, ASC_VIEW_LAYER),
                    ((double)played->state.tick + (double)blend) / ASC_TICKS_PER_SECOND,
                    blend,
                    setting_share(chosen, SETTING_FLASH),
                    setting_share(chosen, SETTING_HEAD_BOB),
                    held_share(dead_ticks / DOOM_TICKS)};
}

// A level that was named on the command line serves every mode, so the others wipe it.
bool gloom_write(gloom *shown, const run *played, asc_error *error) {
    const float before = shown->written;
    shown->written = is_night(played) ? shown->felt.writing * (1 - shown->felt.calm) : 0;
    const asc_cells *grid = asc_app_cells(shown->app, ASC_VIEW_LAYER);
    const int32_t legible_rows =
        is_terminal(shown->app)
            ? asc_cells_rows(grid)
            : asc_display_area(asc_app_display(shown->app)).height / LEGIBLE_ROW_PIXELS;
    return (before == 0 && shown->written == 0) ||
           writing_show(played->map, shown->written, asc_cells_columns(grid), legible_rows, error);
}

bool gloom_submit(gloom *shown, const run *played, const settings *chosen, asc_view *camera,
                  asc_error *error) {
    if (!is_night(played)) {
        return true;
    }
    const moment now = moment_of(shown, played, chosen);
    gaze_look(&now, camera);
    return beam_submit(&now, camera, &shown->torch, error) &&
           clingers_submit(&now, camera, error) && figure_submit(&now, camera, error) &&
           grip_draw(shown->hand, &now, asc_app_cells(shown->app, shown->hand_layer), error);
}

bool gloom_finish(gloom *shown, const run *played, const settings *chosen, const asc_view *camera,
                  asc_error *error) {
    if (!is_night(played)) {
        return true;
    }
    const moment now = moment_of(shown, played, chosen);
    if (is_terminal(shown->app)) {
        gaze_blank_the_dark(&now);
    }
    dust_draw(&shown->motes, &now, camera, &shown->torch);
    asc_cells *front = asc_app_cells(shown->app, shown->hand_layer);
    figure_loom(&now, camera, front);
    clingers_close_in(&now, front);
    return gaze_corrupt(&now, camera, front, shown->corrupter, error);
}

float gloom_unease(const gloom *shown, const run *played) {
    return is_night(played) ? gaze_unease(&shown->felt, played) : 0;
}
