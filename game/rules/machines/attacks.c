#include "rules/machines/attacks.h"

#include "rules/machines/breeds.h"
#include "rules/model/ledger.h"

#include <math.h>

// A charge is aimed for this share of its wind-up. The rest is the player's time to step aside.
#define AIMING_SHARE 0.75F
#define CHARGE_GRIP 9.0F
#define CHARGE_PUSH 7.0F
// A charge that is blocked, and makes less than this share of its speed, has crashed.
#define CRASH_SHARE 0.6F
#define CRASH_STUN_SECONDS 1.8F
#define RAM_STUN_SECONDS 0.9F
#define KNEE_HEIGHT 0.5F
#define MOST_CHARGE_CLIMB 0.6F

// An endless mode has only one life, so its machines begin at a share of their strength.
#define FIRST_LEVEL_DAMAGE 0.6F
#define DAMAGE_PER_LEVEL 0.2F

#define SHOT_PUSH 2.0F
#define ROCKET_BLAST_RADIUS 2.8F
#define LONGEST_LEAD_SECONDS 1.2F
#define SUMMONING_DISTANCE 2.8F

enum { LEAST_CHARGE_TICKS = 12, CRASH_DAMAGE = 15, MOST_SUMMONED = 4 };

static const difficulty_row *skill_of(const agent *self) {
    return &difficulties[self->played->setup.difficulty];
}

static const asc_actor *player_of(const agent *self) {
    return asc_simulation_read_actor(self->played->simulation, ASC_PLAYER);
}

static int32_t scaled_damage(const agent *self, int32_t damage) {
    const run *played = self->played;
    const float eased = FIRST_LEVEL_DAMAGE + DAMAGE_PER_LEVEL * (float)played->now.depth;
    const float share = modes[played->setup.mode].is_endless ? asc_min(eased, 1) : 1;
    return (int32_t)((float)damage * skill_of(self)->damage * share + 0.5F);
}

static bool is_flying(const agent *self) {
    return (self->actor->flags & ASC_ACTOR_FLYING) != 0;
}

bool attack_has_line(const agent *self) {
    if (attack_of(self)->launches != ASC_NONE || is_flying(self)) {
        return agent_reaches_player(self, ASC_BLOCKS_SHOTS);
    }
    const asc_vec3 knee = {0, 0, KNEE_HEIGHT};
    const asc_vec3 from = self->actor->body.position;
    const asc_vec3 to = player_of(self)->body.position;
    return fabsf(from.z - to.z) < MOST_CHARGE_CLIMB &&
           asc_map_line_is_clear(self->played->map, asc_vec3_add(from, knee),
                                 asc_vec3_add(to, knee), ASC_BLOCKS_BODIES);
}

bool attack_try(const agent *self) {
    run *played = self->played;
    const attack_row *attack = attack_of(self);
    const bool has_room =
        played->state.attackers < skill_of(self)->attackers || self->actor->kind == KIND_BOSS;
    if (self->mind->rest_ticks > 0 || !has_room ||
        asc_vec3_distance(self->actor->body.position, self->mind->goal) > attack->reach) {
        return false;
    }
    played->state.attackers++;
    self->actor->wish = (asc_vec3){0};
    agent_set_mood(self, MOOD_WINDING_UP, attack->wind_up);
    report(played, EVENT_WOUND_UP, self->id, attack->launches, attack->wind_up);
    return true;
}

static void stand_down(const agent *self) {
    self->actor->wish = (asc_vec3){0};
    self->actor->flags &= ~(uint32_t)ASC_ACTOR_FEELING;
}

static void finish(const agent *self) {
    const float rest = attack_of(self)->rest / skill_of(self)->pace;
    stand_down(self);
    self->mind->rest_ticks =
        ticks_in(rest * asc_random_between(&self->played->state.random, 0.7F, 1.3F));
    self->mind->attack++;
    agent_set_mood(self, MOOD_HUNTING, 0);
}

void attack_stun(const agent *self, float seconds) {
    stand_down(self);
    agent_set_mood(self, MOOD_STUNNED, seconds);
}

// At the chest, or the head if that is all that shows; and where the player last was, if hidden.
static asc_vec3 aiming_point(const agent *self, float lead_seconds) {
    const asc_actor *player = player_of(self);
    asc_vec3 point = self->mind->goal;
    if (self->mind->unseen_ticks == 0) {
        const asc_vec3 pace = level_offset((asc_vec3){0}, player->body.velocity);
        point = asc_vec3_along(player->body.position, pace, lead_seconds);
    }
    asc_vec3 chest = point;
    chest.z += player->body.height * 0.6F;
    point.z += player->body.height * 0.9F;
    const asc_vec3 from = asc_actor_centre(self->actor);
    return asc_map_line_is_clear(self->played->map, from, chest, ASC_BLOCKS_SHOTS) ? chest : point;
}

// It starts from the machine's centre, since a muzzle might poke through a wall. In a simulation
// that is full, it is a dud.
static void launch(const agent *self, asc_vec3 direction) {
    const attack_row *attack = attack_of(self);
    asc_projectile shot;
    asc_projectile_init(&shot, sizeof shot);
    shot.kind = attack->launches;
    shot.centre = asc_actor_centre(self->actor);
    shot.velocity = asc_vec3_scale(direction, attack->speed * skill_of(self)->pace);
    shot.radius = kinds[shot.kind].girth;
    shot.health = kinds[shot.kind].health;
    shot.hit = (asc_attack){self->id, scaled_damage(self, attack->damage), SHOT_PUSH};
    shot.blast_radius = attack->blast_damage > 0 ? ROCKET_BLAST_RADIUS : 0;
    shot.blast_damage = scaled_damage(self, attack->blast_damage);
    asc_simulation_launch(self->played->simulation, &shot, NULL);
}

// There may be no room for it, or enough already. Then none comes.
static void summon(const agent *self, asc_vec3 direction) {
    run *played = self->played;
    int32_t count = 0;
    for (agent each = agent_after(played, FAMILY_MACHINE, ASC_NONE); each.actor != NULL;
         each = agent_after(played, FAMILY_MACHINE, each.id)) {
        count += each.mind->summoner == self->id;
    }
    const asc_vec3 centre = asc_actor_centre(self->actor);
    const asc_vec3 place = asc_vec3_along(centre, direction, SUMMONING_DISTANCE);
    if (count >= MOST_SUMMONED ||
        !asc_map_line_is_clear(played->map, centre, place, ASC_BLOCKS_BODIES)) {
        return;
    }
    const agent called =
        agent_add(played, (actor_kind)attack_of(self)->launches, place, self->actor->yaw, NULL);
    if (called.actor != NULL) {
        called.mind->summoner = self->id;
        agent_materialise(&called);
    }
}

static void fire_volley(const agent *self, int32_t volley) {
    const attack_row *attack = attack_of(self);
    const asc_vec3 centre = asc_actor_centre(self->actor);
    const bool is_summons = kinds[attack->launches].family == FAMILY_MACHINE;
    float lead_seconds = 0;
    if (!is_summons && (self->mind->attack + volley) % 2 == 1) {
        const float flight =
            asc_vec3_distance(centre, self->mind->goal) / (attack->speed * skill_of(self)->pace);
        lead_seconds = asc_min(flight * attack->lead, LONGEST_LEAD_SECONDS);
    }
    const asc_vec3 aim = asc_vec3_towards(centre, aiming_point(self, lead_seconds));
    for (int32_t index = 0; index < attack->fan; index++) {
        const float aside = ((float)index - (float)(attack->fan - 1) / 2) * attack->spacing;
        const asc_vec3 direction = asc_aim(asc_yaw_of(aim) + aside, asc_pitch_of(aim));
        if (is_summons) {
            summon(self, direction);
        } else {
            launch(self, direction);
        }
    }
    if (!is_summons) {
        report_aimed(self->played, EVENT_FIRED, self->id, attack->launches,
                     asc_vec3_along(centre, aim, self->actor->girth), aim);
    }
}

static void shoot(const agent *self) {
    const attack_row *attack = attack_of(self);
    const int32_t gap = ticks_in(attack->gap);
    const int32_t ticks = self->mind->mood_ticks;
    agent_face(self, level_offset(self->actor->body.position, self->mind->goal));
    if (ticks >= gap * attack->volleys) {
        finish(self);
    } else if (ticks % gap == 0) {
        fire_volley(self, ticks / gap);
    }
}

static void crash(const agent *self, float stun_seconds) {
    report_aimed(self->played, EVENT_CRASHED, self->id, ASC_NONE,
                 asc_vec3_along(asc_actor_centre(self->actor), self->mind->heading,
                                self->actor->body.radius),
                 self->mind->heading);
    self->actor->body.velocity = asc_vec3_scale(self->mind->heading, -SHOT_PUSH);
    finish(self);
    attack_stun(self, stun_seconds);
}

static bool charge(const agent *self, asc_error *error) {
    const asc_body *body = &self->actor->body;
    const float speed = attack_of(self)->speed;
    self->actor->wish = asc_vec3_scale(self->mind->heading, speed);
    self->actor->grip = CHARGE_GRIP;
    if ((body->state & ASC_BODY_BLOCKED) != 0 && self->mind->mood_ticks > LEAST_CHARGE_TICKS &&
        asc_vec3_dot(body->velocity, self->mind->heading) < speed * CRASH_SHARE) {
        crash(self, CRASH_STUN_SECONDS);
        return asc_simulation_hurt(self->played->simulation, self->id,
                                   &(asc_attack){ASC_NONE, CRASH_DAMAGE, 0}, self->mind->heading,
                                   error) == ASC_OK;
    }
    if (agent_mood_is_over(self)) {
        finish(self);
    }
    return true;
}

bool attack_ram(const agent *self, asc_error *error) {
    if (self->mind->mood != MOOD_ATTACKING || !agent_reaches_player(self, ASC_BLOCKS_BODIES)) {
        return true;
    }
    const asc_attack blow = {self->id, scaled_damage(self, attack_of(self)->damage), CHARGE_PUSH};
    crash(self, RAM_STUN_SECONDS);
    return asc_simulation_hurt(self->played->simulation, ASC_PLAYER, &blow, self->mind->heading,
                               error) == ASC_OK;
}

static void wind_up(const agent *self) {
    mind *thinking = self->mind;
    const attack_row *attack = attack_of(self);
    const asc_vec3 feet = self->actor->body.position;
    if ((float)thinking->mood_ticks <= (float)thinking->mood_length * AIMING_SHARE) {
        asc_vec3 end = thinking->goal;
        end.z = is_flying(self) ? end.z + KNEE_HEIGHT : feet.z;
        thinking->heading = asc_vec3_towards(feet, end);
    }
    agent_face(self, thinking->heading);
    if (!agent_mood_is_over(self)) {
        return;
    }
    if (attack->launches != ASC_NONE) {
        agent_set_mood(self, MOOD_ATTACKING, attack->gap * (float)attack->volleys);
        return;
    }
    agent_set_mood(self, MOOD_ATTACKING, attack->gap);
    self->actor->flags |= ASC_ACTOR_FEELING;
    report_aimed(self->played, EVENT_CHARGED, self->id, ASC_NONE, asc_actor_centre(self->actor),
                 thinking->heading);
}

bool attack_go_on(const agent *self, asc_error *error) {
    if (self->mind->mood == MOOD_WINDING_UP) {
        wind_up(self);
    }
    if (self->mind->mood != MOOD_ATTACKING) {
        return true;
    }
    if (attack_of(self)->launches == ASC_NONE) {
        return charge(self, error);
    }
    shoot(self);
    return true;
}
