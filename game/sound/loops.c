// Each tick lists the loops that should play, and hands over the voices of those that already do.
// So a wind-up moves with its machine, and ends the moment that the machine does.
#include "sound/loops.h"

#include "sound/bank.h"

enum { MUFFLE_EVERY_TICKS = 6 };

#define AMBIENCE_METRES 1.5F // it may be placed inside the thing that makes it
#define INCUMBENCY 1.25F     // two loops that are as near as each other do not keep swapping
#define CHARGING_SPEED 4.0F  // m/s; a slower attacker is shooting

static const loop *find(const loops *among, const loop *sought) {
    for (const loop *each = among->playing; each < among->playing + among->count; each++) {
        if (each->sound == sought->sound && each->owner == sought->owner) {
            return each;
        }
    }
    return NULL;
}

// A claim is the sound's priority, and then how near it is for its radius.
static void offer(loops *wanted, const loops *before, asc_vec3 ears, loop offered) {
    const float distance = asc_vec3_distance(offered.position, ears);
    if (distance >= offered.sound->range) {
        return;
    }
    const loop *playing = find(before, &offered);
    const float radius = offered.sound->radius * (playing != NULL ? INCUMBENCY : 1);
    offered.claim = (float)offered.sound->priority + radius / (radius + distance);
    offered.held = playing != NULL ? playing->held : (held_sound){0};
    offered.muffle = playing != NULL ? playing->muffle : 0;
    int32_t slot = wanted->count;
    for (; slot > 0 && wanted->playing[slot - 1].claim < offered.claim; slot--) {
        if (slot < MOST_LOOPS) {
            wanted->playing[slot] = wanted->playing[slot - 1];
        }
    }
    if (slot < MOST_LOOPS) {
        wanted->playing[slot] = offered;
        wanted->count += wanted->count < MOST_LOOPS;
    }
}

// NULL, or a sound with no range, for an actor that makes none.
static const asc_sound *loop_of(const asc_actor *actor, const mind *thoughts) {
    const asc_sound *sounds = actor_sounds[actor->kind];
    switch (thoughts->mood) {
    case MOOD_ARRIVING:
    case MOOD_STUNNED:
    case MOOD_SPENT:
        return NULL;
    case MOOD_WINDING_UP:
        return &sounds[DEED_WIND_UP];
    case MOOD_ATTACKING:
        return &sounds[sounds[DEED_CHARGE].range > 0 &&
                               asc_vec3_length(actor->body.velocity) > CHARGING_SPEED
                           ? DEED_CHARGE
                           : DEED_IDLE];
    default:
        return &sounds[DEED_IDLE];
    }
}

static void offer_actors(loops *wanted, const loops *before, asc_vec3 ears, const run *played) {
    const asc_simulation *simulation = played->simulation;
    for (asc_id id = asc_simulation_next_actor(simulation, ASC_NONE); id != ASC_NONE;
         id = asc_simulation_next_actor(simulation, id)) {
        const asc_actor *actor = asc_simulation_read_actor(simulation, id);
        const asc_sound *sound = loop_of(actor, run_mind(played, id));
        if (sound != NULL && sound->range > 0 && (actor->flags & ASC_ACTOR_DEAD) == 0) {
            offer(wanted, before, ears,
                  (loop){.sound = sound,
                         .owner = id,
                         .position = asc_actor_centre(actor),
                         .on = BUS_LOOPS});
        }
    }
}

// The bus that an ambience is on, or ASC_NONE for one that has stopped with the power.
static int32_t bus_of(ambience which, game_mode chosen) {
    if (chosen != MODE_AFTER_HOURS) {
        return BUS_LOOPS;
    }
    switch (which) {
    case AMBIENCE_ESCALATOR:
    case AMBIENCE_ARCADE:
    case AMBIENCE_FRIDGE:
        return ASC_NONE;
    case AMBIENCE_FOUNTAIN:
    case AMBIENCE_DRIP:
        return BUS_WATER;
    default:
        return BUS_LOOPS;
    }
}

static void offer_ambiences(loops *wanted, const loops *before, asc_vec3 ears, const run *played) {
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *each = &played->story.parts[index];
        const int32_t on = each->role == ROLE_SOUND
                               ? bus_of((ambience)each->ambience, played->setup.mode)
                               : ASC_NONE;
        if (on != ASC_NONE) {
            offer(wanted, before, ears,
                  (loop){&ambiences[each->ambience], index, each->position,
                         .girth = AMBIENCE_METRES, .on = (bus)on});
        }
    }
}

static void sustain(loop *each, const hearing *heard, int32_t tick) {
    if (!each->held.has_voice || tick % MUFFLE_EVERY_TICKS == each->owner % MUFFLE_EVERY_TICKS) {
        each->muffle = asc_map_muffle(heard->map, heard->ears, each->position, each->girth);
    }
    asc_voice voice = voice_on(each->on);
    voice.is_placed = true;
    voice.position = each->position;
    voice.muffle = each->muffle;
    hold_sound(heard, &each->held, each->sound, &voice);
}

void loops_follow(loops *all, const hearing *heard, const run *played) {
    loops wanted = {0};
    offer_actors(&wanted, all, heard->ears, played);
    offer_ambiences(&wanted, all, heard->ears, played);
    for (const loop *each = all->playing; each < all->playing + all->count; each++) {
        if (find(&wanted, each) == NULL) {
            asc_mixer_stop(heard->mixer, each->held.voice);
        }
    }
    *all = wanted;
    for (loop *each = all->playing; each < all->playing + all->count; each++) {
        sustain(each, heard, played->state.tick);
    }
}
