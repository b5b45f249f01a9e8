// Reads a map's things into parts, and refuses those that are ill formed.
#include "rules/model/story.h"

#include "base/failure.h"

#include <ascast/place.h>
#include <ascast/vector.h>

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define INVALID ASC_ERROR_ARGUMENT
#define LONGEST_SECONDS 3600.0F

// The keys that a thing may have, and those that it must, each between spaces.
typedef struct key_lists {
    const char *name, *allowed, *required;
} key_lists;

static const key_lists role_keys[ROLE_COUNT] = {
    [ROLE_ACTOR] = {"", "", ""},
    [ROLE_TRIGGER] = {"trigger", " size sets when skill ", " size sets "},
    [ROLE_SECRET] = {"secret", " size sets when skill ", " size "},
    [ROLE_EXIT] = {"exit", " size sets when skill ", " size "},
    [ROLE_SANCTUARY] = {"sanctuary", " size sets ", " size "},
    [ROLE_OPEN] = {"open", " door when until skill ", " door "},
    [ROLE_SHUT] = {"shut", " door when until skill ", " door "},
    [ROLE_LIFT] = {"lift", " door seconds delay when skill ", " door "},
    [ROLE_OBJECTIVE] = {"objective", " text until when skill ", " text "},
    [ROLE_SAY] = {"say", " text delay sets when skill ", " text "},
    [ROLE_BROWSE] = {"browse", " ", " "},
    [ROLE_CREATURE] = {"creature", " waiting when until ", " "},
    [ROLE_SOUND] = {"sound", " text ", " text "},
};

static const key_lists family_keys[] = {
    [FAMILY_MACHINE] = {"", " fight delay waiting patrol drops sets when skill ", " "},
    [FAMILY_SHOPPER] = {"", " when skill ", " "},
    [FAMILY_PICKUP] = {"", " delay sets when skill ", " "},
    [FAMILY_DEVICE] = {"", " card door text sets when skill ", " "},
    [FAMILY_SCENERY] = {"", " when skill ", " "},
};

static const key_lists keycard_keys = {"", " card delay sets when skill ", " card "};

// The thing that is being read.
typedef struct reader {
    story *told;
    const asc_map *map;
    asc_id thing;
    asc_error *error;
} reader;

static const char *value_of(const reader *from, const char *key) {
    return asc_map_property(from->map, from->thing, key);
}

static const key_lists *identify(part *made, const char *name) {
    for (role each = ROLE_TRIGGER; each < ROLE_COUNT; each++) {
        if (strcasecmp(name, role_keys[each].name) == 0) {
            made->role = each;
            return &role_keys[each];
        }
    }
    const int32_t kind = kind_named(name);
    if (kind == ASC_NONE || family_keys[kinds[kind].family].allowed == NULL) {
        return NULL;
    }
    made->kind = (actor_kind)kind;
    return kind == KIND_KEYCARD ? &keycard_keys : &family_keys[kinds[kind].family];
}

static bool is_listed(const char *list, const char *key) {
    const size_t length = strlen(key);
    for (const char *space = list; space[1] != '\0'; space = strchr(space + 1, ' ')) {
        if (strcspn(space + 1, " ") == length && strncasecmp(space + 1, key, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool check_keys(const reader *from, const key_lists *keys) {
    for (const char *key = asc_map_next_property(from->map, from->thing, NULL); key != NULL;
         key = asc_map_next_property(from->map, from->thing, key)) {
        if (!is_listed(keys->allowed, key)) {
            return fail(from->error, INVALID, "it takes no '%.40s'; its keys are:%sat yaw", key,
                        keys->allowed);
        }
    }
    for (const char *space = keys->required; space[1] != '\0'; space = strchr(space + 1, ' ')) {
        char name[PART_KEY_BYTES];
        (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(space + 1, " "), space + 1);
        if (value_of(from, name) == NULL) {
            return fail(from->error, INVALID, "it needs %s=", name);
        }
    }
    return true;
}

static bool read_signal(const reader *from, const char *key, int32_t *signal) {
    story *told = from->told;
    const char *name = value_of(from, key);
    *signal = ASC_NONE;
    if (name == NULL) {
        return true;
    }
    *signal = 0;
    while (*signal < told->signal_count && strcasecmp(told->signals[*signal], name) != 0) {
        ++*signal;
    }
    if (*signal == STORY_MAX_SIGNALS) {
        return fail(from->error, ASC_ERROR_LIMIT, "a level may have %d signals", STORY_MAX_SIGNALS);
    }
    if (*signal == told->signal_count) {
        told->signals[told->signal_count++] = name;
    }
    return true;
}

// Leaves `choice` alone if the thing does not have the key.
static bool read_choice(const reader *from, const char *key, int32_t (*named)(const char *),
                        const char *expected, int32_t *choice) {
    const char *name = value_of(from, key);
    if (name != NULL) {
        *choice = named(name);
    }
    return name == NULL || *choice != ASC_NONE ||
           fail(from->error, INVALID, "%s takes %s, not '%.40s'", key, expected, name);
}

static int32_t supply_named(const char *name) {
    const int32_t kind = kind_named(name);
    const bool is_supply = kind != ASC_NONE && kinds[kind].family == FAMILY_PICKUP;
    return is_supply && kind != KIND_KEYCARD ? kind : ASC_NONE;
}

static int32_t colour_named(const char *name) {
    const int32_t colour = card_named(name);
    return colour != CARD_NONE ? colour : ASC_NONE;
}

static int32_t answer_named(const char *name) {
    if (strcasecmp(name, "no") == 0) {
        return 0;
    }
    return strcasecmp(name, "yes") == 0 ? 1 : ASC_NONE;
}

static bool read_choices(const reader *from, part *made) {
    int32_t skill = DIFFICULTY_EASY;
    int32_t colour = CARD_NONE;
    int32_t is_waiting = 0;
    const bool are_known =
        read_choice(from, "skill", difficulty_named, "easy, normal or hard", &skill) &&
        read_choice(from, "card", colour_named, "blue, yellow or red", &colour) &&
        read_choice(from, "drops", supply_named, "a pickup other than a keycard", &made->drops) &&
        read_choice(from, "waiting", answer_named, "yes or no", &is_waiting) &&
        (made->role != ROLE_SOUND ||
         read_choice(from, "text", ambience_named,
                     "fountain, escalator, arcade, fridge, portal, fan, steam or drip",
                     &made->ambience));
    made->skill = (difficulty)skill;
    made->card = (card)colour;
    made->is_waiting = is_waiting == 1;
    return are_known;
}

static bool read_numbers(const reader *from, const char *key, float *numbers, int32_t count) {
    return asc_map_property_numbers(from->map, from->thing, key, numbers, count, from->error) ==
           ASC_OK;
}

static bool read_seconds(const reader *from, const char *key, float *seconds) {
    return read_numbers(from, key, seconds, 1) &&
           ((*seconds >= 0 && *seconds <= LONGEST_SECONDS) ||
            fail(from->error, INVALID, "%s takes 0 to %g seconds", key, (double)LONGEST_SECONDS));
}

static bool read_measures(const reader *from, part *made) {
    float size[3] = {1, 1, 1};
    float patrol[2] = {0, 0};
    if (!read_numbers(from, "size", size, 3) || !read_numbers(from, "patrol", patrol, 2) ||
        !read_seconds(from, "delay", &made->delay) ||
        !read_seconds(from, "seconds", &made->seconds)) {
        return false;
    }
    made->size = (asc_vec3){size[0], size[1], size[2]};
    made->patrol = (asc_vec3){patrol[0], patrol[1], 0};
    const asc_vec3 end = asc_vec3_add(made->position, made->patrol);
    const asc_vec2 extent = asc_map_extent(from->map);
    if (value_of(from, "patrol") != NULL &&
        (end.x < 0 || end.y < 0 || end.x > extent.x || end.y > extent.y)) {
        return fail(from->error, INVALID, "its patrol leads off the map");
    }
    return (size[0] > 0 && size[1] > 0 && size[2] > 0) ||
           fail(from->error, INVALID, "its size must be above 0 along each axis");
}

static bool read_door(const reader *from, part *made) {
    const char *name = value_of(from, "door");
    made->door = name != NULL ? asc_map_find_door(from->map, name) : ASC_NONE;
    return name == NULL || made->door != ASC_NONE ||
           fail(from->error, INVALID, "there is no door called '%.40s'", name);
}

static bool read_part(const reader *from, const asc_thing *thing, part *made) {
    const char *text = value_of(from, "text");
    *made = (part){.position = thing->position,
                   .yaw = thing->yaw,
                   .drops = ASC_NONE,
                   .seconds = 3,
                   .text = text != NULL ? text : ""};
    const key_lists *keys = identify(made, thing->kind);
    if (keys == NULL) {
        return fail(from->error, INVALID, "the game has no such kind of thing");
    }
    return check_keys(from, keys) && read_signal(from, "when", &made->when) &&
           read_signal(from, "until", &made->until) && read_signal(from, "sets", &made->sets) &&
           read_signal(from, "fight", &made->fight) && read_choices(from, made) &&
           read_measures(from, made) && read_door(from, made);
}

static const char *part_name(const part *named) {
    return named->role == ROLE_ACTOR ? kinds[named->kind].name : role_keys[named->role].name;
}

bool blame_thing(asc_error *error, const asc_map *map, asc_id thing) {
    const asc_error cause = *error;
    const asc_thing *blamed = asc_map_thing(map, thing);
    return fail(error, ASC_ERROR_FORMAT, "%s: %.40s: %s", blamed->origin, blamed->kind,
                cause.message);
}

bool story_read(story *told, const asc_map *map, asc_error *error) {
    told->signal_count = 0;
    told->part_count = asc_map_thing_count(map);
    told->door_count = asc_map_door_count(map);
    if (told->part_count > STORY_MAX_PARTS || told->door_count > STORY_MAX_DOORS) {
        return fail(error, ASC_ERROR_LIMIT,
                    "a level may have %d things and %d doors, not %d and %d", STORY_MAX_PARTS,
                    STORY_MAX_DOORS, (int)told->part_count, (int)told->door_count);
    }
    for (asc_id door = 0; door < told->door_count; door++) {
        told->door_openness[door] = asc_map_door(map, door)->openness;
    }
    for (asc_id index = 0; index < told->part_count; index++) {
        const asc_thing *thing = asc_map_thing(map, index);
        if (!read_part(&(reader){told, map, index, error}, thing, &told->parts[index])) {
            return blame_thing(error, map, index);
        }
    }
    return true;
}

static bool share_a_key(const part *a, const part *b) {
    return part_name(a) == part_name(b) && floorf(a->position.x) == floorf(b->position.x) &&
           floorf(a->position.y) == floorf(b->position.y) &&
           floorf(a->position.z) == floorf(b->position.z);
}

void story_part_key(const story *told, int32_t index, char key[PART_KEY_BYTES]) {
    const part *named = &told->parts[index];
    int32_t earlier = 0;
    for (int32_t other = 0; other < index; other++) {
        earlier += share_a_key(named, &told->parts[other]);
    }
    (void)snprintf(key, PART_KEY_BYTES, "%s.%d.%d.%d.%d", part_name(named),
                   (int)floorf(named->position.x), (int)floorf(named->position.y),
                   (int)floorf(named->position.z), (int)earlier);
}
