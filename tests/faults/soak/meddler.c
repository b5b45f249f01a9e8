// Moves a soak on to the places and states that random keys would take too long to reach.
#include "faults/soak/soak.h"

#include "flow/preferences.h"
#include "rules/night/stages.h"

enum {
    MOST_STRAY_TICKS = 400,
    MOST_PIXELS = 2000,
    MOST_DEPTH = 40,
    PLACE_TRIES = 50,
    // Once in so many ticks.
    RESIZE_ODDS = 4000,
    JUMP_ODDS = 700,
    SPAWN_ODDS = 1500,
    KEYS_ODDS = 3000,
    ADVANCE_ODDS = 12000,
    BEGIN_ODDS = 40000,
};

#define MOST_SPAWN_METRES 12.0F
#define BESIDE_METRES 1.5F

static void begin(soak *trial) {
    setup fresh = {.seed = asc_random_bits(&trial->random), .mode = trial->mode};
    fresh.difficulty = (difficulty)asc_random_below(&trial->random, DIFFICULTY_COUNT);
    asc_error error = {0};
    insist(trial, game_begin(trial->played, &fresh, &error), &error);
}

// One side in eight is a few pixels long.
static int32_t any_side(soak *trial) {
    return 1 + asc_random_below(&trial->random, one_in(trial, 8) ? 16 : MOST_PIXELS);
}

static void resize(soak *trial) {
    const int32_t width = any_side(trial);
    const int32_t height = any_side(trial);
    asc_error error = {0};
    asc_display_set_size(asc_app_display(trial->played->app), width, height, &error);
    insist(trial, error.status == ASC_OK, &error);
    trial->counts.resizes++;
}

void meddler_reset(soak *trial) {
    game *played = trial->played;
    *trial = (soak){
        .played = played, .mode = trial->mode, .random = trial->random, .counts = trial->counts};
    asc_input_release_all(asc_app_input(played->app));
    asc_input_restore_defaults(asc_app_input(played->app));
    asc_debug_show(asc_app_debug(played->app), false);
    resize(trial);
    played->seed = asc_random_bits(&trial->random);
    played->settings = usual_settings();
    asc_error error = {0};
    insist(trial, preferences_apply(played, &error), &error);
    begin(trial);
}

// Near a mark or a part of the story.
static asc_vec3 any_place(soak *trial) {
    const run *current = trial->played->run;
    const int32_t marks = asc_map_mark_count(current->map);
    const int32_t which = asc_random_below(&trial->random, marks + current->story.part_count);
    asc_vec3 place = which < marks ? asc_map_mark(current->map, which)->position
                                   : current->story.parts[which - marks].position;
    place.x += asc_random_between(&trial->random, -BESIDE_METRES, BESIDE_METRES);
    place.y += asc_random_between(&trial->random, -BESIDE_METRES, BESIDE_METRES);
    return place;
}

static void jump(soak *trial) {
    run *current = trial->played->run;
    asc_controller *player = asc_simulation_player(current->simulation);
    for (int32_t tries = 0; tries < PLACE_TRIES; tries++) {
        if (asc_controller_teleport(player, current->map, any_place(trial), 0, NULL) == ASC_OK) {
            trial->counts.jumps++;
            return;
        }
    }
}

// There may be no room, and some kinds cannot be spawned.
static void spawn(soak *trial) {
    const actor_kind kind = (actor_kind)asc_random_below(&trial->random, KIND_COUNT);
    const float distance = asc_random_between(&trial->random, 0, MOST_SPAWN_METRES);
    const asc_vec2 look = {asc_app_steering(trial->played->app)->yaw, 0};
    run_spawn(trial->played->run, kind, look, distance, &(asc_error){0});
}

// Not every stage has a place to begin at.
static void advance(soak *trial) {
    asc_error error = {0};
    if (trial->mode == MODE_TUNNELS) {
        const int32_t depth = asc_random_below(&trial->random, MOST_DEPTH);
        insist(trial, game_descend(trial->played, depth, &error), &error);
    } else if (trial->mode == MODE_AFTER_HOURS) {
        game_go_to_stage(trial->played, stages[asc_random_below(&trial->random, stage_count)].name,
                         &error);
        insist(trial, error.status == ASC_OK || error.status == ASC_ERROR_ARGUMENT, &error);
    }
}

void meddler_act(soak *trial) {
    if (one_in(trial, RESIZE_ODDS)) {
        resize(trial);
    }
    if (one_in(trial, KEYS_ODDS)) {
        asc_input_restore_defaults(asc_app_input(trial->played->app));
    }
    if (trial->stray_ticks > MOST_STRAY_TICKS || one_in(trial, BEGIN_ODDS)) {
        trial->stray_ticks = 0;
        begin(trial);
    } else if (trial->stray_ticks > 0 || trial->played->run->state.outcome != OUTCOME_PLAYING) {
        return;
    } else if (one_in(trial, JUMP_ODDS)) {
        jump(trial);
    } else if (one_in(trial, SPAWN_ODDS)) {
        spawn(trial);
    } else if (one_in(trial, ADVANCE_ODDS)) {
        advance(trial);
    }
}
