// The colours of the HUD and the screens.
#ifndef MALL_LOOK_PALETTE_H
#define MALL_LOOK_PALETTE_H

#include <ascast/base.h>

static const asc_colour clear = {0, 0, 0, 0};
static const asc_colour smoke = {14, 16, 24, 236};
static const asc_colour soot = {24, 18, 8, 255};
static const asc_colour slate = {62, 68, 88, 255};
static const asc_colour pewter = {156, 164, 184, 255};
static const asc_colour chalk = {240, 240, 244, 255};
static const asc_colour brass = {255, 204, 102, 255};
static const asc_colour mint = {104, 232, 160, 255};
static const asc_colour lilac = {216, 160, 255, 255};
static const asc_colour alarm = {255, 64, 56, 255};
static const asc_colour white = {255, 255, 255, 255};

// The screens' own, on their thicker glass.
static const asc_colour thick_smoke = {14, 16, 24, 247};
static const asc_colour ash = {156, 162, 180, 255};
static const asc_colour ember = {255, 110, 96, 255};
static const asc_colour pale_mint = {120, 240, 190, 255};

#endif
