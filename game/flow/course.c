#include "flow/course.h"

#include "flow/preferences.h"
#include "settings/controls.h"

enum { TITLE_SEED = 1 };

bool course_open_page(game *played, page which, asc_error *error) {
    preferences_save(played);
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
        asc_app_drop_lag(played->app);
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
    played->stays_hidden = false;
    if (!controls_add_buttons(asc_app_touch(played->app), current->setup.mode, error)) {
        return false;
    }
    asc_steering_face(asc_app_steering(played->app),
                      asc_simulation_read_player(current->simulation)->yaw, 0);
    return course_open_page(played, played->is_backdrop ? PAGE_TITLE : PAGE_NONE, error);
}

static void keep_outcome(game *played) {
    bulletin *news = &played->news;
    if (news->is_counted) {
        news->place = files_enter_score(played->files, played->run, &news->best);
        if (played->run->state.outcome == OUTCOME_WON && keeps_progress(played)) {
            files_clear_progress(played->files, played->run);
        }
    }
}

void course_leave(game *played) {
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
    course_leave(played);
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

bool course_begin(game *played, const setup *chosen, const progress *saved, asc_error *error) {
    return begin(played, chosen, saved, false, error);
}

bool course_descend(game *played, int32_t depth, asc_error *error) {
    return run_descend(played->run, depth, error) && follow_run(played, error);
}

bool course_show_title(game *played, asc_error *error) {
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

// The recording ends, and the score is entered, as they stood under the true rules.
static void follow_sliders(game *played) {
    if (played->is_backdrop || !asc_debug_take_tampering(asc_app_debug(played->app))) {
        return;
    }
    if (!played->has_bent_rules) {
        if (played->witness != NULL) {
            played->witness(played->witness_user, NULL);
        }
        course_leave(played);
        played->news.is_counted = false;
        played->has_bent_rules = true;
        hud_announce(played->hud, "RULES CHANGED: NO SCORE, SAVE OR RECORDING");
    }
    probe_bend_rules(&played->tuned, played->run);
}

bool course_step(game *played, const asc_command *command, asc_error *error) {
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
