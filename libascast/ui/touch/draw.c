// Draws the stick and the buttons: rims of punctuation round discs of smoked glass.
#include "ui/touch/touch.h"

#include <ascast/steering.h>
#include <ascast/text.h>

#include "base/error.h"

// The circle of radius r is r rows by 2r + 1 columns.
// clang-format off
static const char *const rims[TOUCH_RING + 1][TOUCH_RING] = {
    [TOUCH_SMALL] = {
        "  .-\"\"\"-.  ",
        " /       \\ ",
        "|         |",
        " \\       / ",
        "  '-...-'  "},
    [TOUCH_MIDDLING] = {
        "   .-\"\"\"\"\"-.   ",
        " .'         '. ",
        "/             \\",
        "|             |",
        "\\             /",
        " '.         .' ",
        "   '-.....-'   "},
    [TOUCH_LARGE] = {
        "    _.-\"\"\"\"\"-._    ",
        "  .'           '.  ",
        " /               \\ ",
        "|                 |",
        "|                 |",
        "|                 |",
        " \\               / ",
        "  '.           .'  ",
        "    '-._____.-'    "},
    [TOUCH_RING] = {
        "      _.-\"\"\"\"\"-._      ",
        "   .-'     ^     '-.   ",
        "  /                 \\  ",
        " /                   \\ ",
        "|                     |",
        "| <                 > |",
        "|                     |",
        " \\                   / ",
        "  \\                 /  ",
        "   '-.     v     .-'   ",
        "      '-._____.-'      "},
};
// clang-format on

// Alphas of the glass, and of the stick while it waits.
enum { RESTING_GLASS = 150, RIM_GLASS = 170, SOLID_GLASS = 215, RING_GLASS = 85, FAINT = 205 };

// In columns: the glass reaches past the rim, and fades out there.
#define GLASS_OVERHANG 1.0F
#define GLASS_FADE 1.6F
#define RIM_DEPTH 2.6F

static const asc_colour chalk = {235, 238, 245, 255};
static const asc_colour soot = {8, 10, 18, 255};

typedef struct look {
    asc_colour ink, glass;
    const char *label;
} look;

static asc_colour faded(asc_colour colour, float alpha) {
    colour.a = (uint8_t)alpha;
    return colour;
}

static void draw_disc(asc_cells *cells, asc_vec2 centre, int32_t radius, look paint) {
    const int32_t middle_column = (int32_t)floorf(centre.x);
    const int32_t middle_row = (int32_t)floorf(centre.y / TOUCH_COLUMNS_A_ROW);
    for (int32_t row = -radius / 2; row <= radius / 2; row++) {
        const char *line = rims[radius][row + radius / 2];
        for (int32_t column = -radius; column <= radius; column++) {
            const float depth =
                (float)radius + GLASS_OVERHANG -
                asc_touch_distance((asc_vec2){(float)column, (float)(row * TOUCH_COLUMNS_A_ROW)},
                                   (asc_vec2){0, 0});
            const float cover = fminf(fmaxf(depth / GLASS_FADE, 0), 1);
            const char glyph = line[column + radius];
            // A rim must stand out from a picture that is made of the same glyphs.
            const float alpha = depth < RIM_DEPTH ? fmaxf(paint.glass.a, RIM_GLASS) : paint.glass.a;
            const asc_cell cell = {glyph != ' ' || cover == 1 ? (uint32_t)glyph : 0, paint.ink,
                                   faded(paint.glass, cover * alpha)};
            asc_cells_put(cells, middle_column + column, middle_row + row, &cell);
        }
    }
    asc_text_style style;
    asc_text_style_init(&style, sizeof style);
    style.foreground = paint.ink;
    style.wraps = false;
    const asc_rect line = {middle_column - radius + 1, middle_row, 2 * radius - 1, 1};
    style.align =
        asc_text_measure(paint.label, 0).width > line.width ? ASC_ALIGN_START : ASC_ALIGN_CENTRE;
    asc_cells_print_in(cells, &line, paint.label, &style, NULL);
}

static look pressed(const asc_touch *touch, const char *label) {
    return (look){soot, faded(touch->accent, SOLID_GLASS), label};
}

static void draw_stick(const asc_touch *touch, asc_cells *cells) {
    const touch_grip *grip = NULL;
    for (int32_t slot = 0; slot < ASC_INPUT_MAX_FINGERS; slot++) {
        grip = touch->grips[slot].kind == GRIP_STICK ? &touch->grips[slot] : grip;
    }
    if (grip == NULL && (touch->hidden & asc_touch_bit(ASC_ACTION_FORWARD)) != 0) {
        return;
    }
    if (grip == NULL) {
        const look waiting = {faded(chalk, FAINT), faded(soot, RING_GLASS), ""};
        draw_disc(cells, touch->stick_home, TOUCH_RING, waiting);
        draw_disc(cells, touch->stick_home, TOUCH_SMALL,
                  (look){waiting.ink, waiting.glass, "MOVE"});
        return;
    }
    const bool runs = (touch->held & asc_touch_bit(ASC_ACTION_RUN)) != 0;
    draw_disc(cells, grip->origin, TOUCH_RING,
              (look){runs ? touch->accent : chalk, faded(soot, RING_GLASS), ""});
    draw_disc(cells, grip->place, TOUCH_SMALL, pressed(touch, runs ? "RUN" : "+"));
}

asc_status asc_touch_draw(asc_touch *touch, asc_cells *cells, asc_error *error) {
    if (touch == NULL || cells == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the touch controls or the cells are NULL");
    }
    const asc_status status = asc_cells_resize(cells, touch->columns, touch->rows, error);
    if (status != ASC_OK) {
        return status;
    }
    asc_touch_lay_out(touch);
    touch->has_changed = false;
    asc_cells_clear(cells);
    if (!touch->is_in_menu && (touch->gestures & ASC_GESTURE_WALK) != 0) {
        draw_stick(touch, cells);
    }
    const asc_colour glass = faded(soot, touch->is_in_menu ? SOLID_GLASS : RESTING_GLASS);
    for (int32_t index = 0; index < touch->button_count; index++) {
        const touch_button *button = &touch->buttons[index];
        const look resting = {button->place == ASC_TOUCH_MAIN ? touch->accent : chalk, glass,
                              button->label};
        const bool is_held = (touch->held & asc_touch_bit(button->action)) != 0;
        if (asc_touch_is_showing(touch, button)) {
            draw_disc(cells, button->centre, button->radius,
                      is_held ? pressed(touch, button->label) : resting);
        }
    }
    return ASC_OK;
}
