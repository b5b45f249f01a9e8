// Gives a maze its goal, and the locks and keys on the way.
#ifndef ASC_WORLD_MAZE_LOCKS_H
#define ASC_WORLD_MAZE_LOCKS_H

#include "world/maze/grid.h"

// Chooses the exit, and sets the locks, regions and keys. It needs a survey of the tree.
void asc_maze_add_locks(maze_work *work);

#endif
