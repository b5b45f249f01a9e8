// The time that each stage of a frame takes: its mean and its longest, a few times a second.
#include "ui/debug/debug.h"

#include <ascast/text.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#define RENEWAL_SECONDS 0.25
#define MILLISECONDS_A_SECOND 1000.0
#define MOST_MILLISECONDS 999.0

enum { NAME_COLUMNS = 11, BAR_COLUMNS = 8 };

// Finds a stage, from 0, or one of its parts, from just after it. A new one goes after the rest.
static int32_t find_or_add(asc_debug *debug, int32_t from, const char *name, bool is_part) {
    char kept[DEBUG_TEXT_BYTES];
    asc_debug_keep_text(kept, name);
    debug_timing *timings = debug->timings;
    int32_t index = from;
    for (; index < debug->timing_count && (!is_part || timings[index].is_part); index++) {
        if (timings[index].is_part == is_part && strcmp(timings[index].name, kept) == 0) {
            return index;
        }
    }
    if (debug->timing_count == ASC_DEBUG_MAX_TIMINGS) {
        return ASC_NONE;
    }
    memmove(timings + index + 1, timings + index,
            (size_t)(debug->timing_count++ - index) * sizeof *timings);
    timings[index] = (debug_timing){.is_part = is_part};
    memcpy(timings[index].name, kept, strlen(kept) + 1);
    return index;
}

void asc_debug_add_time(asc_debug *debug, const char *stage, const char *part, double seconds) {
    if (!asc_debug_is_shown(debug) || stage == NULL || !isfinite(seconds) || seconds < 0) {
        return;
    }
    int32_t index = find_or_add(debug, 0, stage, false);
    if (index != ASC_NONE && part != NULL) {
        index = find_or_add(debug, index + 1, part, true);
    }
    if (index != ASC_NONE) {
        debug->timings[index].in_frame += seconds;
    }
}

void asc_debug_end_frame(asc_debug *debug, double now_seconds) {
    if (!asc_debug_is_shown(debug)) {
        return;
    }
    debug->frames++;
    const double elapsed = now_seconds - debug->renewed_at;
    // The first frame has no start, and is shown at once.
    const bool renews = !(elapsed >= 0 && elapsed < RENEWAL_SECONDS);
    for (int32_t index = 0; index < debug->timing_count; index++) {
        debug_timing *timing = &debug->timings[index];
        timing->sum += timing->in_frame;
        timing->longest = fmax(timing->longest, timing->in_frame);
        timing->in_frame = 0;
        if (renews) {
            timing->shown_mean = timing->sum / debug->frames;
            timing->shown_longest = timing->longest;
            timing->sum = timing->longest = 0;
        }
    }
    if (renews) {
        debug->frame_rate = elapsed > 0 ? debug->frames / elapsed : 0;
        debug->renewed_at = now_seconds;
        debug->frames = 0;
    }
}

static double milliseconds(double seconds) {
    return fmin(seconds * MILLISECONDS_A_SECOND, MOST_MILLISECONDS);
}

static void draw_timing(const debug_timing *timing, double total, asc_cells *cells, int32_t row) {
    const debug_palette *colours = &asc_debug_palette;
    const asc_colour ink = timing->is_part ? colours->faint : colours->text;
    char figures[DEBUG_LINE_BYTES];
    (void)snprintf(figures, sizeof figures, "%6.2f %5.1f", milliseconds(timing->shown_mean),
                   milliseconds(timing->shown_longest));
    asc_debug_write(cells, (asc_rect){1 + timing->is_part, row, NAME_COLUMNS - timing->is_part, 1},
                    timing->name, ink, ASC_ALIGN_START);
    asc_debug_bar(cells, (asc_rect){NAME_COLUMNS + 2, row, BAR_COLUMNS, 1},
                  total > 0 ? timing->shown_mean / total : 0,
                  timing->is_part ? colours->faint : colours->accent);
    asc_debug_write(cells, (asc_rect){0, row, DEBUG_PANEL_COLUMNS - 1, 1}, figures, ink,
                    ASC_ALIGN_END);
}

// Where rows are short, every stage comes before any part.
void asc_debug_draw_timings(const asc_debug *debug, asc_cells *cells, asc_rect area) {
    double total = 0;
    int32_t rows_for_parts = area.height - 1;
    for (int32_t index = 0; index < debug->timing_count; index++) {
        total += debug->timings[index].is_part ? 0 : debug->timings[index].shown_mean;
        rows_for_parts -= !debug->timings[index].is_part;
    }
    char title[DEBUG_LINE_BYTES] = "FRAME ms";
    if (debug->frame_rate > 0) {
        (void)snprintf(title, sizeof title, "FRAME ms  %.0f fps", debug->frame_rate);
    }
    asc_debug_heading(cells, area.y, title, "mean worst");
    int32_t row = area.y + 1;
    for (int32_t index = 0; index < debug->timing_count && row < area.y + area.height; index++) {
        if (!debug->timings[index].is_part || rows_for_parts-- > 0) {
            draw_timing(&debug->timings[index], total, cells, row++);
        }
    }
}
