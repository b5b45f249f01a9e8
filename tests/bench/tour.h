// Times a renderer over a series of views: the one loop that all the renderer's rows share.
#ifndef BENCH_TOUR_H
#define BENCH_TOUR_H

#include <ascast/ascast.h>

enum { TOUR_MAX_FRAMES = 1024, TOUR_MAX_PASSES = 9 };

typedef struct tour {
    const char *name; // of its row
    const asc_map *map;
    int32_t columns, rows; // of a 16:9 picture
    uint32_t features;
    int32_t frames, passes;
    // Gets a frame ready, which is not timed.
    void (*aim)(const struct tour *route, int32_t frame, asc_view *view);
    // NULL, or adds what moves, which is.
    bool (*submit)(const struct tour *route, const asc_view *view, asc_renderer *renderer,
                   asc_error *error);
    void *state;                         // for those two
    bool is_added_cost;                  // the same frame with nothing submitted is taken off
    bool is_by_the_clock;                // and not by this thread's CPU time
    const asc_renderer_options *options; // or NULL
} tour;

// Reports the row. A frame's time is its median over the passes, each of which draws the whole tour
// in order.
bool tour_time(const tour *route, asc_error *error);

// Aims as the reference scene's tour does.
void tour_aim_reference(const tour *route, int32_t frame, asc_view *view);

// Stands at each of the map's marks in turn, and turns once round on the spot.
void tour_aim_at_marks(const tour *route, int32_t frame, asc_view *view);

#endif
