// The game's settings, progress or scores, whichever the input names. Its own code gets the values
// and saves them again, with the store in memory in place of its shelf of files. What it saves must
// be whole, and a checkpoint must be playable.
#include "base/mall.h"
#include "files/shelf.h"
#include "fuzz/fuzz.h"
#include "settings/controls.h"

#include <string.h>

static const char *const store_kinds[FILE_COUNT] = {[FILE_SETTINGS] = "mall-settings",
                                                    [FILE_PROGRESS] = "mall-progress",
                                                    [FILE_SCORES] = "mall-scores"};

struct files {
    asc_store *store;
    known_settings known;
    bool is_saved;
};

asc_store *shelf_fetch(files *kept, file_kind which) {
    (void)which;
    return kept->store;
}

void shelf_release(files *kept, file_kind which) {
    (void)kept;
    (void)which;
}

known_settings *shelf_known_settings(files *kept) {
    return &kept->known;
}

void shelf_mend(files *kept, file_kind which) {
    (void)which;
    asc_error error = {0};
    if (asc_store_check(kept->store, &error) != ASC_OK) {
        REQUIRE(!kept->is_saved);
        require_explained(&error);
    }
}

bool shelf_put_back(files *kept, file_kind which, const asc_error *set_failure) {
    const char *text = asc_store_encode(kept->store, NULL);
    REQUIRE(set_failure->status == ASC_OK && text != NULL);
    REQUIRE(asc_store_parse_into(kept->store, store_kinds[which], text, strlen(text), NULL) ==
            ASC_OK);
    REQUIRE(asc_store_check(kept->store, NULL) == ASC_OK);
    kept->is_saved = true;
    return true;
}

// In a small level with the names that the mall's story has.
static run *played(void) {
    static run *one;
    if (one == NULL) {
        const char text[] =
            "ascast 1\narea size=40,40\nmark spawn at=5,5\n"
            "thing medkit at=8,8 sets=healed\nthing node at=6.5,1.5 sets=shut-down\n";
        one = run_create(mall_read("small.level", text, NULL), NULL);
        REQUIRE(run_begin(one, &(setup){.seed = 1}, NULL, NULL));
    }
    return one;
}

static void try_settings(files *kept) {
    asc_input *input = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(input, NULL);
    asc_input_add_menu_actions(input, NULL);
    REQUIRE(controls_add(input, NULL));
    settings chosen = usual_settings();
    files_load_settings(kept, &chosen, input);
    for (setting which = 0; which < SETTING_COUNT; which++) {
        REQUIRE(chosen.values[which] >= setting_rows[which].least &&
                chosen.values[which] <= setting_rows[which].most);
    }
    files_save_settings(kept, &chosen, input);
    settings again = usual_settings();
    files_load_settings(kept, &again, input);
    REQUIRE(memcmp(&chosen, &again, sizeof chosen) == 0);
    asc_input_destroy(input);
}

static void try_progress(files *kept) {
    static progress saved;
    setup chosen = {0};
    if (files_load_progress(kept, &played()->story, &chosen, &saved)) {
        REQUIRE(run_begin(played(), &chosen, &saved, NULL));
        REQUIRE(run_tick(played(), &(asc_command){.forward = 1}, NULL));
        files_save_progress(kept, played());
        REQUIRE(files_load_progress(kept, &played()->story, &chosen, &saved));
    }
}

static void try_scores(files *kept) {
    scores all;
    played()->setup = (setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL};
    played()->now.tally = (tally){.score = 800, .ticks = 60};
    files_enter_score(kept, played(), &all);
    if (kept->is_saved) {
        files_load_scores(kept, &all);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static void (*const trials[FILE_COUNT])(files * kept) = {
        [FILE_SETTINGS] = try_settings, [FILE_PROGRESS] = try_progress, [FILE_SCORES] = try_scores};
    file_kind which = FILE_SETTINGS;
    for (file_kind each = 0; each < FILE_COUNT; each++) {
        const size_t size = strlen(store_kinds[each]);
        which = length >= size && memcmp(bytes, store_kinds[each], size) == 0 ? each : which;
    }
    files kept = {.store = asc_store_create(store_kinds[which], 1, NULL, NULL)};
    asc_error error = {0};
    if (asc_store_parse_into(kept.store, "file", (const char *)bytes, length, &error) == ASC_OK) {
        trials[which](&kept);
    } else {
        require_explained(&error);
    }
    asc_store_destroy(kept.store);
    return 0;
}
