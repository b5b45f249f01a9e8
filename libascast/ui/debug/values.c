// The sliders: keeps them, works them by keys and by dragging, and draws a page of them.
#include "ui/debug/debug.h"

#include <ascast/text.h>

#include "base/error.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// A key moves a slider by one of so many steps.
#define KEY_STEPS 50.0

enum { REPEAT_DELAY_TICKS = 24, REPEAT_TICKS = 2, NUMBER_COLUMNS = 6 };

static int32_t find_value(const asc_debug *debug, const char *name) {
    char kept[DEBUG_TEXT_BYTES];
    asc_debug_keep_text(kept, name);
    for (int32_t index = 0; index < debug->value_count; index++) {
        if (strcmp(debug->values[index].name, kept) == 0) {
            return index;
        }
    }
    return ASC_NONE;
}

static void set_moved(asc_debug *debug, debug_value *slider, bool is_moved) {
    debug->moved_rules += slider->is_rule ? is_moved - slider->is_moved : 0;
    slider->is_moved = is_moved;
}

asc_status asc_debug_add_slider(asc_debug *debug, const char *name, float *value, float least,
                                float most, int32_t kind, asc_error *error) {
    if (debug == NULL || name == NULL || value == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "the overlay, or a slider's name or value, is NULL");
    }
    if (!isfinite(least) || !isfinite(most) || !isfinite(*value) || least >= most) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "the slider '%.40s' needs a finite value, and a finite range that rises",
                        name);
    }
    if (kind != ASC_DEBUG_COSMETIC && kind != ASC_DEBUG_RULE) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "%d is not a kind of slider", (int)kind);
    }
    int32_t index = find_value(debug, name);
    if (index == ASC_NONE && debug->value_count == ASC_DEBUG_MAX_SLIDERS) {
        return asc_fail(error, ASC_ERROR_LIMIT, "an overlay has at most %d sliders",
                        ASC_DEBUG_MAX_SLIDERS);
    }
    // The same number under the same name is as tampered with as it was.
    if (index != ASC_NONE && debug->values[index].value == value && debug->values[index].is_moved) {
        debug->values[index].least = least;
        debug->values[index].most = most;
        return ASC_OK;
    }
    if (index != ASC_NONE) {
        set_moved(debug, &debug->values[index], false);
    } else {
        index = debug->value_count++;
    }
    debug_value *slider = &debug->values[index];
    *slider = (debug_value){
        .least = least, .most = most, .usual = *value, .is_rule = kind == ASC_DEBUG_RULE};
    slider->value = value;
    asc_debug_keep_text(slider->name, name);
    return ASC_OK;
}

void asc_debug_remove_slider(asc_debug *debug, const char *name) {
    const int32_t index = debug != NULL && name != NULL ? find_value(debug, name) : ASC_NONE;
    if (index != ASC_NONE) {
        set_moved(debug, &debug->values[index], false);
        memmove(debug->values + index, debug->values + index + 1,
                (size_t)(--debug->value_count - index) * sizeof *debug->values);
        debug->chosen -= debug->chosen >= index && debug->chosen > 0;
        debug->dragged = ASC_NONE;
    }
}

bool asc_debug_take_tampering(asc_debug *debug) {
    if (debug == NULL) {
        return false;
    }
    const bool has_tampered = debug->has_tampered || debug->moved_rules > 0;
    debug->has_tampered = false;
    return has_tampered;
}

static void set_value(asc_debug *debug, debug_value *slider, float value) {
    if (value != *slider->value) {
        *slider->value = value;
        debug->has_tampered |= slider->is_rule;
    }
    set_moved(debug, slider, value != slider->usual);
}

static double step_of(const debug_value *slider) {
    return ((double)slider->most - (double)slider->least) / KEY_STEPS;
}

// Steps count from the usual value, so that going back lands on it exactly.
static void slide(asc_debug *debug, debug_value *slider, double wanted) {
    const double steps = round((wanted - (double)slider->usual) / step_of(slider));
    const bool is_within = wanted > (double)slider->least && wanted < (double)slider->most;
    const double value = is_within ? (double)slider->usual + steps * step_of(slider) : wanted;
    set_value(debug, slider, (float)fmin(fmax(value, (double)slider->least), (double)slider->most));
}

static bool is_pressed(const asc_debug *debug, debug_action action) {
    return asc_input_was_pressed(debug->input, debug->first_action + (asc_id)action);
}

static void follow_keys(asc_debug *debug) {
    const int32_t turn = is_pressed(debug, DEBUG_NEXT) - is_pressed(debug, DEBUG_PREVIOUS);
    debug->chosen = (debug->chosen + turn + debug->value_count) % debug->value_count;
    debug_value *slider = &debug->values[debug->chosen];
    const int32_t way = asc_input_is_held(debug->input, debug->first_action + DEBUG_MORE) -
                        asc_input_is_held(debug->input, debug->first_action + DEBUG_LESS);
    const bool is_fresh = is_pressed(debug, DEBUG_MORE) || is_pressed(debug, DEBUG_LESS);
    debug->held_ticks = way == 0 || is_fresh ? 0 : debug->held_ticks + 1;
    const bool repeats = debug->held_ticks == REPEAT_DELAY_TICKS;
    debug->held_ticks -= repeats ? REPEAT_TICKS : 0;
    if (way != 0 && (is_fresh || repeats)) {
        slide(debug, slider, (double)*slider->value + way * step_of(slider));
    }
    if (is_pressed(debug, DEBUG_RESET)) {
        set_value(debug, slider, slider->usual);
    }
}

// The heading turns the page, a name chooses its slider, and a number resets it.
static void press(asc_debug *debug, asc_vec2 place) {
    const int32_t column = (int32_t)(place.x * (float)debug->columns);
    const int32_t row = (int32_t)(place.y * (float)debug->rows) - debug->sliders.y;
    const int32_t next_page = debug->first_slider + debug->sliders_a_page;
    const int32_t index = debug->first_slider + (row - 1) / debug->slider_rows;
    debug->dragged = ASC_NONE;
    if (row < 1 || index >= next_page) {
        debug->chosen = next_page < debug->value_count ? next_page : 0;
    } else if (index < debug->value_count) {
        debug->chosen = index;
        if (column > DEBUG_TRACK_COLUMN + DEBUG_TRACK_COLUMNS) {
            set_value(debug, &debug->values[index], debug->values[index].usual);
        } else if (column >= DEBUG_TRACK_COLUMN - 1) {
            debug->dragged = index;
        }
    }
}

static void follow_drag(asc_debug *debug) {
    const swipe_state last = debug->drag;
    debug->drag = debug->input->shield.drag;
    const asc_vec2 place = debug->drag.place;
    if (debug->drag.count != last.count) {
        press(debug, debug->drag.start);
    } else if (place.x == last.place.x) {
        return;
    }
    if (debug->dragged != ASC_NONE) {
        debug_value *slider = &debug->values[debug->dragged];
        const double along = (double)place.x * debug->columns - DEBUG_TRACK_COLUMN - 0.5;
        slide(debug, slider,
              (double)slider->least +
                  along / (DEBUG_TRACK_COLUMNS - 1) * KEY_STEPS * step_of(slider));
    }
}

void asc_debug_work_values(asc_debug *debug) {
    if (debug->value_count > 0) {
        follow_keys(debug);
        follow_drag(debug);
    }
}

static void draw_slider(const asc_debug *debug, int32_t index, asc_cells *cells, int32_t row) {
    const debug_palette *colours = &asc_debug_palette;
    const debug_value *slider = &debug->values[index];
    const asc_colour moved = slider->is_rule ? colours->warning : colours->accent;
    const asc_colour ink = slider->is_moved ? moved : colours->text;
    if (index == debug->chosen) {
        asc_cells_box(cells, &(asc_rect){0, row, DEBUG_PANEL_COLUMNS, 1}, ASC_BORDER_NONE, ink,
                      colours->band);
        asc_cells_print(cells, 0, row, ">", colours->accent, (asc_colour){0});
    }
    asc_debug_write(cells, (asc_rect){1, row, DEBUG_TRACK_COLUMN - 2, 1}, slider->name, ink,
                    ASC_ALIGN_START);
    const double share =
        ((double)*slider->value - (double)slider->least) / step_of(slider) / KEY_STEPS;
    const int32_t knob = (int32_t)round(fmin(fmax(share, 0), 1) * (DEBUG_TRACK_COLUMNS - 1));
    for (int32_t column = 0; column < DEBUG_TRACK_COLUMNS; column++) {
        const uint32_t glyph = column < knob ? '=' : '-';
        asc_cells_put(
            cells, DEBUG_TRACK_COLUMN + column, row,
            &(asc_cell){column == knob ? 'O' : glyph, column > knob ? colours->faint : ink, {0}});
    }
    char number[DEBUG_LINE_BYTES];
    const double size = fabs((double)*slider->value);
    const bool is_plain = size >= 1000 || size < 0.1;
    (void)snprintf(number, sizeof number, is_plain ? "%.*g" : "%.*f",
                   size >= 1000 ? NUMBER_COLUMNS - 1 : 2 - (size >= 100), (double)*slider->value);
    asc_debug_write(cells,
                    (asc_rect){DEBUG_PANEL_COLUMNS - 1 - NUMBER_COLUMNS, row, NUMBER_COLUMNS, 1},
                    number, ink, ASC_ALIGN_END);
}

// The last row says how they are worked.
void asc_debug_draw_values(asc_debug *debug, asc_cells *cells, asc_rect area) {
    const bool uses_touch = asc_input_uses_touch(debug->input);
    debug->sliders = area;
    debug->sliders_a_page = (area.height - 2) / debug->slider_rows;
    debug->first_slider = debug->chosen - debug->chosen % debug->sliders_a_page;
    char pages[DEBUG_LINE_BYTES] = "";
    if (debug->sliders_a_page < debug->value_count) {
        (void)snprintf(pages, sizeof pages, "page %d/%d >",
                       (int)(debug->chosen / debug->sliders_a_page + 1),
                       (int)((debug->value_count - 1) / debug->sliders_a_page + 1));
    }
    asc_debug_heading(cells, area.y, debug->moved_rules > 0 ? "VALUES: RULES CHANGED" : "VALUES",
                      pages);
    for (int32_t line = 0;
         line < debug->sliders_a_page && debug->first_slider + line < debug->value_count; line++) {
        draw_slider(debug, debug->first_slider + line, cells,
                    area.y + 1 + line * debug->slider_rows + debug->slider_rows / 2);
    }
    asc_debug_write(cells, (asc_rect){1, area.y + area.height - 1, area.width - 1, 1},
                    uses_touch ? "Tap a number to reset it" : "[] pick -= set 0 reset F4 mouse",
                    asc_debug_palette.faint, ASC_ALIGN_START);
}
