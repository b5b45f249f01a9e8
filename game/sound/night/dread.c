// Nearness is a growl, awareness a whine and threat a tread. So hiding is heard to work: the whine
// sinks and the tread slows, even while the growl comes closer.
#include "sound/night/dread.h"

#include "sound/night/bank.h"

#include <math.h>

#define THROAT_METRES 1.5F // above its feet
#define GIRTH_METRES 0.5F
#define WALL_SHARE 0.7F // of the usual muffling, so that its side can be told through a wall
#define EBBING_SECONDS 8.0F
#define CALM 0.15F        // with less fear than this, the body is not heard
#define HIDDEN_BODY 0.65F // the least share of its full loudness, in hiding
#define HELD_BREATH 0.5F  // of its loudness, in hiding with the presence at arm's reach

// Each runs from none of its measure to all of it.
static const span growl_gain = {0.35F, 1}, whine_pitch = {0.5F, 1};
static const span stride_seconds = {0.9F, 0.3F}, stride_gain = {0.45F, 1};
static const span beat_seconds = {1.05F, 0.43F}, breath_seconds = {2.2F, 0.8F};

// Moves a rhythm on by a tick, and returns whether it has come round.
static bool comes_round(float *phase, float seconds) {
    *phase += 1 / (seconds * ASC_TICKS_PER_SECOND);
    const bool is_due = *phase >= 1;
    *phase -= is_due ? 1 : 0;
    return is_due;
}

static void sound_presence(dread *felt, const hearing *heard, const presence *it) {
    asc_voice voice = voice_on(BUS_PRESENCE);
    voice.is_placed = true;
    voice.position = asc_vec3_add(it->body.position, (asc_vec3){0, 0, THROAT_METRES});
    if (it->substance > 0) {
        voice.muffle =
            WALL_SHARE * asc_map_muffle(heard->map, heard->ears, voice.position, GIRTH_METRES);
    }
    voice.gain = it->substance * within(growl_gain, it->nearness);
    hold_sound(heard, &felt->growl, &dread_sounds[DREAD_NEARNESS], &voice);
    if (it->threat > 0 && comes_round(&felt->stride, within(stride_seconds, it->threat))) {
        voice.gain = it->substance * within(stride_gain, it->threat);
        asc_mixer_play(heard->mixer, &dread_sounds[DREAD_THREAT], &voice, NULL);
    }
    voice.gain = it->substance * sqrtf(it->awareness);
    voice.pitch = within(whine_pitch, it->awareness);
    hold_sound(heard, &felt->whine, &dread_sounds[DREAD_AWARENESS], &voice);
}

static void sound_body(dread *felt, const hearing *heard, const night *dark) {
    const float cause = fmaxf(1 - dark->sanity, dark->is_sheltered ? 0 : dark->presence.nearness);
    felt->fear = fmaxf(cause, felt->fear - 1 / (EBBING_SECONDS * ASC_TICKS_PER_SECOND));
    asc_voice voice = voice_on(BUS_BODY);
    voice.gain =
        fmaxf(held_share((felt->fear - CALM) / (1 - CALM)), dark->is_hiding ? HIDDEN_BODY : 0);
    if (voice.gain == 0) {
        return;
    }
    if (comes_round(&felt->beat, within(beat_seconds, felt->fear))) {
        asc_mixer_play(heard->mixer, &near_sounds[NEAR_HEARTBEAT], &voice, NULL);
    }
    if (comes_round(&felt->breath, within(breath_seconds, felt->fear))) {
        felt->has_breathed_in = !felt->has_breathed_in;
        voice.gain *= within((span){1, HELD_BREATH}, dark->is_hiding ? dark->presence.nearness : 0);
        asc_mixer_play(heard->mixer,
                       &near_sounds[felt->has_breathed_in ? NEAR_BREATH_IN : NEAR_BREATH_OUT],
                       &voice, NULL);
    }
}

void dread_tick(dread *felt, const hearing *heard, const night *dark) {
    sound_presence(felt, heard, dark != NULL ? &dark->presence : &(presence){0});
    if (dark != NULL) {
        sound_body(felt, heard, dark);
    }
}
