// What is kept while a level loads.
//
// Loading has three passes. gather.c turns the file and its includes into one list of statements;
// extent.c finds the map's size; then the statements run in order, calling the public map API.
// Whatever is allocated goes straight into the loader, so a failure only has to return false.
#ifndef ASC_LEVEL_LOADER_H
#define ASC_LEVEL_LOADER_H

#include "formats/level/statement.h"

#include <ascast/art.h>
#include <ascast/level.h>
#include <ascast/light.h>

enum { MAX_WORD_BYTES = 512, MAX_KEY_BYTES = 64 };

// The kinds of work that have a limit.
typedef enum budget {
    BUDGET_BYTES,
    BUDGET_INCLUDES,
    BUDGET_DEFINITIONS,
    BUDGET_PIECES,
    BUDGET_TILES,
    BUDGET_CELLS,
    BUDGET_IMAGE_BYTES,
    BUDGET_PIXELS,
    BUDGET_COUNT,
} budget;

struct loader {
    asc_allocator allocator;
    asc_error *error;
    const asc_level_text *level;
    bool from_disk;           // then `level` has no text, and its name is a path
    asc_watch_callback watch; // or NULL; it takes the level's `user`
    int64_t spent[BUDGET_COUNT];
    ASC_ARRAY(asc_lines) files;
    ASC_ARRAY(statement) statements;

    asc_map *map;
    float tile_size;
    int32_t width, depth; // in tiles
    asc_atmosphere atmosphere;

    ASC_ARRAY(struct legend_entry) legend; // of the open rooms, outermost first
    ASC_ARRAY(struct put) puts;
    ASC_ARRAY(struct level_prop) props;
    ASC_ARRAY(struct piece) prop_pieces;
    ASC_ARRAY(struct swap) swaps;
    ASC_ARRAY(asc_vec3) panel_points;
    ASC_ARRAY(asc_position) mark_sources; // by the mark's id
};

// Adds `item` to the end of one of the loader's arrays. False if memory runs out.
#define LOADER_APPEND(load, array, item)                                                           \
    (ASC_RESERVE(&(load)->allocator, (load)->array, 1, (load)->error) &&                           \
     ((load)->array.items[(load)->array.count++] = (item), true))

// Whether `amount` more fits in a budget. If not, fails with ASC_ERROR_LIMIT at `position`.
bool asc_level_afford(const loader *load, budget kind, int64_t amount, asc_position position);

// As asc_level_afford(), and takes the amount.
bool asc_level_spend(loader *load, budget kind, int64_t amount, asc_position position);

// Whether `what` may be nested `depth` deep. If not, fails with ASC_ERROR_LIMIT at `position`.
bool asc_level_check_depth(const loader *load, int32_t depth, const char *what,
                           asc_position position);

// Passes on the outcome of a map call, giving its error the position of the statement behind it.
bool asc_level_check(const loader *load, bool succeeded, asc_position position);

// Frees all but the map.
void asc_level_free_loader(loader *load);

#endif
