// Chooses each event's sound, and plays it at the ears or where it happened.
#include "sound/effects.h"

#include "sound/bank.h"

enum { MOST_IN_A_TICK = 16 };

#define SURFACE_METRES 0.25F // an impact is on a surface, which must not muffle it
#define DOOR_METRES 1.0F
#define FULL_STEP_SPEED 7.0F // m/s, as is the next
#define FULL_LANDING_SPEED 8.0F
#define LEAST_FORCE 0.3F

static const effect effects[] = {
    {EVENT_FIRED, KIND_PLAYER, WEAPON_SCANNER, AT_EARS, &combat_sounds[COMBAT_SCANNER]},
    {EVENT_FIRED, KIND_PLAYER, WEAPON_CANNON, AT_EARS, &combat_sounds[COMBAT_CANNON]},
    {EVENT_FIRED, KIND_PLAYER, WEAPON_LAUNCHER, AT_EARS, &combat_sounds[COMBAT_LAUNCHER]},
    {EVENT_FIRED, ANY, KIND_BOLT, AT_EVENT, &combat_sounds[COMBAT_BOLT_FIRED]},
    {EVENT_FIRED, ANY, KIND_ROCKET, AT_EVENT, &combat_sounds[COMBAT_ROCKET_FIRED]},
    {EVENT_DRY_FIRED, ANY, ANY, AT_EARS, &combat_sounds[COMBAT_DRY]},
    {EVENT_WEAPON_RAISED, ANY, ANY, AT_EARS, &combat_sounds[COMBAT_RAISED]},
    {EVENT_ARRIVED, ANY, ANY, AT_EVENT, &combat_sounds[COMBAT_ARRIVAL]},
    {EVENT_CRASHED, ANY, ANY, AT_EVENT, &combat_sounds[COMBAT_CRASH]},
    {EVENT_PHASE, ANY, ANY, AT_EVENT, &combat_sounds[COMBAT_PHASE]},
    {ASC_EVENT_IMPACT, KIND_BOLT, ANY, AT_EVENT, &combat_sounds[COMBAT_BOLT_BURST]},
    {ASC_EVENT_IMPACT, ANY, ASC_HIT_WATER, AT_EVENT, &combat_sounds[COMBAT_PLOP]},
    {ASC_EVENT_IMPACT, ANY, ASC_HIT_BODY, AT_EVENT, NULL},
    {ASC_EVENT_IMPACT, ANY, ASC_HIT_SKY, AT_EVENT, NULL},
    {ASC_EVENT_IMPACT, ANY, ASC_HIT_NOTHING, AT_EVENT, NULL},
    {ASC_EVENT_IMPACT, ASC_NONE, ANY, AT_EVENT, &combat_sounds[COMBAT_RICOCHET]},
    {ASC_EVENT_BLAST, KIND_CAN, ANY, AT_EVENT, &combat_sounds[COMBAT_CAN_BURST]},
    {ASC_EVENT_BLAST, ANY, ANY, AT_EVENT, &combat_sounds[COMBAT_ROCKET_BURST]},
    {ASC_EVENT_HURT, KIND_PLAYER, ANY, AT_EARS, &player_sounds[PLAYER_HURT]},
    {ASC_EVENT_HURT, KIND_SHOPPER, ANY, AT_EVENT, &mall_sounds[MALL_YELP]},
    {EVENT_SCREAMED, ANY, ANY, AT_EVENT, &mall_sounds[MALL_YELP]},
    {ASC_EVENT_FOOTSTEP, ANY, ANY, AT_EARS, &player_sounds[PLAYER_STEP]},
    {ASC_EVENT_LANDED, KIND_PLAYER, ANY, AT_EARS, &player_sounds[PLAYER_LANDING]},
    {ASC_EVENT_SPLASH, ANY, ANY, AT_EVENT, &player_sounds[PLAYER_SPLASH]},
    {EVENT_PICKED_UP, KIND_MEDKIT, ANY, AT_EARS, &player_sounds[PLAYER_MEDKIT]},
    {EVENT_PICKED_UP, KIND_KEYCARD, ANY, AT_EARS, &player_sounds[PLAYER_KEYCARD]},
    {EVENT_PICKED_UP, KIND_VOUCHER, ANY, AT_EARS, &player_sounds[PLAYER_VOUCHER]},
    {EVENT_PICKED_UP, KIND_CANNON, ANY, AT_EARS, &player_sounds[PLAYER_NEW_WEAPON]},
    {EVENT_PICKED_UP, KIND_LAUNCHER, ANY, AT_EARS, &player_sounds[PLAYER_NEW_WEAPON]},
    {EVENT_PICKED_UP, ANY, ANY, AT_EARS, &player_sounds[PLAYER_AMMUNITION]},
    {EVENT_OBJECTIVE, ANY, ANY, AT_EARS, &player_sounds[PLAYER_OBJECTIVE]},
    {EVENT_SWITCHED, ANY, ANY, AT_EARS, &mall_sounds[MALL_ACCEPTED]},
    {EVENT_REFUSED, ANY, ANY, AT_EARS, &mall_sounds[MALL_REFUSED]},
    {EVENT_DESCENDED, ANY, ANY, AT_EARS, &mall_sounds[MALL_DESCENT]},
    {EVENT_NODE_DOWN, ANY, ANY, AT_EARS, &mall_sounds[MALL_NODE_DOWN]},
};

// Shoppers' voices, from a man's to a child's.
static const float yelp_pitches[] = {0.55F, 1, 0.7F, 1.3F, 0.62F, 1.12F};

typedef struct choice {
    source source;
    const asc_sound *sound;
} choice;

static const effect *look_up(effect_table table, const asc_event *event) {
    for (size_t index = 0; index < table.count; index++) {
        const effect *row = &table.rows[index];
        if (event_fits(event, row->event, row->actor_kind, row->subject)) {
            return row;
        }
    }
    return NULL;
}

static choice choice_of(const effect *row) {
    return row != NULL ? (choice){row->source, row->sound} : (choice){AT_EARS, NULL};
}

static bool is_lift(const story *told, asc_id door) {
    for (const part *each = told->parts; each < told->parts + told->part_count; each++) {
        if (each->role == ROLE_LIFT && each->door == door) {
            return true;
        }
    }
    return false;
}

static mall_sound door_sound(const story *told, const asc_event *event) {
    const bool has_stopped = event->kind == ASC_EVENT_DOOR_STOPPED;
    if (is_lift(told, event->subject)) {
        return has_stopped ? MALL_LIFT_STOP : MALL_LIFT;
    }
    const mall_sound moving = event->amount > 0 ? MALL_SHUTTER_RISE : MALL_SHUTTER_DROP;
    return has_stopped ? MALL_SHUTTER_STOP : moving;
}

// The events whose sound depends on more than the table can say come first.
static choice choose(const run *played, const asc_event *event) {
    const int32_t kind = event->kind;
    const bool is_machine =
        event->actor_kind != ASC_NONE && kinds[event->actor_kind].family == FAMILY_MACHINE;
    if (is_machine && (kind == EVENT_ALERTED || kind == ASC_EVENT_KILLED)) {
        const deed done = kind == EVENT_ALERTED ? DEED_ALERT : DEED_DEATH;
        return (choice){AT_EVENT, &actor_sounds[event->actor_kind][done]};
    }
    if (is_machine && kind == ASC_EVENT_HURT && event->other == ASC_PLAYER) {
        return (choice){AT_EARS, &combat_sounds[COMBAT_HIT]};
    }
    if (kind == EVENT_SCORED && event->amount < 0) {
        return (choice){AT_EARS, &player_sounds[PLAYER_FINED]};
    }
    if (kind == ASC_EVENT_FOOTSTEP &&
        asc_simulation_read_actor(played->simulation, ASC_PLAYER)->body.water_depth > 0) {
        return (choice){AT_EARS, &player_sounds[PLAYER_WET_STEP]};
    }
    if (kind == ASC_EVENT_DOOR_STARTED || kind == ASC_EVENT_DOOR_STOPPED) {
        return (choice){AT_EVENT, &mall_sounds[door_sound(&played->story, event)]};
    }
    return choice_of(look_up((effect_table){effects, sizeof effects / sizeof *effects}, event));
}

static float force_of(float speed, float full_speed) {
    return asc_clamp(speed / full_speed, LEAST_FORCE, 1);
}

static asc_voice voice_for(const hearing *heard, const asc_event *event, source from) {
    asc_voice voice = voice_on(from == IN_BODY ? BUS_BODY : BUS_EFFECTS);
    if (from == FROM_PRESENCE) {
        // A warning must get through any wall.
        voice.bus = BUS_PRESENCE;
        voice.is_placed = true;
        voice.position = event->position;
    } else if (from == AT_EVENT) {
        const bool is_door =
            event->kind == ASC_EVENT_DOOR_STARTED || event->kind == ASC_EVENT_DOOR_STOPPED;
        voice.is_placed = true;
        voice.position = event->position;
        voice.muffle = asc_map_muffle(heard->map, heard->ears, event->position,
                                      is_door ? DOOR_METRES : SURFACE_METRES);
    }
    if (event->kind == ASC_EVENT_FOOTSTEP) {
        voice.gain = force_of(event->amount, FULL_STEP_SPEED);
    } else if (event->kind == ASC_EVENT_LANDED) {
        voice.gain = force_of(event->amount, FULL_LANDING_SPEED);
    } else if (event->actor_kind == KIND_SHOPPER && event->kind != ASC_EVENT_SPLASH) {
        voice.pitch = yelp_pitches[(size_t)event->actor % (sizeof yelp_pitches / sizeof(float))];
    }
    return voice;
}

// Pellets and crowds give many events at once, so each sound plays only for the nearest.
void effects_play(const hearing *heard, const run *played, effect_table own) {
    struct {
        choice chosen;
        const asc_event *event;
    } nearest[MOST_IN_A_TICK];
    int32_t count = 0;
    const asc_event *event = NULL;
    for (int32_t index = 0; (event = asc_simulation_event(played->simulation, index)) != NULL;
         index++) {
        const effect *row = look_up(own, event);
        const choice chosen = row != NULL ? choice_of(row) : choose(played, event);
        int32_t slot = 0;
        while (slot < count && nearest[slot].chosen.sound != chosen.sound) {
            slot++;
        }
        if (chosen.sound == NULL || slot == MOST_IN_A_TICK) {
            continue;
        }
        if (slot == count || asc_vec3_distance(event->position, heard->ears) <
                                 asc_vec3_distance(nearest[slot].event->position, heard->ears)) {
            nearest[slot].chosen = chosen;
            nearest[slot].event = event;
            count += slot == count;
        }
    }
    for (int32_t slot = 0; slot < count; slot++) {
        const asc_voice voice = voice_for(heard, nearest[slot].event, nearest[slot].chosen.source);
        asc_mixer_play(heard->mixer, nearest[slot].chosen.sound, &voice, NULL);
    }
}
