// What a level's things mean to the game: its parts, and the signals that join them into a story.
// docs/game.md describes them.
#ifndef MALL_RULES_MODEL_STORY_H
#define MALL_RULES_MODEL_STORY_H

#include "rules/model/kinds.h"

#include <ascast/map.h>

enum {
    STORY_MAX_PARTS = 1024,
    STORY_MAX_SIGNALS = 256,
    STORY_MAX_DOORS = 256,
    PART_KEY_BYTES = 64
};

typedef enum role {
    ROLE_ACTOR,
    ROLE_TRIGGER,
    ROLE_SECRET,
    ROLE_EXIT,
    ROLE_SANCTUARY,
    ROLE_OPEN,
    ROLE_SHUT,
    ROLE_LIFT,
    ROLE_OBJECTIVE,
    ROLE_SAY,
    ROLE_BROWSE,
    ROLE_SOUND,
    ROLE_CREATURE,
    ROLE_COUNT,
} role;

// Signals and ids that a thing does not name are ASC_NONE, and texts are "".
typedef struct part {
    role role;
    actor_kind kind; // for ROLE_ACTOR
    asc_vec3 position;
    float yaw;
    asc_vec3 size, patrol;
    int32_t when, until, sets, fight; // signals
    difficulty skill;                 // the least on which it is there
    card card;
    int32_t drops; // a kind
    int32_t ambience;
    asc_id door;
    float delay, seconds;
    bool is_waiting; // a machine that arrives without knowing where the player is
    const char *text;
} part;

typedef struct story {
    int32_t part_count, signal_count, door_count;
    part parts[STORY_MAX_PARTS];
    const char *signals[STORY_MAX_SIGNALS];
    float door_openness[STORY_MAX_DOORS]; // as the level has them
} story;

// Reads the things of a map, which must outlive the story.
bool story_read(story *told, const asc_map *map, asc_error *error);

// Puts a thing's place in the level's text before the message in `error`, and returns false.
bool blame_thing(asc_error *error, const asc_map *map, asc_id thing);

// A name for a part that stays the same when others are added to the level: "drone.41.22.3.0", its
// kind, the cubic metre that it is in, and how many of that kind come before it there.
void story_part_key(const story *told, int32_t index, char key[PART_KEY_BYTES]);

#endif
