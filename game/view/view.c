// Gathers the parts of the picture, keeps them in step with the run, and draws them.
#include "view/view.h"

#include "base/failure.h"
#include "look/quality.h"
#include "look/text_grid.h"
#include "view/auras.h"
#include "view/bursts.h"
#include "view/cast.h"
#include "view/cues.h"
#include "view/emergency.h"
#include "view/hands.h"
#include "view/night/gloom.h"

#include <ascast/vector.h>

#include <math.h>
#include <stdlib.h>

#define WIDEST_VIEW asc_radians(150)
#define NARROWEST_VIEW asc_radians(1)

// A terminal's font is thinner than the window's, so more of the picture rests on the backgrounds.
#define TERMINAL_BACKGROUND 0.5F

struct view {
    asc_app *app;
    cast *cast;
    asc_particles *particles;
    hands hands;
    eye eye;
    emergency lighting;
    gloom *dark;
};

view *view_create(asc_app *app, asc_error *error) {
    view *shown = allocate(sizeof *shown, error);
    if (shown == NULL) {
        return NULL;
    }
    shown->app = app;
    if (!hands_start(&shown->hands, app, error)) {
        view_destroy(shown);
        return NULL;
    }
    return shown;
}

static void leave(view *shown) {
    gloom_destroy(shown->dark);
    shown->dark = NULL;
    hands_end(&shown->hands);
    asc_particles_destroy(shown->particles);
    cast_destroy(shown->cast);
}

void view_destroy(view *shown) {
    if (shown != NULL) {
        leave(shown);
        free(shown);
    }
}

bool view_enter(view *shown, const run *played, asc_error *error) {
    leave(shown);
    shown->cast = cast_load(played->map, error) ? cast_create(played->map, error) : NULL;
    shown->particles = shown->cast != NULL ? asc_particles_create(played->map, NULL, error) : NULL;
    if (shown->particles == NULL || !bursts_add(shown->particles, error) ||
        !hands_enter(&shown->hands, played->map, error)) {
        return false;
    }
    shown->dark = gloom_create(shown->app, shown->hands.layer, played, error);
    return shown->dark != NULL;
}

void view_tick(view *shown, const run *played) {
    if (is_beginning(played)) {
        asc_particles_clear(shown->particles);
        hands_reset(&shown->hands, played);
        shown->eye = (eye){0};
        shown->lighting = (emergency){0};
    }
    eye_tick(&shown->eye, played);
    emergency_tick(&shown->lighting, played);
    hands_tick(&shown->hands, played);
    gloom_tick(shown->dark, played);
    cues_tick(shown->particles, &shown->eye, played);
    auras_tick(shown->particles, played);
    asc_particles_step(shown->particles, ASC_TICK_SECONDS);
}

// The app's field of view suits the screen's shape for a setting of 90 degrees.
static void begin_frame(const view *shown, const settings *chosen, asc_view *camera) {
    const float widening = tanf(asc_radians((float)chosen->values[SETTING_FIELD_OF_VIEW]) / 2);
    const float field = 2 * atanf(tanf(camera->field_of_view / 2) * widening);
    camera->field_of_view = asc_clamp(field, NARROWEST_VIEW, WIDEST_VIEW);
    camera->brightness = setting_share(chosen, SETTING_BRIGHTNESS);
    const float background = is_terminal(shown->app)
                                 ? TERMINAL_BACKGROUND
                                 : qualities[chosen->values[SETTING_QUALITY]].background;
    camera->background = fminf(background * setting_share(chosen, SETTING_BACKGROUND), 1);
    asc_cells_clear(asc_app_cells(shown->app, shown->hands.layer));
}

static bool draw_world(const view *shown, const run *played, const settings *chosen, float blend,
                       const asc_view *camera, asc_error *error) {
    asc_renderer *renderer = asc_app_renderer(shown->app);
    const float flash = setting_share(chosen, SETTING_FLASH);
    return gloom_write(shown->dark, played, error) &&
           cast_submit(shown->cast, played, renderer, camera, blend, flash, error) &&
           auras_light(renderer, played, camera->eye, blend, flash, error) &&
           asc_renderer_add_particles(renderer, shown->particles, blend, flash, error) == ASC_OK &&
           asc_renderer_draw(renderer, played->map, camera,
                             asc_app_cells(shown->app, ASC_VIEW_LAYER), error) == ASC_OK;
}

bool view_draw(view *shown, const run *played, const settings *chosen, asc_view *camera,
               asc_error *error) {
    begin_frame(shown, chosen, camera);
    const float blend = asc_app_blend(shown->app);
    eye_look(&shown->eye, played, chosen, blend, camera);
    camera->mute = emergency_mute(&shown->lighting);
    return hands_draw(&shown->hands, shown->app, played, chosen, camera, error) &&
           gloom_submit(shown->dark, played, chosen, camera, error) &&
           draw_world(shown, played, chosen, blend, camera, error) &&
           gloom_finish(shown->dark, played, chosen, camera, error);
}

float view_unease(const view *shown, const run *played) {
    return gloom_unease(shown->dark, played);
}

bool view_draw_from(view *shown, const run *played, const settings *chosen, float blend,
                    asc_view *camera, asc_error *error) {
    begin_frame(shown, chosen, camera);
    camera->mute = (asc_colour){0};
    return draw_world(shown, played, chosen, blend, camera, error);
}
