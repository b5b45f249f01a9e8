// Runs the rules, and hands each tick and frame to the picture and the HUD.
#include "game.h"

#include "hud/hud.h"
#include "mall.h"
#include "quality.h"
#include "rules/failure.h"
#include "view/view.h"

#include <stdlib.h>

struct game {
    asc_app *app;
    asc_map *map;
    run *run;
    settings settings;
    view *view;
    hud *hud;
    game_witness witness;
    void *witness_user;
};

// On top of the engine's steering, whose Space fires here and does not jump.
static const struct {
    const char *action;
    asc_key key;
    uint32_t button;
} controls[] = {
    {"jump", 'C', ASC_BUTTON_JUMP},
    {"jump", ASC_MOUSE_RIGHT, ASC_BUTTON_JUMP},
    {"fire", ASC_MOUSE_LEFT, BUTTON_FIRE},
    {"fire", ASC_KEY_SPACE, BUTTON_FIRE},
    {"use", 'E', BUTTON_USE},
    {"weapon-1", '1', BUTTON_WEAPON << WEAPON_SCANNER},
    {"weapon-2", '2', BUTTON_WEAPON << WEAPON_CANNON},
    {"weapon-3", '3', BUTTON_WEAPON << WEAPON_LAUNCHER},
    {"next-weapon", ASC_MOUSE_WHEEL_DOWN, BUTTON_NEXT_WEAPON},
    {"previous-weapon", ASC_MOUSE_WHEEL_UP, BUTTON_PREVIOUS_WEAPON},
    {"restart", ASC_KEY_ENTER, BUTTON_RESTART},
    {"map", ASC_KEY_TAB, 0},
    {"quality", 'R', 0},
};

static bool bind_controls(game *played, asc_error *error) {
    asc_input *input = asc_app_input(played->app);
    asc_input_unbind(input, ASC_ACTION_JUMP, ASC_KEY_SPACE);
    for (size_t row = 0; row < sizeof controls / sizeof *controls; row++) {
        asc_id action = asc_input_find_action(input, controls[row].action);
        if (action == ASC_NONE) {
            action = asc_input_add_action(input, controls[row].action, error);
        }
        if (action == ASC_NONE ||
            asc_input_bind(input, action, controls[row].key, error) != ASC_OK) {
            return false;
        }
        asc_input_set_button(input, action, controls[row].button);
    }
    return true;
}

static bool set_quality(game *played, int32_t index, asc_error *error) {
    played->settings.values[SETTING_QUALITY] = index;
    return asc_app_set_grid(played->app, ASC_VIEW_LAYER, 0, qualities[index].rows, error) == ASC_OK;
}

static void follow_run(game *played) {
    const asc_event *first = asc_simulation_event(played->run->simulation, 0);
    if (first != NULL && first->kind == EVENT_BEGUN) {
        asc_steering_face(asc_app_steering(played->app),
                          asc_simulation_read_player(played->run->simulation)->yaw, 0);
    }
    view_tick(played->view, played->run);
    hud_tick(played->hud, played->run);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    game *played = asc_app_user(app);
    const asc_input *input = asc_app_input(app);
    if (asc_input_pressed(input, asc_input_find_action(input, "quality"))) {
        const int32_t next = (played->settings.values[SETTING_QUALITY] + 1) % QUALITY_COUNT;
        if (!set_quality(played, next, error)) {
            return error->status;
        }
        hud_announce(played->hud, qualities[next].name);
    }
    if (!run_tick(played->run, command, error)) {
        return error->status;
    }
    follow_run(played);
    if (played->witness != NULL) {
        played->witness(played->witness_user, command);
    }
    return ASC_OK;
}

static asc_status draw(asc_app *app, asc_view *camera, asc_error *error) {
    game *played = asc_app_user(app);
    const asc_input *input = asc_app_input(app);
    const bool shows_plan = asc_input_held(input, asc_input_find_action(input, "map"));
    return view_draw(played->view, played->run, &played->settings, camera, error) &&
                   hud_draw(played->hud, played->run, &played->settings, camera, shows_plan, error)
               ? ASC_OK
               : error->status;
}

static bool load_level(game *played, const options *chosen, asc_error *error) {
    played->map =
        chosen->level != NULL ? asc_level_load(chosen->level, NULL, error) : mall_load(error);
    return played->map != NULL && (played->run = run_create(played->map, error)) != NULL;
}

static bool open_display(game *played, const options *chosen, asc_error *error) {
    asc_display_options display;
    asc_display_options_init(&display, sizeof display);
    display.kind = chosen->display == DISPLAY_NONE ? ASC_DISPLAY_NONE : ASC_DISPLAY_WINDOW;
    display.title = "ASCII Mall";
    played->app = asc_app_create(tick, draw, played, &display, error);
    if (played->app == NULL || !set_quality(played, chosen->quality, error)) {
        return false;
    }
    return chosen->rows == 0 || asc_app_set_grid(played->app, ASC_VIEW_LAYER, chosen->columns,
                                                 chosen->rows, error) == ASC_OK;
}

game *game_create(const options *chosen, asc_error *error) {
    game *played = calloc(1, sizeof *played);
    if (played == NULL) {
        fail(error, ASC_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    played->settings = usual_settings();
    if (!load_level(played, chosen, error) || !open_display(played, chosen, error) ||
        !bind_controls(played, error) ||
        (played->view = view_create(played->app, played->run, error)) == NULL ||
        (played->hud = hud_create(played->app, played->run, error)) == NULL ||
        !game_begin(played, &chosen->setup, error)) {
        game_destroy(played);
        return NULL;
    }
    return played;
}

void game_destroy(game *played) {
    if (played != NULL) {
        hud_destroy(played->hud);
        view_destroy(played->view);
        asc_app_destroy(played->app);
        run_destroy(played->run);
        asc_map_destroy(played->map);
        free(played);
    }
}

bool game_begin(game *played, const setup *chosen, asc_error *error) {
    if (!run_begin(played->run, chosen, NULL, error)) {
        return false;
    }
    follow_run(played);
    return true;
}

void game_set_witness(game *played, game_witness witness, void *user) {
    played->witness = witness;
    played->witness_user = user;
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
