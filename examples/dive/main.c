// Dive: a submersible in an endless cave, of which one slice shows at a time.
//
//     controls -> game -> picture, hud and sounds
//                  |         |
//                  +- cave <-+      cave <- worker <- geology <- route
#include <ascast/platform.h>

#include "controls.h"
#include "hud.h"
#include "picture.h"
#include "sounds.h"

enum { VIEW_ROWS = 45, HUD_ROWS = 30, FIRST_SEED = 1, MOST_SEED = 1 << 24 };

static const char help[] =
    "Fetch a sample from the bottom of the cave, and return before the air runs out.\n"
    "Arrows or WASD move; Q, E or a right-drag turns the slice; Space works the lamp.\n"
    "R starts again, and N starts in another cave. T switches the CRT effect.\n"
    "Scripts also have `seed NUMBER`, and `station NUMBER` to skip to a beacon.";

static cave *world;
static game dive;
static controls helm;
static sounds noises;
static picture work;
static asc_id hud_layer;
static bool has_crt = true;

static void restart(void) {
    game_start(&dive, world);
    asc_steering_face(helm.steering, 0, 0);
}

static asc_status enter_cave(uint64_t seed, asc_error *error) {
    cave_destroy(world);
    world = cave_create(seed, true);
    if (world == NULL) {
        return asc_error_set(error, ASC_ERROR_MEMORY, "there is no memory for the cave");
    }
    restart();
    return ASC_OK;
}

static asc_status seed_command(void *app, asc_script *script, asc_error *error) {
    (void)app;
    int32_t seed = 0;
    const asc_status status = asc_script_integer(script, 0, 0, MOST_SEED, &seed, error);
    return status == ASC_OK ? enter_cave((uint64_t)seed, error) : status;
}

static asc_status station_command(void *app, asc_script *script, asc_error *error) {
    (void)app;
    int32_t station = 0;
    const asc_status status = asc_script_integer(script, 0, 0, ROUTE_LEGS, &station, error);
    if (status == ASC_OK) {
        game_skip_to(&dive, world, station);
    }
    return status;
}

static asc_status start(asc_app *app, asc_error *error) {
    asc_app_keep_mouse_free(app, true);
    hud_layer = asc_app_add_layer(app, 0, HUD_ROWS, error);
    asc_script *script = asc_app_script(app);
    if (hud_layer == ASC_NONE || asc_app_set_grid(app, ASC_VIEW_LAYER, 0, VIEW_ROWS, error) ||
        controls_bind(&helm, asc_app_input(app), asc_app_steering(app), error) ||
        sounds_start(&noises, asc_app_mixer(app), error) ||
        (script != NULL &&
         (asc_script_add_command(script, "seed NUMBER", seed_command, error) ||
          asc_script_add_command(script, "station NUMBER", station_command, error)))) {
        return error->status;
    }
    return enter_cave(FIRST_SEED, error);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)app;
    if (asc_input_was_pressed(helm.input, helm.new_cave)) {
        return enter_cave(cave_geology(world)->seed + 1, error);
    }
    if (asc_input_was_pressed(helm.input, helm.restart)) {
        restart();
    }
    has_crt ^= asc_input_was_pressed(helm.input, helm.crt);
    const asc_command dragged = controls_add_drag(&helm, *command);
    game_step(&dive, world, &dragged);
    sounds_follow(&noises, &dive, world);
    return ASC_OK;
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    (void)view;
    cave_stream(world, dive.sub.position);
    picture_paint(&work, asc_app_cells(app, ASC_VIEW_LAYER), &dive, world);
    hud_paint(asc_app_cells(app, hud_layer), &dive, world, asc_input_uses_touch(helm.input));
    asc_crt crt;
    asc_crt_init(&crt, sizeof crt);
    crt.strength = has_crt;
    return asc_display_set_crt(asc_app_display(app), &crt, error);
}

static void report(asc_app *app) {
    static const char *const phases[] = {"title", "down", "up", "won", "lost"};
    asc_app_report(app, "x", (double)dive.sub.position.x);
    asc_app_report(app, "y", (double)dive.sub.position.y);
    asc_app_report(app, "z", (double)dive.sub.position.z);
    asc_app_report(app, "yaw", (double)asc_degrees(dive.sub.yaw));
    asc_app_report(app, "air", (double)dive.air);
    asc_app_report(app, "lamp", dive.sub.is_lit);
    asc_app_report(app, "goal", game_goal(&dive, world));
    asc_app_report(app, "seed", (double)cave_geology(world)->seed);
    asc_app_report_text(app, "phase", phases[dive.phase]);
}

static void stop(asc_app *app) {
    (void)app;
    cave_destroy(world);
}

int main(int count, char **arguments) {
    const asc_program program = {sizeof program, .title = "Dive", .help = help,     .start = start,
                                 .tick = tick,   .draw = draw,    .report = report, .stop = stop};
    return asc_main(&program, count, arguments);
}
