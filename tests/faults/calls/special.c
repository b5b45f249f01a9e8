// The functions whose objects must be in a state of their own.
#include "faults/calls/trial.h"

#include "sim/script/state.h"

#include <string.h>

static void give_empty_input(trial *each) {
    each->arguments[0].pointer = asc_input_create(&sample_allocator, NULL);
    samples_adopt(TYPE_NAME(asc_input), each->arguments[0].pointer);
}

static void give_other_cells(trial *each) {
    asc_layer *layer = each->arguments[0].pointer;
    layer->cells = asc_art_read_frame(OBJECT(asc_art), 0);
}

static void give_other_size(trial *each) {
    asc_weapon *size = each->arguments[2].pointer;
    size->rows *= 2;
}

static void give_whole_level(trial *each) {
    asc_level_text *level = each->arguments[0].pointer;
    level->text = sample_level;
}

// As in a command's callback.
static void enter_command(trial *each) {
    asc_script *script = each->arguments[0].pointer;
    script->line = script->text.lines.items;
}

static void start_track(trial *each) {
    asc_mixer_play_track(each->arguments[0].pointer, 0, OBJECT(asc_track), NULL);
}

static void show_overlay(trial *each) {
    asc_debug_show(each->arguments[0].pointer, true);
    asc_debug_add_label(each->arguments[0].pointer, OTHER_PLACE, "old", asc_rgb(0xFFFFFF));
}

static const struct {
    const char *function;
    void (*suit)(trial *each);
} rows[] = {
    {FUNCTION_NAME(asc_debug_draw), show_overlay},
    {FUNCTION_NAME(asc_hand_add_size), give_other_size},
    {FUNCTION_NAME(asc_input_add_menu_actions), give_empty_input},
    {FUNCTION_NAME(asc_input_add_steering_actions), give_empty_input},
    {FUNCTION_NAME(asc_layers_flatten), give_other_cells},
    {FUNCTION_NAME(asc_level_parse), give_whole_level},
    {FUNCTION_NAME(asc_mixer_adjust_track), start_track},
    {FUNCTION_NAME(asc_script_integer), enter_command},
    {FUNCTION_NAME(asc_script_number), enter_command},
    {FUNCTION_NAME(asc_script_word), enter_command},
};

void suit_arguments(trial *each) {
    for (size_t row = 0; row < sizeof rows / sizeof *rows; row++) {
        if (strcmp(rows[row].function, each->function->name) == 0) {
            rows[row].suit(each);
        }
    }
}
