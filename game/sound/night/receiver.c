// The static holds the music down through a line's pauses, since it is on the voice's bus.
#include "sound/night/receiver.h"

#include "rules/night/radio.h"
#include "sound/babble.h"
#include "sound/night/bank.h"

#include <math.h>

enum { CLOSING_TICKS = 20 }; // after the last letter

// The share of the reception that each takes away, at its worst.
#define DEPTH_TROUBLE 0.65F
#define PRESENCE_TROUBLE 0.7F

// The voice breaks in just when the player most needs to hear where the presence is.
#define DUCK_UNDER_PRESENCE 0.45F

// Each runs from clear reception to none.
static const span high_pass_hz = {280, 850}, low_pass_hz = {3600, 1400};
static const span distortion = {0.08F, 0.95F}, static_gain = {0.8F, 1.6F};
static const span trim = {1, 0.55F}; // distortion makes it louder
static const span voice_hz = {150, 122};

// A sentence starts high and sinks, its syllables are stressed by turns, and a phrase's last is
// drawn out.
#define OPENING_LIFT 0.22F
#define SINKING 0.8F // of what is left of the lift, with each syllable
#define STRESS_LIFT 0.09F
#define WANDER 0.012F    // for each of five steps that the letters choose between
#define WEAK_SLIDE 0.93F // multiplies the pitch, along a syllable
#define STRESSED_SLIDE 1.07F
#define WEAK_SECONDS 0.06F
#define STRESSED_SECONDS 0.1F
#define FINAL_SECONDS 0.17F

static void speak(receiver *set, const hearing *heard, const syllable *said) {
    const bool is_stressed = set->syllables % 2 == 0;
    const float lift = OPENING_LIFT * powf(SINKING, (float)set->syllables) +
                       (is_stressed ? STRESS_LIFT : 0) +
                       WANDER * (float)((unsigned char)(said->consonant + *said->vowel) % 5);
    const float seconds = is_stressed ? STRESSED_SECONDS : WEAK_SECONDS;
    const bool is_final = babble_ends_phrase(said);
    const float pitch = within(voice_hz, set->trouble) * (1 + lift);
    const float slide = is_stressed && !is_final ? STRESSED_SLIDE : WEAK_SLIDE;
    babble_pronounce(heard, said, (span){pitch, pitch * slide}, is_final ? FINAL_SECONDS : seconds);
    set->syllables = is_final && said->ending != ',' ? 0 : set->syllables + 1;
    set->unsaid = said->rest;
}

void receiver_tick(receiver *set, const hearing *heard, const run *played) {
    const night *dark = &played->night;
    set->trouble =
        1 - (1 - DEPTH_TROUBLE * dark->depth) * (1 - PRESENCE_TROUBLE * dark->presence.nearness);
    const char *text = played->state.outcome == OUTCOME_PLAYING ? radio_text(played) : NULL;
    if (text != NULL && (text != set->text || dark->radio.line_ticks == 0)) {
        play_on(heard, BUS_VOICE, &near_sounds[NEAR_RADIO_OPENS]);
        set->unsaid = text;
        set->syllables = 0;
    }
    set->text = text;
    const char *typed = text != NULL ? text + radio_letters(played) : NULL;
    syllable next;
    if (text != NULL && babble_find(set->unsaid, &next) && next.vowel < typed) {
        speak(set, heard, &next);
    }
    if (text != NULL && *typed != '\0') {
        set->open_ticks = CLOSING_TICKS;
    } else if (set->open_ticks > 0 && --set->open_ticks == 0) {
        play_on(heard, BUS_VOICE, &near_sounds[NEAR_RADIO_CLOSES]);
    }
    asc_voice voice = voice_on(BUS_VOICE);
    voice.gain = set->open_ticks > 0 ? within(static_gain, set->trouble) : 0;
    hold_sound(heard, &set->hiss, &near_sounds[NEAR_STATIC], &voice);
}

void receiver_shape(const receiver *set, asc_bus *shape) {
    shape->high_pass = within(high_pass_hz, set->trouble);
    shape->low_pass = within(low_pass_hz, set->trouble);
    shape->distortion = within(distortion, set->trouble);
    shape->gain *= within(trim, set->trouble);
    shape->ducked_by = BUS_PRESENCE;
    shape->duck = DUCK_UNDER_PRESENCE;
}
