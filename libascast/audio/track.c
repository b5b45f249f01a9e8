// Reads a track's text. A line sets the tempo, names a chord, or adds steps to an instrument's
// part.
#include "audio/track.h"

#include "audio/ranges.h"
#include "base/error.h"
#include "base/options.h"
#include "base/values.h"

#include <math.h>
#include <string.h>

enum { SEMITONES = 12, A4_SEMITONE = 57, WORD_BYTES = 32, MOST_BEATS = 1000, MOST_STEPS = 64 };

#define A4_HZ 440.0F
#define ACCENT_GAIN 1.4F
#define GHOST_GAIN 0.5F

typedef struct reader {
    asc_track *track;
    const asc_instrument *instruments;
    const asc_lines *text;
    int32_t bar_steps;
    asc_error *error;
} reader;

void asc_track_options_init(asc_track_options *options, size_t size) {
    const asc_track_options defaults = {.name = "track"};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

static bool read_tempo_option(reader *from, const asc_word *word, int32_t *beat_steps) {
    const char *key = word->key != NULL ? word->key : "";
    if (asc_is_keyword(key, "steps")) {
        return asc_word_integer(word, 1, MOST_STEPS, beat_steps, from->error);
    }
    if (asc_is_keyword(key, "bar")) {
        return asc_word_integer(word, 1, MOST_STEPS, &from->bar_steps, from->error);
    }
    if (asc_is_keyword(key, "loop")) {
        return asc_word_switch(word, &from->track->loops, from->error);
    }
    return asc_fail_at(from->error, word->start, "tempo takes steps=, bar= and loop=");
}

static bool read_tempo(reader *from, const char *name) {
    const asc_line *line = from->text->lines.items;
    if (from->text->lines.count == 0 || line->count < 2 ||
        !asc_is_keyword(line->words[0].text, "tempo")) {
        return asc_fail_at(from->error, (asc_position){name, 1, 1},
                           "a track starts with `tempo BEATS-A-MINUTE`");
    }
    int32_t beats = 0;
    int32_t beat_steps = 1;
    bool is_good = asc_word_integer(&line->words[1], 1, MOST_BEATS, &beats, from->error);
    for (int32_t index = 2; index < line->count && is_good; index++) {
        is_good = read_tempo_option(from, &line->words[index], &beat_steps);
    }
    from->track->step_frames = is_good ? 60.0 * ASC_SOUND_RATE / (beats * beat_steps) : 0;
    return is_good;
}

// The frequency of a note such as C4, F#2 or Bb5, or 0.
static float note_frequency(const char *name) {
    static const char scale[] = "C D EF G A B";
    if (name[0] < 'A' || name[0] > 'G') {
        return 0;
    }
    const int32_t shift = (name[1] == '#') - (name[1] == 'b');
    const char *octave = name + (shift != 0 ? 2 : 1);
    if (octave[0] < '0' || octave[0] > '9' || octave[1] != '\0') {
        return 0;
    }
    const int32_t semitone =
        (int32_t)(strchr(scale, name[0]) - scale) + shift + (octave[0] - '0') * SEMITONES;
    return A4_HZ * exp2f((float)(semitone - A4_SEMITONE) / SEMITONES);
}

static bool is_chord(const asc_line *line) {
    return asc_is_keyword(line->words[0].text, "chord");
}

static bool check_chord(const reader *from, const asc_line *line) {
    if (line->count < 3) {
        return asc_fail_at(from->error, line->words[0].start, "a chord needs a name and notes");
    }
    if (note_frequency(line->words[1].text) > 0) {
        return asc_fail_at(from->error, line->words[1].start,
                           "`%s` is a note, so it cannot name a chord", line->words[1].text);
    }
    for (const asc_word *word = line->words + 2; word < line->words + line->count; word++) {
        if (note_frequency(word->text) == 0) {
            return asc_fail_at(from->error, word->start, "`%s` is not a note such as C4 or F#2",
                               word->text);
        }
    }
    return true;
}

// The latest chord of that name above `line`, or NULL.
static const asc_line *find_chord(const reader *from, const asc_line *line, const char *name) {
    while (line > from->text->lines.items) {
        line--;
        if (is_chord(line) && strcmp(line->words[1].text, name) == 0) {
            return line;
        }
    }
    return NULL;
}

// A frequency of 0 plays the sound as it is.
static bool add_note(const reader *from, track_part *part, const asc_word *word, float frequency,
                     float gain) {
    const float root = part->sound.layers[0].pitch;
    if (frequency > 0 && root == 0) {
        return asc_fail_at(from->error, word->start,
                           "this instrument's first layer has no pitch, so it plays only x");
    }
    asc_voice voice;
    asc_voice_init(&voice, sizeof voice);
    voice.pitch = frequency > 0 ? frequency / root : 1;
    voice.pan = part->pan;
    if (!asc_check_voice(&voice, from->error)) {
        return asc_locate_error(from->error, word->start);
    }
    if (!ASC_RESERVE(&from->track->allocator, part->notes, 1, from->error)) {
        return false;
    }
    part->notes.items[part->notes.count++] = (track_note){part->length, 1, voice.pitch, gain};
    return true;
}

static bool read_strike(const reader *from, track_part *part, const asc_line *line,
                        const asc_word *word) {
    const size_t length = strcspn(word->text, "!?");
    const char *mark = word->text + length;
    const float marked_gain = *mark == '!' ? ACCENT_GAIN : GHOST_GAIN;
    const float gain = *mark == '\0' ? 1 : marked_gain;
    char name[WORD_BYTES] = "";
    if (length < sizeof name && strlen(mark) <= 1 && word->key == NULL) {
        memcpy(name, word->text, length);
    }
    const float frequency = note_frequency(name);
    if (frequency > 0 || strcmp(name, "x") == 0) {
        return add_note(from, part, word, frequency, gain);
    }
    const asc_line *chord = find_chord(from, line, name);
    if (chord == NULL) {
        return asc_fail_at(from->error, word->start,
                           "`%s` is not a note, a chord named above, x, - or .", word->text);
    }
    bool is_good = true;
    for (int32_t index = 2; index < chord->count && is_good; index++) {
        is_good = add_note(from, part, word, note_frequency(chord->words[index].text), gain);
    }
    return is_good;
}

// Lengthens the notes that end here.
static void tie(track_part *part) {
    for (int32_t index = part->notes.count - 1; index >= 0; index--) {
        track_note *note = &part->notes.items[index];
        if (note->step + note->length != part->length) {
            return;
        }
        note->length++;
    }
}

static bool read_steps(const reader *from, track_part *part, const asc_line *line) {
    for (const asc_word *word = line->words + 1; word < line->words + line->count; word++) {
        if (strcmp(word->text, "|") == 0) {
            if (part->length % from->bar_steps != 0) {
                return asc_fail_at(from->error, word->start,
                                   "this bar line comes %d steps into a bar of %d",
                                   (int)(part->length % from->bar_steps), (int)from->bar_steps);
            }
            continue;
        }
        if (strcmp(word->text, "-") == 0) {
            tie(part);
        } else if (strcmp(word->text, ".") != 0 && !read_strike(from, part, line, word)) {
            return false;
        }
        part->length++;
    }
    return true;
}

static bool read_line(const reader *from, const asc_line *line) {
    if (is_chord(line)) {
        return check_chord(from, line);
    }
    for (int32_t index = 0; index < from->track->part_count; index++) {
        if (asc_same_name(line->words[0].text, from->instruments[index].name)) {
            return read_steps(from, &from->track->parts[index], line);
        }
    }
    return asc_fail_at(from->error, line->words[0].start, "there is no instrument `%s`",
                       line->words[0].text);
}

static bool check_instruments(const asc_track_options *options, asc_error *error) {
    if (options->instruments == NULL || options->instrument_count < 1 ||
        options->instrument_count > TRACK_MAX_PARTS) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "a track needs 1 to %d instruments", TRACK_MAX_PARTS);
        return false;
    }
    for (int32_t index = 0; index < options->instrument_count; index++) {
        const asc_instrument *instrument = &options->instruments[index];
        asc_error cause = {.message = "it has no name"};
        if (instrument->name == NULL || asc_sound_check(&instrument->sound, &cause) != ASC_OK) {
            asc_fail(error, ASC_ERROR_ARGUMENT, "instrument %d: %s", (int)index, cause.message);
            return false;
        }
    }
    return true;
}

static bool read_track(asc_track *track, const char *text, const asc_track_options *options,
                       asc_error *error) {
    asc_lines lines;
    if (!asc_lines_read(&lines, options->name, text, strlen(text), &track->allocator, error)) {
        return false;
    }
    reader from = {track, options->instruments, &lines, 1, error};
    bool is_good = read_tempo(&from, options->name);
    for (int32_t index = 1; index < lines.lines.count && is_good; index++) {
        is_good = read_line(&from, &lines.lines.items[index]);
    }
    asc_lines_free(&lines);
    return is_good;
}

asc_track *asc_track_parse(const char *text, const asc_track_options *options, asc_error *error) {
    asc_track_options ours;
    if (!ASC_READ_OPTIONS(asc_track_options, ours, options, error) ||
        !check_instruments(&ours, error)) {
        return NULL;
    }
    if (text == NULL || ours.name == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "a track's text or name is NULL");
        return NULL;
    }
    const asc_allocator allocator = asc_allocator_or_heap(ours.allocator);
    asc_track *track = asc_allocate(
        &allocator, 1, sizeof *track + (size_t)ours.instrument_count * sizeof(track_part), error);
    if (track == NULL) {
        return NULL;
    }
    track->allocator = allocator;
    track->loops = true;
    track->part_count = ours.instrument_count;
    for (int32_t index = 0; index < track->part_count; index++) {
        track->parts[index].sound = ours.instruments[index].sound;
        track->parts[index].pan = ours.instruments[index].pan;
    }
    if (!read_track(track, text, &ours, error)) {
        asc_track_destroy(track);
        return NULL;
    }
    return track;
}

void asc_track_destroy(asc_track *track) {
    if (track == NULL) {
        return;
    }
    const asc_allocator allocator = track->allocator;
    for (int32_t index = 0; index < track->part_count; index++) {
        asc_release(&allocator, track->parts[index].notes.items);
    }
    asc_release(&allocator, track);
}

float asc_track_seconds(const asc_track *track) {
    double frames = 0;
    for (int32_t index = 0; track != NULL && index < track->part_count; index++) {
        // GCC 12 for aarch64 crashes if it vectorises this loop with fmax().
        const double own = track->parts[index].length * track->step_frames;
        frames = own > frames ? own : frames;
    }
    return (float)(frames / ASC_SOUND_RATE);
}
