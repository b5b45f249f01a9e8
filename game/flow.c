// Starts and steps runs, carries out the screens' orders, and saves what should be kept.
#include "flow.h"

#include "controls.h"
#include "quality.h"
#include "text_grid.h"

enum {
    DEATH_SCREEN_TICKS = ASC_TICKS_PER_SECOND * 5 / 4,
    VICTORY_SCREEN_TICKS = ASC_TICKS_PER_SECOND * 3 / 4,
    // The keys that fire also work menus, so neither screen opens under one that is being hammered.
    CALM_TICKS = ASC_TICKS_PER_SECOND / 2,
    // A slider that is being dragged is saved once, when it stops.
    SETTLING_TICKS = ASC_TICKS_PER_SECOND / 4,
    TITLE_SEED = 1,
};

void flow_save_settings(game *played) {
    if (played->unsaved_ticks != 0) {
        settings kept = played->settings;
        kept.values[SETTING_QUALITY] = played->saved_quality;
        files_save_settings(played->files, &kept, asc_app_input(played->app));
        played->unsaved_ticks = 0;
    }
}

static bool apply_settings(game *played, asc_error *error) {
    const int32_t chosen = played->settings.values[SETTING_QUALITY];
    played->unsaved_ticks = SETTLING_TICKS;
    controls_tune(played->app, played->run->simulation, &played->settings);
    if (chosen == played->shown_quality) {
        return true;
    }
    played->shown_quality = played->saved_quality = chosen;
    played->has_exact_grid = false;
    return fit_view_grid(played->app, qualities[chosen].rows, error);
}

static bool open_page(game *played, page which, asc_error *error) {
    flow_save_settings(played);
    played->shows_plan = false;
    const bool is_open = screens_open(played->screens, which, error);
    // Whoever watches a script or a replay keeps their mouse.
    if (played->is_scripted) {
        asc_display_capture_mouse(asc_app_display(played->app), false);
    }
    return is_open;
}

static bool keeps_progress(const game *played) {
    return played->news.is_counted && modes[played->run->setup.mode].keeps_progress;
}

static bool follow_map(game *played, asc_error *error) {
    const run *current = played->run;
    if (played->host != NULL) {
        played->host->map = current->map;
        played->host->player = asc_simulation_player(current->simulation);
    }
    const bool is_new = played->map_count != current->map_count;
    played->map_count = current->map_count;
    if (is_new) {
        asc_debug_watch(asc_app_debug(played->app), current->map,
                        asc_simulation_read_player(current->simulation));
        controls_tune(played->app, current->simulation, &played->settings);
    }
    return !is_new ||
           (view_enter(played->view, current, error) && hud_enter(played->hud, current, error));
}

// Passes on what the run has just done.
static bool follow_run(game *played, asc_error *error) {
    const run *current = played->run;
    if (!follow_map(played, error)) {
        return false;
    }
    view_tick(played->view, current);
    hud_tick(played->hud, current);
    sound_tick(played->sound, current);
    const asc_event *event = NULL;
    for (int32_t index = 0; (event = asc_simulation_event(current->simulation, index)) != NULL;
         index++) {
        if (event->kind == EVENT_NODE_DOWN && keeps_progress(played)) {
            files_save_progress(played->files, current);
        }
        if ((event->kind == ASC_EVENT_HURT && event->actor == ASC_PLAYER) ||
            event->kind == EVENT_DOOM ||
            event_fits(event, EVENT_PRESENCE, ANY, PRESENCE_STIRRING)) {
            played->shows_plan = false;
        }
    }
    if (!is_beginning(current)) {
        return true;
    }
    asc_steering_face(asc_app_steering(played->app),
                      asc_simulation_read_player(current->simulation)->yaw, 0);
    return open_page(played, played->is_backdrop ? PAGE_TITLE : PAGE_NONE, error);
}

static void keep_outcome(game *played) {
    bulletin *news = &played->news;
    if (news->is_counted) {
        news->place = files_enter_score(played->files, played->run, &news->best);
        if (played->run->state.outcome == OUTCOME_WON && keeps_progress(played)) {
            files_clear_progress(played->files);
        }
    }
}

void flow_leave(game *played) {
    if (played->news.is_counted && played->run->state.outcome == OUTCOME_PLAYING &&
        played->run->now.tally.score > played->first_points) {
        keep_outcome(played);
    }
}

// It comes before the run's map may change, and a second call does nothing.
static void part_with_run(game *played) {
    if (played->witness != NULL && !played->is_backdrop) {
        played->witness(played->witness_user, NULL);
    }
    flow_leave(played);
    played->news.is_counted = false;
    played->is_backdrop = true;
}

static bool begin(game *played, const setup *chosen, const progress *saved, bool is_backdrop,
                  asc_error *error) {
    part_with_run(played);
    played->first_points = saved != NULL ? saved->tally.score : 0;
    played->is_backdrop = is_backdrop;
    played->has_bent_rules = false;
    played->news.place = ASC_NONE;
    played->news.is_counted = !played->is_scripted && played->level == NULL && !chosen->is_peaceful;
    return run_prepare(played->run, chosen, error) && follow_map(played, error) &&
           run_begin(played->run, chosen, saved, error) &&
           probe_follow(&played->tuned, asc_app_debug(played->app), played->run, error) &&
           follow_run(played, error);
}

bool flow_begin(game *played, const setup *chosen, const progress *saved, asc_error *error) {
    return begin(played, chosen, saved, false, error);
}

bool flow_descend(game *played, int32_t depth, asc_error *error) {
    return run_descend(played->run, depth, error) && follow_run(played, error);
}

bool flow_show_title(game *played, asc_error *error) {
    bulletin *news = &played->news;
    const setup backdrop = {TITLE_SEED, DIFFICULTY_NORMAL, true, MODE_MALL};
    part_with_run(played);
    if (!run_prepare(played->run, &backdrop, error)) {
        return false;
    }
    files *kept = played->level == NULL ? played->files : NULL;
    news->can_continue =
        files_load_progress(kept, &played->run->story, &news->saved_setup, &news->saved);
    files_load_scores(played->files, &news->best);
    return begin(played, &backdrop, NULL, true, error);
}

static bool begin_anew(game *played, game_mode chosen, int32_t skill, bool is_peaceful,
                       asc_error *error) {
    const setup fresh = {++played->seed, (difficulty)skill, is_peaceful, chosen};
    return flow_begin(played, &fresh, NULL, error);
}

// The rules restart only a player who has died, so this goes as continuing from a save does.
static bool retreat(game *played, asc_error *error) {
    const setup same = played->run->setup;
    const progress checkpoint = run_fallback(played->run);
    return flow_begin(played, &same, checkpoint.tally.nodes > 0 ? &checkpoint : NULL, error);
}

static bool stop_play(game *played, asc_error *error) {
    static const page pages[] = {
        [OUTCOME_PLAYING] = PAGE_PAUSE, [OUTCOME_DEAD] = PAGE_DEATH, [OUTCOME_WON] = PAGE_VICTORY};
    return open_page(played, pages[played->run->state.outcome], error);
}

bool flow_pause(game *played, asc_error *error) {
    return screens_page(played->screens) != PAGE_NONE || stop_play(played, error);
}

// The recording ends, and the score is entered, as they stood under the true rules.
static void follow_sliders(game *played) {
    if (played->is_backdrop || !asc_debug_take_tampering(asc_app_debug(played->app))) {
        return;
    }
    if (!played->has_bent_rules) {
        if (played->witness != NULL) {
            played->witness(played->witness_user, NULL);
        }
        flow_leave(played);
        played->news.is_counted = false;
        played->has_bent_rules = true;
        hud_announce(played->hud, "RULES CHANGED: NO SCORE, SAVE OR RECORDING");
    }
    probe_bend_rules(&played->tuned, played->run);
}

static bool step_run(game *played, const asc_command *command, asc_error *error) {
    const run_state *state = &played->run->state;
    const int32_t last_outcome = state->outcome;
    follow_sliders(played);
    if (!run_tick(played->run, command, error)) {
        return false;
    }
    if (played->witness != NULL && !played->is_backdrop) {
        played->witness(played->witness_user, command);
    }
    if (state->outcome != last_outcome && state->outcome != OUTCOME_PLAYING) {
        keep_outcome(played);
    }
    return follow_run(played, error);
}

static bool show_outcome(game *played, asc_error *error) {
    const run_state *state = &played->run->state;
    const bool is_dead = state->outcome == OUTCOME_DEAD;
    const int32_t dying_ticks =
        played->run->setup.mode == MODE_AFTER_HOURS ? DOOM_TICKS : DEATH_SCREEN_TICKS;
    if (state->outcome == OUTCOME_PLAYING || played->calm_ticks < CALM_TICKS ||
        state->outcome_ticks < (is_dead ? dying_ticks : VICTORY_SCREEN_TICKS)) {
        return true;
    }
    return stop_play(played, error);
}

// The keys that change the screen and not the run.
static bool follow_shortcuts(game *played, asc_error *error) {
    int32_t *values = played->settings.values;
    played->shows_plan ^= control_pressed(played->app, "map");
    if (control_pressed(played->app, "mini-map")) {
        values[SETTING_MINI_MAP] = !values[SETTING_MINI_MAP];
    } else if (control_pressed(played->app, "quality") && !is_terminal(played->app)) {
        values[SETTING_QUALITY] = (values[SETTING_QUALITY] + 1) % QUALITY_COUNT;
        hud_announce(played->hud, qualities[values[SETTING_QUALITY]].name);
    } else {
        return true;
    }
    return apply_settings(played, error);
}

static bool play(game *played, const asc_command *command, asc_error *error) {
    if (control_pressed(played->app, "pause")) {
        return flow_pause(played, error);
    }
    played->calm_ticks += played->calm_ticks < CALM_TICKS;
    if (control_pressed(played->app, "fire")) {
        played->calm_ticks = 0;
    }
    return follow_shortcuts(played, error) && step_run(played, command, error) &&
           show_outcome(played, error);
}

static bool obey(game *played, order given, asc_command command, asc_error *error) {
    const bulletin *news = &played->news;
    const int32_t skill = played->settings.values[SETTING_DIFFICULTY];
    switch (given) {
    case ORDER_APPLY:
        return apply_settings(played, error);
    case ORDER_PLAY_AGAIN:
        return begin_anew(played, played->run->setup.mode, (int32_t)played->run->setup.difficulty,
                          false, error);
    case ORDER_NEW_GAME:
    case ORDER_EXPLORE:
        return begin_anew(played, MODE_MALL, skill, given == ORDER_EXPLORE, error);
    case ORDER_TUNNELS:
        return begin_anew(played, MODE_TUNNELS, skill, false, error);
    case ORDER_AFTER_HOURS:
        return begin_anew(played, MODE_AFTER_HOURS, skill, false, error);
    case ORDER_CONTINUE:
        return flow_begin(played, &news->saved_setup, &news->saved, error);
    case ORDER_RESUME:
        return open_page(played, PAGE_NONE, error);
    case ORDER_RESTART:
        command.buttons |= BUTTON_RESTART;
        return step_run(played, &command, error);
    case ORDER_RETREAT:
        return retreat(played, error);
    case ORDER_TITLE:
        return flow_show_title(played, error);
    case ORDER_QUIT:
        asc_app_quit(played->app);
        return true;
    default:
        return true;
    }
}

// A recording's commands are all for the run, so under a script no outcome stops it.
static bool runs_behind(const game *played, page open) {
    return open == PAGE_TITLE ||
           (played->is_scripted && (open == PAGE_DEATH || open == PAGE_VICTORY));
}

bool flow_tick(game *played, const asc_command *command, asc_error *error) {
    if (played->unsaved_ticks == 1) {
        flow_save_settings(played);
    }
    played->unsaved_ticks -= played->unsaved_ticks > 0;
    if (!played->has_exact_grid &&
        !fit_view_grid(played->app, qualities[played->shown_quality].rows, error)) {
        return false;
    }
    const page open = screens_page(played->screens);
    order given = ORDER_NONE;
    if (!screens_tick(played->screens, &given, error)) {
        return false;
    }
    if (open == PAGE_NONE) {
        return play(played, command, error);
    }
    if (given == ORDER_NONE && open == PAGE_DEATH && control_pressed(played->app, "restart")) {
        given = ORDER_RESTART;
    }
    if (given != ORDER_NONE) {
        return obey(played, given, *command, error);
    }
    return !runs_behind(played, open) || step_run(played, command, error);
}
