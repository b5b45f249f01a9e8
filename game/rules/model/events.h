// The game's own events, beside the simulation's. `position` is always where it happened.
#ifndef MALL_RULES_MODEL_EVENTS_H
#define MALL_RULES_MODEL_EVENTS_H

#include <ascast/event.h>

enum {
    EVENT_FIRED = ASC_EVENT_GAME, // by `actor` along `direction`; `subject` is the player's weapon,
                                  // or the kind of a machine's projectile
    EVENT_DRY_FIRED,              // the weapon `subject` is empty
    EVENT_WEAPON_RAISED,          // the weapon `subject` comes to hand
    EVENT_ARRIVED,                // the machine `actor` begins to materialise
    EVENT_ALERTED,                // the machine `actor` has noticed the player
    EVENT_WOUND_UP,  // `actor` attacks in `amount` seconds; `subject` as for EVENT_FIRED,
                     // or ASC_NONE for a charge
    EVENT_CHARGED,   // `actor` sets off along `direction`
    EVENT_CRASHED,   // its charge has ended on something
    EVENT_PHASE,     // the boss `actor` enters phase `subject`, counting from 0
    EVENT_SCREAMED,  // the shopper `actor` starts to run
    EVENT_SCORED,    // `amount` points; below 0, the fine for hitting a shopper
    EVENT_PICKED_UP, // `amount` of `actor_kind`; `subject` is a keycard's card
    EVENT_SWITCHED,  // the switch `actor` was used, with the card `subject`
    EVENT_REFUSED,   // it needs the card `subject`; with CARD_NONE it is not ready
    EVENT_NODE_DOWN, // the node `actor` is shut down, and the checkpoint is new
    EVENT_SECRET,    // a secret is found
    EVENT_FIGHT_WON, // the last machine of a fight is destroyed
    EVENT_OBJECTIVE, // the objective is now the part `subject`
    EVENT_SAID,      // the mall's loudspeakers say the text of the part `subject`
    EVENT_BEGUN,     // the run starts or restarts: every actor is new
    EVENT_WON,
    EVENT_DESCENDED, // through a portal to the depth `subject`, just after EVENT_BEGUN
    // After Hours:
    EVENT_TORCH,    // it goes on if `subject` is 1, and else off
    EVENT_PRESENCE, // it enters the phase `subject`
    EVENT_STAGE,    // the story reaches the stage `subject`
    EVENT_RADIO,    // the voice begins a line
    EVENT_CHIRP,    // a creature calls, in the creature_mood `subject`
    EVENT_DOOM,     // the player meets the doom `subject`
};

// In a table of events, a kind of actor or a subject that fits all.
enum { ANY = -2 };

// `doer` is the kind of the event's actor.
static inline bool event_fits(const asc_event *event, int32_t kind, int32_t doer, int32_t subject) {
    return event->kind == kind && (doer == ANY || doer == event->actor_kind) &&
           (subject == ANY || subject == event->subject);
}

#endif
