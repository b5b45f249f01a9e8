// Cat: a side-on platformer on the 2D stage. This file joins the keys, the parts and the screen.
#include "scenery.h"
#include "screens.h"
#include "sounds.h"
#include "street.h"
#include "things.h"

#include <ascast/platform.h>

// Left, right and jump are actions that every app has. These follow them.
enum { STAB_ACTION, SHADES_ACTION, PAUSE_ACTION, AGAIN_ACTION, ACTION_COUNT };
static const asc_action actions[ACTION_COUNT] = {{"stab", 0, {'X'}},
                                                 {"sunglasses", 0, {'S'}},
                                                 {"pause", 0, {'P'}},
                                                 {"again", 0, {ASC_KEY_ENTER}}};

static const asc_map *level;
static asc_track *tune;
static asc_id first_action;
static bool is_paused;
static world town;
static hero cat;
static screens show;

static asc_status pass_on_failure(asc_error *error) {
    *error = town.error;
    return error->status;
}

static asc_status begin(asc_app *app, asc_error *error) {
    asc_stage_destroy(town.stage);
    town = (world){.stage = asc_stage_create(NULL, error), .mixer = asc_app_mixer(app)};
    if (town.stage == NULL || load_clips(&town.clips, level, town.stage, error) != ASC_OK) {
        return error->status;
    }
    town.front_layer = asc_stage_add_layer(town.stage, 1, &town.error);
    add_scenery(&town);
    add_street(&town);
    if (add_cat(&cat, &town)) {
        open_screens(&show, &cat);
        pose(&cat.look, &town, cat.body, BLINK);
    }
    return pass_on_failure(error);
}

static bool pressed(asc_app *app, asc_id action) {
    return asc_input_was_pressed(asc_app_input(app), first_action + action);
}

static wishes read_wishes(asc_app *app) {
    const asc_input *input = asc_app_input(app);
    return (wishes){.run = asc_input_strength(input, ASC_ACTION_RIGHT) -
                           asc_input_strength(input, ASC_ACTION_LEFT),
                    .jumps = asc_input_was_pressed(input, ASC_ACTION_JUMP),
                    .holds_jump = asc_input_is_held(input, ASC_ACTION_JUMP),
                    .stabs = pressed(app, STAB_ACTION),
                    .swaps_shades = pressed(app, SHADES_ACTION)};
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)command;
    const asc_cells *cells = asc_app_cells(app, ASC_VIEW_LAYER);
    if (pressed(app, PAUSE_ACTION)) {
        is_paused = !is_paused;
        asc_app_set_mode(app, is_paused ? ASC_APP_STILL_MENU : ASC_APP_PLAY);
    }
    if (show.now == ENDED && pressed(app, AGAIN_ACTION)) {
        return begin(app, error);
    }
    if (!is_paused) {
        steer_cat(&cat, show.now != FEASTING ? read_wishes(app) : (wishes){0});
        move_things(&town);
        asc_stage_step(town.stage, ASC_TICK_SECONDS, &town.error);
        settle_cat(&cat);
        direct(&show, cells);
        fit_scenery(&town, asc_cells_rows(cells));
    }
    asc_vec2 point;
    const bool is_pointed_at =
        asc_stage_locate(town.stage, ASC_STAGE_MAIN_CAMERA, ASC_STAGE_MAIN_LAYER, cells,
                         asc_input_pointer(asc_app_input(app)), &point);
    watch(&cat.look, &town, cat.body, is_pointed_at ? &point : NULL);
    // Even paused, the cat watches the pointer. Only when its eyes move is anything drawn.
    if (is_paused && asc_stage_has_changed(town.stage, cells)) {
        asc_app_redraw(app);
    }
    return pass_on_failure(error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    (void)view;
    (void)error;
    asc_cells *cells = asc_app_cells(app, ASC_VIEW_LAYER);
    asc_cells_clear(cells);
    asc_stage_draw(town.stage, cells);
    draw_captions(&show, is_paused, asc_input_uses_touch(asc_app_input(app)), cells);
    return ASC_OK;
}

static asc_status place(void *app, asc_script *script, asc_error *error) {
    (void)app;
    asc_vec2 at = {0};
    if (asc_script_number(script, 0, &at.x, error) || asc_script_number(script, 1, &at.y, error)) {
        return error->status;
    }
    cat.body->position = asc_stage_camera(town.stage, ASC_STAGE_MAIN_CAMERA)->position = at;
    return ASC_OK;
}

static void report(asc_app *app) {
    static const char *const phases[] = {"opening", "playing", "feasting", "ended"};
    asc_app_report_text(app, "phase", phases[show.now]);
    asc_app_report(app, "x", (double)cat.body->position.x);
    asc_app_report(app, "y", (double)cat.body->position.y);
    asc_app_report(app, "grounded", cat.body->ground != ASC_NONE);
    asc_app_report(app, "sunglasses", cat.look.wears_shades);
    asc_app_report(app, "gaze_x", (double)cat.look.gaze.x);
    asc_app_report(app, "gaze_y", (double)cat.look.gaze.y);
    asc_app_report(app, "snacks", town.stabbed[FOOD]);
    asc_app_report(app, "balloons", town.stabbed[BALLOON]);
    asc_app_report(app, "mice", town.stabbed[CLOCKWORK]);
    asc_app_report(app, "tumbles", cat.tumbles);
}

static asc_status start(asc_app *app, asc_error *error) {
    asc_input *input = asc_app_input(app);
    asc_script *script = asc_app_script(app);
    first_action = asc_input_add_actions(input, actions, ACTION_COUNT, error);
    asc_input_bind(input, ASC_ACTION_LEFT, ASC_KEY_LEFT, error);
    asc_input_bind(input, ASC_ACTION_RIGHT, ASC_KEY_RIGHT, error);
    asc_input_bind(input, ASC_ACTION_JUMP, 'Z', error);
    asc_app_keep_mouse_free(app, true);
    asc_app_set_grid(app, ASC_VIEW_LAYER, 0, SCREEN_ROWS, error);
    if (script != NULL) {
        asc_script_add_command(script, "place X Y", place, error);
    }
    tune = start_tune(asc_app_mixer(app), error);
    level = asc_app_load_level(app, "street.level", error);
    return error->status == ASC_OK ? begin(app, error) : error->status;
}

static void stop(asc_app *app) {
    (void)app;
    asc_stage_destroy(town.stage);
    asc_track_destroy(tune);
}

int main(int count, char **arguments) {
    const asc_program game = {
        sizeof game,
        .title = "Cat, with a fork",
        .help = "Left and Right run, Z jumps, X stabs, S is for sunglasses and P pauses.",
        .start = start,
        .tick = tick,
        .draw = draw,
        .report = report,
        .stop = stop};
    return asc_main(&game, count, arguments);
}
