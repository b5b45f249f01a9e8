// Mutations for text made of lines and words. libFuzzer's own change bytes, and nearly always
// break a line; these keep it well formed, so that what lies behind the parser is reached.
#include <ascast/random.h>

#include <stdio.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_length, const uint8_t *second,
                                 size_t second_length, uint8_t *out, size_t room, unsigned seed);

enum { MOST_PIECE_BYTES = 512 };

typedef struct piece {
    size_t start, length;
} piece;

typedef struct draft {
    uint8_t *bytes;
    size_t length, room;
    uint64_t chance;
} draft;

// The ends of floats and integers, and the numbers beside the limits.
static const char *const numbers[] = {
    "0",    "-0",       "1",          "-1",         "2",      "3",     "4",     "7",
    "16",   "17",       "32",         "33",         "45",     "90",    "180",   "255",
    "256",  "257",      "2048",       "16384",      "-16384", "65536", "0.5",   "0.1",
    "0.01", "0.999999", "1.000001",   "1e-5",       "1e-20",  "1e-38", "1e-45", "1e6",
    "1e9",  "1e20",     "2147483647", "2147483648", "-1e20",  "3e38",  "-3e38"};

static size_t pick(draft *text, size_t count) {
    return count > 0 ? asc_random_bits(&text->chance) % count : 0;
}

// What lies around a place, up to the nearest of the `ends` on each side.
static piece around(const uint8_t *bytes, size_t length, size_t place, const char *ends) {
    size_t end = place;
    while (place > 0 && strchr(ends, bytes[place - 1]) == NULL) {
        place--;
    }
    while (end < length && strchr(ends, bytes[end]) == NULL) {
        end++;
    }
    return (piece){place, end - place};
}

static piece any_piece(draft *text, const char *ends) {
    return around(text->bytes, text->length, pick(text, text->length), ends);
}

static void replace(draft *text, piece old, const char *with) {
    const size_t length = strlen(with);
    const size_t end = old.start + old.length;
    if (text->length - old.length + length <= text->room) {
        memmove(text->bytes + old.start + length, text->bytes + end, text->length - end);
        memcpy(text->bytes + old.start, with,
               length); // NOLINT(bugprone-not-null-terminated-result)
        text->length += length - old.length;
    }
}

// Puts a line of `source` after one of the text's, or a word at the end of one.
static void copy_piece(draft *text, const uint8_t *source, size_t length, bool is_line) {
    const piece taken = around(source, length, pick(text, length), is_line ? "\n" : " \n");
    const piece line = any_piece(text, "\n");
    char copy[MOST_PIECE_BYTES];
    snprintf(copy, sizeof copy, "%c%.*s", is_line ? '\n' : ' ', (int)taken.length,
             (const char *)source + taken.start);
    replace(text, (piece){line.start + line.length, 0}, copy);
}

static void change_number(draft *text) {
    size_t place = pick(text, text->length);
    while (place < text->length && (text->bytes[place] < '0' || text->bytes[place] > '9')) {
        place++;
    }
    replace(text, around(text->bytes, text->length, place, " =,\n"),
            numbers[pick(text, sizeof numbers / sizeof *numbers)]);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed) {
    draft text = {bytes, length, room, seed};
    switch (length > 0 ? pick(&text, 10) : 0) {
    case 0:
    case 1:
    case 2:
        return LLVMFuzzerMutate(bytes, length, room);
    case 3:
        replace(&text, any_piece(&text, "\n"), "");
        break;
    case 4:
        replace(&text, any_piece(&text, " \n"), "");
        break;
    case 5:
        copy_piece(&text, bytes, length, pick(&text, 2) == 0);
        break;
    default:
        change_number(&text);
    }
    return text.length;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_length, const uint8_t *second,
                                 size_t second_length, uint8_t *out, size_t room, unsigned seed) {
    draft text = {out, first_length < room ? first_length : room, room, seed};
    memcpy(out, first, text.length);
    if (second_length > 0) {
        copy_piece(&text, second, second_length, pick(&text, 3) > 0);
    }
    return text.length;
}
