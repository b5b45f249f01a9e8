// Wordless speech. Each run of vowels is a syllable: a buzz through the two resonances of its first
// vowel.
#ifndef MALL_SOUND_BABBLE_H
#define MALL_SOUND_BABBLE_H

#include "sound/hearing.h"

typedef struct syllable {
    const char *vowel, *rest; // where its vowels begin and end, in the text
    char consonant;           // before them, or a space
    char ending;              // the next vowel, space or stop, or 0
} syllable;

// Finds the first of a text, if it has one.
bool babble_find(const char *text, syllable *found);

// Whether a stop or the end of the text follows it.
bool babble_ends_phrase(const syllable *said);

// Plays it on the voice's bus along `pitch`, in Hz. It bends further if a sentence ends there.
void babble_pronounce(const hearing *heard, const syllable *said, span pitch, float seconds);

#endif
