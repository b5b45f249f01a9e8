// The tunnels' themes, which take turns level by level. Each has a file under data/tunnels/ that
// defines the same names for materials and props; docs/game.md lists them. Lengths are in
// centimetres.
#ifndef MALL_RULES_TUNNELS_THEMES_H
#define MALL_RULES_TUNNELS_THEMES_H

#include <ascast/base.h>

enum { THEME_COUNT = 3, DESIGNS = 5, PAINTS = 3, DUCTS = 2, GREETINGS = 3 };

typedef enum shape { SHAPE_FLAT, SHAPE_FLOODED, SHAPE_GALLERY, SHAPE_PIT } shape;

// Lanes 3 m wide join the middles of a room's cells, and leave islands of 6 m by 6 m between them.
// The first island has the centrepiece, or the stairs that the shape needs, and the rest the
// filler.
typedef struct design {
    const char *name;
    shape shape;
    int32_t height;
    const char *centrepiece, *filler; // props
} design;

// A pipe or a tray that runs along every wall.
typedef struct duct {
    const char *material;
    int32_t z, thickness;
} duct;

typedef struct theme {
    const char *name, *file;
    int32_t lowest, highest;                         // a junction's ceiling
    int32_t wide_percent, wet_percent, dark_percent; // of hubs; sunken ones are wet if any are
    duct ducts[DUCTS];
    design designs[DESIGNS];          // the first is flat and tall, for the boss
    const char *greetings[GREETINGS]; // from the loudspeakers, on each visit in turn
} theme;

const theme *theme_at(int32_t depth);

#endif
