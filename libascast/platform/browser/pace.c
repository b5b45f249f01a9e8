// Paces a run in a browser, where the page asks for each frame and nothing may wait.
#include "platform/app/loop.h"
#include "platform/app/run.h"
#include "platform/browser/canvas.h"

#include <emscripten.h>

// For page/launch.js.
bool asc_browser_frame(asc_app *app, double seconds, bool is_entered, bool is_urgent);
double asc_browser_rest(const asc_app *app);
uint32_t asc_browser_glyph(asc_app *app, int32_t layer, int32_t column, int32_t row);

EM_JS(void, asc_page_run, (asc_app * app, bool is_in_menu), { page.run(app, is_in_menu); })
EM_JS(void, asc_page_end, (int exit_status), { page.end(exit_status); })

// False if it is too soon for a frame. Time stands still until the player has entered the page.
EMSCRIPTEN_KEEPALIVE bool asc_browser_frame(asc_app *app, double seconds, bool is_entered,
                                            bool is_urgent) {
    if (!is_urgent && app->mode == ASC_APP_MENU && seconds < asc_app_frame_seconds(app)) {
        return false;
    }
    // A timedemo heeds no clock, so only its first frame may come before then.
    if (asc_run_goes_on(app) && (is_entered || app->run.frames.count == 0)) {
        asc_run_step(app, is_entered ? seconds : 0);
    }
    if (!asc_run_goes_on(app)) {
        asc_page_end(asc_run_end(app));
    }
    return true;
}

EMSCRIPTEN_KEEPALIVE double asc_browser_rest(const asc_app *app) {
    return asc_app_rest_seconds(app);
}

EMSCRIPTEN_KEEPALIVE uint32_t asc_browser_glyph(asc_app *app, int32_t layer, int32_t column,
                                                int32_t row) {
    return asc_canvas_glyph(asc_app_display(app), layer, column, row);
}

int asc_pace_run(asc_app *app) {
    asc_page_run(app, app->mode != ASC_APP_PLAY);
    return 0;
}
