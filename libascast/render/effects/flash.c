// A flash that fades, and the limit on how often one may start.
#include <ascast/flash.h>

#include <math.h>

#define LEAST_GAP_SECONDS (1.0 / 3)

bool asc_flash_start(asc_flash *flash, double time, asc_colour colour, float seconds) {
    if (flash == NULL || !isfinite(time) || !isfinite(seconds) || seconds <= 0 ||
        (flash->seconds > 0 && fabs(time - flash->start) < LEAST_GAP_SECONDS)) {
        return false;
    }
    *flash = (asc_flash){time, seconds, colour};
    return true;
}

asc_colour asc_flash_tint(const asc_flash *flash, double time, float strength) {
    if (flash == NULL || !(strength > 0) ||
        !(time >= flash->start && time - flash->start < (double)flash->seconds)) {
        return (asc_colour){0};
    }
    const float left = 1 - (float)(time - flash->start) / flash->seconds;
    asc_colour tint = flash->colour;
    tint.a = (uint8_t)((float)tint.a * left * left * fminf(strength, 1));
    return tint;
}
