// A thread that fills chunks. It shares nothing with the game but a short queue, and only
// worker_stop() ever waits for it.
#ifndef DIVE_WORKER_H
#define DIVE_WORKER_H

#include "geology.h"

typedef struct worker worker;

// NULL where no thread can be started, as in a browser. `ground` must outlive the worker.
worker *worker_start(const geology *ground);

void worker_stop(worker *hand);

// Asks for a chunk. False if the queue is full.
bool worker_order(worker *hand, chunk_place place);

// The next chunk that was ordered, or NULL if it is not ready. It lasts until the next order.
const chunk *worker_collect(worker *hand);

#endif
