// Decides what a tick does: play, or carry out what the screens order.
#include "flow/flow.h"

#include "flow/course.h"
#include "flow/preferences.h"
#include "look/text_grid.h"
#include "settings/controls.h"

enum {
    DEATH_SCREEN_TICKS = ASC_TICKS_PER_SECOND * 5 / 4,
    VICTORY_SCREEN_TICKS = ASC_TICKS_PER_SECOND * 3 / 4,
    // The keys that fire also work menus, so neither screen opens under one that is being hammered.
    CALM_TICKS = ASC_TICKS_PER_SECOND / 2,
};

static bool begin_anew(game *played, game_mode chosen, int32_t skill, bool is_peaceful,
                       asc_error *error) {
    const setup fresh = {++played->seed, (difficulty)skill, is_peaceful, chosen};
    return course_begin(played, &fresh, NULL, error);
}

static bool begin_seeded(game *played, int32_t skill, asc_error *error) {
    const setup given = {screens_seed(played->screens), (difficulty)skill, false, MODE_TUNNELS};
    return course_begin(played, &given, NULL, error);
}

// The rules restart only a player who has died, so this goes as continuing from a save does.
static bool retreat(game *played, asc_error *error) {
    const setup same = played->run->setup;
    const progress checkpoint = run_fallback(played->run);
    return course_begin(played, &same, has_checkpoint(played->run) ? &checkpoint : NULL, error);
}

static bool stop_play(game *played, asc_error *error) {
    static const page pages[] = {
        [OUTCOME_PLAYING] = PAGE_PAUSE, [OUTCOME_DEAD] = PAGE_DEATH, [OUTCOME_WON] = PAGE_VICTORY};
    return course_open_page(played, pages[played->run->state.outcome], error);
}

bool flow_pause(game *played, asc_error *error) {
    return screens_page(played->screens) != PAGE_NONE || stop_play(played, error);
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

// In a terminal, capitals run, so Caps Lock would leave the player unable to walk.
static asc_command follow_hiding(game *played, asc_command command) {
    if (modes[played->run->setup.mode].is_armed) {
        return command;
    }
    if (is_terminal(played->app) && !played->is_scripted && controls_walk(played->app)) {
        command.buttons &= ~(uint32_t)ASC_BUTTON_RUN;
    }
    played->stays_hidden = (played->stays_hidden || control_pressed(played->app, "hide")) &&
                           !controls_stir(played->app);
    command.buttons |= played->stays_hidden ? ASC_BUTTON_RUN : 0U;
    return command;
}

static bool play(game *played, const asc_command *command, asc_error *error) {
    if (control_pressed(played->app, "pause")) {
        return flow_pause(played, error);
    }
    played->calm_ticks += played->calm_ticks < CALM_TICKS;
    if (control_pressed(played->app, "fire")) {
        played->calm_ticks = 0;
    }
    const asc_command meant = follow_hiding(played, *command);
    return preferences_follow_shortcuts(played, error) && course_step(played, &meant, error) &&
           show_outcome(played, error);
}

static bool obey(game *played, order given, asc_command command, asc_error *error) {
    const bulletin *news = &played->news;
    const int32_t skill = played->settings.values[SETTING_DIFFICULTY];
    switch (given) {
    case ORDER_APPLY:
        return preferences_apply(played, error);
    case ORDER_PLAY_AGAIN:
        return begin_anew(played, played->run->setup.mode, (int32_t)played->run->setup.difficulty,
                          false, error);
    case ORDER_NEW_GAME:
    case ORDER_EXPLORE:
        return begin_anew(played, MODE_MALL, skill, given == ORDER_EXPLORE, error);
    case ORDER_TUNNELS:
        return begin_anew(played, MODE_TUNNELS, skill, false, error);
    case ORDER_SEEDED:
        return begin_seeded(played, skill, error);
    case ORDER_AFTER_HOURS:
        return begin_anew(played, MODE_AFTER_HOURS, skill, false, error);
    case ORDER_CONTINUE:
        return course_begin(played, &news->saved_setup, &news->saved, error);
    case ORDER_RESUME:
        return course_open_page(played, PAGE_NONE, error);
    case ORDER_RESTART:
        command.buttons |= BUTTON_RESTART;
        return course_step(played, &command, error);
    case ORDER_RETREAT:
        return retreat(played, error);
    case ORDER_TITLE:
        return course_show_title(played, error);
    case ORDER_QUIT:
        asc_app_quit(played->app);
        return true;
    default:
        return true;
    }
}

// A recording's commands are all for the run, so under a script no outcome stops it.
static bool runs_behind(const game *played, page open) {
    return (open == PAGE_TITLE && screens_glide(played->screens)->steps_mall) ||
           (played->is_scripted && (open == PAGE_DEATH || open == PAGE_VICTORY));
}

bool flow_tick(game *played, const asc_command *command, asc_error *error) {
    if (!preferences_tick(played, error)) {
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
    return !runs_behind(played, open) || course_step(played, command, error);
}
