// Menus and saved settings: Esc opens a menu over the room, and what it changes is kept for next
// time.
#include <ascast/platform.h>

#include <stdio.h>

enum { MENU_LAYER = 1, MENU_ROWS = 34 };
enum { DETAIL, FIELD_OF_VIEW, BRIGHTNESS, HEAD_BOB, SETTINGS };
static const int32_t detail_rows[] = {28, 56, 84};
static const float radians_per_degree = 0.01745329F;
static const asc_action pause_action = {"pause", 0, {ASC_KEY_ESCAPE, ASC_GAMEPAD_START}};

// The menu changes each value in place, and the store keeps it under its key.
static struct setting {
    const char *key;
    int32_t value, least, most;
} settings[SETTINGS] = {[DETAIL] = {"detail", 1, 0, 2},
                        [FIELD_OF_VIEW] = {"field-of-view", 90, 60, 120},
                        [BRIGHTNESS] = {"brightness", 100, 50, 200},
                        [HEAD_BOB] = {"head-bob", 1, 0, 1}};

static asc_map *map;
static asc_controller player;
static asc_menu *menu;
static asc_store *store;
static char
    path[ASC_FILE_PATH_MAX_BYTES]; // Empty under a script, which leaves the player's file alone.
static asc_id pause_key, resume_button, quit_button;
static bool is_open;

static asc_status load(asc_app *app, asc_error *error) {
    if (!asc_app_script(app) && (asc_user_path(ASC_FOLDER_CONFIGURATION, "ascast-examples/menu.txt",
                                               path, sizeof path, error) ||
                                 asc_store_load_into(store, path, error))) {
        return error->status;
    }
    for (struct setting *each = settings; each < settings + SETTINGS; each++) {
        each->value =
            (int32_t)asc_store_get_integer(store, each->key, each->least, each->most, each->value);
    }
    asc_input_keep_defaults(asc_app_input(app));
    asc_store_get_bindings(store, asc_app_input(app));
    return asc_app_set_grid(app, ASC_VIEW_LAYER, 0, detail_rows[settings[DETAIL].value], error);
}

// A full disk is no reason to stop playing, so this only says so.
static void save(asc_app *app) {
    asc_error error;
    asc_status status = asc_store_set_bindings(store, asc_app_input(app), &error);
    for (int32_t index = 0; index < SETTINGS && status == ASC_OK; index++) {
        status = asc_store_set_integer(store, settings[index].key, settings[index].value, &error);
    }
    if (status != ASC_OK || (path[0] != '\0' && asc_store_save(store, path, &error))) {
        fprintf(stderr, "The settings are not saved: %s\n", error.message);
    }
}

static asc_id add_slider(const char *label, struct setting *setting, const char *unit,
                         asc_error *error) {
    return asc_menu_add_slider(menu, label, &setting->value, setting->least, setting->most, 5, unit,
                               error);
}

// A call that succeeds leaves the error alone, so one look at the end serves for them all.
static asc_status fill_menu(asc_error *error) {
    asc_menu_begin(menu, "SETTINGS", error);
    asc_menu_add_choice(menu, "Detail", &settings[DETAIL].value, "Low|High|Ultra", error);
    add_slider("Field of view", &settings[FIELD_OF_VIEW], "°", error);
    add_slider("Brightness", &settings[BRIGHTNESS], "%", error);
    asc_menu_add_switch(menu, "Head bob", &settings[HEAD_BOB].value, error);
    asc_menu_add_heading(menu, "Controls", error);
    asc_menu_add_binding(menu, "Jump", ASC_ACTION_JUMP, error);
    asc_menu_add_binding(menu, "Run", ASC_ACTION_RUN, error);
    asc_menu_add_heading(menu, "", error);
    resume_button = asc_menu_add_button(menu, "Resume", error);
    quit_button = asc_menu_add_button_beside(menu, "Quit", error);
    return error->status;
}

static void set_open(asc_app *app, bool open) {
    is_open = open;
    asc_app_set_mode(app, open ? ASC_APP_STILL_MENU : ASC_APP_PLAY);
}

static asc_status start(asc_app *app, asc_error *error) {
    asc_controller_init(&player, sizeof player);
    map = asc_app_load_level(app, "room.level", error);
    store = map ? asc_store_create("menu-example", 1, NULL, error) : NULL;
    menu = store ? asc_menu_create(asc_app_input(app), NULL, error) : NULL;
    pause_key =
        menu ? asc_input_add_actions(asc_app_input(app), &pause_action, 1, error) : ASC_NONE;
    if (pause_key == ASC_NONE || load(app, error) || fill_menu(error) ||
        asc_app_add_layer(app, 0, MENU_ROWS, error) == ASC_NONE) {
        return error->status;
    }
    set_open(app, true);
    return asc_app_set_player(app, &player, map, "spawn", error);
}

static void stop(asc_app *app) {
    (void)app;
    asc_menu_destroy(menu);
    asc_store_destroy(store);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    if (!is_open) {
        set_open(app, asc_input_was_pressed(asc_app_input(app), pause_key));
        return asc_controller_step(&player, map, command, error);
    }
    const asc_menu_event event = asc_menu_update(menu);
    const asc_id chosen = event.kind == ASC_MENU_CHOSEN ? event.item : ASC_NONE;
    if (event.kind == ASC_MENU_CHANGED) {
        save(app);
    } else if (event.kind == ASC_MENU_BACK || chosen == resume_button) {
        set_open(app, false);
    } else if (chosen == quit_button) {
        asc_app_quit(app);
    }
    if (event.kind == ASC_MENU_NOTHING) {
        return ASC_OK; // A still menu is drawn only on request, so it costs next to nothing.
    }
    asc_app_redraw(app);
    return asc_app_set_grid(app, ASC_VIEW_LAYER, 0, detail_rows[settings[DETAIL].value], error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    asc_menu_style style;
    asc_menu_style_init(&style, sizeof style);
    style.width = 70;
    style.is_airy = true;
    asc_cells_clear(asc_app_cells(app, MENU_LAYER));
    if (is_open && asc_menu_draw(menu, asc_app_cells(app, MENU_LAYER), NULL, &style, error)) {
        return error->status;
    }
    view->eye = asc_controller_eye(&player, asc_app_blend(app), (float)settings[HEAD_BOB].value);
    view->field_of_view = (float)settings[FIELD_OF_VIEW].value * radians_per_degree;
    view->brightness = (float)settings[BRIGHTNESS].value / 100;
    return asc_renderer_draw(asc_app_renderer(app), map, view, asc_app_cells(app, 0), error);
}

static void report(asc_app *app) {
    for (int32_t index = 0; index < SETTINGS; index++) {
        asc_app_report(app, settings[index].key, settings[index].value);
    }
}

int main(int count, char **arguments) {
    static const char help[] = "Esc opens and shuts the menu.";
    const asc_program program = {sizeof program, "Menu", help,   start,
                                 tick,           draw,   report, .stop = stop};
    return asc_main(&program, count, arguments);
}
