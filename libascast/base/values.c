// Turns words into values. strtod() and tolower() follow the host's locale, so neither is used.
#include "base/values.h"

#include "base/hash.h"
#include "base/trig.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DECIMAL = 10, HEXADECIMAL = 16, MAX_EXPONENT = 400, QUARTER_TURN_DEGREES = 90 };

// Anything less than this rounds to a finite float.
#define FLOAT_OVERFLOW 0x1.ffffffp127

// An ASCII capital as a small letter, and any other byte as it is.
static char lower_case(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool asc_is_keyword(const char *text, const char *keyword) {
    static const char stem[] = "colo";
    const ptrdiff_t stem_length = sizeof stem - 1;
    for (const char *next = keyword; *next != '\0'; next++) {
        if (lower_case(*text) == *next) {
            text++;
        } else if (*next != 'u' || next - keyword < stem_length ||
                   strncmp(next - stem_length, stem, stem_length) != 0) {
            return false;
        }
    }
    return *text == '\0';
}

bool asc_same_name(const char *a, const char *b) {
    while (*a != '\0' && lower_case(*a) == lower_case(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

uint64_t asc_hash_name(uint64_t hash, const char *name) {
    for (; *name != '\0'; name++) {
        hash = asc_hash_bytes(hash, &(char){lower_case(*name)}, 1);
    }
    return hash;
}

static bool skip(const char **next, char mark) {
    const bool is_there = **next == mark;
    *next += is_there;
    return is_there;
}

// Moves past any sign, and gives 1 or -1.
static int32_t scan_sign(const char **next) {
    const char sign = **next;
    *next += sign == '-' || sign == '+';
    return sign == '-' ? -1 : 1;
}

// Appends digits to `value`, and counts them.
static int32_t scan_digits(const char **next, double *value) {
    int32_t count = 0;
    for (; **next >= '0' && **next <= '9'; ++*next, count++) {
        *value = *value * DECIMAL + (**next - '0');
    }
    return count;
}

// Digits and powers of ten are exact in a double far beyond what a float can hold, and one division
// rounds the same way on every platform.
static bool scan_number(const char **next, float unit, double *number) {
    const int32_t sign = scan_sign(next);
    double digits = 0;
    const int32_t whole = scan_digits(next, &digits);
    skip(next, '.');
    const int32_t decimals = scan_digits(next, &digits);
    double exponent = 0;
    if (lower_case(**next) == 'e') {
        ++*next;
        const int32_t exponent_sign = scan_sign(next);
        if (scan_digits(next, &exponent) == 0) {
            return false;
        }
        exponent *= exponent_sign;
    }
    exponent -= decimals;
    double power = 1;
    for (int32_t i = 0; i < MAX_EXPONENT && i < fabs(exponent); i++) {
        power *= DECIMAL;
    }
    *number = sign * (exponent < 0 ? digits / power : digits * power) * (double)unit;
    return whole + decimals > 0 && fabs(*number) < FLOAT_OVERFLOW;
}

// How many numbers the text lists, of which the first `room` are kept; 0 if it is not such a list.
static int32_t scan_list(const char *next, float unit, float *numbers, int32_t room) {
    for (int32_t count = 0;; next++) {
        double number = 0;
        if (!scan_number(&next, unit, &number)) {
            return 0;
        }
        if (count < room) {
            numbers[count] = (float)number;
        }
        count++;
        if (*next != ',') {
            return *next == '\0' ? count : 0;
        }
    }
}

static bool fail_expecting(const asc_word *word, const char *expected, const char *advice,
                           asc_error *error) {
    return asc_fail_at(error, asc_text_position(word), "expected %s, not '%.40s'%s", expected,
                       word->text, advice);
}

static const char *comma_advice(int32_t found, int32_t most) {
    return found > most ? " (write decimals with a point, not a comma)" : "";
}

bool asc_word_number(const asc_word *word, float *number, asc_error *error) {
    return asc_word_measure(word, 1, number, error);
}

bool asc_word_measure(const asc_word *word, float unit, float *number, asc_error *error) {
    const int32_t found = scan_list(word->text, unit, number, 1);
    return found == 1 || fail_expecting(word, "a number", comma_advice(found, 1), error);
}

bool asc_word_vector(const asc_word *word, float *numbers, int32_t least, int32_t most,
                     asc_error *error) {
    const int32_t found = scan_list(word->text, 1, numbers, most);
    if (found >= least && found <= most) {
        return true;
    }
    if (least == most) {
        return asc_fail_at(error, asc_text_position(word),
                           "expected %d numbers joined by commas, not '%.40s'%s", (int)most,
                           word->text, comma_advice(found, most));
    }
    return asc_fail_at(error, asc_text_position(word),
                       "expected %d to %d numbers joined by commas, not '%.40s'%s", (int)least,
                       (int)most, word->text, comma_advice(found, most));
}

bool asc_word_position(const asc_word *word, asc_vec3 *position, asc_error *error) {
    const char *next = word->text;
    double x = 0, y = 0, z = 0;
    const bool is_read = scan_number(&next, 1, &x) && skip(&next, ',') &&
                         scan_number(&next, 1, &y) &&
                         (!skip(&next, '@') || scan_number(&next, 1, &z));
    if (!is_read || *next != '\0') {
        return fail_expecting(
            word, "X,Y or X,Y@Z",
            *next == ',' ? " (write decimals with a point, not a comma, and a height after @)" : "",
            error);
    }
    *position = (asc_vec3){(float)x, (float)y, (float)z};
    return true;
}

bool asc_word_integer(const asc_word *word, int32_t low, int32_t high, int32_t *number,
                      asc_error *error) {
    int64_t value = 0;
    if (!asc_word_long_integer(word, low, high, &value, error)) {
        return false;
    }
    *number = (int32_t)value;
    return true;
}

bool asc_word_long_integer(const asc_word *word, int64_t low, int64_t high, int64_t *number,
                           asc_error *error) {
    const char *next = word->text;
    double value = 0;
    if (!scan_number(&next, 1, &value) || *next != '\0' || value != floor(value) ||
        value < (double)low || value > (double)high) {
        return asc_fail_at(error, asc_text_position(word),
                           "expected a whole number from %lld to %lld, not '%.40s'", (long long)low,
                           (long long)high, word->text);
    }
    *number = (int64_t)value;
    return true;
}

bool asc_word_angle(const asc_word *word, float *radians, asc_error *error) {
    static const char *const bearings[] = {"east", "north", "west", "south"};
    float degrees = 0;
    int32_t found = scan_list(word->text, 1, &degrees, 1);
    for (size_t i = 0; i < sizeof bearings / sizeof *bearings; i++) {
        if (asc_is_keyword(word->text, bearings[i])) {
            degrees = (float)(i * QUARTER_TURN_DEGREES);
            found = 1;
        }
    }
    *radians = degrees * ASC_RADIANS_PER_DEGREE;
    return found == 1 || fail_expecting(word, "degrees, or north, east, south or west",
                                        comma_advice(found, 1), error);
}

bool asc_word_colour(const asc_word *word, asc_colour *colour, asc_error *error) {
    enum { OPAQUE_CHANNELS = 3, CHANNELS = 4 };
    if (asc_is_keyword(word->text, "none")) {
        *colour = (asc_colour){0};
        return true;
    }
    const size_t digits =
        word->text[0] == '#' ? strspn(word->text + 1, "0123456789abcdefABCDEF") : 0;
    const size_t each = digits > CHANNELS ? 2 : 1;
    if ((digits != OPAQUE_CHANNELS * each && digits != CHANNELS * each) ||
        word->text[digits + 1] != '\0') {
        return fail_expecting(word, "a colour such as #fa0 or #ffaa00", "", error);
    }
    uint8_t channels[CHANNELS] = {0, 0, 0, UINT8_MAX};
    for (size_t i = 0; i < digits / each; i++) {
        const char pair[] = {word->text[1 + i * each], word->text[(i + 1) * each], '\0'};
        channels[i] = (uint8_t)strtoul(pair, NULL, HEXADECIMAL);
    }
    *colour = (asc_colour){channels[0], channels[1], channels[2], channels[3]};
    return true;
}

bool asc_word_switch(const asc_word *word, bool *on, asc_error *error) {
    *on = asc_is_keyword(word->text, "yes");
    return *on || asc_is_keyword(word->text, "no") || fail_expecting(word, "yes or no", "", error);
}
