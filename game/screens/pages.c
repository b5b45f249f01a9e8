// The table of pages, and those of them that offer choices.
#include "screens/pages.h"

#include "look/palette.h"
#include "look/text_grid.h"
#include "screens/faces.h"
#include "screens/keypad.h"
#include "screens/results.h"
#include "settings/controls.h"

#include <stdio.h>

#define UNBROKEN_SPACE "\u00A0"

// The settings page, in order. A row with a heading starts a group.
static const struct {
    const char *heading;
    setting which;
    const char *help;
} settings_page[] = {
    {"PICTURE", SETTING_QUALITY, "How small the mall's characters are."},
    {NULL, SETTING_FIELD_OF_VIEW, "How much you see from side to side."},
    {NULL, SETTING_BRIGHTNESS, "How strongly the mall is lit."},
    {NULL, SETTING_BACKGROUND, "The colour behind the characters; 0 is black."},
    {NULL, SETTING_HEAD_BOB, "How much your head sways as you walk."},
    {NULL, SETTING_FLASH, "How bright flashes are. Hits show even at 0."},
    {NULL, SETTING_CRT, "Scanlines and glow."},
    {NULL, SETTING_MINI_MAP, "A small map in the corner."},
    {"LOOKING", SETTING_SENSITIVITY, "How fast the mouse, a swipe or a key turns you."},
    {NULL, SETTING_INVERT, "Push forward to look down."},
    {NULL, SETTING_AIM_HELP, "Aims up and down for you. AUTO: not with a mouse."},
    {"SOUND", SETTING_MASTER_VOLUME, "Everything that you hear."},
    {NULL, SETTING_MUSIC_VOLUME, "The muzak and the fighting music."},
    {NULL, SETTING_EFFECTS_VOLUME, "Weapons, machines and the mall itself."},
};

static void write_setting(form *sheet, setting which, const char *help) {
    // A terminal has the one grid, and no pixels.
    if ((which == SETTING_QUALITY || which == SETTING_CRT) && is_terminal(sheet->app)) {
        return;
    }
    const setting_row *row = &setting_rows[which];
    int32_t *value = &sheet->news->chosen->values[which];
    asc_id item = ASC_NONE;
    if (row->least == 0 && row->most == 1) {
        item = asc_menu_add_switch(sheet->menu, row->title, value, &sheet->error);
    } else if (row->label != NULL) {
        char labels[PAGE_TEXT_BYTES] = "";
        for (int32_t option = 0; option <= row->most; option++) {
            form_add_option(labels, row->label(option));
        }
        item = asc_menu_add_choice(sheet->menu, row->title, value, labels, &sheet->error);
    } else {
        item = asc_menu_add_slider(sheet->menu, row->title, value, row->least, row->most, row->step,
                                   row->unit, &sheet->error);
    }
    form_describe(sheet, item, help, (deed){0});
}

static void write_continue(form *sheet) {
    const bulletin *news = sheet->news;
    char help[PAGE_TEXT_BYTES];
    snprintf(help, sizeof help, "Node %d on %s, at %s with %d points.",
             (int)news->saved.tally.nodes, difficulties[news->saved_setup.difficulty].title,
             clock_of(news->saved.tally.ticks).text, (int)news->saved.tally.score);
    asc_menu_set_focus(
        sheet->menu, form_button_beside(sheet, "CONTINUE", help, (deed){.order = ORDER_CONTINUE}));
}

static const char *invitation(const form *sheet) {
    if (is_terminal(sheet->app)) {
        return "ENTER THE MALL";
    }
    return asc_input_uses_touch(sheet->input) ? "TAP TO ENTER THE MALL" : "CLICK TO ENTER THE MALL";
}

static void write_entrance(form *sheet, game_mode mode, const char *label, const char *help) {
    const asc_id item = form_button(sheet, label, help, (deed){.order = faces[mode].start});
    asc_menu_set_colour(sheet->menu, item, asc_rgb(faces[mode].colour));
}

// With the best score on the chosen difficulty.
static void write_pitch(form *sheet, game_mode mode) {
    const bulletin *news = sheet->news;
    const ranking *table = &news->best.of[mode][news->chosen->values[SETTING_DIFFICULTY]];
    char line[PAGE_TEXT_BYTES];
    const int used = snprintf(line, sizeof line, "%s", modes[mode].summary);
    if (table->count > 0) {
        snprintf(line + used, sizeof line - (size_t)used, " Best:" UNBROKEN_SPACE "%d",
                 (int)table->best->points);
    }
    form_line(sheet, line, ash);
}

static void write_title(form *sheet) {
    const bool can_continue = sheet->news->can_continue;
    write_entrance(sheet, MODE_MALL, invitation(sheet),
                   can_continue ? "A new game. Its first node replaces your save."
                                : "Three keycards, four nodes and THE MANAGER.");
    if (can_continue) {
        write_continue(sheet);
    }
    write_pitch(sheet, MODE_MALL);
    write_entrance(sheet, MODE_TUNNELS, modes[MODE_TUNNELS].title, "One life, and a new seed.");
    form_button_beside(sheet, "With a seed", "Play the same tunnels as a friend.",
                       (deed){.page = PAGE_SEED});
    write_pitch(sheet, MODE_TUNNELS);
    write_entrance(sheet, MODE_AFTER_HOURS, modes[MODE_AFTER_HOURS].title,
                   "A quarter of an hour. Best with headphones.");
    write_pitch(sheet, MODE_AFTER_HOURS);
    write_setting(sheet, SETTING_DIFFICULTY,
                  difficulties[sheet->news->chosen->values[SETTING_DIFFICULTY]].summary);
    write_setting(sheet, SETTING_QUALITY, settings_page[0].help);
    form_button(sheet, "Explore", "Stroll round the mall, with nothing to fight.",
                (deed){.order = ORDER_EXPLORE});
    form_button_beside(sheet, "Scores", "The five best in each mode and difficulty.",
                       (deed){.page = PAGE_SCORES});
    form_button_beside(sheet, "Settings", "Picture, looking and sound.",
                       (deed){.page = PAGE_SETTINGS});
    form_button_beside(sheet, "Controls", "See and change the keys and the gamepad.",
                       (deed){.page = PAGE_CONTROLS});
    form_quit_button(sheet, "Leave the game.");
}

static void write_settings(form *sheet) {
    for (size_t row = 0; row < sizeof settings_page / sizeof *settings_page; row++) {
        if (settings_page[row].heading != NULL) {
            asc_menu_add_heading(sheet->menu, settings_page[row].heading, &sheet->error);
        }
        write_setting(sheet, settings_page[row].which, settings_page[row].help);
    }
    form_button(sheet, "Back", "Changes are saved as you make them.", (deed){.chore = CHORE_BACK});
    form_button_beside(sheet, "Restore defaults", "Puts back every setting on this page.",
                       (deed){.chore = CHORE_USUAL_SETTINGS});
}

// From the title, the controls of every mode are offered.
static bool is_offered(const form *sheet, const control_row *row, bool is_armed) {
    switch (row->scope) {
    case SCOPE_ARMED:
        return is_armed;
    case SCOPE_UNARMED:
        return !is_armed || sheet->is_from_title;
    case SCOPE_PIXELS:
        return !is_terminal(sheet->app);
    default:
        return row->title != NULL;
    }
}

static void write_controls(form *sheet) {
    const bool is_armed = modes[sheet->news->played->setup.mode].is_armed;
    for (const control_row *row = control_rows; row->action != NULL; row++) {
        if (row->heading != NULL) {
            asc_menu_add_heading(sheet->menu, row->heading, &sheet->error);
        }
        if (is_offered(sheet, row, is_armed)) {
            const char *title =
                !is_armed && row->unarmed_title != NULL ? row->unarmed_title : row->title;
            const asc_id action = asc_input_find_action(sheet->input, row->action);
            form_describe(sheet, asc_menu_add_binding(sheet->menu, title, action, &sheet->error),
                          "Click, Enter or A changes. Delete or X clears.", (deed){0});
        }
    }
    form_button(sheet, "Back", "Changes are saved as you make them.", (deed){.chore = CHORE_BACK});
    form_button_beside(sheet, "Restore defaults", "Puts back every key.",
                       (deed){.chore = CHORE_USUAL_KEYS});
}

#define CENTRED .align = ASC_ALIGN_CENTRE, .vertical_align = ASC_ALIGN_CENTRE
#define DUSK .veil = {6, 8, 20, 130}

const page_row page_rows[PAGE_COUNT] = {
    [PAGE_TITLE] = {NULL, write_title, .columns = 62, .least_rows = 14, .most_rows = 17,
                    .follows_changes = true, .align = ASC_ALIGN_CENTRE,
                    .vertical_align = ASC_ALIGN_END, .is_airy = true,
                    .click_outside.order = ORDER_NEW_GAME},
    [PAGE_PAUSE] = {NULL, write_pause, .columns = 42, .least_rows = 15, CENTRED, .is_airy = true,
                    DUSK, .back.order = ORDER_RESUME, .click_outside.order = ORDER_RESUME},
    [PAGE_DEATH] = {NULL, write_death, .columns = 50, .least_rows = 14, CENTRED, .is_airy = true,
                    .veil = {6, 0, 2, 80}},
    [PAGE_VICTORY] = {NULL, write_victory, .columns = 54, .least_rows = 22, CENTRED, DUSK},
    [PAGE_SETTINGS] = {"SETTINGS", write_settings, .columns = 56, .align = ASC_ALIGN_START,
                       .vertical_align = ASC_ALIGN_CENTRE, .back.chore = CHORE_BACK},
    [PAGE_CONTROLS] = {"CONTROLS", write_controls, .columns = 76, CENTRED, DUSK,
                       .back.chore = CHORE_BACK, .click_outside.chore = CHORE_BACK},
    [PAGE_SCORES] = {"BEST SCORES", write_scores, .columns = 54, .follows_changes = true, CENTRED,
                     DUSK, .back.chore = CHORE_BACK, .click_outside.chore = CHORE_BACK},
    [PAGE_SEED] = {"SERVICE TUNNELS", keypad_write, .columns = 44, CENTRED, .is_airy = true, DUSK,
                   .back.chore = CHORE_BACK, .click_outside.chore = CHORE_BACK},
};
