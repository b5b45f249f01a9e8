// Levels of the tunnels for many seeds, of every theme and size, walked by the navigator.
#include "descent.h"
#include "rules/run.h"
#include "rules/tunnels/tunnels.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// 16 depths cover every size, every theme at the largest, and three bosses. The early ones, which
// are played most, get a third of the seeds besides.
enum {
    BATCHES = 10,
    DEPTHS = 16,
    EARLY_DEPTHS = 4,
    FILE_BYTES = 1 << 16,
    FOOTHOLD_TRIES = 400,
    FOOTHOLDS = 3
};

#define FAIR_METRES 7.0F // a second's run

static asc_error error;
static char place[64];

#define DEMAND(truth, what)                                                                        \
    do {                                                                                           \
        if (!(truth)) {                                                                            \
            ck_abort_msg("%s: %s", place, what);                                                   \
        }                                                                                          \
    } while (0)

// Serves the game's files with no lamps and no dark corners, since only the geometry matters here.
static const char *read_unlit(void *user, const char *path, size_t *length) {
    static char text[FILE_BYTES];
    (void)user;
    snprintf(text, sizeof text, SOURCE_ROOT "/game/data/%s", path);
    FILE *file = fopen(text, "rb");
    DEMAND(file != NULL, path);
    *length = fread(text, 1, sizeof text - 1, file);
    text[*length] = '\0';
    fclose(file);
    for (char *lamp = text; (lamp = strstr(lamp, "\n  light ")) != NULL;) {
        *++lamp = '#';
    }
    char *corners = strstr(text, "corner-darkness=0.");
    if (corners != NULL) {
        memset(strchr(corners, '.'), ' ', strcspn(strchr(corners, '.'), " \n"));
    }
    return text;
}

// Makes comments of the ducts and frames, which block nothing.
static void strip_trim(char *text) {
    static const char ending[] = " blocks=none";
    for (char *line = text, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        if (strncmp(line, "box ", 4) == 0 &&
            memcmp(end - strlen(ending), ending, strlen(ending)) == 0) {
            *line = '#';
        }
    }
}

static asc_map *make_unlit(uint32_t seed, int32_t depth) {
    char *text = tunnels_write(seed, depth, &error);
    char *again = tunnels_write(seed, depth, &error);
    DEMAND(text != NULL && again != NULL, error.message);
    DEMAND(strcmp(text, again) == 0, "the same seed gave two levels");
    strip_trim(text);
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.text = text;
    level.include = read_unlit;
    asc_map *map = asc_level_parse(&level, &error);
    DEMAND(map != NULL, error.message);
    free(text);
    free(again);
    return map;
}

static bool can_walk(asc_navigator *walker, asc_vec3 from, asc_vec3 to) {
    asc_path path;
    from.z += 0.1F;
    to.z += 0.1F;
    DEMAND(asc_navigator_find_path(walker, from, to, &path, &error) == ASC_OK, error.message);
    return path.count > 0;
}

static const part *find_part(const story *told, role wanted, actor_kind kind, card colour) {
    for (const part *each = told->parts; each < told->parts + told->part_count; each++) {
        if (each->role == wanted && each->kind == kind && each->card == colour) {
            return each;
        }
    }
    return NULL;
}

// Shutters rise for anyone who comes near. False walls stay shut, since no way may depend on one.
static void raise_the_shutters(const run *played) {
    const story *told = &played->story;
    for (const part *each = told->parts; each < told->parts + told->part_count; each++) {
        if (each->role == ROLE_OPEN) {
            asc_map_set_door(played->map, each->door, NEARLY_OPEN, NULL);
        }
    }
}

// Takes each key and opens its gate, which until then must bar the way to whatever comes next.
static void walk_to_the_portal(const run *played, asc_navigator *walker, asc_vec3 feet) {
    const story *told = &played->story;
    const part *portal = find_part(told, ROLE_EXIT, 0, CARD_NONE);
    DEMAND(portal != NULL && find_part(told, ROLE_ACTOR, KIND_SWITCH, CARD_BLUE) != NULL,
           "it has no portal or no gate");
    for (card colour = CARD_BLUE; find_part(told, ROLE_ACTOR, KIND_SWITCH, colour) != NULL;
         colour++) {
        const part *key = find_part(told, ROLE_ACTOR, KIND_KEYCARD, colour);
        const part *reader = find_part(told, ROLE_ACTOR, KIND_SWITCH, colour);
        DEMAND(key != NULL, "a gate has no key");
        const asc_vec3 before = asc_vec3_along(reader->position, asc_aim(reader->yaw, 0), 0.8F);
        DEMAND(can_walk(walker, feet, key->position), "a key is out of reach");
        DEMAND(can_walk(walker, key->position, before), "a reader is out of reach");
        feet = before;
        const part *next = find_part(told, ROLE_ACTOR, KIND_KEYCARD, colour + 1);
        // The Manager's key may lie behind any gate but its own.
        next = next != NULL && next->when == ASC_NONE ? next : portal;
        DEMAND(!can_walk(walker, feet, next->position), "a gate can be bypassed");
        asc_map_set_door(played->map, reader->door, NEARLY_OPEN, NULL);
    }
    DEMAND(can_walk(walker, feet, portal->position), "the portal is out of reach");
}

static asc_vec3 nearest_room(const asc_map *map, asc_vec3 point) {
    const asc_id zone = asc_map_zone_at(map, (asc_vec3){point.x, point.y, point.z + 1});
    asc_vec3 nearest = asc_map_mark(map, asc_map_find_mark(map, "spawn"))->position;
    for (asc_id id = 0; id < asc_map_mark_count(map); id++) {
        const asc_vec3 mark = asc_map_mark(map, id)->position;
        if (asc_map_zone_at(map, (asc_vec3){mark.x, mark.y, 1}) == zone &&
            asc_vec3_distance(mark, point) < asc_vec3_distance(nearest, point)) {
            nearest = mark;
        }
    }
    return nearest;
}

// Marks stand on the catwalks, so a way from a pit's floor to one is a way out.
static void climb_out_of_pits(const run *played, asc_navigator *walker, uint64_t random) {
    const asc_body body = asc_body_default();
    const asc_vec2 extent = asc_map_extent(played->map);
    for (int tries = 0, found = 0; tries < FOOTHOLD_TRIES && found < FOOTHOLDS; tries++) {
        asc_vec3 point = {.z = -2.55F};
        point.x = (float)asc_random_below(&random, (int32_t)extent.x) + 0.5F;
        point.y = (float)asc_random_below(&random, (int32_t)extent.y) + 0.5F;
        if (asc_body_fits(&body, played->map, point)) {
            found++;
            DEMAND(can_walk(walker, point, nearest_room(played->map, point)), "a pit is a trap");
        }
    }
}

static float metres_to_cause(const story *told, const part *effect) {
    const part *cause = told->parts;
    while (cause->sets != effect->when) {
        cause++;
    }
    return asc_vec3_distance(cause->position, effect->position);
}

static void check_things(const run *played, asc_navigator *walker, asc_vec3 spawn) {
    const story *told = &played->story;
    const asc_body body = asc_body_default();
    const asc_vec3 eye = {spawn.x, spawn.y, spawn.z + 1.6F};
    for (const part *each = told->parts; each < told->parts + told->part_count; each++) {
        const asc_vec3 at = each->position;
        const family sort = each->role == ROLE_ACTOR ? kinds[each->kind].family : FAMILY_PLAYER;
        if (sort == FAMILY_MACHINE && each->when == ASC_NONE) {
            const asc_vec3 middle = {at.x, at.y, at.z + kinds[each->kind].height / 2};
            DEMAND(!asc_map_line_is_clear(played->map, eye, middle, ASC_BLOCKS_SIGHT) &&
                       !asc_map_line_is_clear(played->map, eye, asc_vec3_add(middle, each->patrol),
                                              ASC_BLOCKS_SIGHT),
                   "a machine can see the start");
        } else if (sort == FAMILY_MACHINE) {
            DEMAND(metres_to_cause(told, each) > FAIR_METRES, "an ambush comes on top of its key");
        } else if (sort == FAMILY_PICKUP) {
            DEMAND(asc_body_fits(&body, played->map, at), "a pickup has no room");
        }
        if (each->kind == KIND_VOUCHER && (at.z > 2 || at.z < -2)) {
            const asc_vec3 room = nearest_room(played->map, at);
            DEMAND(can_walk(walker, room, at) && can_walk(walker, at, room),
                   "a gallery or a pit cannot be walked to and left");
        }
    }
}

START_TEST(every_level_can_be_walked_key_by_key_and_has_no_trap) {
    for (int seed = _i; seed < TUNNEL_SEEDS; seed += BATCHES) {
        const int depth = seed % (seed % 3 == 0 ? EARLY_DEPTHS : DEPTHS);
        snprintf(place, sizeof place, "seed %d, level %d", seed, depth + 1);
        asc_map *map = make_unlit(seed, depth);
        run *played = run_create(map, &error); // it refuses a machine that has no room
        DEMAND(played != NULL, error.message);
        asc_navigator_options options;
        asc_navigator_options_init(&options, sizeof options);
        options.spacing = 1; // a point for each tile, which is enough where nothing is narrower
        asc_navigator *walker = asc_navigator_create(map, &options, &error);
        const asc_vec3 spawn = asc_map_mark(map, asc_map_find_mark(map, "spawn"))->position;
        raise_the_shutters(played);
        walk_to_the_portal(played, walker, spawn);
        climb_out_of_pits(played, walker, seed);
        check_things(played, walker, spawn);
        asc_navigator_destroy(walker);
        run_destroy(played);
        asc_map_destroy(map);
    }
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_level_can_be_walked_key_by_key_and_has_no_trap, 0, BATCHES);
    return "mazes";
}
