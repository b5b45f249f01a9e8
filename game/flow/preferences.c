#include "flow/preferences.h"

#include "look/quality.h"
#include "look/text_grid.h"
#include "settings/controls.h"

// A slider that is being dragged is saved once, when it stops.
enum { SETTLING_TICKS = ASC_TICKS_PER_SECOND / 4 };

void preferences_save(game *played) {
    if (played->unsaved_ticks != 0) {
        settings kept = played->settings;
        kept.values[SETTING_QUALITY] = played->saved_quality;
        played->owes_save = !files_save_settings(played->files, &kept, asc_app_input(played->app));
        played->unsaved_ticks = 0;
    }
}

void preferences_leave(game *played) {
    played->unsaved_ticks += played->owes_save;
    preferences_save(played);
}

bool preferences_apply(game *played, asc_error *error) {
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

bool preferences_follow_shortcuts(game *played, asc_error *error) {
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
    return preferences_apply(played, error);
}

bool preferences_tick(game *played, asc_error *error) {
    if (played->unsaved_ticks == 1) {
        preferences_save(played);
    }
    played->unsaved_ticks -= played->unsaved_ticks > 0;
    return played->has_exact_grid ||
           fit_view_grid(played->app, qualities[played->shown_quality].rows, error);
}
