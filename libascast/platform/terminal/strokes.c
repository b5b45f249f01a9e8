// Marks repeats, and learns the keyboard's delay and period from each key that is held.
#include "platform/terminal/strokes.h"

#include <math.h>
#include <string.h>

// Keyboards repeat faster than fingers tap. Strokes that are closer still came in one packet.
#define LONGEST_PERIOD 0.11
#define SHORTEST_PERIOD 0.004
// A run of repeats survives a hiccup of this long.
#define LONGEST_HICCUP 0.18

#define SHORTEST_DELAY 0.19
#define LONGEST_DELAY 1.1
#define USUAL_DELAY 0.66 // the longest default, which is X11's
#define DELAY_MARGIN 0.06

#define LEAST_LATER_SILENCE 0.08
#define PERIOD_SMOOTHING 0.25

// A little over a tick.
#define PRESS_SPACING 0.02

static bool could_be_delay(double gap) {
    return gap >= SHORTEST_DELAY && gap <= LONGEST_DELAY;
}

static void learn(stroke_queue *queue, double gap) {
    if (!queue->last.is_repeat && could_be_delay(queue->last_gap)) {
        queue->delay = queue->last_gap;
        if (queue->count > 0) {
            queue->waiting[queue->count - 1].is_repeat = true;
        }
    }
    if (gap >= SHORTEST_PERIOD) {
        queue->period += (gap - queue->period) * (queue->period > 0 ? PERIOD_SMOOTHING : 1);
    }
}

void asc_strokes_add(stroke_queue *queue, asc_key key, bool is_shifted, double now) {
    const bool is_same = key == queue->last.key;
    const double gap = is_same ? now - queue->last.time : 0;
    const bool follows_delay = could_be_delay(queue->last_gap) && queue->count > 0;
    const bool is_repeat =
        is_same && (queue->last.is_repeat
                        ? gap <= LONGEST_HICCUP
                        : gap <= LONGEST_PERIOD && (gap >= SHORTEST_PERIOD || follows_delay));
    if (is_repeat) {
        learn(queue, gap);
    }
    queue->last_gap = queue->last.is_repeat ? 0 : gap;
    queue->last = (key_stroke){key, is_shifted, now, is_repeat};
    if (queue->count < MOST_WAITING_STROKES) {
        queue->waiting[queue->count++] = queue->last;
    }
}

static bool may_be_first_repeat(const stroke_queue *queue) {
    return queue->delay > 0 ? fabs(queue->last_gap - queue->delay) <= 2 * DELAY_MARGIN
                            : could_be_delay(queue->last_gap);
}

const key_stroke *asc_strokes_next(const stroke_queue *queue, bool is_patient, double now) {
    const key_stroke *next = queue->count > 0 ? queue->waiting : NULL;
    if (next == NULL || next->is_repeat) {
        return next;
    }
    const bool is_in_doubt =
        queue->count == 1 && may_be_first_repeat(queue) && now - next->time <= LONGEST_PERIOD;
    return (is_patient && is_in_doubt) || now - queue->taken_time < PRESS_SPACING ? NULL : next;
}

void asc_strokes_take(stroke_queue *queue, double now) {
    queue->taken_time = now;
    memmove(queue->waiting, queue->waiting + 1, (size_t)--queue->count * sizeof *queue->waiting);
}

double asc_strokes_first_silence(const stroke_queue *queue) {
    return (queue->delay > 0 ? queue->delay : USUAL_DELAY) + DELAY_MARGIN;
}

double asc_strokes_later_silence(const stroke_queue *queue) {
    return queue->period > 0 ? fmax(2 * queue->period, LEAST_LATER_SILENCE) : LONGEST_PERIOD;
}
