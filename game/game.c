// The rules, which so far are only walking, and the controls.
#include "game.h"

#include "mall.h"
#include "quality.h"

#define FULL_HEAD_BOB 1.0F

enum { FULL_HEALTH = 100 };

// On top of the engine's steering, whose Space fires here and does not jump.
static const struct {
    const char *action;
    asc_key key;
} controls[] = {
    {"jump", 'C'}, {"jump", ASC_MOUSE_RIGHT}, {"fire", ASC_KEY_SPACE}, {"fire", ASC_MOUSE_LEFT},
    {"use", 'E'},  {"quality", 'R'},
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
    }
    played->quality_action = asc_input_find_action(input, "quality");
    return true;
}

static asc_status set_quality(game *played, int32_t index, asc_error *error) {
    played->quality = index;
    return asc_app_set_grid(played->app, ASC_VIEW_LAYER, 0, qualities[index].rows, error);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    game *played = asc_app_user(app);
    hud_tick(&played->hud, app);
    if (asc_input_pressed(asc_app_input(app), played->quality_action)) {
        const asc_status status = set_quality(played, (played->quality + 1) % QUALITY_COUNT, error);
        if (status != ASC_OK) {
            return status;
        }
        hud_announce(&played->hud, qualities[played->quality].name);
    }
    played->state.tick++;
    return asc_controller_step(&played->state.player, played->map, command, error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    const game *played = asc_app_user(app);
    view->eye = asc_controller_eye(&played->state.player, asc_app_blend(app), FULL_HEAD_BOB);
    view->background = qualities[played->quality].background;
    const asc_status status = asc_renderer_draw(asc_app_renderer(app), played->map, view,
                                                asc_app_cells(app, ASC_VIEW_LAYER), error);
    return status == ASC_OK ? hud_draw(&played->hud, app, game_zone(played), error) : status;
}

static bool open_all_doors(asc_map *map, asc_error *error) {
    for (asc_id door = 0; door < asc_map_door_count(map); door++) {
        if (asc_map_set_door(map, door, 1, error) != ASC_OK) {
            return false;
        }
    }
    return true;
}

static bool open_display(game *played, const options *chosen, asc_error *error) {
    asc_display_options display;
    asc_display_options_init(&display, sizeof display);
    display.kind = chosen->display == DISPLAY_NONE ? ASC_DISPLAY_NONE : ASC_DISPLAY_WINDOW;
    display.title = "ASCII Mall";
    played->app = asc_app_create(tick, draw, played, &display, error);
    if (played->app == NULL || set_quality(played, chosen->quality, error) != ASC_OK) {
        return false;
    }
    return chosen->rows == 0 || asc_app_set_grid(played->app, ASC_VIEW_LAYER, chosen->columns,
                                                 chosen->rows, error) == ASC_OK;
}

bool game_start(game *played, const options *chosen, asc_error *error) {
    *played = (game){.state.health = FULL_HEALTH};
    asc_controller *player = &played->state.player;
    asc_controller_init(player, sizeof *player);
    played->map =
        chosen->level != NULL ? asc_level_load(chosen->level, NULL, error) : mall_load(error);
    if (played->map == NULL || (chosen->is_peaceful && !open_all_doors(played->map, error))) {
        return false;
    }
    return open_display(played, chosen, error) && bind_controls(played, error) &&
           hud_start(&played->hud, played->app, error) &&
           asc_steering_go_to(asc_app_steering(played->app), player, played->map, "spawn", error) ==
               ASC_OK;
}

void game_end(game *played) {
    asc_app_destroy(played->app);
    asc_map_destroy(played->map);
}

const char *game_zone(const game *played) {
    const asc_body *body = &played->state.player.body;
    const asc_vec3 waist = {body->position.x, body->position.y,
                            body->position.z + body->height / 2};
    const asc_zone *zone = asc_map_zone(played->map, asc_map_zone_at(played->map, waist));
    return zone != NULL ? zone->name : "";
}

uint64_t game_hash(const game *played) {
    uint64_t hash = asc_hash(0, &played->state, sizeof played->state);
    for (asc_id door = 0; door < asc_map_door_count(played->map); door++) {
        const float openness = asc_map_door(played->map, door)->openness;
        hash = asc_hash(hash, &openness, sizeof openness);
    }
    return hash;
}
