// Turns each sighting's light and square into the light itself: its red and blue, and its green.
#include "render/kernel/lighting.h"

ALWAYS_INLINE void note_lamplight(const strip *at, int32_t row, tones baked, tones whole) {
    const ints reached = ((words)whole.red_blue != (words)baked.red_blue) |
                         (((words)(whole.green ^ baked.green) & UINT16_MAX) != 0);
    const sighting *seen = &at->sightings[row];
    at->lamplight[row] =
        any(reached) ? shares_added(with_glow(baked, seen), with_glow(whole, seen)) : splat_word(0);
}

// `lamps` has a bit for each moving light.
ALWAYS_INLINE void gather_light(const strip *at, uint32_t lamps, bool glows) {
    const light_sample *samples = at->scene.map->light_samples.items;
    sighting *const sightings = at->sightings;
    const int32_t rows = at->scene.camera.rows;
    for (int32_t row = 0; row < rows; row++) {
        tones light = baked_light(samples, &sightings[row]);
        if (lamps != 0) {
            const tones baked = light;
            light = with_moving_lights(at, lamps, light, row);
            if (at->has_lamplight) {
                note_lamplight(at, row, baked, light);
            }
        }
        if (glows) {
            light = with_glow(light, &sightings[row]);
        }
        sightings[row].light = (words)light.red_blue;
        sightings[row].square = (words)light.green;
    }
}

void asc_gather_light(strip *at) {
    const uint32_t lamps = lamps_near(at);
    at->has_lamplight = lamps != 0 && at->scene.mute.a > 0;
    if (lamps != 0) {
        gather_light(at, lamps, true);
    } else if ((at->needs & NEEDS_GLOW) != 0) {
        gather_light(at, 0, true);
    } else {
        gather_light(at, 0, false);
    }
}
