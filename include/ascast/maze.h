/** @file
 * Mazes: a grid of cells joined by passages, with rooms, loops, and locks with their keys.
 *
 * A maze is only a layout, for a game to build a map from. The same options give the same maze on
 * every platform, in time and memory that follow the number of cells. It never changes once made,
 * so any thread may read it. docs/mazes.md has an example.
 */
#ifndef ASCAST_MAZE_H
#define ASCAST_MAZE_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A maze, and the memory that holds it. */
typedef struct asc_maze asc_maze;

/** Limits on a maze. */
enum {
    ASC_MAZE_MIN_SIDE = 3,       /**< Cells along a side. */
    ASC_MAZE_MAX_SIDE = 1024,    /**< Cells along a side. */
    ASC_MAZE_MAX_ROOM_SIDE = 16, /**< Cells along a room's side. The least is 2. */
    ASC_MAZE_MAX_LOCKS = 32,     /**< In one maze. */
};

/** The sides of a cell. Each is its yaw in quarter turns. */
enum {
    ASC_MAZE_EAST = 0,  /**< Towards greater x. */
    ASC_MAZE_NORTH = 1, /**< Towards greater y. */
    ASC_MAZE_WEST = 2,  /**< Towards lesser x. */
    ASC_MAZE_SOUTH = 3, /**< Towards lesser y. */
    ASC_MAZE_SIDES = 4, /**< How many there are. */
};

/** How to make a maze. It has fewer rooms, loops or locks than asked for where no more fit. */
typedef struct asc_maze_options {
    uint32_t size;          /**< sizeof this struct. */
    uint32_t seed;          /**< Default 0. */
    int32_t width;          /**< Cells from west to east; default 8. */
    int32_t depth;          /**< Cells from south to north; default 8. */
    int32_t room_count;     /**< Default 0. */
    int32_t max_room_side;  /**< In cells; default 3. */
    int32_t loop_count;     /**< Walls to open after the search; default 0. */
    int32_t lock_count;     /**< Default 0. */
    int32_t branch_percent; /**< How often the search goes back early, for more forks; default 0. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_maze_options;

/** One cell. Its layout is frozen. */
typedef struct asc_maze_cell {
    int32_t x;      /**< Its column, from the west. */
    int32_t y;      /**< Its row, from the south. */
    uint32_t open;  /**< Bit `1 << side` is set where there is no wall, even if there is a lock. */
    int32_t ways;   /**< How many sides are open: 1 in a dead end. */
    asc_id room;    /**< The room that it is part of, or ASC_NONE. */
    int32_t region; /**< How many locks lie between it and the start. */
    int32_t distance; /**< The fewest steps from the start, with every lock open. */
} asc_maze_cell;

/** A lock across a passage. Every way to the exit passes it. Its layout is frozen. */
typedef struct asc_maze_lock {
    asc_id cell;  /**< The cell before it. */
    int32_t side; /**< The side of that cell on which it is. */
    asc_id key;   /**< The cell that holds its key: in the same region, and never the start. */
} asc_maze_lock;

/** All that a maze consists of. Its layout is frozen. */
typedef struct asc_maze_layout {
    const asc_maze_cell *cells; /**< A cell's id is its index: `y * width + x`. */
    const asc_rect *rooms;      /**< In cells, from the south-west corner. None overlap. */
    const asc_maze_lock *locks; /**< In the order met: lock n leads from region n to the next. */
    int32_t width;              /**< Cells from west to east. */
    int32_t depth;              /**< Cells from south to north. */
    int32_t room_count;         /**< How many rooms it has. */
    int32_t lock_count;         /**< How many locks it has. */
    asc_id start;               /**< A dead end in a corner. */
    asc_id exit;                /**< The dead end that was farthest before the loops were opened. */
} asc_maze_layout;

/** Fills in the defaults. */
ASC_API void asc_maze_options_init(asc_maze_options *options, size_t size);

/** Makes a maze; `options` may be NULL. Free it with asc_maze_destroy().
 *
 * Fails with ASC_ERROR_ARGUMENT if an option is below 0 or outside its limits.
 */
ASC_API asc_maze *asc_maze_create(const asc_maze_options *options, asc_error *error);

/** Frees a maze. NULL is allowed. */
ASC_API void asc_maze_destroy(asc_maze *maze);

/** The maze's layout, which lasts as long as it does, or NULL for NULL. */
ASC_API const asc_maze_layout *asc_maze_read_layout(const asc_maze *maze);

/** The cell that a step through `side` leads to, or ASC_NONE at a wall or for a bad argument. */
ASC_API asc_id asc_maze_neighbour(const asc_maze *maze, asc_id cell, int32_t side);

#ifdef __cplusplus
}
#endif

#endif
