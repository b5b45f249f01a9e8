#include "view/view.h"

#include "quality.h"
#include "rules/failure.h"
#include "view/cast.h"

#include <stdlib.h>

struct view {
    asc_app *app;
    cast *cast;
};

view *view_create(asc_app *app, const run *played, asc_error *error) {
    view *shown = calloc(1, sizeof *shown);
    if (shown == NULL) {
        fail(error, ASC_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    shown->app = app;
    shown->cast = cast_load(played->map, error) ? cast_create(played->map, error) : NULL;
    if (shown->cast == NULL) {
        view_destroy(shown);
        return NULL;
    }
    return shown;
}

void view_destroy(view *shown) {
    if (shown != NULL) {
        cast_destroy(shown->cast);
        free(shown);
    }
}

void view_tick(view *shown, const run *played) {
    (void)shown;
    (void)played;
}

bool view_draw(view *shown, const run *played, const settings *chosen, asc_view *camera,
               asc_error *error) {
    camera->eye =
        asc_controller_eye(asc_simulation_read_player(played->simulation),
                           asc_app_blend(shown->app), setting_share(chosen, SETTING_HEAD_BOB));
    return view_draw_from(shown, played, chosen, camera, error);
}

bool view_draw_from(view *shown, const run *played, const settings *chosen, asc_view *camera,
                    asc_error *error) {
    camera->background = qualities[chosen->values[SETTING_QUALITY]].background;
    return cast_submit(shown->cast, played, asc_app_renderer(shown->app), camera,
                       asc_app_blend(shown->app), setting_share(chosen, SETTING_FLASH), error) &&
           asc_renderer_draw(asc_app_renderer(shown->app), played->map, camera,
                             asc_app_cells(shown->app, ASC_VIEW_LAYER), error) == ASC_OK;
}
