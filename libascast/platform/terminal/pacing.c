// A distant link needs several frames under way to be smooth, and a narrow one lags with more than
// one. So the load grows while answers come as soon as they ever have, and halves when they do not.
#include "platform/terminal/pacing.h"

#include <string.h>

// Answers are read once a frame, so even a prompt one may seem this late.
#define PROMPT_SECONDS 0.05

bool asc_link_has_room(const link_pacing *link) {
    return link->count < MOST_FRAMES_UNDER_WAY && link->load <= link->proven_load;
}

void asc_link_sent(link_pacing *link, size_t bytes, double now) {
    if (link->count < MOST_FRAMES_UNDER_WAY) {
        link->load += bytes;
        link->frames[link->count].time = now;
        link->frames[link->count].bytes = bytes;
        link->frames[link->count++].load = link->load;
    }
}

void asc_link_answered(link_pacing *link, double now) {
    if (link->count == 0) {
        return;
    }
    const double round_trip = now - link->frames[0].time;
    if (!link->has_answered || round_trip < link->least_round_trip) {
        link->least_round_trip = round_trip;
    }
    link->has_answered = true;
    if (round_trip > link->least_round_trip + PROMPT_SECONDS) {
        link->proven_load /= 2;
    } else if (link->frames[0].load > link->proven_load) {
        link->proven_load = link->frames[0].load;
    }
    link->load -= link->frames[0].bytes;
    memmove(link->frames, link->frames + 1, (size_t)--link->count * sizeof *link->frames);
}

void asc_link_forget(link_pacing *link) {
    link->count = 0;
    link->load = 0;
}
