// Lays the HUD out for any grid from 80 by 24 up.
#include "hud.h"

#include "numbers.h"

#include <stdio.h>

enum { AIR_BAR_COLUMNS = 20, LINE_BYTES = 200, NOTICE_TICKS = 5 * ASC_TICKS_PER_SECOND };
enum { PALE = 0xC8DCE4, AMBER = 0xFFB050, GREEN = 0x7CFFD8, RED = 0xFF6050 };

#define IN_SLICE_OFFSET 2.0F // metres off the slice within which the goal counts as in it

static const asc_colour shade = {2, 6, 12, 215};
static const asc_colour none = {0};

static const char title[] = "@@@@@o.   @@  @@     @@  @@@@@@@\n"
                            "@@   @@.  @@  '@@   @@'  @@     \n"
                            "OO    OO  OO   OO. .OO   OOOOO  \n"
                            "OO   OO'  OO    OO OO    OO     \n"
                            "ooooo:'   oo     ooo     ooooooo";
static const char instructions[] =
    "Follow the beacons to the bottom, and bring back what grows there.\n"
    "You see one slice of the cave. Turn it to find the way on.";

// What the controls are called, by whether the player is using a touch screen.
static const struct wording {
    const char *helm, *again;
} wordings[] = {
    [false] = {"Arrows, WASD: dive    Q, E, right-drag: turn    Space: lamp",
               "R: dive again    N: another cave"},
    [true] = {"Left thumb: dive    Swipe on the right: turn", "RESTART, or try a NEW CAVE"}};

// Centred text on a dark card, from a row down.
static void card(asc_cells *cells, int32_t row, const char *text, uint32_t colour) {
    const asc_rect size = asc_text_measure(text, 0);
    const asc_rect area = {(asc_cells_columns(cells) - size.width) / 2 - 2, row, size.width + 4,
                           size.height + 2};
    asc_text_style style;
    asc_text_style_init(&style, sizeof style);
    style.foreground = asc_rgb(colour);
    style.align = style.vertical_align = ASC_ALIGN_CENTRE;
    asc_cells_box(cells, &area, ASC_BORDER_NONE, none, shade);
    asc_cells_print_in(cells, &area, text, &style, NULL);
}

static void paint_gauges(asc_cells *cells, const game *dive, const route *way) {
    const int32_t seconds = (int32_t)ceilf(dive->air);
    const int32_t filled = (int32_t)ceilf(dive->air / FULL_AIR * AIR_BAR_COLUMNS);
    char line[LINE_BYTES];
    snprintf(line, sizeof line, "AIR [%.*s%.*s] %d:%02d%s", filled, "||||||||||||||||||||",
             AIR_BAR_COLUMNS - filled, "....................", seconds / 60, seconds % 60,
             dive->shock > 0 ? "  LEAK" : "");
    const bool is_alarming = dive->air < LOW_AIR || dive->shock > 0;
    asc_cells_box(cells, &(asc_rect){0, 0, asc_cells_columns(cells), 1}, ASC_BORDER_NONE, none,
                  shade);
    asc_cells_print(cells, 1, 0, line, asc_rgb(is_alarming ? RED : GREEN), none);
    const int length =
        snprintf(line, sizeof line, "DEPTH %d of %d m   LAMP %-3s", (int)-dive->sub.position.z,
                 (int)-route_station(way, ROUTE_LEGS).z, dive->sub.is_lit ? "on" : "off");
    asc_cells_print(cells, asc_cells_columns(cells) - length - 1, 0, line, asc_rgb(PALE), none);
}

// Where the goal is, and the shorter turn that brings it into the slice.
static void paint_bearing(asc_cells *cells, const game *dive, const cave *world) {
    const int32_t station = game_goal(dive, world);
    const asc_vec3 offset =
        submersible_offset(&dive->sub, route_station(&cave_geology(world)->way, station));
    char name[LINE_BYTES / 4] = "BOAT";
    if (station > 0) {
        snprintf(name, sizeof name,
                 station == ROUTE_LEGS && !dive->has_sample ? "SAMPLE" : "BEACON %d", station);
    }
    char advice[LINE_BYTES / 4];
    const bool is_in_slice = fabsf(offset.y) < IN_SLICE_OFFSET;
    if (is_in_slice) {
        snprintf(advice, sizeof advice, "in this slice, %s", offset.x < 0 ? "<< left" : "right >>");
    } else {
        snprintf(advice, sizeof advice, "turn %d° with %c",
                 (int)asc_degrees(atan2f(fabsf(offset.y), fabsf(offset.x))),
                 offset.x * offset.y > 0 ? 'Q' : 'E');
    }
    char line[LINE_BYTES];
    snprintf(line, sizeof line, " %s  %d m off, %d m %s  %s ", name, (int)asc_vec3_length(offset),
             (int)fabsf(offset.z), offset.z < 0 ? "down" : "up", advice);
    asc_cells_print(cells, 0, asc_cells_rows(cells) - 1, line, asc_rgb(is_in_slice ? GREEN : AMBER),
                    shade);
}

static void paint_words(asc_cells *cells, const game *dive, const struct wording *words) {
    const int32_t low_row = asc_cells_rows(cells) - 8;
    char text[sizeof instructions + LINE_BYTES];
    if (dive->phase == PHASE_TITLE) {
        asc_cells_print(cells, (asc_cells_columns(cells) - asc_text_measure(title, 0).width) / 2, 2,
                        title, asc_rgb(GREEN), none);
        snprintf(text, sizeof text, "%s\n\n%s", instructions, words->helm);
        card(cells, low_row, text, PALE);
    } else if (dive->phase == PHASE_UP && dive->phase_ticks < NOTICE_TICKS) {
        card(cells, 3, "You have the sample. Follow your tether home.", GREEN);
    } else if (dive->phase == PHASE_WON) {
        snprintf(text, sizeof text, "THE SAMPLE IS ABOARD\nwith %d s of air to spare\n\n%s",
                 (int)dive->air, words->again);
        card(cells, 3, text, GREEN);
    } else if (dive->phase == PHASE_LOST) {
        snprintf(text, sizeof text, "THE AIR HAS RUN OUT\n%d m down, and not alone\n\n%s",
                 (int)-dive->sub.position.z, words->again);
        card(cells, 3, text, RED);
    }
}

void hud_paint(asc_cells *cells, const game *dive, const cave *world, bool uses_touch) {
    asc_cells_clear(cells);
    paint_gauges(cells, dive, &cave_geology(world)->way);
    if (game_is_under_way(dive)) {
        paint_bearing(cells, dive, world);
    }
    paint_words(cells, dive, &wordings[uses_touch]);
}
