// The last checkpoint, by meaning: everything goes by its name, so that a release with more parts,
// signals or weapons can still open it. A name that this release lacks is never asked for.
#include "files/shelf.h"

#include <ascast/vector.h>

#include <math.h>
#include <stdio.h>

#define WHOLE_TURN_DEGREES 360.0F
#define FARTHEST_METRES 100000.0F

// Far beyond any run, and far enough from overflow for play to add to.
enum { MOST_COUNT = 1000000000 };

static const struct {
    const char *name;
    size_t offset;
    int32_t least;
} counts[] = {
    {"ticks", offsetof(tally, ticks), 0},
    {"score", offsetof(tally, score), -MOST_COUNT},
    {"kills", offsetof(tally, kills), 0},
    {"secrets", offsetof(tally, secrets), 0},
    {"nodes", offsetof(tally, nodes), 0},
    {"deaths", offsetof(tally, deaths), 0},
    {"damage-taken", offsetof(tally, damage_taken), 0},
    {"shots", offsetof(tally, shots), 0},
    {"hits", offsetof(tally, hits), 0},
    {"shoppers-hit", offsetof(tally, shoppers_hit), 0},
};

_Static_assert(sizeof counts / sizeof *counts * sizeof(int32_t) == sizeof(tally),
               "each count has a row");

static int32_t *count_in(tally *whole, size_t row) {
    return (int32_t *)((char *)whole + counts[row].offset);
}

typedef struct progress_key {
    char text[4 * PART_KEY_BYTES];
} progress_key;

static progress_key key_for(const char *group, const char *name) {
    progress_key key;
    (void)snprintf(key.text, sizeof key.text, "%s.%s", group, name);
    return key;
}

static progress_key key_for_part(const story *told, int32_t index) {
    char name[PART_KEY_BYTES];
    story_part_key(told, index, name);
    return key_for("done", name);
}

// Without all of its place, the run begins at the spawn, as it does where the player does not fit.
static void get_player(asc_store *store, progress *saved) {
    saved->position.x = asc_store_get_number(store, "x", -FARTHEST_METRES, FARTHEST_METRES, NAN);
    saved->position.y = asc_store_get_number(store, "y", -FARTHEST_METRES, FARTHEST_METRES, NAN);
    saved->position.z = asc_store_get_number(store, "z", -FARTHEST_METRES, FARTHEST_METRES, NAN);
    if (isnan(saved->position.x + saved->position.y + saved->position.z)) {
        saved->position = (asc_vec3){-FARTHEST_METRES, -FARTHEST_METRES, 0};
    }
    saved->yaw =
        asc_radians(asc_store_get_number(store, "yaw", -WHOLE_TURN_DEGREES, WHOLE_TURN_DEGREES, 0));
    saved->health = (int32_t)asc_store_get_integer(store, "health", 1, FULL_HEALTH, FULL_HEALTH);
    for (size_t row = 0; row < sizeof counts / sizeof *counts; row++) {
        *count_in(&saved->tally, row) = (int32_t)asc_store_get_integer(
            store, counts[row].name, counts[row].least, MOST_COUNT, 0);
    }
}

static void get_belongings(asc_store *store, progress *saved) {
    for (weapon each = 0; each < WEAPON_COUNT; each++) {
        const weapon_row *row = &weapons[each];
        saved->has_weapon[each] =
            asc_store_get_switch(store, key_for("weapon", row->name).text, each == WEAPON_SCANNER);
        saved->ammunition[each] = (int32_t)asc_store_get_integer(
            store, key_for("ammunition", row->name).text, 0, row->capacity, 0);
    }
    const int32_t held = weapon_named(asc_store_get_text(store, "in-hand", ""));
    saved->weapon = held != ASC_NONE && saved->has_weapon[held] ? held : WEAPON_SCANNER;
    for (card each = CARD_NONE + 1; each < CARD_COUNT; each++) {
        saved->has_card[each] =
            asc_store_get_switch(store, key_for("card", cards[each].name).text, false);
    }
}

// A checkpoint is there if it has a seed or a difficulty, so that damage to one does not lose it.
static bool get_checkpoint(asc_store *store, const story *told, setup *chosen, progress *saved) {
    const char *names[DIFFICULTY_COUNT];
    for (difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
        names[each] = difficulties[each].name;
    }
    const int32_t level =
        asc_store_get_choice(store, "difficulty", names, DIFFICULTY_COUNT, ASC_NONE);
    const int64_t seed = asc_store_get_integer(store, "seed", 0, UINT32_MAX, ASC_NONE);
    *chosen = (setup){.seed = seed != ASC_NONE ? (uint32_t)seed : 0,
                      .difficulty = level != ASC_NONE ? (difficulty)level : DIFFICULTY_NORMAL};
    *saved = (progress){0};
    get_player(store, saved);
    get_belongings(store, saved);
    for (int32_t signal = 0; signal < told->signal_count; signal++) {
        saved->is_raised[signal] =
            asc_store_get_switch(store, key_for("signal", told->signals[signal]).text, false);
    }
    for (int32_t index = 0; index < told->part_count; index++) {
        saved->is_done[index] = asc_store_get_switch(store, key_for_part(told, index).text, false);
    }
    return level != ASC_NONE || seed != ASC_NONE;
}

bool files_load_progress(files *kept, const story *told, setup *chosen, progress *saved) {
    asc_store *store = shelf_fetch(kept, FILE_PROGRESS);
    if (store == NULL) {
        return false;
    }
    setup found;
    const bool is_there = get_checkpoint(store, told, &found, saved);
    shelf_mend(kept, FILE_PROGRESS);
    shelf_release(kept, FILE_PROGRESS);
    *chosen = is_there ? found : *chosen;
    return is_there;
}

static void set_player(asc_store *store, const progress *saved, asc_error *error) {
    asc_store_set_number(store, "x", saved->position.x, error);
    asc_store_set_number(store, "y", saved->position.y, error);
    asc_store_set_number(store, "z", saved->position.z, error);
    asc_store_set_number(store, "yaw", fmodf(asc_degrees(saved->yaw), WHOLE_TURN_DEGREES), error);
    asc_store_set_integer(store, "health", saved->health, error);
    tally sums = saved->tally;
    for (size_t row = 0; row < sizeof counts / sizeof *counts; row++) {
        asc_store_set_integer(store, counts[row].name, *count_in(&sums, row), error);
    }
}

// What is not so has no line.
static void set_if(asc_store *store, bool is_so, progress_key key, asc_error *error) {
    if (is_so) {
        asc_store_set_switch(store, key.text, true, error);
    }
}

static void set_belongings(asc_store *store, const progress *saved, asc_error *error) {
    asc_store_set_text(store, "in-hand", weapons[saved->weapon].name, error);
    for (weapon each = 0; each < WEAPON_COUNT; each++) {
        set_if(store, saved->has_weapon[each], key_for("weapon", weapons[each].name), error);
        if (weapons[each].capacity > 0) {
            asc_store_set_integer(store, key_for("ammunition", weapons[each].name).text,
                                  saved->ammunition[each], error);
        }
    }
    for (card each = CARD_NONE + 1; each < CARD_COUNT; each++) {
        set_if(store, saved->has_card[each], key_for("card", cards[each].name), error);
    }
}

// The store without its checkpoint, or NULL. A bad value in that is first kept aside, and `old`
// says whose it was.
static asc_store *fetch_emptied(files *kept, const story *told, setup *old) {
    asc_store *store = shelf_fetch(kept, FILE_PROGRESS);
    if (store != NULL) {
        progress reached;
        get_checkpoint(store, told, old, &reached);
        shelf_mend(kept, FILE_PROGRESS);
        asc_store_remove(store, NULL);
    }
    return store;
}

void files_save_progress(files *kept, const run *played) {
    const story *told = &played->story;
    const progress *saved = &played->checkpoint;
    asc_store *store = fetch_emptied(kept, told, &(setup){0});
    if (store == NULL) {
        return;
    }
    asc_error error = {0};
    asc_store_set_text(store, "difficulty", difficulties[played->setup.difficulty].name, &error);
    asc_store_set_integer(store, "seed", played->setup.seed, &error);
    set_player(store, saved, &error);
    set_belongings(store, saved, &error);
    for (int32_t signal = 0; signal < told->signal_count; signal++) {
        set_if(store, saved->is_raised[signal], key_for("signal", told->signals[signal]), &error);
    }
    for (int32_t index = 0; index < told->part_count; index++) {
        set_if(store, saved->is_done[index], key_for_part(told, index), &error);
    }
    shelf_put_back(kept, FILE_PROGRESS, &error);
    shelf_release(kept, FILE_PROGRESS);
}

void files_clear_progress(files *kept, const run *played) {
    setup old;
    if (fetch_emptied(kept, &played->story, &old) != NULL && old.seed == played->setup.seed &&
        old.difficulty == played->setup.difficulty) {
        shelf_put_back(kept, FILE_PROGRESS, &(asc_error){0});
    }
    shelf_release(kept, FILE_PROGRESS);
}
