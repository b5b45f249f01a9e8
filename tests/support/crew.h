// Threads that run a renderer's tasks, with the caller's thread among them.
#ifndef TESTS_CREW_H
#define TESTS_CREW_H

#include <ascast/render.h>

typedef struct crew crew;

// Starts `threads` - 1 threads, up to 8 in all. NULL on failure.
crew *crew_create(int32_t threads);

void crew_destroy(crew *all);

// An asc_run_tasks_callback, whose `user` is a crew.
void crew_run(void *user, asc_task_callback task, void *work, int32_t count);

#endif
