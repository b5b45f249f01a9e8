#include "plot.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_THINGS = 1024, MOST_DOORS = 64 };

static bool is_done[MOST_THINGS];
static bool starts_open[MOST_DOORS];

asc_vec3 thing_place(asc_id thing) {
    return asc_map_thing(mall, thing)->position;
}

bool thing_is(asc_id thing, const char *kinds) {
    const char *kind = asc_map_thing(mall, thing)->kind;
    for (const char *word = kinds; *word != '\0'; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        if (length == strlen(kind) && strncmp(word, kind, length) == 0) {
            return true;
        }
        word += length;
    }
    return false;
}

bool thing_is_machine(asc_id thing) {
    return thing_is(thing, "drone cart guard boss");
}

const char *thing_says(asc_id thing, const char *key) {
    const char *value = asc_map_property(mall, thing, key);
    return value != NULL ? value : "";
}

bool thing_has(asc_id thing, const char *key, const char *value) {
    return *value != '\0' && strcmp(thing_says(thing, key), value) == 0;
}

bool thing_holds(asc_id thing, asc_vec3 feet) {
    char *rest = NULL;
    const float east = strtof(thing_says(thing, "size"), &rest);
    const float north = strtof(rest + 1, &rest);
    const float up = strtof(rest + 1, NULL);
    const asc_vec3 base = thing_place(thing);
    const float middle = feet.z + asc_body_default().height / 2;
    return fabsf(feet.x - base.x) <= east / 2 && fabsf(feet.y - base.y) <= north / 2 &&
           middle >= base.z && middle <= base.z + up;
}

bool plot_is_raised(const char *signal) {
    int fighters = 0;
    int fallen = 0;
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        const bool gives = thing_has(id, "sets", signal) ||
                           (thing_is(id, "keycard") && thing_has(id, "card", signal));
        if (gives && is_done[id]) {
            return true;
        }
        if (thing_has(id, "fight", signal)) {
            fighters++;
            fallen += is_done[id];
        }
    }
    return fighters > 0 && fallen == fighters;
}

bool plot_is_live(asc_id thing) {
    const char *when = thing_says(thing, "when");
    return !is_done[thing] && (*when == '\0' || plot_is_raised(when));
}

static void move_doors(void) {
    for (asc_id door = 0; door < asc_map_door_count(mall); door++) {
        bool is_opened = starts_open[door];
        bool is_shut = false;
        for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
            if (thing_has(id, "door", asc_map_door(mall, door)->name)) {
                const bool acts = plot_is_live(id) && !plot_is_raised(thing_says(id, "until"));
                is_opened |= thing_is(id, "switch") ? is_done[id] : acts && thing_is(id, "open");
                is_shut |= acts && thing_is(id, "shut");
            }
        }
        ck_assert_int_eq(asc_map_set_door(mall, door, is_opened && !is_shut, NULL), ASC_OK);
    }
}

void plot_start(void) {
    site_free();
    site_load_shut();
    ck_assert(asc_map_thing_count(mall) <= MOST_THINGS && asc_map_door_count(mall) <= MOST_DOORS);
    memset(is_done, 0, sizeof is_done);
    for (asc_id door = 0; door < asc_map_door_count(mall); door++) {
        starts_open[door] = asc_map_door(mall, door)->openness > 0;
    }
}

void plot_deal_with(asc_id thing) {
    is_done[thing] = true;
    move_doors();
}
