// A table of events and their looks. An event takes the first row that fits it.
#include "view/cues.h"

#include "view/bursts.h"

#include <ascast/vector.h>

// Bursts start this far off a surface, so that it does not swallow them.
#define STAND_OFF_METRES 0.2F
// A muzzle, from the eye.
#define MUZZLE_AHEAD_METRES 0.9F
#define MUZZLE_BELOW_METRES 0.22F
#define MUZZLE_RIGHT_METRES 0.27F
#define IN_FRONT_METRES 1.4F

enum { MOST_BURSTS = 7 };

typedef enum placing {
    OFF_SURFACE, // along the event's direction
    THROWN_BACK, // against it
    UPWARDS,
    FROM_MUZZLE,
    IN_FRONT,  // of the player, who cannot see their own feet
    OVER_BODY, // from the actor's feet to its top
} placing;

typedef struct cue {
    int32_t event, actor_kind, subject;
    int32_t weapon; // that the player holds
    placing placing;
    burst bursts[MOST_BURSTS];
    jolt jolt;
} cue;

// clang-format off
#define MACHINE_BURSTS {BURST_FIREBALL, BURST_EMBERS, BURST_SMOKE, BURST_DEBRIS}
#define BLAST_JOLT {.shake = 0.8F, .seconds = 0.4F, .reach = 12, .flash = {255, 190, 110, 70}}

// A hitscan shot's impact has no actor.
static const cue cues[] = {
    {EVENT_FIRED, KIND_PLAYER, WEAPON_CANNON, ANY, FROM_MUZZLE, {BURST_CONFETTI}, {.shake = 0.4F, .seconds = 0.2F, .reach = 4}},
    {EVENT_FIRED, ANY, KIND_ROCKET, ANY, OFF_SURFACE, {BURST_SPARKS, BURST_DUST}, {.shake = 0}},

    {ASC_EVENT_IMPACT, ANY, ASC_HIT_SKY, ANY, OFF_SURFACE, {0}, {.shake = 0}},
    {ASC_EVENT_IMPACT, ANY, ASC_HIT_NOTHING, ANY, OFF_SURFACE, {0}, {.shake = 0}},
    {ASC_EVENT_IMPACT, KIND_CAN, ASC_HIT_WATER, ANY, UPWARDS, {BURST_SPLASH}, {.shake = 0}},
    {ASC_EVENT_IMPACT, KIND_ROCKET, ASC_HIT_WATER, ANY, UPWARDS, {BURST_SPLASH}, {.shake = 0}},
    {ASC_EVENT_IMPACT, ANY, ASC_HIT_WATER, ANY, UPWARDS, {BURST_DROPS}, {.shake = 0}},
    {ASC_EVENT_IMPACT, KIND_BOLT, ASC_HIT_BODY, ANY, OFF_SURFACE, {0}, {.shake = 0}},
    {ASC_EVENT_IMPACT, KIND_BOLT, ANY, ANY, OFF_SURFACE, {BURST_BOLT_HIT, BURST_LASER_SPARKS}, {.shake = 0}},
    {ASC_EVENT_IMPACT, ASC_NONE, ANY, WEAPON_CANNON, OFF_SURFACE, {BURST_CONFETTI_HIT}, {.shake = 0}},
    {ASC_EVENT_IMPACT, ASC_NONE, ASC_HIT_BODY, ANY, OFF_SURFACE, {BURST_LASER_SPOT, BURST_SPARKS}, {.shake = 0}},
    {ASC_EVENT_IMPACT, ASC_NONE, ANY, ANY, OFF_SURFACE, {BURST_LASER_SPOT, BURST_LASER_SPARKS, BURST_DUST}, {.shake = 0}},

    {ASC_EVENT_BLAST, KIND_CAN, ANY, ANY, UPWARDS, {BURST_FOAM, BURST_SODA_SPRAY, BURST_BUBBLES}, BLAST_JOLT},
    {ASC_EVENT_BLAST, KIND_ROCKET, ANY, ANY, UPWARDS, {BURST_FIREBALL, BURST_EMBERS, BURST_SMOKE}, BLAST_JOLT},
    {ASC_EVENT_KILLED, KIND_DRONE, ANY, ANY, UPWARDS, MACHINE_BURSTS, BLAST_JOLT},
    {ASC_EVENT_KILLED, KIND_CART, ANY, ANY, UPWARDS, MACHINE_BURSTS, BLAST_JOLT},
    {ASC_EVENT_KILLED, KIND_GUARD, ANY, ANY, OVER_BODY, MACHINE_BURSTS, BLAST_JOLT},
    {ASC_EVENT_KILLED, KIND_BOSS, ANY, ANY, UPWARDS,
     {BURST_FIREBALL, BURST_EMBERS, BURST_DEBRIS, BURST_CHAIN, BURST_CHAIN_SPARKS, BURST_FINALE, BURST_WRECKAGE},
     {.shake = 1, .seconds = 2.6F, .reach = 40, .flash = {255, 230, 180, 150}}},
    {EVENT_PHASE, ANY, ANY, ANY, OVER_BODY, {BURST_EMBERS, BURST_DEBRIS, BURST_SMOKE}, {.shake = 0.8F, .seconds = 0.8F, .reach = 30}},
    {EVENT_CRASHED, ANY, ANY, ANY, THROWN_BACK, {BURST_EMBERS, BURST_DUST}, {.shake = 0.6F, .seconds = 0.3F, .reach = 8}},
    {ASC_EVENT_HURT, KIND_PLAYER, ANY, ANY, UPWARDS, {0}, {.shake = 0.7F, .seconds = 0.25F, .reach = 20}},

    {ASC_EVENT_SPLASH, KIND_PLAYER, ANY, ANY, IN_FRONT, {BURST_SPLASH}, {.shake = 0}},
    {ASC_EVENT_SPLASH, ANY, ANY, ANY, UPWARDS, {BURST_SPLASH}, {.shake = 0}},
    {EVENT_PICKED_UP, ANY, ANY, ANY, IN_FRONT, {BURST_SPARKLE}, {.reach = 6, .flash = {255, 236, 160, 60}}},
    {EVENT_DESCENDED, ANY, ANY, ANY, IN_FRONT, {BURST_DESCENT}, {.shake = 0.4F, .seconds = 0.6F, .reach = 6, .flash = {170, 70, 255, 220}}},
    {EVENT_SWITCHED, ANY, ANY, ANY, OVER_BODY, {BURST_ALL_CLEAR}, {.shake = 0}},
    {EVENT_NODE_DOWN, ANY, ANY, ANY, OVER_BODY, {BURST_ARCS, BURST_SMOKE, BURST_ALL_CLEAR},
     {.shake = 0.5F, .seconds = 1, .reach = 12, .flash = {170, 235, 255, 110}}},
};
// clang-format on

static const cue *cue_for(const asc_event *event, const run *played) {
    for (const cue *row = cues; row < cues + sizeof cues / sizeof *cues; row++) {
        if (event_fits(event, row->event, row->actor_kind, row->subject) &&
            (row->weapon == ANY || row->weapon == played->now.weapon)) {
            return row;
        }
    }
    return NULL;
}

static void set_off(asc_particles *pool, const cue *row, const asc_event *event, float yaw) {
    const asc_vec3 up = {0, 0, 1};
    asc_vec3 direction = up;
    asc_vec3 middle = event->position;
    float half_height = 0;
    if (row->placing == FROM_MUZZLE) {
        direction = event->direction;
        middle = asc_vec3_along(middle, direction, MUZZLE_AHEAD_METRES);
        middle = asc_vec3_along(middle, asc_aim(yaw - asc_radians(90), 0), MUZZLE_RIGHT_METRES);
        middle.z -= MUZZLE_BELOW_METRES;
    } else if (row->placing == IN_FRONT) {
        middle = asc_vec3_along(middle, asc_aim(yaw, 0), IN_FRONT_METRES);
    } else if (row->placing == OVER_BODY) {
        half_height = event->actor_kind != ASC_NONE ? kinds[event->actor_kind].height / 2 : 0;
    } else if (row->placing != UPWARDS) {
        direction = asc_vec3_scale(event->direction, row->placing == THROWN_BACK ? -1 : 1);
        middle = asc_vec3_along(middle, direction, STAND_OFF_METRES);
    }
    for (int32_t i = 0; i < MOST_BURSTS && row->bursts[i] != BURST_NONE; i++) {
        asc_particles_emit_along(pool, (asc_id)row->bursts[i],
                                 asc_vec3_along(middle, up, half_height),
                                 asc_vec3_along(middle, up, -half_height), direction);
    }
}

void cues_tick(asc_particles *pool, eye *sight, const run *played) {
    const asc_event *event = NULL;
    for (int32_t i = 0; (event = asc_simulation_event(played->simulation, i)) != NULL; i++) {
        const cue *row = cue_for(event, played);
        if (row != NULL) {
            set_off(pool, row, event, asc_simulation_read_player(played->simulation)->yaw);
            eye_jolt(sight, played, &row->jolt, event->position);
        }
    }
}
