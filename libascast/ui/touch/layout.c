// Places the stick and the buttons. Each has an ideal spot, and takes the nearest cell to it where
// it is on the screen and clear of the program's areas and of all that was placed before it.
#include "ui/touch/touch.h"

#include <float.h>

// In columns. The margin is from the screen's edge, where a system has gestures of its own.
#define GAP 1.5F
#define MARGIN 1.5F
#define THUMB_INSET 5.0F

// Small buttons would rather go along the top than down the side, towards the thumb.
#define EDGE_DROP_COST 4.0F

// Nothing is put over the middle of the screen, where the player aims.
#define SIGHTS_RADIUS 7.0F

// The ways from the main button to those round it: left, up, and between the two.
static const asc_vec2 thumb_ways[] = {{-0.97F, 0.24F}, {0.17F, -0.98F}, {-0.65F, -0.76F}};

typedef struct disc {
    asc_vec2 centre;
    float radius;
} disc;

typedef struct crowd {
    disc discs[ASC_TOUCH_MAX_BUTTONS + 2];
    int32_t count;
    int32_t clearing_count;
} crowd;

static bool is_free(const asc_touch *touch, const crowd *placed, disc wanted) {
    const asc_vec2 extent = asc_touch_extent(touch);
    for (int32_t index = 0; index < placed->clearing_count; index++) {
        const touch_clearing *area = &touch->clearings[index];
        const asc_vec2 nearest = {
            fminf(fmaxf(wanted.centre.x, area->left * extent.x), area->right * extent.x),
            fminf(fmaxf(wanted.centre.y, area->top * extent.y), area->bottom * extent.y)};
        if (area->right > area->left &&
            asc_touch_distance(nearest, wanted.centre) < wanted.radius + GAP / 2) {
            return false;
        }
    }
    for (int32_t index = 0; index < placed->count; index++) {
        const disc *other = &placed->discs[index];
        if (asc_touch_distance(other->centre, wanted.centre) <
            other->radius + wanted.radius + GAP) {
            return false;
        }
    }
    return true;
}

// Where nothing is free it overlaps, as near to the ideal as the screen allows.
static asc_vec2 settle(const asc_touch *touch, crowd *placed, disc ideal, float drop_cost) {
    const asc_vec2 extent = asc_touch_extent(touch);
    const float least = ideal.radius + MARGIN;
    disc best = {{fmaxf(fminf(ideal.centre.x, extent.x - least), least),
                  fmaxf(fminf(ideal.centre.y, extent.y - least), least)},
                 ideal.radius};
    float best_cost = FLT_MAX;
    for (int32_t row = 0; row < touch->rows; row++) {
        const float y = ((float)row + 0.5F) * TOUCH_COLUMNS_A_ROW;
        const float row_cost = drop_cost * (y - ideal.centre.y) * (y - ideal.centre.y);
        const bool may_fit = y >= least && y <= extent.y - least && row_cost < best_cost;
        for (int32_t column = 0; may_fit && column < touch->columns; column++) {
            const disc here = {{(float)column + 0.5F, y}, ideal.radius};
            const float aside = here.centre.x - ideal.centre.x;
            if (row_cost + aside * aside < best_cost && here.centre.x >= least &&
                here.centre.x <= extent.x - least && is_free(touch, placed, here)) {
                best = here;
                best_cost = row_cost + aside * aside;
            }
        }
    }
    placed->discs[placed->count++] = best;
    return best.centre;
}

static void place_button(const asc_touch *touch, crowd *placed, touch_button *button,
                         int32_t radius, asc_vec2 ideal) {
    button->radius = radius;
    button->centre = settle(touch, placed, (disc){ideal, (float)radius},
                            radius == TOUCH_SMALL ? EDGE_DROP_COST : 1);
}

// The lowest that a thumb's rest can be at one side of the screen, above any area in that corner.
static asc_vec2 thumb_rest(const asc_touch *touch, float x, float radius) {
    const asc_vec2 extent = asc_touch_extent(touch);
    const crowd areas = {.clearing_count = ASC_TOUCH_MAX_CLEARINGS};
    disc rest = {{x, extent.y - radius - THUMB_INSET}, radius};
    while (rest.centre.y > extent.y / 2 && !is_free(touch, &areas, rest)) {
        rest.centre.y -= 1;
    }
    return rest.centre;
}

static void place_for_thumbs(asc_touch *touch, crowd *placed) {
    const asc_vec2 extent = asc_touch_extent(touch);
    asc_vec2 rest = thumb_rest(touch, extent.x - TOUCH_LARGE - THUMB_INSET, TOUCH_LARGE);
    for (int32_t index = 0; index < touch->button_count; index++) {
        if (touch->buttons[index].place == ASC_TOUCH_MAIN) {
            place_button(touch, placed, &touch->buttons[index], TOUCH_LARGE, rest);
        }
    }
    const disc ring = {thumb_rest(touch, TOUCH_RING + THUMB_INSET, TOUCH_RING), TOUCH_RING};
    touch->stick_home = settle(touch, placed, ring, 1);
    size_t way = 0;
    for (int32_t index = 0; index < touch->button_count; index++) {
        if (touch->buttons[index].place == ASC_TOUCH_THUMB) {
            const asc_vec2 towards = thumb_ways[way++ % (sizeof thumb_ways / sizeof *thumb_ways)];
            const float reach = TOUCH_LARGE + TOUCH_MIDDLING + 2 * GAP;
            place_button(touch, placed, &touch->buttons[index], TOUCH_MIDDLING,
                         (asc_vec2){rest.x + reach * towards.x, rest.y + reach * towards.y});
        }
    }
}

// Small buttons go left if the right has no roomy spot near its corner: they would otherwise be
// pushed to where the thumb swipes.
static asc_vec2 roomier_corner(const asc_touch *touch, const crowd *placed) {
    const asc_vec2 corners[] = {{0, 0}, {asc_touch_extent(touch).x, 0}};
    float distances[2];
    for (int32_t side = 0; side < 2; side++) {
        crowd tried = *placed;
        const asc_vec2 spot =
            settle(touch, &tried, (disc){corners[side], TOUCH_MIDDLING}, EDGE_DROP_COST);
        distances[side] = asc_touch_distance(spot, corners[side]);
    }
    return corners[distances[1] <= distances[0] + TOUCH_SMALL];
}

void asc_touch_lay_out(asc_touch *touch) {
    asc_touch_follow_actions(touch);
    if (touch->is_laid_out) {
        return;
    }
    touch->is_laid_out = touch->has_changed = true;
    const asc_vec2 extent = asc_touch_extent(touch);
    crowd in_play = {{{{extent.x / 2, extent.y / 2}, SIGHTS_RADIUS}}, 1, ASC_TOUCH_MAX_CLEARINGS};
    crowd in_menus = {.count = 0};
    place_for_thumbs(touch, &in_play);
    const asc_vec2 corner = roomier_corner(touch, &in_play);
    touch_button *const end = touch->buttons + touch->button_count;
    for (touch_button *button = touch->buttons; button < end; button++) {
        if (button->place == ASC_TOUCH_EDGE || button->place == ASC_TOUCH_ALWAYS) {
            place_button(touch, &in_play, button, TOUCH_SMALL, corner);
        }
        if (button->place == ASC_TOUCH_ALWAYS) {
            in_menus.discs[in_menus.count++] = (disc){button->centre, TOUCH_SMALL};
        }
    }
    for (touch_button *button = touch->buttons; button < end; button++) {
        if (button->place == ASC_TOUCH_MENU) {
            place_button(touch, &in_menus, button, TOUCH_SMALL, (asc_vec2){extent.x, 0});
        }
    }
}
