// Only the letters that the screens' signs use are here.
#include "screens/sign_font.h"

#include "base/shares.h"

#include <math.h>

#define SPACE_WIDTH 1.0F

// Each word is a tube, and each pair of digits in it is the x and y of an end or a bend.
static const struct {
    char letter;
    const char *tubes;
} letters[] = {
    {'A', "080220406268 0565"},
    {'C', "601001071868"},
    {'D', "00406266480800"},
    {'E', "60000868 0444"},
    {'F', "600008 0444"},
    {'G', "6010010718686444"},
    {'H', "0008 6068 0464"},
    {'I', "0008"},
    {'L', "000858"},
    {'M', "0800458088"},
    {'N', "08006860"},
    {'O', "105061675818070110"},
    {'P', "08005061645505"},
    {'S', "60100103145465675808"},
    {'T', "0060 3038"},
    {'U', "000718586760"},
    {'Y', "003460 3438"},
};

static const char *tubes_of(char letter) {
    for (size_t row = 0; row < sizeof letters / sizeof *letters; row++) {
        if (letters[row].letter == letter) {
            return letters[row].tubes;
        }
    }
    return "";
}

static asc_vec2 bend_at(const char *digits) {
    return (asc_vec2){(float)(digits[0] - '0'), (float)(digits[1] - '0')};
}

// The bend after this one, in this tube or the next.
static const char *next_bend(const char *digits) {
    return digits + 2 + (digits[2] == ' ');
}

float sign_letter_width(char letter) {
    const char *tubes = tubes_of(letter);
    float width = tubes[0] == '\0' ? SPACE_WIDTH : 0;
    for (const char *digits = tubes; digits[0] != '\0'; digits = next_bend(digits)) {
        width = fmaxf(width, bend_at(digits).x);
    }
    return width;
}

static float squared_distance(asc_vec2 start, asc_vec2 end, asc_vec2 point) {
    const asc_vec2 tube = {end.x - start.x, end.y - start.y};
    const asc_vec2 offset = {point.x - start.x, point.y - start.y};
    const float along =
        (offset.x * tube.x + offset.y * tube.y) / (tube.x * tube.x + tube.y * tube.y);
    const float share = held_share(along);
    const asc_vec2 gap = {offset.x - share * tube.x, offset.y - share * tube.y};
    return gap.x * gap.x + gap.y * gap.y;
}

float sign_letter_distance(char letter, asc_vec2 point) {
    float nearest = INFINITY;
    for (const char *digits = tubes_of(letter); digits[0] != '\0'; digits = next_bend(digits)) {
        if (digits[2] != ' ' && digits[2] != '\0') {
            nearest = fminf(nearest, squared_distance(bend_at(digits), bend_at(digits + 2), point));
        }
    }
    return sqrtf(nearest);
}
