// A terminal without the kitty protocol sends a key again and again while it is held, and says
// nothing when it comes up. This tells those repeats from new presses by their rhythm:
//
//     press                    repeats
//       |<------ delay ------>|   |   |   |<- period
//
// Times are in seconds.
#ifndef ASC_PLATFORM_TERMINAL_STROKES_H
#define ASC_PLATFORM_TERMINAL_STROKES_H

#include <ascast/key.h>

enum { MOST_WAITING_STROKES = 32 };

typedef struct key_stroke {
    asc_key key;
    bool is_shifted;
    double time;
    bool is_repeat;
} key_stroke;

// Starts as all zeroes.
typedef struct stroke_queue {
    key_stroke waiting[MOST_WAITING_STROKES];
    int32_t count;
    key_stroke last;      // to have been added
    double last_gap;      // before it, if that was the same key; or 0
    double delay, period; // of this keyboard, or 0 until a key has been held
    double taken_time;
} stroke_queue;

void asc_strokes_add(stroke_queue *queue, asc_key key, bool is_shifted, double now);

// The next stroke, or NULL. New presses come far enough apart for each to have a tick to itself.
//
// A key's first repeat looks like a second press until another follows. With `is_patient`, it is
// kept back for as long as that takes.
const key_stroke *asc_strokes_next(const stroke_queue *queue, bool is_patient, double now);

void asc_strokes_take(stroke_queue *queue, double now);

// How long a key that is still held may be silent: after its press, and after a repeat.
double asc_strokes_first_silence(const stroke_queue *queue);
double asc_strokes_later_silence(const stroke_queue *queue);

#endif
