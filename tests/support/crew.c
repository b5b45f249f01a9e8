#include "support/crew.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

enum { MAX_THREADS = 8 };

// The tasks that are left of one thread's.
typedef struct share {
    int32_t first, end;
} share;

struct crew {
    pthread_t threads[MAX_THREADS];
    int32_t thread_count;
    pthread_mutex_t lock;
    pthread_cond_t posted;
    asc_task_callback task;
    void *work;
    share shares[MAX_THREADS]; // the caller's is the first
    int32_t started, done;
    bool is_leaving;
};

// A thread has the same tasks in each frame, so their memory is in its core's cache. Only when they
// are done does it take the last of another's.
static int32_t next_task(crew *all, share *own) {
    if (own->first < own->end) {
        return own->first++;
    }
    for (share *other = all->shares; other < all->shares + MAX_THREADS; other++) {
        if (other->first < other->end) {
            return --other->end;
        }
    }
    return ASC_NONE;
}

// The lock is held, except while a task runs.
static void take_tasks(crew *all, share *own) {
    for (int32_t index = next_task(all, own); index != ASC_NONE; index = next_task(all, own)) {
        pthread_mutex_unlock(&all->lock);
        all->task(all->work, index);
        pthread_mutex_lock(&all->lock);
        all->done++;
    }
}

static void *serve(void *user) {
    crew *all = user;
    pthread_mutex_lock(&all->lock);
    share *own = &all->shares[++all->started];
    for (take_tasks(all, own); !all->is_leaving; take_tasks(all, own)) {
        pthread_cond_wait(&all->posted, &all->lock);
    }
    pthread_mutex_unlock(&all->lock);
    return NULL;
}

crew *crew_create(int32_t threads) {
    crew *all = threads <= MAX_THREADS ? calloc(1, sizeof *all) : NULL;
    if (all == NULL) {
        return NULL;
    }
    pthread_mutex_init(&all->lock, NULL);
    pthread_cond_init(&all->posted, NULL);
    for (; all->thread_count < threads - 1; all->thread_count++) {
        if (pthread_create(&all->threads[all->thread_count], NULL, serve, all) != 0) {
            crew_destroy(all);
            return NULL;
        }
    }
    return all;
}

void crew_destroy(crew *all) {
    if (all == NULL) {
        return;
    }
    pthread_mutex_lock(&all->lock);
    all->is_leaving = true;
    pthread_cond_broadcast(&all->posted);
    pthread_mutex_unlock(&all->lock);
    for (int32_t i = 0; i < all->thread_count; i++) {
        pthread_join(all->threads[i], NULL);
    }
    pthread_cond_destroy(&all->posted);
    pthread_mutex_destroy(&all->lock);
    free(all);
}

void crew_run(void *user, asc_task_callback task, void *work, int32_t count) {
    crew *all = user;
    pthread_mutex_lock(&all->lock);
    all->task = task;
    all->work = work;
    all->done = 0;
    const int32_t threads = all->thread_count + 1;
    for (int32_t i = 0; i < threads; i++) {
        all->shares[i] = (share){count * i / threads, count * (i + 1) / threads};
    }
    pthread_cond_broadcast(&all->posted);
    take_tasks(all, all->shares);
    // The last task is nearly over, and waking from a sleep would take as long.
    while (all->done < count) {
        pthread_mutex_unlock(&all->lock);
        sched_yield();
        pthread_mutex_lock(&all->lock);
    }
    pthread_mutex_unlock(&all->lock);
}
