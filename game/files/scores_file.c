// The best scores, under keys such as normal.1.points.
#include "files/shelf.h"

#include <stdio.h>
#include <string.h>

typedef struct score_key {
    char text[64];
} score_key;

static score_key key_for(difficulty level, int32_t place, const char *field) {
    score_key key;
    (void)snprintf(key.text, sizeof key.text, "%s.%d.%s", difficulties[level].name, (int)place + 1,
                   field);
    return key;
}

static bool is_better(const score *a, const score *b) {
    if (a->points != b->points) {
        return a->points > b->points;
    }
    return a->has_won != b->has_won ? a->has_won : a->ticks < b->ticks;
}

// The place of the run with this seed, or ASC_NONE.
static int32_t find(const scores *table, difficulty level, int64_t seed) {
    for (int32_t place = 0; place < table->counts[level]; place++) {
        if (table->best[level][place].seed == seed) {
            return place;
        }
    }
    return ASC_NONE;
}

// Its place, or ASC_NONE if it is not among the best.
static int32_t insert(scores *table, difficulty level, const score *entry) {
    score *best = table->best[level];
    int32_t place = table->counts[level];
    for (; place > 0 && is_better(entry, &best[place - 1]); place--) {
        if (place < SCORES_KEPT) {
            best[place] = best[place - 1];
        }
    }
    if (place == SCORES_KEPT) {
        return ASC_NONE;
    }
    best[place] = *entry;
    table->counts[level] += table->counts[level] < SCORES_KEPT;
    return place;
}

static void take_out(scores *table, difficulty level, int32_t place) {
    score *best = table->best[level];
    table->counts[level]--;
    memmove(best + place, best + place + 1, (size_t)(table->counts[level] - place) * sizeof *best);
}

static int32_t get_count(asc_store *store, score_key key) {
    return (int32_t)asc_store_get_integer(store, key.text, 0, INT32_MAX, 0);
}

// Returns the store, or NULL if there is none to save to.
static asc_store *fetch_scores(files *kept, scores *table) {
    *table = (scores){0};
    asc_store *store = shelf_fetch(kept, FILE_SCORES);
    if (store == NULL) {
        return NULL;
    }
    for (difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        for (int32_t place = 0; place < SCORES_KEPT; place++) {
            const int64_t points = asc_store_get_integer(
                store, key_for(level, place, "points").text, INT32_MIN, INT32_MAX, INT64_MIN);
            score entry = {.points = (int32_t)points};
            entry.ticks = get_count(store, key_for(level, place, "ticks"));
            entry.kills = get_count(store, key_for(level, place, "kills"));
            entry.secrets = get_count(store, key_for(level, place, "secrets"));
            entry.seed = asc_store_get_integer(store, key_for(level, place, "seed").text, ASC_NONE,
                                               UINT32_MAX, ASC_NONE);
            entry.has_won = asc_store_get_switch(store, key_for(level, place, "won").text, false);
            if (points != INT64_MIN) {
                insert(table, level, &entry);
            }
        }
    }
    shelf_mend(kept, FILE_SCORES);
    return store;
}

static void set_scores(asc_store *store, const scores *table, difficulty level, asc_error *error) {
    for (int32_t place = 0; place < table->counts[level]; place++) {
        const score *entry = &table->best[level][place];
        asc_store_set_integer(store, key_for(level, place, "points").text, entry->points, error);
        asc_store_set_integer(store, key_for(level, place, "ticks").text, entry->ticks, error);
        asc_store_set_integer(store, key_for(level, place, "kills").text, entry->kills, error);
        asc_store_set_integer(store, key_for(level, place, "secrets").text, entry->secrets, error);
        asc_store_set_integer(store, key_for(level, place, "seed").text, entry->seed, error);
        asc_store_set_switch(store, key_for(level, place, "won").text, entry->has_won, error);
    }
    // A file with gaps has had its scores moved up, and they must not count twice.
    for (int32_t place = table->counts[level]; place < SCORES_KEPT; place++) {
        asc_store_remove(store, key_for(level, place, "points").text);
    }
}

void files_load_scores(files *kept, scores *table) {
    fetch_scores(kept, table);
}

int32_t files_enter_score(files *kept, const run *played, scores *table) {
    asc_store *store = fetch_scores(kept, table);
    const tally *now = &played->now.tally;
    const score latest = {now->score,
                          now->ticks,
                          now->kills,
                          now->secrets,
                          played->state.outcome == OUTCOME_WON,
                          played->setup.seed};
    const difficulty level = played->setup.difficulty;
    if (kept == NULL || played->setup.is_peaceful) {
        return ASC_NONE;
    }
    const int32_t earlier = find(table, level, latest.seed);
    if ((earlier != ASC_NONE && !is_better(&latest, &table->best[level][earlier])) ||
        (latest.points <= 0 && !latest.has_won)) {
        return earlier;
    }
    if (earlier != ASC_NONE) {
        take_out(table, level, earlier);
    }
    const int32_t place = insert(table, level, &latest);
    if (store != NULL && place != ASC_NONE) {
        asc_error error = {0};
        set_scores(store, table, level, &error);
        shelf_put_back(kept, FILE_SCORES, &error);
    }
    return place;
}
