// The parts of the HUD, and what each is given to draw a frame.
#ifndef MALL_HUD_PARTS_H
#define MALL_HUD_PARTS_H

#include "hud/chart.h"
#include "hud/news.h"

typedef struct frame {
    canvas sheet;
    const run *played;
    const news *latest;
    const chart *maps;
    const asc_view *camera;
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

// The banner, and from the bottom up the subtitles and notices. Returns the row above them.
int32_t draw_messages(const frame *now);

// What the use key would do, and the controls, from the row `bottom` upwards.
void draw_prompts(const frame *now, int32_t bottom);

// The floor plan of every storey, over the whole screen.
bool draw_directory(const frame *now, asc_error *error);

#endif
