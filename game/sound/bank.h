// The game's sounds, as tables. Whatever has a tune is in F major or D minor, as the music is.
#ifndef MALL_SOUND_BANK_H
#define MALL_SOUND_BANK_H

#include "rules/model/kinds.h"

#include <ascast/track.h>

// A layer starts with one of these, and may go on with a filter and its other fields.
#define SINE(level, hertz) .wave = ASC_WAVE_SINE, .gain = (level), .pitch = (hertz)
#define TRIANGLE(level, hertz) .wave = ASC_WAVE_TRIANGLE, .gain = (level), .pitch = (hertz)
#define SAW(level, hertz) .wave = ASC_WAVE_SAW, .gain = (level), .pitch = (hertz)
#define SQUARE(level, hertz) .wave = ASC_WAVE_SQUARE, .gain = (level), .pitch = (hertz)
#define NOISE(level) .wave = ASC_WAVE_NOISE, .gain = (level)
#define METAL(level, hertz, ratio, depth)                                                          \
    SINE(level, hertz), .fm_ratio = (ratio), .fm_depth = (depth)

#define LOW(hertz) .filter = ASC_FILTER_LOW_PASS, .cutoff = (hertz)
#define HIGH(hertz) .filter = ASC_FILTER_HIGH_PASS, .cutoff = (hertz)
#define BAND(hertz, quality)                                                                       \
    .filter = ASC_FILTER_BAND_PASS, .cutoff = (hertz), .resonance = (quality)
#define GLIDE(hertz, time) .end_pitch = (hertz), .sweep = (time)
#define SWEEP(hertz, time) .end_cutoff = (hertz), .sweep = (time)
#define WOBBLE(shape, hertz) .wobble = ASC_WAVE_##shape, .rate = (hertz)

// Which sounds keep their voices when there are too many.
enum { PRIORITY_DETAIL, PRIORITY_USUAL, PRIORITY_MUSIC, PRIORITY_VITAL };

typedef enum player_sound {
    PLAYER_STEP,
    PLAYER_WET_STEP,
    PLAYER_LANDING,
    PLAYER_SPLASH,
    PLAYER_HURT,
    PLAYER_MEDKIT,
    PLAYER_AMMUNITION,
    PLAYER_NEW_WEAPON,
    PLAYER_KEYCARD,
    PLAYER_VOUCHER,
    PLAYER_FINED,
    PLAYER_OBJECTIVE,
    PLAYER_SOUNDS,
} player_sound;

typedef enum combat_sound {
    COMBAT_SCANNER,
    COMBAT_CANNON,
    COMBAT_LAUNCHER,
    COMBAT_DRY,
    COMBAT_RAISED,
    COMBAT_HIT,
    COMBAT_RICOCHET,
    COMBAT_PLOP,
    COMBAT_BOLT_FIRED,
    COMBAT_BOLT_BURST,
    COMBAT_ROCKET_FIRED,
    COMBAT_ROCKET_BURST,
    COMBAT_CAN_BURST,
    COMBAT_ARRIVAL,
    COMBAT_CRASH,
    COMBAT_PHASE,
    COMBAT_SOUNDS,
} combat_sound;

typedef enum mall_sound {
    MALL_SHUTTER_RISE,
    MALL_SHUTTER_DROP,
    MALL_SHUTTER_STOP,
    MALL_LIFT,
    MALL_LIFT_STOP,
    MALL_ACCEPTED,
    MALL_REFUSED,
    MALL_NODE_DOWN,
    MALL_YELP,
    MALL_CHIME,
    MALL_DESCENT,
    MALL_SOUNDS,
} mall_sound;

// The first three are loops, which an actor's mood chooses between.
typedef enum deed {
    DEED_IDLE,
    DEED_WIND_UP,
    DEED_CHARGE,
    DEED_ALERT,
    DEED_DEATH,
    DEED_COUNT,
} deed;

enum { CUES = 4, INSTRUMENTS = 21 };

extern const asc_sound player_sounds[PLAYER_SOUNDS];
extern const asc_sound cue_sounds[CUES];
extern const asc_sound combat_sounds[COMBAT_SOUNDS];
extern const asc_sound mall_sounds[MALL_SOUNDS];
extern const asc_sound ambiences[AMBIENCE_COUNT];
extern const asc_instrument instruments[INSTRUMENTS];

// A deed that a kind has no sound for is all zeroes.
extern const asc_sound actor_sounds[KIND_COUNT][DEED_COUNT];

#endif
