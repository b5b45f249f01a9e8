#include "sound/babble.h"

#include "sound/bank.h"

#include <string.h>

#define VOWELS "aeiouyAEIOUY"
#define STOPS ".,:!?"
#define HISSES "scfhtxzSCFHTXZ"
#define FINAL_FALL 0.8F
#define FINAL_RISE 1.35F

// In Hz, in the order of VOWELS.
static const struct {
    float low, high;
} mouths[] = {{800, 1300}, {560, 2000}, {380, 2500}, {540, 950}, {400, 1000}, {420, 2200}};

bool babble_find(const char *text, syllable *found) {
    const char *vowel = strpbrk(text, VOWELS);
    if (vowel == NULL) {
        return false;
    }
    const char *rest = vowel + strspn(vowel, VOWELS);
    *found = (syllable){vowel, rest, (char)(vowel > text ? vowel[-1] : ' '),
                        rest[strcspn(rest, VOWELS STOPS " ")]};
    return true;
}

bool babble_ends_phrase(const syllable *said) {
    return strchr(STOPS, said->ending) != NULL;
}

void babble_pronounce(const hearing *heard, const syllable *said, span pitch, float seconds) {
    const size_t mouth =
        (size_t)(strchr(VOWELS, *said->vowel) - VOWELS) % (sizeof mouths / sizeof *mouths);
    const float lilt = said->ending == '?' || said->ending == '!' ? FINAL_RISE : 1;
    const float end_pitch = pitch.to * (said->ending == '.' ? FINAL_FALL : lilt);
    const asc_sound spoken = {
        .layers = {{SAW(0.2F, pitch.from), GLIDE(end_pitch, 2 * seconds),
                    BAND(mouths[mouth].low, 2.5F), .delay = 0.015F, .attack = 0.012F,
                    .hold = seconds, .decay = 0.1F},
                   {SAW(0.26F, pitch.from), GLIDE(end_pitch, 2 * seconds),
                    BAND(mouths[mouth].high, 4), .delay = 0.015F, .attack = 0.012F, .hold = seconds,
                    .decay = 0.1F},
                   {NOISE(strchr(HISSES, said->consonant) != NULL ? 0.14F : 0), BAND(4000, 1.5F),
                    .hold = 0.015F, .decay = 0.05F}},
        .priority = PRIORITY_MUSIC};
    play_on(heard, BUS_VOICE, &spoken);
}
