// The queue is a ring. Three counts chase each other round it, and they alone need the lock:
//
//     collected <= filled <= ordered
//
// The chunks from `filled` up to `ordered` belong to the thread, and all the others to the game.
#include "worker.h"

#include <pthread.h>
#include <stdlib.h>

enum { QUEUE_LENGTH = 16 };

struct worker {
    const geology *ground;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t has_news;
    uint32_t collected, filled, ordered;
    bool is_stopping;
    chunk queue[QUEUE_LENGTH];
};

static void *work(void *argument) {
    worker *hand = argument;
    pthread_mutex_lock(&hand->lock);
    while (!hand->is_stopping) {
        if (hand->filled == hand->ordered) {
            pthread_cond_wait(&hand->has_news, &hand->lock);
            continue;
        }
        chunk *piece = &hand->queue[hand->filled % QUEUE_LENGTH];
        pthread_mutex_unlock(&hand->lock);
        geology_fill(hand->ground, piece);
        pthread_mutex_lock(&hand->lock);
        hand->filled++;
    }
    pthread_mutex_unlock(&hand->lock);
    return NULL;
}

worker *worker_start(const geology *ground) {
    worker *hand = calloc(1, sizeof *hand);
    if (hand == NULL) {
        return NULL;
    }
    hand->ground = ground;
    if (pthread_mutex_init(&hand->lock, NULL) == 0) {
        if (pthread_cond_init(&hand->has_news, NULL) == 0) {
            if (pthread_create(&hand->thread, NULL, work, hand) == 0) {
                return hand;
            }
            pthread_cond_destroy(&hand->has_news);
        }
        pthread_mutex_destroy(&hand->lock);
    }
    free(hand);
    return NULL;
}

void worker_stop(worker *hand) {
    pthread_mutex_lock(&hand->lock);
    hand->is_stopping = true;
    pthread_cond_signal(&hand->has_news);
    pthread_mutex_unlock(&hand->lock);
    pthread_join(hand->thread, NULL);
    pthread_cond_destroy(&hand->has_news);
    pthread_mutex_destroy(&hand->lock);
    free(hand);
}

bool worker_order(worker *hand, chunk_place place) {
    pthread_mutex_lock(&hand->lock);
    const bool has_room = hand->ordered - hand->collected < QUEUE_LENGTH;
    if (has_room) {
        hand->queue[hand->ordered++ % QUEUE_LENGTH].place = place;
        pthread_cond_signal(&hand->has_news);
    }
    pthread_mutex_unlock(&hand->lock);
    return has_room;
}

const chunk *worker_collect(worker *hand) {
    pthread_mutex_lock(&hand->lock);
    const bool is_ready = hand->collected != hand->filled;
    const chunk *piece = is_ready ? &hand->queue[hand->collected++ % QUEUE_LENGTH] : NULL;
    pthread_mutex_unlock(&hand->lock);
    return piece;
}
