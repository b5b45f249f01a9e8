#include "rules/actors/devices.h"

#include "rules/actors/agent.h"
#include "rules/model/ledger.h"

#include <math.h>

#define REACH 2.0F // from the eye to a device's side, or to a door
#define FACING_COSINE 0.6F
// A door answers for a switch that stands this near to where it is pressed.
#define DOOR_TO_SWITCH 8.0F

static bool is_unused_device(const run *played, asc_id id) {
    const asc_actor *actor = asc_simulation_read_actor(played->simulation, id);
    return kinds[actor->kind].family == FAMILY_DEVICE && run_mind(played, id)->mood != MOOD_SPENT;
}

static bool is_at_hand(const run *played, const asc_actor *device) {
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    const asc_vec3 centre = asc_actor_centre(device);
    const asc_vec3 offset = level_offset(player->eye, centre);
    const float distance = asc_vec3_length(offset);
    return distance < REACH + device->girth && fabsf(centre.z - player->eye.z) < REACH &&
           asc_vec3_dot(offset, asc_aim(player->yaw, 0)) > FACING_COSINE * distance &&
           asc_map_line_is_clear(played->map, player->eye, centre, ASC_BLOCKS_SHOTS);
}

static asc_id door_at_hand(const run *played) {
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    asc_ray ahead;
    asc_ray_init(&ahead, sizeof ahead);
    ahead.from = player->eye;
    ahead.direction = asc_aim(player->yaw, 0);
    ahead.range = REACH;
    ahead.blocks = ASC_BLOCKS_BODIES;
    asc_hit hit;
    return asc_map_trace(played->map, &ahead, &hit, NULL) == ASC_OK ? hit.door : ASC_NONE;
}

asc_id run_usable(const run *played) {
    const asc_vec3 eye = player_eye(played);
    const asc_id door = door_at_hand(played);
    asc_id found = ASC_NONE;
    float nearest = DOOR_TO_SWITCH;
    for (asc_id id = ASC_PLAYER; id != ASC_NONE && played->state.outcome == OUTCOME_PLAYING;
         id = asc_simulation_next_actor(played->simulation, id)) {
        if (!is_unused_device(played, id)) {
            continue;
        }
        const asc_actor *device = asc_simulation_read_actor(played->simulation, id);
        const int32_t index = run_mind(played, id)->part;
        const float distance = asc_vec3_distance(eye, asc_actor_centre(device));
        const bool works_door =
            door != ASC_NONE && index != ASC_NONE && played->story.parts[index].door == door;
        if (distance < nearest && (works_door || is_at_hand(played, device))) {
            found = id;
            nearest = distance;
        }
    }
    return found;
}

bool devices_use(run *played) {
    const agent device = agent_of(played, run_usable(played));
    if (device.actor == NULL) {
        return false;
    }
    const int32_t needed = device.mind->variant;
    const bool lacks_card = needed != CARD_NONE && !played->now.has_card[needed];
    if (lacks_card || device.mind->mood == MOOD_GUARDED) {
        report(played, EVENT_REFUSED, device.id, lacks_card ? needed : CARD_NONE, 0);
        return false;
    }
    const bool is_node = device.actor->kind == KIND_NODE;
    agent_set_mood(&device, MOOD_SPENT, 0);
    finish_part(played, device.mind->part);
    report(played, is_node ? EVENT_NODE_DOWN : EVENT_SWITCHED, device.id, needed, 0);
    award(played, device.id, kinds[device.actor->kind].score);
    played->now.tally.nodes += is_node;
    return is_node;
}

void devices_refresh(run *played) {
    for (agent each = agent_after(played, FAMILY_DEVICE, ASC_NONE); each.actor != NULL;
         each = agent_after(played, FAMILY_DEVICE, each.id)) {
        const int32_t index = each.mind->part;
        each.mind->mood_ticks++;
        if (index == ASC_NONE) {
            continue;
        }
        mood wanted = is_due(played, &played->story.parts[index]) ? MOOD_IDLE : MOOD_GUARDED;
        wanted = played->now.is_done[index] ? MOOD_SPENT : wanted;
        if ((int32_t)wanted != each.mind->mood) {
            agent_set_mood(&each, wanted, 0);
        }
    }
}
