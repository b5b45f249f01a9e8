#include "rules/actors/pickups.h"

#include "rules/actors/arms.h"
#include "rules/model/ledger.h"

enum { MEDKIT_HEALTH = 25 };

static const struct {
    weapon weapon;
    int32_t rounds;
    bool is_weapon;
    actor_kind spare; // what a weapon counts as when the player has one already
} supplies[KIND_COUNT] = {
    [KIND_POPPERS] = {WEAPON_CANNON, .rounds = 6},
    [KIND_CANS] = {WEAPON_LAUNCHER, .rounds = 3},
    [KIND_CANNON] = {WEAPON_CANNON, 10, true, KIND_POPPERS},
    [KIND_LAUNCHER] = {WEAPON_LAUNCHER, 5, true, KIND_CANS},
};

// Returns how much of `offered` there was room for.
static int32_t top_up(int32_t *stock, int32_t offered, int32_t capacity) {
    const int32_t taken = offered < capacity - *stock ? offered : capacity - *stock;
    *stock += taken;
    return taken;
}

// How much the player gains from it, or ASC_NONE to leave it for later.
static int32_t give(const agent *self) {
    run *played = self->played;
    const int32_t kind = self->actor->kind;
    const weapon which = supplies[kind].weapon;
    int32_t gained = 1;
    if (kind == KIND_MEDKIT) {
        gained = top_up(&asc_simulation_actor(played->simulation, ASC_PLAYER)->health,
                        MEDKIT_HEALTH, FULL_HEALTH);
    } else if (kind == KIND_KEYCARD) {
        played->now.has_card[self->mind->variant] = true;
    } else if (supplies[kind].rounds > 0) {
        const float plenty = difficulties[played->setup.difficulty].ammunition;
        gained = top_up(&played->now.ammunition[which],
                        (int32_t)((float)supplies[kind].rounds * plenty), weapons[which].capacity);
    }
    if (supplies[kind].is_weapon && !played->now.has_weapon[which]) {
        played->now.has_weapon[which] = true;
        arms_raise(played, which);
        return gained;
    }
    // The story may be waiting for it.
    const int32_t index = self->mind->part;
    const bool is_needed = index != ASC_NONE && played->story.parts[index].sets != ASC_NONE;
    return gained > 0 || is_needed ? gained : ASC_NONE;
}

void pickup_take(const agent *self) {
    const int32_t kind = self->actor->kind;
    const bool is_spare =
        supplies[kind].is_weapon && self->played->now.has_weapon[supplies[kind].weapon];
    const int32_t gained = agent_reaches_player(self, ASC_BLOCKS_SHOTS) ? give(self) : ASC_NONE;
    if (gained != ASC_NONE) {
        self->actor->kind = is_spare ? (int32_t)supplies[kind].spare : kind;
        report(self->played, EVENT_PICKED_UP, self->id, self->mind->variant, (float)gained);
        award(self->played, self->id, kinds[kind].score);
        finish_part(self->played, self->mind->part);
        asc_simulation_remove_actor(self->played->simulation, self->id);
    }
}
