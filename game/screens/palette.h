// The screens' colours.
#ifndef MALL_SCREENS_PALETTE_H
#define MALL_SCREENS_PALETTE_H

#include <ascast/base.h>

#define SMOKE ((asc_colour){14, 16, 24, 247})
#define BRASS ((asc_colour){255, 204, 102, 255})
#define OLD_BRASS ((asc_colour){122, 102, 66, 255})
#define CHALK ((asc_colour){240, 240, 244, 255})
#define ASH ((asc_colour){156, 162, 180, 255})
#define SOOT ((asc_colour){24, 18, 8, 255})
#define EMBER ((asc_colour){255, 110, 96, 255})
#define MINT ((asc_colour){120, 240, 190, 255})

#endif
