// The placing statements. Each is read once into a piece, which may then be placed many times: by
// its own `repeat`, by a `put`, or as part of a prop.
#ifndef ASC_LEVEL_PIECES_H
#define ASC_LEVEL_PIECES_H

#include "formats/level/frame.h"
#include "formats/level/options.h"

#include <ascast/fixture.h>
#include <ascast/sprite.h>

typedef struct swap_chain swap_chain;

// A run of items in one of the loader's arrays.
typedef struct item_run {
    int32_t first, count;
} item_run;

typedef struct piece {
    statement source;
    const piece_type *type;
    frame holder; // the groups between it and its prop
    frame own;    // its `at` and `yaw`
    int32_t columns, rows;
    asc_vec3 column_step;
    float row_step; // along y
    int64_t cost;   // in BUDGET_PIECES: of one copy while it is being read, then of them all
    int32_t depth;  // of the props within it

    // Each type uses its own of these.
    int32_t prop;   // in loader.props
    item_run swaps; // in loader.swaps
    asc_box box;
    asc_id wrapper; // the map's prop for a box that is in no other
    asc_panel panel;
    item_run points; // in loader.panel_points
    asc_sign sign;
    asc_light light;
    asc_sprite sprite;
} piece;

struct piece_type {
    const option *options; // they fill the piece
    bool repeats;
    // Sets the defaults, before the options are read. May be NULL.
    void (*start)(piece *made);
    // Reads what the table does not. May be NULL.
    bool (*finish)(loader *load, piece *made);
    // Adds one copy to the map; `where` includes the piece's own `at` and `yaw`.
    bool (*add)(loader *load, const piece *placed, frame where, const swap_chain *swaps);
    // Readies a piece that is in no prop to be added. May be NULL.
    bool (*stand_alone)(loader *load, piece *made);
};

#define AT_OPTION OPTION("at", POINT, piece, own.origin)
#define YAW_OPTION OPTION("yaw", ANGLE, piece, own.yaw)

// Whether a word is `repeat` or `step`.
bool asc_level_is_repeat_option(const asc_word *word);

// Reads a placing statement. A box in a prop is left for that prop to add.
bool asc_level_read_piece(loader *load, const statement *given, bool in_prop, piece *made);

// Where copy number `copy` of a piece stands, when what holds the piece is at `outer`.
frame asc_level_copy_frame(const piece *placed, int32_t copy, frame outer);

// Adds every copy of a piece whose cost has been paid.
bool asc_level_add_copies(loader *load, const piece *placed, frame outer, const swap_chain *swaps);

// Pays for a piece and adds every copy of it.
bool asc_level_place_piece(loader *load, const piece *placed, frame outer);

// Runs a placing statement: places it, or in a prop keeps it.
bool asc_level_piece(loader *load, const statement *given, scope *within);

#endif
