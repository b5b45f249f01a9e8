// What has lately happened in a run, kept for as long as the HUD shows it. Times are ticks left.
#ifndef MALL_HUD_NEWS_H
#define MALL_HUD_NEWS_H

#include "hud/canvas.h"
#include "rules/run.h"

enum { MOST_NOTICES = 3, MOST_WOUNDS = 4, MOST_QUEUED_LINES = 8 };

typedef struct notice {
    char text[LINE_BYTES];
    asc_colour colour;
    int32_t ticks;
} notice;

typedef struct wound {
    float yaw; // towards what dealt it
    int32_t ticks;
} wound;

typedef struct points {
    int32_t amount, ticks;
} points;

typedef struct news {
    notice notices[MOST_NOTICES]; // newest first
    notice banner;
    wound wounds[MOST_WOUNDS];
    points earned, fined;
    const char *lines[MOST_QUEUED_LINES]; // for the loudspeakers; the first is being said
    int32_t line_count, line_ticks;
    int32_t objective_ticks, hit_ticks, kill_ticks, refusal_ticks, hint_ticks;
} news;

// Ages the news by a tick, and takes in that tick's events.
void news_follow(news *latest, const run *played);

void news_add_notice(news *latest, const char *text, asc_colour colour);

#endif
