#include "rules/night/torch.h"

#include "base/shares.h"

#define FAILING_CHARGE 0.6F // above this, the beam is as new

static const struct beam {
    uint32_t colour;
    float intensity, radius, outer_degrees;
} fresh = {0xFFE8C0, 1.55F, 32, 33}, spent = {0xFF9A48, 0.95F, 15, 21};

float torch_charge(const run *played) {
    return asc_max(1 - played->now.torch_seconds / played->figures.battery_seconds, 0);
}

asc_light torch_light(const run *played) {
    const float health = asc_min(torch_charge(played) / FAILING_CHARGE, 1);
    asc_light light;
    asc_light_init_torch(&light, sizeof light);
    light.colour = asc_colour_mix(asc_rgb(spent.colour), asc_rgb(fresh.colour), health);
    light.intensity = partway(spent.intensity, fresh.intensity, health);
    light.radius = partway(spent.radius, fresh.radius, health);
    light.outer_angle = asc_radians(partway(spent.outer_degrees, fresh.outer_degrees, health));
    return light;
}
