#include "rules/night/radio.h"

#include "rules/model/ledger.h"

#include <string.h>

enum { TICKS_PER_LETTER = 3, READING_TICKS = 100, SILENT_TICKS = 30 };

// After a comma, and after a sentence.
enum { BREATH_TICKS = 8, STOP_TICKS = 16 };

// How long the voice stays on a letter.
static int32_t ticks_on(const char *letter) {
    if (letter[1] != ' ') {
        return TICKS_PER_LETTER;
    }
    const int32_t breath = strchr(",;:", *letter) != NULL ? BREATH_TICKS : 0;
    return TICKS_PER_LETTER + (strchr(".?!", *letter) != NULL ? STOP_TICKS : breath);
}

// How many letters have been begun after this many ticks.
static int32_t letters_after(const char *text, int32_t ticks) {
    int32_t said = 0;
    for (; text[said] != '\0' && ticks >= 0; said++) {
        ticks -= ticks_on(text + said);
    }
    return said;
}

static const char *next_text(const run *played) {
    const radio *voice = &played->night.radio;
    if (voice->outburst != ASC_NONE) {
        return outbursts[voice->outburst];
    }
    return voice->line < STAGE_MAX_LINES ? stages[played->now.stage].lines[voice->line] : NULL;
}

const char *radio_text(const run *played) {
    return played->night.radio.line_ticks >= 0 ? next_text(played) : NULL;
}

int32_t radio_letters(const run *played) {
    const char *text = radio_text(played);
    return text != NULL ? letters_after(text, played->night.radio.line_ticks) : 0;
}

bool radio_is_done(const run *played) {
    return next_text(played) == NULL;
}

void radio_start(run *played) {
    radio *voice = &played->night.radio;
    voice->line = 0;
    if (voice->outburst == ASC_NONE) {
        voice->line_ticks = -SILENT_TICKS;
    }
}

void radio_skip(run *played) {
    radio *voice = &played->night.radio;
    if (!radio_is_done(played)) {
        voice->line += voice->outburst == ASC_NONE;
        voice->outburst = ASC_NONE;
        voice->line_ticks = -SILENT_TICKS;
    }
}

void radio_break_in(run *played, outburst said) {
    played->night.radio.outburst = (int32_t)said;
    played->night.radio.line_ticks = -1;
}

void radio_tick(run *played) {
    radio *voice = &played->night.radio;
    const char *text = next_text(played);
    if (text == NULL) {
        return;
    }
    if (++voice->line_ticks == 0) {
        report(played, EVENT_RADIO, ASC_PLAYER, ASC_NONE, 0);
    } else if (text[letters_after(text, voice->line_ticks - READING_TICKS)] == '\0') {
        radio_skip(played);
    }
}
