// Corruption and the CRT pass: one number, dread, drives them all over a room and its HUD.
#include <ascast/platform.h>

#include <math.h>
#include <stdio.h>

enum { HUD_ROWS = 24, BAR_COLUMNS = 20 };

#define DREAD_PER_TICK 0.01F

static const char help[] = "E deepens the dread and Q eases it. C switches the CRT pass, and V the "
                           "flashing.";

enum { DEEPEN, EASE, SWITCH_CRT, SWITCH_FLASH, ACTION_COUNT };
static const asc_action actions[ACTION_COUNT] = {[DEEPEN] = {"deepen", 0, {'E'}},
                                                 [EASE] = {"ease", 0, {'Q'}},
                                                 [SWITCH_CRT] = {"crt", 0, {'C'}},
                                                 [SWITCH_FLASH] = {"flash", 0, {'V'}}};

static asc_map *map;
static asc_controller player;
static asc_corrupter *corrupter;
static asc_id hud_layer, first_action;
static float dread = 0.6F;
static bool has_crt = true, flashes = true;

static asc_status start(asc_app *app, asc_error *error) {
    asc_controller_init(&player, sizeof player);
    map = asc_app_load_level(app, "room.level", error);
    corrupter = map != NULL ? asc_corrupter_create(NULL, error) : NULL;
    hud_layer = corrupter != NULL ? asc_app_add_layer(app, 0, HUD_ROWS, error) : ASC_NONE;
    first_action = hud_layer != ASC_NONE
                       ? asc_input_add_actions(asc_app_input(app), actions, ACTION_COUNT, error)
                       : ASC_NONE;
    if (first_action == ASC_NONE) {
        return error->status;
    }
    return asc_app_set_player(app, &player, map, "spawn", error);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    const asc_input *input = asc_app_input(app);
    const int change = asc_input_is_held(input, first_action + DEEPEN) -
                       asc_input_is_held(input, first_action + EASE);
    dread = fminf(fmaxf(dread + DREAD_PER_TICK * (float)change, 0), 1);
    has_crt ^= asc_input_was_pressed(input, first_action + SWITCH_CRT);
    flashes ^= asc_input_was_pressed(input, first_action + SWITCH_FLASH);
    return asc_controller_step(&player, map, command, error);
}

static void draw_hud(asc_cells *cells) {
    char line[128];
    snprintf(line, sizeof line, " DREAD %3d%% [%-*.*s]  Q/E LESS/MORE  C TUBE %s  V FLASH %s ",
             (int)lroundf(dread * 100), BAR_COLUMNS, (int)lroundf(dread * BAR_COLUMNS),
             "====================", has_crt ? "ON" : "OFF", flashes ? "ON" : "OFF");
    asc_cells_clear(cells);
    asc_cells_print(cells, (asc_cells_columns(cells) - asc_text_measure(line, 0).width) / 2,
                    asc_cells_rows(cells) - 2, line, asc_rgb(0xE8E4D8), asc_rgb(0x080608));
}

static asc_status corrupt(asc_app *app, const asc_view *view, asc_error *error) {
    asc_corruption picture;
    asc_corruption_init(&picture, sizeof picture);
    picture.time = view->time;
    picture.flash = flashes;
    asc_corruption text = picture;
    text.decay = dread;
    picture.stripes = picture.swaps = picture.intrusion = dread;
    picture.cell_aspect = view->cell_aspect;
    picture.words = "STAY\nIT KNOWS THE WAY\nYOU LEFT IT OPEN\nNOT YOUR FOOTSTEPS\nLOOK BEHIND";
    const asc_status status =
        asc_cells_corrupt(asc_app_cells(app, ASC_VIEW_LAYER), &picture, corrupter, error);
    return status == ASC_OK ? asc_cells_corrupt(asc_app_cells(app, hud_layer), &text, NULL, error)
                            : status;
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    asc_crt crt;
    asc_crt_init(&crt, sizeof crt);
    crt.strength = has_crt;
    crt.flash = flashes;
    crt.aberration += 0.5F * dread * dread;
    view->eye = asc_controller_eye(&player, asc_app_blend(app), 1);
    view->brightness = 1 - dread / 3;
    draw_hud(asc_app_cells(app, hud_layer));
    if (asc_renderer_draw(asc_app_renderer(app), map, view, asc_app_cells(app, ASC_VIEW_LAYER),
                          error) != ASC_OK ||
        corrupt(app, view, error) != ASC_OK) {
        return error->status;
    }
    return asc_display_set_crt(asc_app_display(app), &crt, error);
}

static void stop(asc_app *app) {
    (void)app;
    asc_corrupter_destroy(corrupter);
}

int main(int count, char **arguments) {
    const asc_program program = {sizeof program, "Haunting",   help,        .start = start,
                                 .tick = tick,   .draw = draw, .stop = stop};
    return asc_main(&program, count, arguments);
}
