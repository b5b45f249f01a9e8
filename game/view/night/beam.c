#include "view/night/beam.h"

#include "rules/night/torch.h"

#include <math.h>

#define DIP asc_radians(3) // so that it makes a pool on the floor of a wide hall
#define SWAY asc_radians(1.6F)
#define TREMBLE asc_radians(2.4F) // more of it, at the height of dread
#define SWAY_RATE 0.55
#define TREMBLE_RATE 4.0

// The bulb may sag once in each of these. It is the corruption's beat, so that the two together
// flash no more often than one.
#define BEAT_SECONDS 0.4
#define SAGGING_SHARE 0.15F // of a beat; it recovers in the rest
#define DEEPEST_SAG 0.75F
#define STEADY_DIMMING 0.3F
#define CALM_DIMMING 0.55F // a sanctuary has light of its own
#define GUTTERING_CHARGE 0.1F

// What the beam scatters on all that is near, and what eyes that have adjusted can make out.
#define SPILL_INTENSITY 0.1F
#define SPILL_RADIUS 7.0F
#define NIGHT_SIGHT_COLOUR 0x7890D0
#define NIGHT_SIGHT_INTENSITY 0.18F
#define NIGHT_SIGHT_RADIUS 13.0F

enum { SEED_YAW = 1, SEED_PITCH, SEED_SAG };

// The more trouble, the more of the beats it sags on.
static float sag(const moment *now, float trouble) {
    const double beats = now->seconds / BEAT_SECONDS;
    const int64_t beat = (int64_t)floor(beats);
    const float phase = (float)(beats - (double)beat);
    uint64_t random = asc_hash(SEED_SAG, &beat, sizeof beat);
    const float depth = rising(trouble - asc_random_between(&random, 0.05F, 1.3F), 0, 0.15F);
    return depth * rising(phase, 0, SAGGING_SHARE) * (1 - rising(phase, SAGGING_SHARE, 1));
}

float beam_strength(const moment *now) {
    const feelings *felt = now->felt;
    const float guttering = 0.5F * rising(torch_charge(now->played), GUTTERING_CHARGE, 0);
    const float glow = felt->slow_glow + (felt->glow - felt->slow_glow) * now->flash;
    // One that has just been switched does not sag too, or the flashes would add up.
    const float depth = DEEPEST_SAG * now->flash * rising(felt->warmth, 0.6F, 1);
    return glow * (1 - STEADY_DIMMING * felt->dread) *
           (1 - depth * sag(now, fmaxf(felt->dread, guttering)));
}

static float wander(const moment *now, uint64_t seed) {
    const asc_vec3 slow = {(float)(now->seconds * SWAY_RATE), 0.5F, 0.5F};
    const asc_vec3 quick = {0.5F, (float)(now->seconds * TREMBLE_RATE), 0.5F};
    return now->bob *
           (SWAY * asc_noise(seed, slow) + TREMBLE * now->felt->dread * asc_noise(seed, quick));
}

static bool light_surroundings(const moment *now, const asc_view *camera, const asc_light *torch,
                               float strength, asc_error *error) {
    const float sight = NIGHT_SIGHT_INTENSITY * rising(now->felt->adjustment, 0, 1);
    const float spill = SPILL_INTENSITY * strength;
    if (sight + spill <= 0) {
        return true;
    }
    const float share = sight / (sight + spill);
    asc_light around;
    asc_light_init(&around, sizeof around);
    around.position = camera->eye;
    around.colour = asc_colour_mix(torch->colour, asc_rgb(NIGHT_SIGHT_COLOUR), share);
    around.intensity = sight + spill;
    around.radius = SPILL_RADIUS + (NIGHT_SIGHT_RADIUS - SPILL_RADIUS) * share;
    return asc_renderer_add_light(now->renderer, &around, error) == ASC_OK;
}

bool beam_submit(const moment *now, const asc_view *camera, asc_light *torch, asc_error *error) {
    const asc_vec2 last = now->felt->last_lag, lag = now->felt->lag;
    const float yaw = camera->yaw + last.x + (lag.x - last.x) * now->blend + wander(now, SEED_YAW);
    const float pitch =
        camera->pitch - DIP + last.y + (lag.y - last.y) * now->blend + wander(now, SEED_PITCH);
    const float strength = beam_strength(now);
    *torch = torch_light(now->played);
    torch->intensity *= strength * (1 - CALM_DIMMING * now->felt->calm);
    return asc_light_hold(torch, now->played->map, camera->eye, yaw, pitch, error) == ASC_OK &&
           (strength <= 0 || asc_renderer_add_light(now->renderer, torch, error) == ASC_OK) &&
           light_surroundings(now, camera, torch, strength, error);
}
