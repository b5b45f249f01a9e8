// Checks a burst, and spreads its glyphs and colours over the stages of a particle's life.
#include "render/effects/burst.h"

#include "base/error.h"
#include "base/options.h"
#include "base/trig.h"
#include "world/looks/packed.h"
#include "world/validate.h"

#include <string.h>

#define LEAST_LIFE_SECONDS 0.001F
#define MAX_AMOUNT 1000.0F // of any speed, time, length or rate
#define ALL_FLAGS (ASC_BURST_BOUNCES | ASC_BURST_DIES | ASC_BURST_MOTLEY)

void asc_burst_init(asc_burst *burst, size_t size) {
    const asc_burst defaults = {
        .count = 1, .life = {1, 1}, .glyphs = "*", .colours = {asc_rgb(0xFFFFFF)}};
    asc_options_fill(burst, size, &defaults, sizeof defaults);
}

static bool valid_amount(float amount, const char *what, asc_error *error) {
    return asc_valid_range(amount, 0, MAX_AMOUNT, what, error);
}

static bool valid_pair(const float pair[2], float least, const char *what, asc_error *error) {
    return asc_valid_range(pair[0], least, MAX_AMOUNT, what, error) &&
           asc_valid_range(pair[1], pair[0], MAX_AMOUNT, what, error);
}

static bool valid_motion(const asc_burst *given, asc_error *error) {
    return asc_valid_range((float)given->flags, 0, ALL_FLAGS, "a burst's flags", error) &&
           asc_valid_range((float)given->count, 0, ASC_PARTICLES_MAX_CAPACITY, "a burst's count",
                           error) &&
           asc_valid_range(given->cone, 0, ASC_PI, "a burst's cone in radians", error) &&
           valid_amount(given->scatter, "a burst's scatter", error) &&
           valid_pair(given->speed, 0, "a burst's speed", error) &&
           valid_pair(given->life, LEAST_LIFE_SECONDS, "a burst's life", error) &&
           valid_pair(given->delay, 0, "a burst's delay", error) &&
           asc_valid_range(given->gravity, -MAX_AMOUNT, MAX_AMOUNT, "a burst's gravity", error) &&
           valid_amount(given->drag, "a burst's drag", error) &&
           valid_amount(given->wander, "a burst's wander", error) &&
           asc_valid_range(given->bounce, 0, 1, "a burst's bounce", error);
}

static bool valid_look(const asc_burst *given, asc_error *error) {
    return asc_valid_range((float)given->shape, 0, ASC_SHAPE_STAR, "a burst's shape", error) &&
           valid_amount(given->radius[0], "a burst's radius", error) &&
           valid_amount(given->radius[1], "a burst's radius", error) &&
           asc_valid_range(given->glow, 0, 1, "a burst's glow", error) &&
           (given->light.a == 0 ||
            (asc_valid_length(given->light_radius, "a burst's light radius", error) &&
             asc_valid_range(given->light_seconds, LEAST_LIFE_SECONDS, MAX_AMOUNT,
                             "a burst's light seconds", error)));
}

static bool read_glyphs(burst_kind *ours, const char *glyphs, asc_error *error) {
    const size_t count = strlen(glyphs);
    bool is_valid = count > 0 && count <= ASC_BURST_MAX_GLYPHS;
    for (size_t stage = 0; is_valid && stage < LIFE_STAGES; stage++) {
        ours->looks[stage].glyph = (uint8_t)glyphs[stage * count / LIFE_STAGES];
        is_valid = ours->looks[stage].glyph >= ' ' && ours->looks[stage].glyph <= '~';
    }
    if (!is_valid) {
        asc_fail(error, INVALID, "a burst's glyphs must be 1 to %d printable ASCII characters",
                 ASC_BURST_MAX_GLYPHS);
    }
    return is_valid;
}

static uint32_t colour_between(asc_colour from, asc_colour to, float share) {
    const asc_vec3 rgb = add_scaled(colour_shares(from, 1 - share), colour_shares(to, 1), share);
    return pack_scaled(rgb, UINT8_MAX) | pack_channel(glm_lerp(from.a, to.a, share))
                                             << PACKED_TOP_SHIFT;
}

static bool is_unset(asc_colour colour) {
    return (pack_colour(colour) | colour.a) == 0;
}

static void read_colours(burst_kind *ours) {
    const asc_colour *colours = ours->given.colours;
    int32_t count = 0;
    while (count < ASC_BURST_MAX_COLOURS && !is_unset(colours[count])) {
        count++;
    }
    ours->colour_count = count;
    for (int32_t stage = 0; stage < LIFE_STAGES; stage++) {
        const float along = (float)(stage * (count - 1)) / (LIFE_STAGES - 1);
        const int32_t before = (int32_t)along;
        ours->looks[stage].colour =
            colour_between(colours[before], colours[before + 1 < count ? before + 1 : before],
                           along - (float)before);
    }
}

// A row of a table has zeroes for the fields that it leaves out.
static void fill_gaps(asc_burst *given) {
    asc_burst defaults;
    asc_burst_init(&defaults, sizeof defaults);
    if (given->glyphs == NULL) {
        given->glyphs = defaults.glyphs;
    }
    if (given->life[0] == 0 && given->life[1] == 0) {
        memcpy(given->life, defaults.life, sizeof given->life);
    }
    if (is_unset(given->colours[0])) {
        memcpy(given->colours, defaults.colours, sizeof given->colours);
    }
}

bool asc_read_burst(burst_kind *ours, const asc_burst *theirs, asc_error *error) {
    if (!ASC_READ_OPTIONS(asc_burst, ours->given, theirs, error)) {
        return false;
    }
    fill_gaps(&ours->given);
    if (!valid_motion(&ours->given, error) || !valid_look(&ours->given, error) ||
        !read_glyphs(ours, ours->given.glyphs, error)) {
        return false;
    }
    read_colours(ours);
    ours->given.glyphs = NULL;
    ours->cone_cosine = asc_direction(ours->given.cone).x;
    return true;
}
