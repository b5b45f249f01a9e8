// Makes touch controls, keeps what a program says about them, and answers what it asks.
#include "ui/touch/touch.h"

#include <ascast/steering.h>

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

// In CSS pixels. A screen that is not quite a span wide shrinks the controls to fit.
#define SPAN_CSS_PIXELS 400.0F
#define LEAST_SPANS 0.85F

// With no pixel ratio to go by, a screen is taken to be at least a span wide and this many long.
#define GUESSED_LONG_SPANS 2.0F

enum { FIRST_WIDTH = 1280, FIRST_HEIGHT = 720, MOST_CELLS_A_SIDE = 512 };

asc_touch *asc_touch_create(asc_input *input, const asc_allocator *allocator, asc_error *error) {
    if (asc_input_find_action(input, "jump") != ASC_ACTION_JUMP) {
        asc_fail(error, ASC_ERROR_ARGUMENT,
                 "touch controls need an input that has had asc_input_add_steering_actions()");
        return NULL;
    }
    const asc_allocator kept = asc_allocator_or_heap(allocator);
    asc_touch *touch = asc_allocate(&kept, 1, sizeof *touch, error);
    if (touch != NULL) {
        touch->allocator = kept;
        touch->input = input;
        touch->gestures = ASC_GESTURE_WALK | ASC_GESTURE_RUN | ASC_GESTURE_LOOK;
        touch->accent = (asc_colour){255, 200, 80, 255};
        asc_touch_fit(touch, FIRST_WIDTH, FIRST_HEIGHT, 0);
    }
    return touch;
}

void asc_touch_destroy(asc_touch *touch) {
    if (touch != NULL) {
        const asc_allocator allocator = touch->allocator;
        asc_release(&allocator, touch);
    }
}

void asc_touch_set_gestures(asc_touch *touch, uint32_t gestures) {
    if (touch != NULL) {
        touch->has_changed |= touch->gestures != gestures;
        touch->gestures = gestures;
    }
}

void asc_touch_set_colour(asc_touch *touch, asc_colour accent) {
    if (touch != NULL) {
        touch->has_changed |= memcmp(&touch->accent, &accent, sizeof accent) != 0;
        touch->accent = accent;
    }
}

void asc_touch_keep_clear(asc_touch *touch, int32_t index, const asc_cells *cells, asc_rect area) {
    if (touch == NULL || index < 0 || index >= ASC_TOUCH_MAX_CLEARINGS) {
        return;
    }
    touch_clearing wanted = {0, 0, 0, 0};
    if (cells != NULL && area.width > 0 && area.height > 0) {
        const float columns = (float)asc_cells_columns(cells);
        const float rows = (float)asc_cells_rows(cells);
        wanted = (touch_clearing){(float)area.x / columns, (float)area.y / rows,
                                  ((float)area.x + (float)area.width) / columns,
                                  ((float)area.y + (float)area.height) / rows};
    }
    touch_clearing *kept = &touch->clearings[index];
    touch->is_laid_out &= kept->left == wanted.left && kept->top == wanted.top &&
                          kept->right == wanted.right && kept->bottom == wanted.bottom;
    *kept = wanted;
}

static int32_t cells_along(float pixels, float cell_pixels) {
    return (int32_t)fminf(fmaxf(roundf(pixels / cell_pixels), 1), MOST_CELLS_A_SIDE);
}

void asc_touch_fit(asc_touch *touch, int32_t width, int32_t height, float pixel_ratio) {
    if (touch == NULL || width < 1 || height < 1) {
        return;
    }
    const asc_vec2 screen = {(float)width, (float)height};
    const float short_side = fminf(screen.x, screen.y);
    const float span = isnormal(pixel_ratio * SPAN_CSS_PIXELS) && pixel_ratio > 0
                           ? pixel_ratio * SPAN_CSS_PIXELS
                           : fminf(short_side, fmaxf(screen.x, screen.y) / GUESSED_LONG_SPANS);
    const float column = fminf(span, short_side / LEAST_SPANS) / TOUCH_SPAN_COLUMNS;
    const int32_t columns = cells_along(screen.x, column);
    const int32_t rows = cells_along(screen.y, column * TOUCH_COLUMNS_A_ROW);
    if (columns != touch->columns || rows != touch->rows) {
        // What a finger held is no longer under it.
        memset(touch->grips, 0, sizeof touch->grips);
        touch->is_laid_out = false;
    }
    touch->columns = columns;
    touch->rows = rows;
    touch->spans = (asc_vec2){screen.x / span, screen.y / span};
}

static const touch_button *find_button(asc_touch *touch, const char *name) {
    if (touch == NULL) {
        return NULL;
    }
    asc_touch_lay_out(touch);
    const asc_id action = asc_input_find_action(touch->input, name);
    const touch_button *found = NULL;
    for (int32_t index = 0; index < touch->button_count; index++) {
        const touch_button *button = &touch->buttons[index];
        if (button->action == action && (found == NULL || asc_touch_is_showing(touch, button))) {
            found = button;
        }
    }
    return (touch->hidden & asc_touch_bit(action)) == 0 ? found : NULL;
}

const char *asc_touch_label(asc_touch *touch, const char *action) {
    const touch_button *button = find_button(touch, action);
    return button != NULL ? button->label : NULL;
}

asc_vec2 asc_touch_place(asc_touch *touch, const char *action) {
    const touch_button *button = find_button(touch, action);
    if (button == NULL || !asc_touch_is_showing(touch, button)) {
        return (asc_vec2){-1, -1};
    }
    const asc_vec2 extent = asc_touch_extent(touch);
    return (asc_vec2){button->centre.x / extent.x, button->centre.y / extent.y};
}
