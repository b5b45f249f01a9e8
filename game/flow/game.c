// Makes the game's parts, and gives the app its callbacks. flow.c decides what a tick does.
#include "flow/game.h"

#include "base/failure.h"
#include "flow/course.h"
#include "flow/flow.h"
#include "flow/preferences.h"
#include "look/quality.h"
#include "look/text_grid.h"
#include "rules/night/tale.h"
#include "settings/controls.h"
#include "view/tube.h"

#include <stdlib.h>

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    return flow_tick(asc_app_user(app), command, error) ? ASC_OK : error->status;
}

static bool draw_scene(game *played, asc_view *camera, asc_error *error) {
    if (played->is_backdrop) {
        const float blend = glide_look(screens_glide(played->screens), played->run->map,
                                       asc_app_blend(played->app), camera);
        hud_hide(played->hud);
        return view_draw_from(played->view, played->run, &played->settings, blend, camera, error);
    }
    if (!view_draw(played->view, played->run, &played->settings, camera, error)) {
        return false;
    }
    asc_app_lap(played->app, "3D view");
    if (screens_page(played->screens) != PAGE_NONE || is_too_small(played->app)) {
        hud_hide(played->hud);
        return true;
    }
    return hud_draw(played->hud, played->run, &played->settings, camera, played->shows_plan, error);
}

static asc_status draw(asc_app *app, asc_view *camera, asc_error *error) {
    game *played = asc_app_user(app);
    controls_show_buttons(asc_app_touch(app), played->run, played->shows_plan,
                          screens_can_go_back(played->screens));
    const bool is_drawn =
        draw_scene(played, camera, error) && screens_draw(played->screens, camera->time, error) &&
        tube_show(app, &played->settings, view_unease(played->view, played->run), error);
    asc_app_lap(app, "HUD, menus");
    probe_describe(asc_app_debug(app), played->run, asc_app_blend(app));
    return is_drawn ? ASC_OK : error->status;
}

static void feed_sound(game *played) {
    const asc_controller *player = asc_simulation_read_player(played->run->simulation);
    const sound_scene scene = screens_page(played->screens) == PAGE_NONE ? SCENE_PLAY : SCENE_PAUSE;
    sound_frame(played->sound, &played->settings, played->is_backdrop ? SCENE_TITLE : scene,
                asc_controller_eye(player, asc_app_blend(played->app), 0),
                asc_app_steering(played->app)->yaw);
}

static asc_status end_frame(asc_app *app, asc_error *error) {
    game *played = asc_app_user(app);
    const uint32_t state = asc_display_state(asc_app_display(app));
    if (!played->is_scripted &&
        ((state & (ASC_DISPLAY_IS_UNFOCUSED | ASC_DISPLAY_IS_HIDDEN)) != 0 || is_too_small(app))) {
        preferences_save(played);
        if (!flow_pause(played, error)) {
            return error->status;
        }
    }
    const char *notice =
        screens_has_notice(played->screens) ? NULL : files_take_notice(played->files);
    if (notice != NULL) {
        screens_notify(played->screens, notice);
    }
    feed_sound(played);
    asc_app_lap(app, "sound");
    return ASC_OK;
}

static bool open_display(game *played, const options *chosen, asc_error *error) {
    asc_display_options display;
    asc_display_options_init(&display, sizeof display);
    display.kind = chosen->display;
    display.title = "ASCII Mall";
    played->app = asc_app_create(tick, draw, played, &display, error);
    asc_app_on_frame(played->app, end_frame);
    return played->app != NULL && controls_add(asc_app_input(played->app), error) &&
           probe_start(&played->tuned, asc_app_debug(played->app), error);
}

// The command line's quality and grid hold until the player picks another quality.
static bool load_settings(game *played, const options *chosen, asc_error *error) {
    int32_t *values = played->settings.values;
    played->settings = usual_settings();
    played->files = played->is_scripted ? NULL : files_open();
    files_load_settings(played->files, &played->settings, asc_app_input(played->app));
    controls_tune(played->app, played->run->simulation, &played->settings);
    played->saved_quality = values[SETTING_QUALITY];
    if (chosen->has_quality) {
        values[SETTING_QUALITY] = chosen->quality;
    }
    if (chosen->has_difficulty || played->is_scripted) {
        values[SETTING_DIFFICULTY] = (int32_t)chosen->setup.difficulty;
    }
    played->shown_quality = values[SETTING_QUALITY];
    played->has_exact_grid = chosen->rows != 0;
    const int32_t rows = chosen->rows != 0 ? chosen->rows : qualities[played->shown_quality].rows;
    return asc_app_set_grid(played->app, ASC_VIEW_LAYER, chosen->columns, rows, error) == ASC_OK;
}

// Their layers lie in this order.
static bool make_parts(game *played, const options *chosen, asc_error *error) {
    played->news = (bulletin){.played = played->run, .chosen = &played->settings};
    const bool keeps_time =
        chosen->playback == PLAYBACK_NONE || chosen->playback == PLAYBACK_REPLAY;
    played->sound =
        keeps_time && chosen->display != ASC_DISPLAY_NONE ? sound_create(played->run) : NULL;
    sound_trim(played->sound, played->tuned.trims);
    played->view = view_create(played->app, error);
    played->hud = played->view != NULL ? hud_create(played->app, error) : NULL;
    played->screens = played->hud != NULL
                          ? screens_create(played->app, &played->news, played->sound, error)
                          : NULL;
    return played->screens != NULL;
}

static bool load_level(game *played, const options *chosen, asc_error *error) {
    if (chosen->level != NULL) {
        played->level = asc_level_load(chosen->level, NULL, error);
        if (played->level == NULL) {
            return false;
        }
    }
    played->run = run_create(played->level, error);
    return played->run != NULL;
}

static bool start(game *played, const options *chosen, asc_error *error) {
    if (!chosen->skips_title) {
        return course_show_title(played, error);
    }
    setup first = chosen->setup;
    first.difficulty = (difficulty)played->settings.values[SETTING_DIFFICULTY];
    return game_begin(played, &first, error);
}

game *game_create(const options *chosen, asc_error *error) {
    game *played = allocate(sizeof *played, error);
    if (played == NULL) {
        return NULL;
    }
    played->is_scripted = chosen->playback != PLAYBACK_NONE;
    played->seed = chosen->setup.seed;
    if (!load_level(played, chosen, error) || !open_display(played, chosen, error) ||
        !load_settings(played, chosen, error) || !make_parts(played, chosen, error) ||
        !start(played, chosen, error)) {
        game_destroy(played);
        return NULL;
    }
    return played;
}

void game_destroy(game *played) {
    if (played == NULL) {
        return;
    }
    preferences_leave(played);
    course_leave(played);
    files_close(played->files);
    screens_destroy(played->screens);
    sound_destroy(played->sound);
    hud_destroy(played->hud);
    view_destroy(played->view);
    asc_app_destroy(played->app);
    run_destroy(played->run);
    asc_map_destroy(played->level);
    free(played);
}

bool game_begin(game *played, const setup *chosen, asc_error *error) {
    return course_begin(played, chosen, NULL, error);
}

bool game_go_to_stage(game *played, const char *name, asc_error *error) {
    const setup same = played->run->setup;
    progress reached;
    return tale_progress_at(played->run, name, &reached, error) &&
           course_begin(played, &same, &reached, error);
}

bool game_descend(game *played, int32_t depth, asc_error *error) {
    return course_descend(played, depth, error);
}

void game_set_witness(game *played, game_witness witness, void *user) {
    played->witness = witness;
    played->witness_user = user;
}

void game_set_host(game *played, asc_script_host *host) {
    played->host = host;
}

asc_app *game_app(game *played) {
    return played->app;
}

run *game_run(game *played) {
    return played->run;
}

const settings *game_settings(const game *played) {
    return &played->settings;
}
