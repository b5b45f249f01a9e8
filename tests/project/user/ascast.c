// A user's program, in both C and C++, that needs the core and all that the core links against.
#include <ascast/ascast.h>

int main(void) {
    asc_cells *cells = asc_cells_create(8, 1, NULL, NULL);
    const bool works = asc_version_number() == ASC_VERSION &&
                       asc_cells_print_in(cells, NULL, "caf\xC3\xA9", NULL, NULL) == ASC_OK &&
                       asc_cells_save(cells, "cells.png", NULL) == ASC_OK;
    asc_art *art = asc_image_load("cells.png", NULL, NULL);
    const int status = works && art != NULL ? 0 : 1;
    asc_art_destroy(art);
    asc_cells_destroy(cells);
    return status;
}
