// Each run of vowels is a syllable: a buzz through the two resonances of its first vowel.
#include "sound/announcer.h"

#include "sound/bank.h"

#include <string.h>

enum { CHIME_TICKS = 48, SYLLABLE_TICKS = 7, WORD_GAP_TICKS = 2, PHRASE_GAP_TICKS = 14 };

#define VOWELS "aeiouyAEIOUY"
#define STOPS ".,:!?"
#define HISSES "scfhtxzSCFHTXZ"
#define FINAL_FALL 0.8F
#define FINAL_RISE 1.35F

// In Hz, in the order of VOWELS.
static const struct {
    float low, high;
} mouths[] = {{800, 1300}, {560, 2000}, {380, 2500}, {540, 950}, {400, 1000}, {420, 2200}};

// F major's pentatonic scale, from C4.
static const float sing_song[] = {261.6F, 293.7F, 349.2F, 392, 440};

void announcer_say(announcer *speaker, const hearing *heard, const char *text) {
    const asc_voice voice = voice_on(BUS_LOUDSPEAKERS);
    asc_mixer_play(heard->mixer, &mall_sounds[MALL_CHIME], &voice, NULL);
    *speaker = (announcer){text, CHIME_TICKS};
}

// `bend` multiplies the pitch by the syllable's end.
static void pronounce(const hearing *heard, char consonant, char vowel, float bend) {
    const size_t mouth =
        (size_t)(strchr(VOWELS, vowel) - VOWELS) % (sizeof mouths / sizeof *mouths);
    const float pitch =
        sing_song[(size_t)(unsigned char)(consonant + vowel) % (sizeof sing_song / sizeof(float))];
    const asc_sound syllable = {
        .layers = {{SAW(0.2F, pitch), GLIDE(pitch * bend, 0.12F), BAND(mouths[mouth].low, 2.5F),
                    .delay = 0.015F, .attack = 0.012F, .hold = 0.06F, .decay = 0.1F},
                   {SAW(0.26F, pitch), GLIDE(pitch * bend, 0.12F), BAND(mouths[mouth].high, 4),
                    .delay = 0.015F, .attack = 0.012F, .hold = 0.06F, .decay = 0.1F},
                   {NOISE(strchr(HISSES, consonant) != NULL ? 0.14F : 0), BAND(4000, 1.5F),
                    .hold = 0.015F, .decay = 0.05F}},
        .priority = PRIORITY_MUSIC};
    const asc_voice voice = voice_on(BUS_LOUDSPEAKERS);
    asc_mixer_play(heard->mixer, &syllable, &voice, NULL);
}

void announcer_tick(announcer *speaker, const hearing *heard) {
    if (speaker->unsaid == NULL || --speaker->wait_ticks > 0) {
        return;
    }
    const char *vowel = strpbrk(speaker->unsaid, VOWELS);
    if (vowel == NULL) {
        speaker->unsaid = NULL;
        return;
    }
    const char *rest = vowel + strspn(vowel, VOWELS);
    const char ending = rest[strcspn(rest, VOWELS STOPS " ")];
    const float lilt = ending == '?' || ending == '!' ? FINAL_RISE : 1;
    pronounce(heard, (char)(vowel > speaker->unsaid ? vowel[-1] : ' '), *vowel,
              ending == '.' ? FINAL_FALL : lilt);
    const int32_t gap = ending == ' ' ? WORD_GAP_TICKS : 0;
    *speaker = (announcer){rest, SYLLABLE_TICKS +
                                     (strchr(STOPS, ending) != NULL ? PHRASE_GAP_TICKS : gap)};
}
