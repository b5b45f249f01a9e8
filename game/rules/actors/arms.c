#include "rules/actors/arms.h"

#include "rules/actors/agent.h"
#include "rules/model/ledger.h"

#include <ascast/vector.h>

#include <math.h>

#define CAN_SPEED 24.0F
#define CAN_GRAVITY 4.0F
#define CAN_LOFT 0.035F // radians above the crosshair, which it falls back through at 10 m
#define CAN_BLAST_RADIUS 4.0F
#define FORGIVEN_ANGLE 0.016F // radians: most of a row at HIGH
#define GOLDEN_ANGLE 2.3999632F

enum { RAISING_TICKS = 18, CAN_BLAST_DAMAGE = 90 };

void arms_raise(run *played, weapon chosen) {
    run_state *state = &played->state;
    if (played->now.has_weapon[chosen] && played->now.weapon != (int32_t)chosen) {
        played->now.weapon = (int32_t)chosen;
        if (state->ready_tick < state->tick + RAISING_TICKS) {
            state->ready_tick = state->tick + RAISING_TICKS;
        }
        report(played, EVENT_WEAPON_RAISED, ASC_PLAYER, (int32_t)chosen, 0);
    }
}

static bool is_loaded(const run *played, int32_t which) {
    return played->now.has_weapon[which] &&
           (weapons[which].capacity == 0 || played->now.ammunition[which] > 0);
}

// Goes on by `step` weapons at a time, to the first that can fire. The scanner always can.
static void cycle(run *played, int32_t step) {
    int32_t next = played->now.weapon;
    do {
        next = (next + step) % WEAPON_COUNT;
    } while (!is_loaded(played, next));
    arms_raise(played, (weapon)next);
}

static void choose(run *played, uint32_t pressed) {
    if ((pressed & BUTTON_NEXT_WEAPON) != 0) {
        cycle(played, 1);
    }
    if ((pressed & BUTTON_PREVIOUS_WEAPON) != 0) {
        cycle(played, WEAPON_COUNT - 1);
    }
    for (weapon each = 0; each < WEAPON_COUNT; each++) {
        if ((pressed & (uint32_t)BUTTON_WEAPON << each) != 0) {
            arms_raise(played, each);
        }
    }
}

static bool meets_machine(const run *played, asc_vec3 direction, float range) {
    asc_hit hit;
    return asc_simulation_trace(played->simulation, ASC_PLAYER, player_eye(played), direction,
                                range, &hit, NULL) == ASC_OK &&
           hit.kind == ASC_HIT_BODY &&
           asc_simulation_read_actor(played->simulation, hit.body)->team == TEAM_MACHINES;
}

// Far machines are drawn larger than they are, so a shot that grazes one's picture goes to it.
static asc_vec3 forgiving_aim(const run *played, float range) {
    static const asc_vec2 tries[] = {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    for (size_t index = 0; index < sizeof tries / sizeof *tries; index++) {
        const asc_vec3 direction = asc_aim(player->yaw + tries[index].x * FORGIVEN_ANGLE,
                                           player->pitch + tries[index].y * FORGIVEN_ANGLE);
        if (meets_machine(played, direction, range)) {
            return direction;
        }
    }
    return asc_aim(player->yaw, player->pitch);
}

// Pellets lie on a sunflower's spiral, turned at random: they cover the cone evenly, and the first
// goes through the crosshair.
static bool fire_pellets(run *played, const weapon_row *arm, asc_error *error) {
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    const asc_attack attack = {ASC_PLAYER, arm->damage, arm->push};
    const float twist = asc_random_between(&played->state.random, 0, asc_radians(360));
    for (int32_t pellet = 0; pellet < arm->pellets; pellet++) {
        const asc_vec3 aside =
            asc_vec3_scale(asc_aim(twist + GOLDEN_ANGLE * (float)pellet, 0),
                           arm->spread * sqrtf((float)pellet / (float)arm->pellets));
        const asc_vec3 direction = pellet == 0
                                       ? forgiving_aim(played, arm->range)
                                       : asc_aim(player->yaw + aside.x, player->pitch + aside.y);
        if (asc_simulation_shoot(played->simulation, &attack, player->eye, direction, arm->range,
                                 NULL, error) != ASC_OK) {
            return false;
        }
    }
    return true;
}

// In a simulation that is full, it is a dud.
static void launch_can(run *played, const weapon_row *arm) {
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    asc_projectile can;
    asc_projectile_init(&can, sizeof can);
    can.kind = KIND_CAN;
    can.centre = player->eye;
    can.velocity = asc_vec3_scale(asc_aim(player->yaw, player->pitch + CAN_LOFT), CAN_SPEED);
    can.radius = kinds[KIND_CAN].girth;
    can.gravity = CAN_GRAVITY;
    can.hit = (asc_attack){ASC_PLAYER, arm->damage, arm->push};
    can.blast_radius = CAN_BLAST_RADIUS;
    can.blast_damage = CAN_BLAST_DAMAGE;
    asc_simulation_launch(played->simulation, &can, NULL);
}

bool arms_tick(run *played, uint32_t held, uint32_t pressed, asc_error *error) {
    run_state *state = &played->state;
    choose(played, pressed);
    if ((held & BUTTON_FIRE) == 0 || state->tick < state->ready_tick) {
        return true;
    }
    const int32_t which = played->now.weapon;
    const weapon_row *arm = &weapons[which];
    if (!is_loaded(played, which)) {
        report(played, EVENT_DRY_FIRED, ASC_PLAYER, which, 0);
        cycle(played, WEAPON_COUNT - 1);
        return true;
    }
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    played->now.ammunition[which] -= arm->capacity > 0;
    played->now.tally.shots++;
    state->fired_tick = state->tick;
    state->ready_tick = state->tick + arm->reload_ticks;
    report_aimed(played, EVENT_FIRED, ASC_PLAYER, which, player->eye,
                 asc_aim(player->yaw, player->pitch));
    if (arm->pellets == 0) {
        launch_can(played, arm);
    }
    return fire_pellets(played, arm, error);
}
