// What is scheduled in game time: timers, and impulses, which share their ids.
#include "base/error.h"
#include "stage/state.h"

#include <float.h>

static asc_id schedule(asc_stage *stage, stage_timer timer, float delay, asc_error *error) {
    if (!is_within((asc_vec2){delay, timer.seconds}, 0, FLT_MAX)) {
        asc_fail(error, ASC_ERROR_ARGUMENT,
                 "the times of a timer or an impulse must be finite and not negative");
        return ASC_NONE;
    }
    timer.due = stage->time + (double)delay;
    stage_timer *added = asc_roster_add(&stage->timers, &timer.id, &stage->allocator, error);
    if (added != NULL) {
        *added = timer;
    }
    return timer.id;
}

asc_id asc_stage_add_timer(asc_stage *stage, float delay, float period, asc_timer_callback callback,
                           void *user, asc_error *error) {
    if (!asc_stage_is_given(stage, error)) {
        return ASC_NONE;
    }
    if (callback == NULL || (period > 0 && period < SHORTEST_SECONDS)) {
        asc_fail(error, ASC_ERROR_ARGUMENT,
                 "a timer needs a callback, and a period of 0 or at least 0.001 seconds");
        return ASC_NONE;
    }
    return schedule(stage, (stage_timer){.seconds = period, .callback = callback, .user = user},
                    delay, error);
}

asc_id asc_stage_push(asc_stage *stage, asc_id entity, asc_vec2 velocity, float delay,
                      float seconds, asc_error *error) {
    if (find_entity(stage, entity) == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "there is no entity %d to push", entity);
        return ASC_NONE;
    }
    if (!is_within(velocity, -MAX_RATE, MAX_RATE)) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "an impulse's velocity must be from -1e9 to 1e9");
        return ASC_NONE;
    }
    return schedule(stage,
                    (stage_timer){.entity = entity, .seconds = seconds, .velocity = velocity},
                    delay, error);
}

bool asc_stage_cancel(asc_stage *stage, asc_id timer) {
    const stage_timer *found = stage != NULL ? roster_find(&stage->timers, timer) : NULL;
    if (found == NULL) {
        return false;
    }
    asc_roster_remove(&stage->timers, timer);
    return found->callback != NULL || find_entity(stage, found->entity) != NULL;
}

// Returns whether any of it is left.
static bool apply_impulse(const asc_stage *stage, stage_timer *impulse) {
    stage_entity *entity = find_entity(stage, impulse->entity);
    const double elapsed = stage->time - impulse->due;
    const bool is_spent = elapsed + MOMENT_SECONDS >= (double)impulse->seconds;
    if (entity != NULL && (is_spent || elapsed > 0)) {
        const float share = is_spent ? 1 : (float)elapsed / impulse->seconds;
        entity->shown.velocity.x += impulse->velocity.x * (share - impulse->given);
        entity->shown.velocity.y += impulse->velocity.y * (share - impulse->given);
        impulse->given = share;
    }
    return entity != NULL && !is_spent;
}

void asc_stage_apply_impulses(asc_stage *stage) {
    for (int32_t slot = 0; slot < stage->timers.slots.count; slot++) {
        stage_timer *impulse = roster_at(&stage->timers, slot);
        if (impulse != NULL && impulse->callback == NULL && !apply_impulse(stage, impulse)) {
            asc_roster_remove(&stage->timers, impulse->id);
        }
    }
}

// The heap has room: each timer is in it at most once.
static void queue_if_due(asc_stage *stage, const stage_timer *timer) {
    if (timer->due <= stage->time + MOMENT_SECONDS) {
        const candidate entry = {(float)(timer->due - stage->time), timer->id};
        asc_heap_push(&stage->due_timers, entry, &stage->allocator, NULL);
    }
}

// A timer that a callback adds waits for the next step, so no chain of them can hold this one up.
bool asc_stage_run_timers(asc_stage *stage, asc_error *error) {
    if (!ASC_RESERVE(&stage->allocator, stage->due_timers, stage->timers.slots.count, error)) {
        return false;
    }
    for (int32_t slot = 0; slot < stage->timers.slots.count; slot++) {
        const stage_timer *timer = roster_at(&stage->timers, slot);
        if (timer != NULL && timer->callback != NULL) {
            queue_if_due(stage, timer);
        }
    }
    while (stage->due_timers.count > 0) {
        stage_timer *timer = roster_find(&stage->timers, asc_heap_pop(&stage->due_timers));
        if (timer == NULL) {
            continue;
        }
        if (timer->seconds > 0) {
            timer->due += (double)timer->seconds;
            queue_if_due(stage, timer);
        } else {
            asc_roster_remove(&stage->timers, timer->id);
        }
        timer->callback(timer->user, timer->id);
    }
    return true;
}
