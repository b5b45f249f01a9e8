// The inside of the touch controls, shared by the code that lists, places, works and draws them.
//
// Places and lengths are in columns of their own grid, from its top left corner. A row is two
// columns tall, so a distance is the same in every direction.
#ifndef ASC_UI_TOUCH_TOUCH_H
#define ASC_UI_TOUCH_TOUCH_H

#include <ascast/touch.h>

#include <math.h>

// A span is the width of a phone, about 65 mm.
enum { TOUCH_COLUMNS_A_ROW = 2, TOUCH_SPAN_COLUMNS = 72 };

// The radii of what is drawn. Each is also its height in rows.
enum { TOUCH_SMALL = 5, TOUCH_MIDDLING = 7, TOUCH_LARGE = 9, TOUCH_RING = 11 };

typedef struct touch_button {
    asc_id action;
    int32_t place;
    char label[ASC_TOUCH_MAX_LABEL + 1];
    asc_vec2 centre; // from the last layout, as is the radius
    int32_t radius;
} touch_button;

// A finger in a menu is GRIP_FREE too.
typedef enum grip_kind { GRIP_NONE, GRIP_FREE, GRIP_STICK, GRIP_BUTTON } grip_kind;

// What the finger in the same slot of the input is doing.
typedef struct touch_grip {
    grip_kind kind;
    asc_id action;   // of its button
    bool aims;       // its motion turns the view
    bool has_swiped; // it has gone too far for a tap
    asc_vec2 place;  // as of the last update
    asc_vec2 origin; // where it landed, or the middle of the stick
} touch_grip;

// In shares of the screen.
typedef struct touch_clearing {
    float left, top, right, bottom;
} touch_clearing;

struct asc_touch {
    asc_allocator allocator;
    asc_input *input;
    uint32_t gestures;
    asc_colour accent;

    touch_button buttons[ASC_TOUCH_MAX_BUTTONS];
    int32_t button_count;
    bool has_table;        // of the program's own
    int32_t known_actions; // how many the input had when the buttons were made from them
    uint64_t hidden;       // a bit for each action

    touch_clearing clearings[ASC_TOUCH_MAX_CLEARINGS];
    int32_t columns, rows;
    asc_vec2 spans; // across the screen and down it
    bool is_laid_out;
    asc_vec2 stick_home; // where the stick waits for a finger

    touch_grip grips[ASC_INPUT_MAX_FINGERS];
    uint64_t held; // a bit for each action
    bool is_in_menu, was_in_use;
    bool has_changed; // since it was last drawn
};

static inline uint64_t asc_touch_bit(asc_id action) {
    return action != ASC_NONE ? UINT64_C(1) << action : 0;
}

static inline asc_vec2 asc_touch_extent(const asc_touch *touch) {
    return (asc_vec2){(float)touch->columns, (float)(touch->rows * TOUCH_COLUMNS_A_ROW)};
}

static inline float asc_touch_distance(asc_vec2 a, asc_vec2 b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

// buttons.c

// Makes the buttons from the input's actions, unless the program has given its own.
void asc_touch_follow_actions(asc_touch *touch);

bool asc_touch_is_showing(const asc_touch *touch, const touch_button *button);

// layout.c

// Brings the buttons and their places up to date.
void asc_touch_lay_out(asc_touch *touch);

#endif
