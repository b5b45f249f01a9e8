#include "rules/model/ledger.h"

int32_t ticks_in(float seconds) {
    return (int32_t)(seconds * ASC_TICKS_PER_SECOND);
}

void report(run *played, int32_t kind, asc_id actor, int32_t subject, float amount) {
    const asc_vec3 centre = asc_actor_centre(asc_simulation_actor(played->simulation, actor));
    asc_simulation_post(played->simulation, &(asc_event){.kind = kind,
                                                         .actor = actor,
                                                         .other = ASC_NONE,
                                                         .subject = subject,
                                                         .amount = amount,
                                                         .position = centre});
}

void report_aimed(run *played, int32_t kind, asc_id actor, int32_t subject, asc_vec3 position,
                  asc_vec3 direction) {
    asc_simulation_post(played->simulation, &(asc_event){.kind = kind,
                                                         .actor = actor,
                                                         .other = ASC_NONE,
                                                         .subject = subject,
                                                         .position = position,
                                                         .direction = direction});
}

void award(run *played, asc_id actor, int32_t points) {
    const int32_t scaled = (int32_t)((float)points * difficulties[played->setup.difficulty].score);
    if (scaled != 0 && played->state.outcome == OUTCOME_PLAYING) {
        played->now.tally.score += scaled;
        report(played, EVENT_SCORED, actor, ASC_NONE, (float)scaled);
    }
}

static void raise_signal(run *played, int32_t signal) {
    if (signal != ASC_NONE && !played->now.is_raised[signal]) {
        played->now.is_raised[signal] = true;
        played->state.signal_ticks[signal] = played->state.tick;
    }
}

void finish_part(run *played, int32_t index) {
    if (index != ASC_NONE) {
        played->now.is_done[index] = true;
        raise_signal(played, played->story.parts[index].sets);
    }
}

void settle_fights(run *played) {
    // A fight is in the last of these states that any of its machines is in.
    enum { NO_FIGHT, EMPTY, AWAITED, WON, GOING_ON };
    uint8_t fights[STORY_MAX_SIGNALS] = {NO_FIGHT};
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *machine = &played->story.parts[index];
        if (machine->fight == ASC_NONE) {
            continue;
        }
        // A fight that this difficulty leaves out is won as soon as it would have arrived.
        uint8_t state = is_due(played, machine) ? EMPTY : AWAITED;
        if (takes_part(played, machine)) {
            state = played->now.is_done[index] ? WON : GOING_ON;
        }
        fights[machine->fight] = state > fights[machine->fight] ? state : fights[machine->fight];
    }
    for (int32_t signal = 0; signal < played->story.signal_count; signal++) {
        if (fights[signal] == WON && !is_raised(played, signal)) {
            report(played, EVENT_FIGHT_WON, ASC_PLAYER, signal, 0);
        }
        if (fights[signal] == WON || fights[signal] == EMPTY) {
            raise_signal(played, signal);
        }
    }
}
