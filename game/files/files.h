// The player's settings, progress and best scores, kept between launches. No failure here stops
// play: it leaves a notice. Every call takes NULL, for scripts and replays, and then keeps nothing.
#ifndef MALL_FILES_FILES_H
#define MALL_FILES_FILES_H

#include "rules/run.h"
#include "settings/settings.h"

enum { SCORES_KEPT = 5 };

typedef struct files files;

typedef struct score {
    int32_t points, ticks, kills, secrets;
    int32_t level; // reached, from 1, in an endless mode
    bool has_won;
    int64_t seed; // which tells one run from another, or ASC_NONE
} score;

// The best first.
typedef struct ranking {
    int32_t count;
    score best[SCORES_KEPT];
} ranking;

typedef struct scores {
    ranking of[MODE_COUNT][DIFFICULTY_COUNT];
} scores;

// NULL only if memory runs out.
files *files_open(void);
void files_close(files *kept);

// Lays what was saved over the settings and the key bindings, which hold the defaults.
void files_load_settings(files *kept, settings *chosen, asc_input *input);
bool files_save_settings(files *kept, const settings *chosen, const asc_input *input);

// False if there is nothing to continue.
bool files_load_progress(files *kept, const story *told, setup *chosen, progress *saved);
void files_save_progress(files *kept, const run *played);  // its checkpoint
void files_clear_progress(files *kept, const run *played); // unless it is another run's

void files_load_scores(files *kept, scores *all);

// Enters a run's score, in place of a worse one with the same seed. Returns the run's place from 0,
// or ASC_NONE, and leaves the scores in `all`.
int32_t files_enter_score(files *kept, const run *played, scores *all);

// The next thing to tell the player, such as a damaged file that was kept aside, or NULL. Each has
// also gone to standard error. Valid until the next call.
const char *files_take_notice(files *kept);

#endif
