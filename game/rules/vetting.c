#include "rules/vetting.h"

#include "base/failure.h"
#include "rules/actors/agent.h"

static bool check_room(const run *played, asc_error *error) {
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *each = &played->story.parts[index];
        if (each->role != ROLE_ACTOR) {
            continue;
        }
        const asc_actor model = agent_model(each->kind, each->position, each->yaw);
        if ((model.flags & ASC_ACTOR_FIXED) == 0 &&
            !asc_body_fits(&model.body, played->map, each->position)) {
            fail(error, ASC_ERROR_ARGUMENT, "there is no room for it there");
            return blame_thing(error, played->map, index);
        }
    }
    return true;
}

// Whether that is news.
static bool note_signal(bool *can_rise, int32_t signal) {
    if (signal == ASC_NONE || can_rise[signal]) {
        return false;
    }
    can_rise[signal] = true;
    return true;
}

// A fight counts even where the difficulty leaves it out, since it is then won by default.
static void follow_signals(const story *told, difficulty skill, bool can_rise[STORY_MAX_SIGNALS]) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (const part *each = told->parts; each < told->parts + told->part_count; each++) {
            if (each->when == ASC_NONE || can_rise[each->when]) {
                has_grown |= note_signal(can_rise, each->fight);
                has_grown |= each->skill <= skill && note_signal(can_rise, each->sets);
            }
        }
    }
}

// A signal that is misspelt, waits for itself or is raised only on a harder difficulty would leave
// the story stuck, far from the cause.
static bool check_signals(const story *told, difficulty skill, const asc_map *map,
                          asc_error *error) {
    bool can_rise[STORY_MAX_SIGNALS] = {false};
    follow_signals(told, skill, can_rise);
    for (int32_t index = 0; index < told->part_count; index++) {
        const part *each = &told->parts[index];
        const int32_t signal =
            each->when != ASC_NONE && !can_rise[each->when] ? each->when : each->until;
        if (each->skill <= skill && signal != ASC_NONE && !can_rise[signal]) {
            fail(error, ASC_ERROR_ARGUMENT, "nothing raises the signal '%.40s' on %s",
                 told->signals[signal], difficulties[skill].name);
            return blame_thing(error, map, index);
        }
    }
    return true;
}

bool vet_story(const run *played, asc_error *error) {
    for (difficulty skill = 0; skill < DIFFICULTY_COUNT; skill++) {
        if (!check_signals(&played->story, skill, played->map, error)) {
            return false;
        }
    }
    return check_room(played, error);
}
