#include "view/night/gloom.h"

#include "failure.h"
#include "view/night/beam.h"

#include <stdlib.h>

struct gloom {
    asc_app *app;
    asc_id hand_layer;
    feelings felt;
};

gloom *gloom_create(asc_app *app, asc_id hand_layer, const run *played, asc_error *error) {
    (void)played;
    gloom *shown = allocate(sizeof *shown, error);
    if (shown != NULL) {
        *shown = (gloom){.app = app, .hand_layer = hand_layer};
    }
    return shown;
}

void gloom_destroy(gloom *shown) {
    free(shown);
}

void gloom_tick(gloom *shown, const run *played) {
    feelings_tick(&shown->felt, played);
}

bool gloom_submit(gloom *shown, const run *played, const settings *chosen, asc_view *camera,
                  asc_error *error) {
    if (played->setup.mode != MODE_AFTER_HOURS) {
        return true;
    }
    const moment now = {played,
                        &shown->felt,
                        asc_app_renderer(shown->app),
                        camera->time,
                        asc_app_blend(shown->app),
                        setting_share(chosen, SETTING_FLASH),
                        setting_share(chosen, SETTING_HEAD_BOB),
                        0};
    asc_light torch;
    return beam_submit(&now, camera, &torch, error);
}
