// A creature is a point just off an upright face, which it crawls along. It is no actor. Some are
// placed by the level, and more gather round the player with depth and as the writing spreads.
#include "rules/night/creatures.h"

#include "rules/actors/agent.h"
#include "rules/model/ledger.h"
#include "rules/night/sanctuary.h"
#include "rules/night/stages.h"
#include "rules/night/torch.h"

#include <math.h>

#define STAND_OFF 0.16F // from the wall, so that the wall does not hide it
#define GRIP (2 * STAND_OFF)
#define STEEPEST_NORMAL_Z 0.3F
#define PLACING_REACH 4.0F // from its thing to a wall
#define WAKES_WITHIN 20.0F
#define LEAVES_BEYOND 24.0F
#define NEAREST_GATHERING 3.5F
#define FARTHEST_GATHERING 13.0F
#define HIGHEST_GATHERING 1.1F // above the eye
#define HEARD_WITHIN 16.0F
#define SHY_DISTANCE 1.3F
#define STALKING_DISTANCE 2.4F
#define STALKING_SPEED 1.1F
#define FLEEING_SPEED 3.2F
#define FLEEING_CLIMB 0.35F
#define BEARABLE_LIGHT 0.3F
#define BRAVE_BEYOND 5.5F     // farther off, it bears the beam for a while, so that it is met
#define UNNOTICED_BEYOND 9.0F // it may arrive in the beam from here on
#define ELBOW_ROOM 0.8F
#define AHEAD_DEGREES 30.0F

enum {
    FEWEST_GATHERED = 2,
    MOST_GATHERED = 9,
    PLACING_WAYS = 8,
    TICKS_BETWEEN_ARRIVALS = 30,
    TICKS_BETWEEN_LOOKS = 4,
    BRAVE_LOOKS = 45,    // on average
    STARTLED_TICKS = 24, // for which the beam holds it, so that it is seen
    FLEEING_TICKS = 100,
    BLINK_TICKS = 10,
    SCUTTLE_TICKS = 40, // a stalker moves for this long, and waits as long
};

// Puts it on the upright face that lies that way, if there is one in range.
static bool cling(creature *small, const asc_map *map, asc_vec3 from, asc_vec3 way, float range) {
    asc_ray line;
    asc_ray_init(&line, sizeof line);
    line.from = from;
    line.direction = way;
    line.range = range;
    line.blocks = ASC_BLOCKS_SIGHT;
    asc_hit hit;
    if (asc_map_trace(map, &line, &hit, NULL) != ASC_OK || asc_vec3_length(hit.normal) == 0 ||
        fabsf(hit.normal.z) > STEEPEST_NORMAL_Z) {
        return false;
    }
    small->position = asc_vec3_along(hit.point, hit.normal, STAND_OFF);
    small->normal = hit.normal;
    return true;
}

// False where the wall ends, or something is in the way.
static bool crawl(creature *small, const asc_map *map, asc_vec3 way, float speed) {
    const asc_vec3 next = asc_vec3_along(small->position, way, speed * ASC_TICK_SECONDS);
    return asc_map_line_is_clear(map, small->position, asc_vec3_along(next, way, STAND_OFF),
                                 ASC_BLOCKS_SIGHT) &&
           cling(small, map, next, asc_vec3_scale(small->normal, -1), GRIP);
}

// The level way along its wall that leads most nearly along `wanted`.
static asc_vec3 along_wall(const creature *small, asc_vec3 wanted) {
    const asc_vec3 along = {-small->normal.y, small->normal.x, 0};
    return asc_vec3_scale(along, asc_vec3_dot(along, wanted) < 0 ? -1 : 1);
}

static void set_mood(creature *small, creature_mood next) {
    small->mood = (int32_t)next;
    small->mood_ticks = 0;
}

static void chirp(run *played, creature *small, uint64_t *random) {
    small->chirp_ticks = ticks_in(asc_random_between(random, 4, 11));
    if (asc_vec3_distance(small->position, player_eye(played)) < HEARD_WITHIN) {
        report_aimed(played, EVENT_CHIRP, ASC_PLAYER, small->mood, small->position, small->normal);
    }
}

static bool is_lit(const run *played, const asc_light *torch, asc_vec3 point) {
    return played->night.is_torch_on &&
           asc_light_strength_at(torch, played->map, point) > BEARABLE_LIGHT;
}

static bool is_afraid(const run *played, const creature *small, const asc_light *torch,
                      uint64_t *random) {
    const float distance = asc_vec3_distance(small->position, player_eye(played));
    return distance < SHY_DISTANCE || played->night.presence.phase == PRESENCE_STIRRING ||
           ((distance < BRAVE_BEYOND || asc_random_below(random, BRAVE_LOOKS) == 0) &&
            is_lit(played, torch, small->position));
}

// It slips into a crack where its wall ends, or after a while. One that was placed stays away,
// unless it fled from the presence.
static void flee(run *played, creature *small) {
    if (small->mood_ticks > STARTLED_TICKS &&
        (small->mood_ticks > FLEEING_TICKS ||
         !crawl(small, played->map, small->heading, FLEEING_SPEED))) {
        if (small->part != ASC_NONE && played->night.presence.phase == PRESENCE_AWAY) {
            played->now.is_done[small->part] = true;
        }
        *small = (creature){0};
    }
}

// Whether a place is another's, or over running water.
static bool is_taken(const run *played, const creature *small, asc_vec3 place) {
    const night *dark = &played->night;
    for (const creature *each = dark->creatures; each < dark->creatures + MOST_CREATURES; each++) {
        if (each != small && each->mood != CREATURE_ABSENT &&
            asc_vec3_distance(each->position, place) < ELBOW_ROOM) {
            return true;
        }
    }
    return sanctuary_at(played, place, 0) != NULL;
}

static void stalk(const run *played, creature *small) {
    const asc_vec3 offset = level_offset(small->position, player_eye(played));
    small->heading = along_wall(small, offset);
    if (small->mood_ticks / SCUTTLE_TICKS % 2 == 0 && asc_vec3_length(offset) > STALKING_DISTANCE &&
        asc_vec3_dot(small->heading, offset) > STAND_OFF &&
        !is_taken(played, small, asc_vec3_along(small->position, small->heading, STAND_OFF))) {
        crawl(small, played->map, small->heading, STALKING_SPEED);
    }
}

static void live(run *played, creature *small, const asc_light *torch, uint64_t *random) {
    small->mood_ticks++;
    small->last_position = small->position;
    if (--small->blink_ticks <= 0) {
        small->blink_ticks = ticks_in(asc_random_between(random, 1.2F, 4.5F));
    }
    if (small->mood == CREATURE_FLEEING) {
        flee(played, small);
    } else if (asc_vec3_distance(small->position, player_eye(played)) > LEAVES_BEYOND) {
        *small = (creature){0};
    } else if (small->mood_ticks % TICKS_BETWEEN_LOOKS == 0 &&
               is_afraid(played, small, torch, random)) {
        const asc_vec3 middle = asc_vec3_along(torch->position, torch->direction,
                                               asc_vec3_distance(torch->position, small->position));
        small->heading = along_wall(small, level_offset(middle, small->position));
        small->heading.z = FLEEING_CLIMB;
        set_mood(small, CREATURE_FLEEING);
        chirp(played, small, random);
    } else {
        if (small->mood == CREATURE_STALKING) {
            stalk(played, small);
        }
        if (--small->chirp_ticks <= 0) {
            chirp(played, small, random);
        }
    }
}

// It comes with its eyes shut.
static void arrive(creature *small, creature_mood first, int32_t from, uint64_t *random) {
    set_mood(small, first);
    small->part = from;
    small->last_position = small->position;
    small->blink_ticks = BLINK_TICKS;
    small->chirp_ticks = ticks_in(asc_random_between(random, 0.5F, 4));
}

// Where the wall that it faces is too far, it tries the other ways.
static bool take_place(const run *played, creature *small, const part *thing) {
    for (int32_t way = 0; way < PLACING_WAYS; way++) {
        const float yaw = thing->yaw + asc_radians(360) * (float)way / PLACING_WAYS;
        if (cling(small, played->map, thing->position, asc_aim(yaw, 0), PLACING_REACH)) {
            return true;
        }
    }
    return false;
}

static bool is_awake(const night *dark, int32_t index) {
    for (const creature *each = dark->creatures; each < dark->creatures + MOST_CREATURES; each++) {
        if (each->mood != CREATURE_ABSENT && each->part == index) {
            return true;
        }
    }
    return false;
}

static bool wake_one(const run *played, creature *small, uint64_t *random) {
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *each = &played->story.parts[index];
        if (each->role == ROLE_CREATURE && !played->now.is_done[index] &&
            is_in_force(played, each) && !is_awake(&played->night, index) &&
            asc_vec3_distance(each->position, player_eye(played)) < WAKES_WITHIN &&
            take_place(played, small, each)) {
            arrive(small, each->is_waiting ? CREATURE_WATCHING : CREATURE_STALKING, index, random);
            return true;
        }
    }
    return false;
}

static int32_t wanted_count(const run *played) {
    const night *dark = &played->night;
    const float pull = asc_max(dark->depth, stages[played->now.stage].writing);
    return pull > 0.1F && !dark->is_sheltered
               ? FEWEST_GATHERED + (int32_t)(pull * (MOST_GATHERED - FEWEST_GATHERED))
               : 0;
}

// One try, for a dark or distant place on a wall that the player could see by turning. Half are
// made ahead, since few players look back.
static void gather(const run *played, creature *small, const asc_light *torch, uint64_t *random) {
    asc_vec3 from = player_eye(played);
    from.z += asc_random_between(random, -HIGHEST_GATHERING / 2, HIGHEST_GATHERING);
    const float spread = asc_radians(asc_random_below(random, 2) == 0 ? AHEAD_DEGREES : 180);
    const float facing = asc_simulation_read_player(played->simulation)->yaw;
    const asc_vec3 way = asc_aim(facing + asc_random_between(random, -spread, spread), 0);
    creature found = {0};
    if (cling(&found, played->map, from, way, FARTHEST_GATHERING) &&
        !is_taken(played, small, found.position) &&
        asc_vec3_distance(found.position, from) >
            (is_lit(played, torch, found.position) ? UNNOTICED_BEYOND : NEAREST_GATHERING)) {
        const bool stalks = asc_random_below(random, 2) == 0;
        arrive(&found, stalks ? CREATURE_STALKING : CREATURE_WATCHING, ASC_NONE, random);
        *small = found;
    }
}

bool creatures_tick(run *played, asc_error *error) {
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    asc_light torch = torch_light(played);
    if (asc_light_hold(&torch, played->map, player->eye, player->yaw, player->pitch, error) !=
        ASC_OK) {
        return false;
    }
    // A stream of their own leaves the presence's luck as it would be without them.
    uint64_t random = asc_hash(played->setup.seed, &played->state.tick, sizeof played->state.tick);
    creature *vacant = NULL;
    int32_t count = 0;
    for (int32_t index = 0; index < MOST_CREATURES; index++) {
        creature *small = &played->night.creatures[index];
        if (small->mood == CREATURE_ABSENT) {
            vacant = small;
        } else {
            live(played, small, &torch, &random);
            count++;
        }
    }
    if (vacant != NULL && played->night.presence.phase == PRESENCE_AWAY &&
        played->state.tick % TICKS_BETWEEN_ARRIVALS == 0 && !wake_one(played, vacant, &random) &&
        count < wanted_count(played)) {
        gather(played, vacant, &torch, &random);
    }
    return true;
}

bool creature_is_blinking(const creature *small) {
    return small->blink_ticks <= BLINK_TICKS && small->mood != CREATURE_FLEEING;
}
