// ascast-soak [MODE...] [TICKS [SEED]]: plays each mode with random input, and prints its counts.
#include "faults/soak/soak.h"

#include "platform/app/loop.h"
#include "play/screens_player.h"
#include "support/suite.h"

#include <check.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_TICKS = 1000000,
    PLAY_DRAW_ODDS = 250,
    MENU_DRAW_ODDS = 100,
    STRETCHES = 10,
    HEAP_SLACK_BYTES = 32 * 1024, // the scores on the disk, for one, may have grown
    KIBIBYTE = 1024,
};

static int64_t wanted_ticks = USUAL_TICKS;
static uint64_t seed = 1;

bool one_in(soak *trial, int32_t times) {
    return asc_random_below(&trial->random, times) == 0;
}

void insist(const soak *trial, bool is_done, const asc_error *error) {
    if (!is_done) {
        ck_abort_msg("tick %" PRId64 ": %s", trial->counts.ticks, error->message);
    }
}

static void show(soak *trial) {
    asc_error error = {0};
    insist(trial, asc_app_show(played->app, &error) == ASC_OK, &error);
    trial->counts.frames++;
}

// What a tick may change.
typedef struct glance {
    int32_t tick, quality, maps;
    page open;
    tally sums;
    asc_vec3 feet;
} glance;

static glance take_glance(void) {
    const run *current = played->run;
    return (glance){current->state.tick,           played->shown_quality, current->map_count,
                    screens_page(played->screens), current->now.tally,    player_feet(current)};
}

static void count_changes(soak *trial, const glance *before, const glance *after) {
    soak_counts *counts = &trial->counts;
    const bool has_stepped = after->tick == before->tick + 1 && !is_beginning(played->run);
    const bool is_in_mode = !played->is_backdrop && played->run->setup.mode == trial->mode;
    if (has_stepped && is_in_mode) {
        counts->ticks++;
        counts->metres += asc_vec3_distance(before->feet, after->feet);
        counts->deaths += after->sums.deaths - before->sums.deaths;
        counts->kills += after->sums.kills - before->sums.kills;
        trial->stray_ticks = 0;
    } else {
        counts->other_ticks++;
        trial->stray_ticks++;
    }
    counts->beginnings += after->tick != before->tick && is_beginning(played->run);
    counts->qualities += after->quality != before->quality;
    counts->pages += after->open != before->open && after->open != PAGE_NONE;
    counts->maps = after->maps;
}

// The app's own frame would draw after every few ticks, which would take hours.
static void tick(soak *trial) {
    meddler_act(trial);
    monkey_play(trial);
    const glance before = take_glance();
    asc_error error = {0};
    insist(trial, asc_app_tick(played->app, &error) == ASC_OK, &error);
    played->app->has_quit = false;
    const glance after = take_glance();
    count_changes(trial, &before, &after);
    inspect_bodies(trial);
    if (after.quality != before.quality ||
        one_in(trial, after.open == PAGE_NONE ? PLAY_DRAW_ODDS : MENU_DRAW_ODDS)) {
        show(trial);
    }
}

static void print_counts(const soak *trial, size_t once_bytes, size_t twice_bytes) {
    const soak_counts *counts = &trial->counts;
    printf("%s: %" PRId64 " ticks of play and %" PRId64 " others, %" PRId64 " bodies checked, "
           "%.0f m walked, %" PRId64 " jumps to places, %" PRId64 " maps, %" PRId64 " kills, "
           "%" PRId64 " deaths, %" PRId64 " restarts, %" PRId64 " screens, %" PRId64 " frames, "
           "%" PRId64 " resizes, %" PRId64 " changes of quality; heap %zu KiB, and %zu KiB after "
           "playing the last tenth again\n",
           modes[trial->mode].name, counts->ticks, counts->other_ticks, counts->bodies,
           counts->metres, counts->jumps, counts->maps, counts->kills, counts->deaths,
           counts->beginnings, counts->pages, counts->frames, counts->resizes, counts->qualities,
           once_bytes / KIBIBYTE, twice_bytes / KIBIBYTE);
    fflush(stdout);
}

// Starts from a state that its number alone decides.
static void play_stretch(soak *trial, int32_t number) {
    trial->random = seed * STRETCHES + (uint64_t)number;
    meddler_reset(trial);
    while (trial->counts.ticks < wanted_ticks * (number + 1) / STRETCHES) {
        tick(trial);
    }
}

// Both have cells of their own, which are as large as when they were last shown.
static void show_debug_and_touch(soak *trial) {
    asc_error error = {0};
    asc_debug_show(asc_app_debug(played->app), true);
    asc_input_set_finger(asc_app_input(played->app), 0, (asc_vec2){0.5F, 0.5F}, true);
    insist(trial, asc_app_tick(played->app, &error) == ASC_OK, &error);
    show(trial);
}

// The heap in a map that is made anew, and so without what a navigator has learnt, and less the
// layers, each of which is as large as when it was last shown.
static size_t weigh(void) {
    soak same = {.played = played, .mode = MODE_TUNNELS, .random = seed};
    meddler_reset(&same);
    asc_error error = {0};
    insist(&same, game_descend(played, 1, &error), &error);
    show_debug_and_touch(&same);
    size_t bytes = heap_bytes();
    for (asc_id layer = 0; asc_app_cells(played->app, layer) != NULL; layer++) {
        const asc_cells *cells = asc_app_cells(played->app, layer);
        bytes -= sizeof(asc_cell) * (size_t)(asc_cells_columns(cells) * asc_cells_rows(cells));
    }
    return bytes;
}

// Buffers grow to fit the largest screen, map and crowd so far. Input that has been played before
// asks nothing new of them, so it must leave the heap as it was.
START_TEST(random_input_breaks_nothing_and_memory_does_not_grow) {
    static soak trial;
    trial = (soak){.mode = (game_mode)_i, .random = seed};
    asc_error error = {0};
    trial.played = played = game_create(
        &(options){.display = ASC_DISPLAY_NONE, .setup.mode = trial.mode, .skips_title = true},
        &error);
    insist(&trial, played != NULL, &error);
    played->sound = sound_create(played->run); // which a game with no display goes without
    for (int32_t number = 0; number < STRETCHES - 1; number++) {
        play_stretch(&trial, number);
    }
    soak again = trial;
    play_stretch(&trial, STRETCHES - 1);
    const size_t once_bytes = weigh();
    play_stretch(&again, STRETCHES - 1);
    const size_t twice_bytes = weigh();
    print_counts(&trial, once_bytes, twice_bytes);
    ck_assert_uint_le(twice_bytes, once_bytes + HEAP_SLACK_BYTES);
}

// False after a wrong call.
static bool read_arguments(char **arguments, bool is_named[MODE_COUNT]) {
    for (int32_t numbers = 0; *arguments != NULL; arguments++) {
        const int32_t mode = mode_named(*arguments);
        if (mode != ASC_NONE) {
            is_named[mode] = true;
        } else if (strspn(*arguments, "0123456789") != strlen(*arguments) || numbers == 2) {
            return false;
        } else if (numbers++ == 0) {
            wanted_ticks = strtoll(*arguments, NULL, 10);
        } else {
            seed = strtoull(*arguments, NULL, 10);
        }
    }
    return true;
}

int main(int count, char **arguments) {
    bool is_named[MODE_COUNT] = {0};
    if (count < 1 || !read_arguments(arguments + 1, is_named)) {
        fputs("Usage: ascast-soak [MODE...] [TICKS [SEED]], where a mode is " MODE_NAMES "\n",
              stderr);
        return EXIT_USAGE;
    }
    const bool has_names = memchr(is_named, true, sizeof is_named) != NULL;
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 0);
    tcase_add_checked_fixture(tests, home_enter, home_leave);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (is_named[mode] || !has_names) {
            tcase_add_loop_test(tests, random_input_breaks_nothing_and_memory_does_not_grow, mode,
                                mode + 1);
        }
    }
    return run_tests("soak", tests);
}
