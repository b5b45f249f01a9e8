// The parts of the HUD, and what each is given to draw a frame.
#ifndef MALL_HUD_PARTS_H
#define MALL_HUD_PARTS_H

#include "hud/chart.h"
#include "hud/keepsake.h"
#include "hud/news.h"

// The banner ends this far above the crosshair.
enum { BANNER_RISE_ROWS = 3 };

enum { KEPT_MAP, KEPT_HEALTH, KEPT_WEAPONS, KEPT_COUNT };

typedef struct frame {
    canvas sheet;
    const run *played;
    const news *latest;
    const chart *maps;
    const asc_view *camera;
    keepsake *kept; // one for each KEPT value
} frame;

// Health, cards and nodes in the bottom left corner, and weapons in the bottom right.
void draw_status(const frame *now);

// The mini-map, zone and score in the top right corner. Returns the area that they take.
asc_rect draw_corner(const frame *now, bool has_mini_map);

// The objective in the top left corner, left of `corner`. Returns the row below it.
int32_t draw_objective(const frame *now, asc_rect corner);

// Where the objective is, in the world or on the screen's edge, no higher than the row `top`.
void draw_waypoint(const frame *now, int32_t top);

// The boss's bar, no higher than the row `top`, and those over machines that were just hit.
void draw_machine_bars(const frame *now, asc_rect corner, int32_t top);

// The crosshair, and around it the direction of damage.
void draw_sights(const frame *now);

// These three stack up from the panels. Each is given the lowest free row, or returns the next.
int32_t draw_subtitles(const frame *now);
int32_t draw_controls(const frame *now, int32_t bottom);
void draw_notices(const frame *now, int32_t bottom);

// What the use key would do.
void draw_prompt(const frame *now);

// The floor plan of every storey, over the whole screen.
bool draw_directory(const frame *now, asc_error *error);

#endif
