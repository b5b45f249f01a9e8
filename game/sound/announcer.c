// It sings each syllable on a note of the muzak's key.
#include "sound/announcer.h"

#include "sound/babble.h"
#include "sound/bank.h"

enum { CHIME_TICKS = 48, SYLLABLE_TICKS = 7, WORD_GAP_TICKS = 2, PHRASE_GAP_TICKS = 14 };

#define VOWEL_SECONDS 0.06F

// F major's pentatonic scale, from C4.
static const float sing_song[] = {261.6F, 293.7F, 349.2F, 392, 440};

void announcer_say(announcer *speaker, const hearing *heard, const char *text) {
    play_on(heard, BUS_VOICE, &mall_sounds[MALL_CHIME]);
    *speaker = (announcer){text, CHIME_TICKS};
}

void announcer_tick(announcer *speaker, const hearing *heard) {
    if (speaker->unsaid == NULL || --speaker->wait_ticks > 0) {
        return;
    }
    syllable next;
    if (!babble_find(speaker->unsaid, &next)) {
        speaker->unsaid = NULL;
        return;
    }
    const size_t note = (unsigned char)(next.consonant + *next.vowel);
    const float pitch = sing_song[note % (sizeof sing_song / sizeof *sing_song)];
    babble_pronounce(heard, &next, (span){pitch, pitch}, VOWEL_SECONDS);
    const int32_t gap = next.ending == ' ' ? WORD_GAP_TICKS : 0;
    *speaker = (announcer){next.rest,
                           SYLLABLE_TICKS + (babble_ends_phrase(&next) ? PHRASE_GAP_TICKS : gap)};
}
