// The pictures, and which of them to show.
#include "figures.h"

#include "numbers.h"
#include "pen.h"

// clang-format off
static const figure hull = {
    {"   __|\"|___ ",
     " =(:: o o O)",
     "  `-=----=-'"},
    {"   yyyYyyyy ",
     " syYYYpYpYpy",
     "  yysyyyysyy"}, 6, 1};

static const figure boat = {
    {"             |          ",
     "         ____|__    __  ",
     "        |_#_#_#_|  /  | ",
     "  ______|_______|_/___|_",
     "  \\  o   o   o   o     /"},
    {"             s          ",
     "         sssssss    ss  ",
     "        sswswswss  s  s ",
     "  ssssssssssssssssssssss",
     "  sSSSSSSSSSSSSSSSSSSSSs"}, 12, 5};

static const figure sample = {
    {"  .  ",
     "\\ A /",
     "<(*)>",
     " \\|/ "},
    {"  g  ",
     "g g g",
     "gGGGg",
     " ggg "}, 2, -1};

static const figure beacons[] = {{{"(*)"}, {"bBb"}, 1, 0}, {{"(.)"}, {"bbb"}, 1, 0}};

enum { WATCHING, BLINKING, STARTLED, CALLING };
static const figure faces[] = {
    [WATCHING] = {{" .-. ", "(o o)", " `\"' "}, {" ccc ", "ceCec", " ccc "}, 2, 1},
    [BLINKING] = {{" .-. ", "(- -)", " `\"' "}, {" ccc ", "cCCCc", " ccc "}, 2, 1},
    [STARTLED] = {{" ,^. ", "(O O)", " `~' "}, {" ccc ", "ceCec", " ccc "}, 2, 1},
    [CALLING]  = {{" .-. ", "(^ ^)", " `O' "}, {" ccc ", "ceCec", " cec "}, 2, 1},
};
// clang-format on

static asc_vec3 moved(asc_vec3 at, float columns) {
    return (asc_vec3){at.x + columns, at.y, at.z};
}

static void paint_trail(const pen *nib, const trail *wake) {
    asc_vec3 from = slice_project(nib->cut, wake->knots[0]);
    for (int32_t index = 1; index < wake->knot_count; index++) {
        const asc_vec3 to = slice_project(nib->cut, wake->knots[index]);
        pen_line(nib, from, to, asc_rgb(0xD8803C));
        from = to;
    }
    for (int32_t index = 0; index < MAX_BUBBLES; index++) {
        const bubble *one = &wake->bubbles[index];
        const pen faint = {nib->cells, nib->cut, least(one->life, 0.9F)};
        const float wobble = 0.8F * sinf(4 * one->life + (float)index);
        const float size = (float)(index % 7) / 7;
        pen_dot(&faint, moved(slice_project(nib->cut, one->position), wobble),
                asc_ramp_glyph("...oooO", size), asc_rgb(0xB4ECFF));
    }
}

static const figure *face_of(const creature *beast) {
    if (beast->until_blink < 0) {
        return &faces[BLINKING];
    }
    if (beast->fright > 0) {
        return &faces[STARTLED];
    }
    return &faces[beast->voice > 0 ? CALLING : WATCHING];
}

static void paint_creature(asc_cells *cells, const slice *cut, const creature *beast) {
    const asc_vec3 at = slice_project(cut, beast->position);
    const float clearance = slice_patch(cut, round_down(at.x), round_down(at.y))->clearance;
    const pen nib = {cells, cut, beast->presence * fade(clearance, -1, 0.3F)};
    for (const strand *line = beast->strands; line < beast->strands + STRANDS; line++) {
        const asc_vec3 tip = asc_vec3_mix(at, slice_project(cut, line->hold), line->reach);
        pen_line(&nib, at, tip, asc_rgb(0xF08CB8));
        pen_dot(&nib, tip, '*', asc_rgb(0xFFC0DC));
    }
    pen_figure(&nib, at, face_of(beast), false);
    // A call ripples outwards, for those who play without sound.
    if (beast->voice > 0) {
        const float spread = 9 - 5 * fmodf(2 * beast->voice, 1);
        pen_dot(&nib, moved(at, -spread), '(', asc_rgb(0xE4FF7A));
        pen_dot(&nib, moved(at, spread), ')', asc_rgb(0xE4FF7A));
    }
}

static void paint_submersible(const pen *nib, const game *dive) {
    static const figure lamp = {{"@"}, {"l"}, 0, 0};
    static const figure cargo = {{"(*)"}, {"gGg"}, 1, -1};
    static const figure screws[] = {{{"}"}, {"s"}, 0, 0}, {{"+"}, {"s"}, 0, 0}};
    const submersible *sub = &dive->sub;
    const asc_vec3 at = slice_project(nib->cut, sub->position);
    const bool is_driven = sub->thrust.x != 0 || sub->thrust.y != 0;
    pen_figure(nib, at, &hull, sub->facing < 0);
    pen_figure(nib, moved(at, -6 * sub->facing), &screws[is_driven ? dive->ticks / 4 % 2 : 0],
               sub->facing < 0);
    if (sub->is_lit) {
        pen_figure(nib, moved(at, 6 * sub->facing), &lamp, false);
    }
    if (dive->has_sample) {
        pen_figure(nib, at, &cargo, false);
    }
}

void figures_paint(asc_cells *cells, const slice *cut, const game *dive, const cave *world) {
    const pen nib = {cells, cut, 1};
    const route *way = &cave_geology(world)->way;
    pen_figure(&nib, slice_project(cut, (asc_vec3){0, 0, -CELL_HEIGHT / 2}), &boat, false);
    paint_trail(&nib, &dive->wake);
    for (int32_t station = 1; station < ROUTE_LEGS; station++) {
        pen_figure(&nib, slice_project(cut, route_station(way, station)),
                   &beacons[dive->ticks / (ASC_TICKS_PER_SECOND / 2) % 3 == 2], false);
    }
    if (!dive->has_sample) {
        pen_figure(&nib, slice_project(cut, route_station(way, ROUTE_LEGS)), &sample, false);
    }
    for (int32_t index = 0; index < CREATURES; index++) {
        if (dive->creatures[index].presence > 0) {
            paint_creature(cells, cut, &dive->creatures[index]);
        }
    }
    paint_submersible(&nib, dive);
}
