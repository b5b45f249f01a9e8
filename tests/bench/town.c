#define _POSIX_C_SOURCE 200809L

#include "town.h"

#include <stdio.h>

static const char heading[] =
    "ascast 1\n"
    "atmosphere ambient=#888 sun=#fec sun-intensity=0.6 sun-yaw=220 sun-elevation=50\n"
    "atmosphere fog-distance=20 view-distance=24\n"
    "prop table\n"
    "  box at=0,0@0.7 size=1.4,0.8,0.1 material=wood\n"
    "  box size=0.2,0.2,0.7 material=metal\n"
    "end\n";

// Its doorways are D, to the south, and the gap in the east wall.
static const char plan[] = "  tile s height=3.5 ceiling=default-ceiling floor=wood\n"
                           "  tile c height=3.5 ceiling=default-ceiling raise=1\n"
                           "  tile k raise=0.2\n"
                           "  |.......kkkkkkkkk|\n"
                           "  |....###########k|\n"
                           "  |....#sssssssss#k|\n"
                           "  |....#scccccsss#k|\n"
                           "  |....#sssssssss#k|\n"
                           "  |....#ssssssssssk|\n"
                           "  |....#ssssssssssk|\n"
                           "  |....#sssssssss#k|\n"
                           "  |....#sss#sssss#k|\n"
                           "  |....#sssssssss#k|\n"
                           "  |....#sssssssss#.|\n"
                           "  |....###DD######.|\n"
                           "  |................|\n"
                           "  |................|\n"
                           "  |................|\n"
                           "  |................|\n";

// One block in four has a door.
static void write_block(FILE *text, int32_t x, int32_t y) {
    const int32_t variant = (x % TOWN_PERIOD + 4 * (y % TOWN_PERIOD)) / TOWN_BLOCK;
    fprintf(text, "room at=%d,%d height=8 ceiling=sky wall=brick\n", x, y);
    if (variant % 4 == 0) {
        fprintf(text, "  door gate-%d-%d travel=0,0,2.6\n", x, y);
        fprintf(text, "  tile D door=gate-%d-%d height=0 ceiling=metal\n", x, y);
    } else {
        fputs("  tile D height=2.6 ceiling=metal\n", text);
    }
    fprintf(text,
            "%s"
            "  place table at=6.5,9.5 yaw=%d repeat=3 step=2.5,0\n"
            "  light at=%d,8@3 colour=#fda radius=7\n"
            "  light at=9,3@4 colour=#adf radius=6\n"
            "  panel from=3.5,6 to=3.5,12 height=1.1 material=glass blocks=bodies\n"
            "end\n",
            plan, 20 * variant, 7 + variant % 5);
}

char *town_text(int32_t side) {
    char *written = NULL;
    size_t length = 0;
    FILE *text = open_memstream(&written, &length);
    if (text == NULL) {
        return NULL;
    }
    fputs(heading, text);
    for (int32_t y = 0; y < side; y += TOWN_BLOCK) {
        for (int32_t x = 0; x < side; x += TOWN_BLOCK) {
            write_block(text, x, y);
        }
    }
    fclose(text);
    return written;
}
