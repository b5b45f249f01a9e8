// Keeps the HUD's layers, news and plan, and draws its parts in order.
#include "hud/hud.h"

#include "base/failure.h"
#include "hud/night/vigil.h"
#include "hud/parts.h"

#include <stdlib.h>
#include <string.h>

struct hud {
    asc_app *app;
    asc_id layers[LAYER_COUNT];
    news latest;
    chart maps;
    wayfinder way;
    keepsake kept[KEPT_COUNT];
};

hud *hud_create(asc_app *app, asc_error *error) {
    hud *shown = allocate(sizeof *shown, error);
    if (shown == NULL) {
        return NULL;
    }
    shown->app = app;
    bool is_whole = true;
    for (int32_t layer = 0; is_whole && layer < LAYER_COUNT; layer++) {
        shown->layers[layer] = asc_app_add_layer(app, 1, 1, error);
        is_whole = shown->layers[layer] != ASC_NONE;
    }
    if (!is_whole) {
        hud_destroy(shown);
        return NULL;
    }
    return shown;
}

void hud_destroy(hud *shown) {
    if (shown != NULL) {
        chart_end(&shown->maps);
        wayfinder_end(&shown->way);
        free(shown);
    }
}

bool hud_enter(hud *shown, const run *played, asc_error *error) {
    chart_end(&shown->maps);
    shown->maps = (chart){0};
    memset(shown->kept, 0, sizeof shown->kept);
    wayfinder_end(&shown->way);
    return chart_start(&shown->maps, played, error) && wayfinder_start(&shown->way, played, error);
}

void hud_tick(hud *shown, const run *played) {
    news_follow(&shown->latest, played);
    chart_look(&shown->maps, played);
}

void hud_announce(hud *shown, const char *text) {
    news_add_notice(&shown->latest, text, chalk);
}

bool hud_draw(hud *shown, const run *played, const settings *chosen, const asc_view *camera,
              bool shows_plan, asc_error *error) {
    frame now = {.played = played,
                 .latest = &shown->latest,
                 .maps = &shown->maps,
                 .way = &shown->way,
                 .camera = camera,
                 .kept = shown->kept};
    if (!chart_follow(&shown->maps, played, error) ||
        !canvas_begin(&now.sheet, shown->app, shown->layers, error)) {
        return false;
    }
    if (shows_plan) {
        return draw_directory(&now, error);
    }
    if (has_waypoint(&now) && !wayfinder_follow(&shown->way, played, error)) {
        return false;
    }
    const bool is_playing = played->state.outcome == OUTCOME_PLAYING;
    const bool is_night = played->setup.mode == MODE_AFTER_HOURS;
    if (is_night && played->state.outcome == OUTCOME_DEAD) {
        draw_last_words(&now);
        return true;
    }
    const asc_rect corner = draw_corner(&now, chosen->values[SETTING_MINI_MAP] != 0);
    canvas_keep_clear(&now.sheet, CLEAR_CORNER, corner);
    keep_words_clear(&now, corner);
    if (is_night) {
        return draw_vigil(&now, corner, setting_share(chosen, SETTING_FLASH), error);
    }
    int32_t top = draw_objective(&now, corner);
    top = draw_machine_bars(&now, corner, top);
    top = draw_subtitle(&now, corner, top);
    top = draw_banner(&now, corner, top);
    int32_t bottom = draw_status(&now);
    bottom = draw_notices(&now, is_playing ? draw_controls(&now, bottom) : bottom);
    if (is_playing) {
        draw_waypoint(&now, most(top, corner.y + corner.height), bottom);
        draw_sights(&now);
    }
    draw_prompt(&now);
    return true;
}

void hud_hide(hud *shown) {
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        asc_cells_clear(asc_app_cells(shown->app, shown->layers[layer]));
    }
}
