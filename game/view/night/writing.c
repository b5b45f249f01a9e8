#include "view/night/writing.h"

#include <ascast/material.h>

#include <math.h>

// The rest of the walls stay bare, so that rooms keep their shapes.
#define MOST_COVERAGE 0.44F
#define GLOW 0.1F            // any more, and far walls crowd a wide hall
#define COLUMNS_A_METRE 6.5F // of reach: farther off, a patch is narrower than a phrase
#define INK 0xF03020

// They are short, to fit a patch of wall in the large letters of a fine grid.
const char writing_phrases[] =
    "WE NEVER CLOSED|LOST CHILD: YOU|ALL MUST GO|NO RETURNS|STAY IN STORE|YOU ARE HERE|"
    "YOU ARE STILL HERE|MIND THE STAFF|SMILE FOR IT|ONE SIZE FITS|YOUR CAR IS GONE|"
    "PLEASE HOLD|TRY US ON|KEEP YOUR RECEIPT|NEXT PLEASE";

bool writing_show(asc_map *map, float spread, int32_t columns, int32_t legible_rows,
                  asc_error *error) {
    asc_tape tape;
    asc_tape_init(&tape, sizeof tape);
    tape.text = writing_phrases;
    tape.colour = asc_rgb(INK);
    tape.coverage = spread * MOST_COVERAGE;
    tape.glow = GLOW;
    tape.reach = fmaxf((float)columns / COLUMNS_A_METRE, 1);
    tape.plain_rows = legible_rows > tape.plain_rows ? legible_rows : tape.plain_rows;
    return asc_map_set_wall_tape(map, spread > 0 ? &tape : NULL, error) == ASC_OK;
}
