// Decides when a link has room for another frame. A pty, ssh and the network between them swallow
// seconds of output without blocking, so each frame ends with a question, and its answer shows that
// the frame has arrived. Times are in seconds.
#ifndef ASC_PLATFORM_TERMINAL_PACING_H
#define ASC_PLATFORM_TERMINAL_PACING_H

#include <ascast/base.h>

enum { MOST_FRAMES_UNDER_WAY = 16 };

// Starts as all zeroes.
typedef struct link_pacing {
    struct {
        double time;
        size_t bytes;
        size_t load;                 // the bytes under way once it was sent
    } frames[MOST_FRAMES_UNDER_WAY]; // unanswered, oldest first
    int32_t count;
    size_t load;
    size_t proven_load; // the link has carried this much without delay
    double least_round_trip;
    bool has_answered;
} link_pacing;

bool asc_link_has_room(const link_pacing *link);

void asc_link_sent(link_pacing *link, size_t bytes, double now);

void asc_link_answered(link_pacing *link, double now);

// Gives up on the answers that are outstanding.
void asc_link_forget(link_pacing *link);

#endif
