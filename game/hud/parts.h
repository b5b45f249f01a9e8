// The parts of the HUD, and what each is given to draw a frame.
#ifndef MALL_HUD_PARTS_H
#define MALL_HUD_PARTS_H

#include "hud/chart.h"
#include "hud/keepsake.h"
#include "hud/news.h"
#include "hud/wayfinder.h"

enum { KEPT_MAP, KEPT_HEALTH, KEPT_WEAPONS, KEPT_COUNT };

typedef struct frame {
    canvas sheet;
    const run *played;
    const news *latest;
    const chart *maps;
    const wayfinder *way;
    const asc_view *camera;
    keepsake *kept; // one for each KEPT value
} frame;

// On a roomy grid, a plate leaves a row free below it.
static inline int32_t spaced(const frame *now, int32_t below) {
    return below + now->sheet.inside.y;
}

// The columns left of the corner.
static inline int32_t room_beside(const frame *now, asc_rect corner) {
    return corner.x - 1 - now->sheet.inside.x;
}

// The column that puts a plate in the middle if the corner leaves room, or else as near as fits.
static inline int32_t centred_beside(const frame *now, asc_rect corner, int32_t width) {
    return most(least((now->sheet.columns - width) / 2, corner.x - 1 - width), 0);
}

// Health, cards and nodes in the bottom left corner, and weapons in the bottom right. Returns the
// row above them.
int32_t draw_status(const frame *now);

// The mini-map, zone and score in the top right corner. Returns the area that they take.
asc_rect draw_corner(const frame *now, bool has_mini_map);

// The objective in the top left corner, left of `corner`. Returns the row below it.
int32_t draw_objective(const frame *now, asc_rect corner);

bool has_waypoint(const frame *now);

// The way to the objective, in the world or on the screen's edge, from the row `top` to `bottom`.
void draw_waypoint(const frame *now, int32_t top, int32_t bottom);

// These three stack down from the objective. Each is given the highest free row, and returns the
// next. With the boss's bar come those over machines that were just hit.
int32_t draw_machine_bars(const frame *now, asc_rect corner, int32_t top);
int32_t draw_subtitle(const frame *now, asc_rect corner, int32_t top);
int32_t draw_banner(const frame *now, asc_rect corner, int32_t top);

// Keeps the touch buttons off the objective and the subtitles.
void keep_words_clear(const frame *now, asc_rect corner);

typedef struct speech {
    const char *speaker;
    asc_colour ink; // of that name
    const char *text;
    float opacity;
} speech;

// A subtitle's plate, from the row `top`. Returns the area of its text.
asc_rect draw_speech(const frame *now, asc_rect corner, int32_t top, const speech *said);

// The crosshair, and around it the direction of damage.
void draw_sights(const frame *now);

// These two stack up from the panels. Each is given the lowest free row, and returns the next.
int32_t draw_controls(const frame *now, int32_t bottom);
int32_t draw_notices(const frame *now, int32_t bottom);

// The key of an action and what it does, in the middle of a row.
void draw_key_prompt(const frame *now, int32_t row, const char *action, const char *text);

// What the use key would do.
void draw_prompt(const frame *now);

// The floor plan of every storey, over the whole screen.
bool draw_directory(const frame *now, asc_error *error);

#endif
