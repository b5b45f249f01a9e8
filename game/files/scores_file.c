// The best scores, under keys such as tunnels.normal.1.points.
#include "files/shelf.h"

#include <stdio.h>
#include <string.h>

typedef struct score_key {
    char text[64];
} score_key;

// Of `heat`, only the mode and the difficulty count.
static score_key key_for(const setup *heat, int32_t place, const char *field) {
    score_key key;
    (void)snprintf(key.text, sizeof key.text, "%s.%s.%d.%s", modes[heat->mode].name,
                   difficulties[heat->difficulty].name, (int)place + 1, field);
    return key;
}

static bool is_better(const score *a, const score *b) {
    if (a->points != b->points) {
        return a->points > b->points;
    }
    return a->has_won != b->has_won ? a->has_won : a->ticks < b->ticks;
}

// The place of the run with this seed, or ASC_NONE.
static int32_t find(const ranking *table, int64_t seed) {
    for (int32_t place = 0; place < table->count; place++) {
        if (table->best[place].seed == seed) {
            return place;
        }
    }
    return ASC_NONE;
}

// Its place, or ASC_NONE if it is not among the best.
static int32_t insert(ranking *table, const score *entry) {
    score *best = table->best;
    int32_t place = table->count;
    for (; place > 0 && is_better(entry, &best[place - 1]); place--) {
        if (place < SCORES_KEPT) {
            best[place] = best[place - 1];
        }
    }
    if (place == SCORES_KEPT) {
        return ASC_NONE;
    }
    best[place] = *entry;
    table->count += table->count < SCORES_KEPT;
    return place;
}

static void take_out(ranking *table, int32_t place) {
    score *best = table->best;
    table->count--;
    memmove(best + place, best + place + 1, (size_t)(table->count - place) * sizeof *best);
}

static int32_t get_count(asc_store *store, score_key key) {
    return (int32_t)asc_store_get_integer(store, key.text, 0, INT32_MAX, 0);
}

static void get_scores(asc_store *store, ranking *table, const setup *heat) {
    for (int32_t place = 0; place < SCORES_KEPT; place++) {
        const int64_t points = asc_store_get_integer(store, key_for(heat, place, "points").text,
                                                     INT32_MIN, INT32_MAX, INT64_MIN);
        score entry = {.points = (int32_t)points};
        entry.ticks = get_count(store, key_for(heat, place, "ticks"));
        entry.kills = get_count(store, key_for(heat, place, "kills"));
        entry.secrets = get_count(store, key_for(heat, place, "secrets"));
        entry.level = get_count(store, key_for(heat, place, "level"));
        entry.seed = asc_store_get_integer(store, key_for(heat, place, "seed").text, ASC_NONE,
                                           UINT32_MAX, ASC_NONE);
        entry.has_won = asc_store_get_switch(store, key_for(heat, place, "won").text, false);
        if (points != INT64_MIN) {
            insert(table, &entry);
        }
    }
}

// Returns the store, or NULL if there is none to save to.
static asc_store *fetch_scores(files *kept, scores *all) {
    *all = (scores){0};
    asc_store *store = shelf_fetch(kept, FILE_SCORES);
    if (store == NULL) {
        return NULL;
    }
    for (game_mode mode = 0; mode < MODE_COUNT; mode++) {
        for (difficulty skill = 0; skill < DIFFICULTY_COUNT; skill++) {
            get_scores(store, &all->of[mode][skill], &(setup){.difficulty = skill, .mode = mode});
        }
    }
    shelf_mend(kept, FILE_SCORES);
    return store;
}

static void set_scores(asc_store *store, const ranking *table, const setup *heat,
                       asc_error *error) {
    for (int32_t place = 0; place < table->count; place++) {
        const score *entry = &table->best[place];
        asc_store_set_integer(store, key_for(heat, place, "points").text, entry->points, error);
        asc_store_set_integer(store, key_for(heat, place, "ticks").text, entry->ticks, error);
        asc_store_set_integer(store, key_for(heat, place, "kills").text, entry->kills, error);
        asc_store_set_integer(store, key_for(heat, place, "secrets").text, entry->secrets, error);
        if (modes[heat->mode].is_endless) {
            asc_store_set_integer(store, key_for(heat, place, "level").text, entry->level, error);
        }
        asc_store_set_integer(store, key_for(heat, place, "seed").text, entry->seed, error);
        asc_store_set_switch(store, key_for(heat, place, "won").text, entry->has_won, error);
    }
    // A file with gaps has had its scores moved up, and they must not count twice.
    for (int32_t place = table->count; place < SCORES_KEPT; place++) {
        asc_store_remove(store, key_for(heat, place, "points").text);
    }
}

void files_load_scores(files *kept, scores *all) {
    fetch_scores(kept, all);
    shelf_release(kept, FILE_SCORES);
}

static int32_t enter_score(files *kept, const run *played, scores *all) {
    asc_store *store = fetch_scores(kept, all);
    ranking *table = &all->of[played->setup.mode][played->setup.difficulty];
    const tally *now = &played->now.tally;
    const score latest = {now->score,
                          now->ticks,
                          now->kills,
                          now->secrets,
                          played->now.depth + 1,
                          played->state.outcome == OUTCOME_WON,
                          played->setup.seed};
    if (kept == NULL || played->setup.is_peaceful) {
        return ASC_NONE;
    }
    const int32_t earlier = find(table, latest.seed);
    if ((earlier != ASC_NONE && !is_better(&latest, &table->best[earlier])) ||
        (latest.points <= 0 && !latest.has_won)) {
        return earlier;
    }
    if (earlier != ASC_NONE) {
        take_out(table, earlier);
    }
    const int32_t place = insert(table, &latest);
    if (store != NULL && place != ASC_NONE) {
        asc_error error = {0};
        set_scores(store, table, &played->setup, &error);
        shelf_put_back(kept, FILE_SCORES, &error);
    }
    return place;
}

int32_t files_enter_score(files *kept, const run *played, scores *all) {
    const int32_t place = enter_score(kept, played, all);
    shelf_release(kept, FILE_SCORES);
    return place;
}
