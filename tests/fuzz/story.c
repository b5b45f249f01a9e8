// What the game makes of a level's things. An input is statements in an empty hall. If the game
// takes them, the player is put at each thing in turn, and fires and uses it.
#include "fuzz/fuzz.h"
#include "rules/run.h"
#include "support/budget.h"

#include <ascast/ascast.h>

#include <stdio.h>

enum { MOST_BYTES = 1 << 20, TEXT_BYTES = 4096, MOST_VISITS = 4, TICKS_A_VISIT = 4 };

static void play(run *played, game_mode mode) {
    asc_error error = {0};
    bool going = run_begin(played, &(setup){.seed = 1, .mode = mode}, NULL, &error);
    for (asc_id id = 0; going && id < asc_map_thing_count(played->map) && id < MOST_VISITS; id++) {
        asc_controller_teleport(asc_simulation_player(played->simulation), played->map,
                                asc_map_thing(played->map, id)->position, 0, NULL);
        for (int32_t tick = 0; going && tick < TICKS_A_VISIT; tick++) {
            const asc_command command = {.buttons = tick % 2 == 0 ? BUTTON_USE : BUTTON_FIRE};
            going = run_tick(played, &command, &error);
        }
    }
    if (!going) {
        require_explained(&error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    char text[TEXT_BYTES];
    snprintf(text, sizeof text,
             "ascast 1\ndoor gate travel=0,0,2\narea size=20,20\nmark spawn at=1,1\n%.*s",
             (int)length, length > 0 ? (const char *)bytes : "");
    budget counts = {.most_bytes = MOST_BYTES};
    const asc_allocator allocator = budget_allocator(&counts);
    const asc_level_text level = {
        .size = sizeof level, .name = "level", .text = text, .allocator = &allocator};
    asc_map *map = asc_level_parse(&level, NULL);
    if (map != NULL) {
        counts.most_bytes = 0;
        asc_error error = {0};
        run *played = run_create(map, &error);
        if (played != NULL) {
            play(played, MODE_MALL);
            play(played, MODE_AFTER_HOURS);
        } else {
            require_explained(&error);
        }
        run_destroy(played);
    }
    asc_map_destroy(map);
    return 0;
}
