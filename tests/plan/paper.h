// What the plan tests share: a level, its plan, and cells to draw it on.
#ifndef TESTS_PLAN_PAPER_H
#define TESTS_PLAN_PAPER_H

#include "support/suite.h"

#include <ascast/ascast.h>
#include <ascast/plan.h>

#define HALF_TURN 3.14159265F

// Two rooms, with a doorway at (4, 2) that the door "gate" can shut. It starts open.
#define TWO_ROOMS                                                                                  \
    "ascast 1\nzone WEST\nzone EAST\ndoor gate travel=0,0,3 open=1\n"                              \
    "area at=1,1 size=3,3 zone=WEST\narea at=5,1 size=7,3 zone=EAST\narea at=4,2 size=1,1\n"       \
    "panel from=4.5,2 to=4.5,3 height=3 door=gate\n"

// A hall with a gallery at its east end, 4 m up, and stairs to it along the south wall.
#define GALLERY                                                                                    \
    "ascast 1\nzone UP\narea size=20,10 height=8\n"                                                \
    "area at=12,0 size=8,10 height=3.5\narea at=12,0@4 size=8,10 height=4 zone=UP\n"               \
    "area at=2,0 size=10,2 height=8 rise=4 steps=10\n"                                             \
    "area at=2,8 size=10,1 height=8 rise=4 carry=-1,0\n"                                           \
    "area at=3,4 size=2,2 height=8 water=0.3\n"                                                    \
    "panel from=12.1,2@4 to=12.1,8@4 height=1\nbox at=8.5,4.5 size=1,1,1\n"

typedef struct paper {
    asc_map *map;
    asc_plan *plan;
    asc_cells *cells;
    asc_plan_view view;
    asc_plan_style style;
} paper;

// The view is in ASCII, with a cell to a tile and tile (0, 0) in the bottom left corner.
paper paper_open(const char *level, int32_t columns, int32_t rows);
void paper_close(paper *page);

void paper_draw(paper *page);

// The cell of a tile, in the view that paper_open() gives.
asc_cell paper_tile(const paper *page, int32_t x, int32_t y);

// The glyphs, a line to a row, with ? for any outside ASCII. It lasts until the next call.
const char *paper_text(const paper *page);

bool same_colour(asc_colour a, asc_colour b);

#endif
